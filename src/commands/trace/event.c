#include "commands/trace/event.h"

#include "puzzle/extra_cells.h"

const char *const event_names[] = {"guess",    "deduce", "conflict", "undo", "learn",
                                   "solution", "none",   "cut",      "error"};

static void print_fact(Buffer *text, const Event *event, CellFact fact) {
  if (fact.cell == NO_CELL) {
    buffer_printf(text, "helper%u", fact.digit);
    return;
  }
  print_cell_of(text, event->puzzle, (unsigned)fact.cell);
  buffer_put(text, '=');
  print_symbol(text, event->symbols, fact.digit);
}

/* As in "a, b and c". */
static void print_list(Buffer *text, const Event *event, bool denied, const char *conjunction) {
  size_t left = 0;
  for (size_t i = 0; i < event->fact_count; i++)
    left += event->facts[i].denied == denied;
  for (size_t i = 0; i < event->fact_count; i++) {
    if (event->facts[i].denied != denied)
      continue;
    print_fact(text, event, event->facts[i]);
    if (--left)
      buffer_print(text, left > 1 ? ", " : conjunction);
  }
}

static bool skip(const char **sentence, const char *word) {
  bool found = !strncmp(*sentence, word, strlen(word));
  *sentence += found ? strlen(word) : 0;
  return found;
}

void print_sentence(Buffer *text, const Event *event, const char *sentence) {
  while (*sentence)
    if (skip(&sentence, "{all}"))
      print_list(text, event, false, " and ");
    else if (skip(&sentence, "{any}"))
      print_list(text, event, false, " or ");
    else if (skip(&sentence, "{denied}"))
      print_list(text, event, true, " and ");
    else if (skip(&sentence, "{cell}"))
      print_cell_of(text, event->puzzle, (unsigned)event->facts->cell);
    else if (skip(&sentence, "{digit}"))
      print_symbol(text, event->symbols, event->facts->digit);
    else
      buffer_put(text, *sentence++);
}

/* Like a solution, `digits` and `removes` have only the grid's cells, and no extra ones. */
static bool belongs_in(FactField field, const Event *event, CellFact fact) {
  bool is_on_grid = fact.cell != NO_CELL && fact.cell < (int)grid_cells(event->puzzle.grid.shape);
  if (event->kind == EVENT_LEARN)
    return field == FIELD_CLAUSE || (field == FIELD_DIGITS && is_on_grid);
  return event->kind != EVENT_CONFLICT && is_on_grid &&
         field == (fact.denied ? FIELD_REMOVES : FIELD_DIGITS);
}

void print_field(Buffer *words, const Event *event, FactField field) {
  const char *space = "";
  for (size_t i = 0; i < event->fact_count; i++) {
    CellFact fact = event->facts[i];
    if (!belongs_in(field, event, fact))
      continue;
    buffer_print(words, space);
    buffer_print(words, field == FIELD_CLAUSE && fact.denied ? "!" : "");
    print_fact(words, event, fact);
    space = " ";
  }
}
