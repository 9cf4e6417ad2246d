#include "puzzle/watcher.h"

void watcher_add(Watcher *watcher, unsigned cell, unsigned digit) {
  PUSH(watcher->facts, (CellFact){(int)cell, digit, false});
}

void watcher_deny(Watcher *watcher, unsigned cell, unsigned digit) {
  PUSH(watcher->facts, (CellFact){(int)cell, digit, true});
}

void watcher_tell(Watcher *watcher, EventKind kind, const char *format, ...) {
  char sentence[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(sentence, sizeof sentence, format, arguments);
  va_end(arguments);
  watcher->see(watcher, kind, sentence);
  watcher->facts.size = 0;
}

void watcher_guess(Watcher *watcher, unsigned cell, unsigned digit) {
  watcher_add(watcher, cell, digit);
  watcher_tell(watcher, EVENT_GUESS, "Guess {all}.");
}
