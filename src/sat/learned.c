#include "sat/learned.h"

typedef struct {
  Watcher *watcher;
  const Formula *formula;
  Buffer line;
} Listener;

static CellFact fact_of(const Formula *formula, int literal) {
  int variable = abs(literal);
  if (variable > formula->cell_variables)
    return (CellFact){NO_CELL, (unsigned)variable, literal < 0};
  unsigned cell = formula->units.shape.cells - 1;
  while (formula->first_variable[cell] > variable)
    cell--;
  Digits digits =
      formula->encoding.form == FORM_TUNED ? formula->open[cell] : all_digits(formula->units.shape);
  for (int skipped = formula->first_variable[cell]; skipped < variable; skipped++)
    digits &= digits - 1;
  return (CellFact){(int)cell, lowest_digit(digits), literal < 0};
}

/* The clause "not a, or not b, or c" reads best as "if a and b, then c". */
static const char *sentence_for(size_t denied, size_t affirmed) {
  if (affirmed && denied)
    return "if {denied}, then {any}";
  if (affirmed)
    return affirmed == 1 ? "{any} is true" : "at least one of {all} is true";
  if (!denied)
    return "the empty clause, which no grid can satisfy";
  return denied == 1 ? "{denied} is false" : "{denied} cannot hold together";
}

static void tell_clause(const Listener *listener, char *line) {
  Watcher *watcher = listener->watcher;
  size_t denied = 0, affirmed = 0;
  for (int literal; (literal = (int)strtol(line, &line, 10));) {
    PUSH(watcher->facts, fact_of(listener->formula, literal));
    denied += literal < 0;
    affirmed += literal > 0;
  }
  watcher_tell(watcher, EVENT_LEARN, "Learn: %s.", sentence_for(denied, affirmed));
}

static ssize_t hear(void *cookie, const char *text, size_t size) {
  Listener *listener = cookie;
  Buffer *line = &listener->line;
  for (size_t i = 0; i < size; i++) {
    if (text[i] != '\n') {
      buffer_put(line, text[i]);
      continue;
    }
    bool is_header = *buffer_string(line) == '%';
    if (!is_header && !line->failed)
      tell_clause(listener, line->data);
    listener->watcher->facts.failed |= line->failed;
    line->size = 0;
  }
  return (ssize_t)size;
}

static int stop_listening(void *listener) {
  buffer_free(&((Listener *)listener)->line);
  free(listener);
  return 0;
}

FILE *open_learned_clauses(Watcher *watcher, const Formula *formula) {
  Listener *listener = malloc(sizeof *listener);
  if (!listener)
    return NULL;
  *listener = (Listener){.watcher = watcher, .formula = formula};
  FILE *file =
      fopencookie(listener, "w", (cookie_io_functions_t){.write = hear, .close = stop_listening});
  if (file)
    setbuf(file, NULL);
  else
    free(listener);
  return file;
}
