#include "commands/explain/rule_words.h"

#include "puzzle/breach.h"

enum { RULES_IN_A_SENTENCE = 6 };

/* Prints up to `most` items, and returns how many there are in all. */
static size_t print_items(Buffer *text, const Blame *blame, BlameList list, size_t most) {
  Rules rules = blame->puzzle.rules;
  const bool *const lists[] = {[BLAME_CONFLICT] = blame->in_conflict,
                               [BLAME_SUSPECTS] = blame->suspect,
                               [BLAME_REDUNDANT] = blame->redundant};
  bool fixes = list == BLAME_FIXES;
  size_t count = 0;
  for (size_t i = 0; i < (fixes ? blame->fix_count : rules.count); i++) {
    if ((!fixes && !lists[list][i]) || count++ >= most)
      continue;
    buffer_repeat(text, ", ", count > 1);
    print_rule(text, blame->puzzle, &rules.items[fixes ? blame->fixes[i].rule : i]);
    if (fixes)
      buffer_printf(text, " to %d", blame->fixes[i].value);
  }
  return count;
}

size_t count_blamed(const Blame *blame, BlameList list) {
  return print_items(NULL, blame, list, 0);
}

void print_blamed(Buffer *text, const Blame *blame, const char *before, BlameList list) {
  if (!count_blamed(blame, list))
    return;
  buffer_print(text, before);
  size_t count = print_items(text, blame, list, RULES_IN_A_SENTENCE);
  if (count > RULES_IN_A_SENTENCE)
    buffer_printf(text, " and %zu more", count - RULES_IN_A_SENTENCE);
  buffer_print(text, ".\n");
}

void record_blamed(Record *record, const char *name, const Blame *blame, BlameList list) {
  Buffer items = {0};
  bool any = blame && print_items(&items, blame, list, SIZE_MAX);
  record_text(record, name, any ? buffer_string(&items) : NULL);
  record->text->failed |= items.failed;
  buffer_free(&items);
}
