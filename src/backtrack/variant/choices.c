/* A choice tries each of its options on the boards, and puts the cells back each time. A digit
 * stays in a cell if any option has left it there. That is known as constructive disjunction.
 *
 * Each option has notes on its last trial: the cells as it found them, and as it left them. A lane
 * needs no new trial if its cells are the same, or if the option failed and they have only lost
 * digits since. */
#include "backtrack/variant/choices.h"

enum { CELLS_PER_TICK = 24 };

/* Each has a pack for each cell of the choice. Where the option failed, all of `left` is empty. */
typedef struct {
  Pack *found, *left;
} Notes;

static Pack needs_trial(const Pack *now, Notes notes, int size) {
  Pack gained = {0}, lost = {0};
  for (int i = 0; i < size; i++) {
    gained |= now[i] & ~notes.found[i];
    lost |= notes.found[i] & ~now[i];
  }
  return where_some(gained | (lost & where_some(notes.left[0])));
}

static void try_option(Boards *boards, const Choice *choice, const Network *option, const Pack *now,
                       Notes notes, Narrowing *narrow) {
  Pack dead = boards->dead, due = needs_trial(now, notes, choice->size) & ~dead;
  if (!any_lane(due))
    return;
  boards->dead = ~due;
  for (int i = 0; i < choice->size; i++)
    boards->cells[choice->cells[i]] = now[i] & option->primitives.allowed[choice->cells[i]];
  narrow(boards, option);
  Pack failed = boards->dead;
  for (int i = 0; i < choice->size; i++)
    failed |= where_none(boards->cells[choice->cells[i]]);
  for (int i = 0; i < choice->size; i++) {
    notes.found[i] = choose(due, now[i], notes.found[i]);
    notes.left[i] = choose(due, boards->cells[choice->cells[i]] & ~failed, notes.left[i]);
  }
  boards->dead = dead;
}

/* The cells as they are now come first among the choice's places, and then each option's notes. */
static Notes notes_of(Pack *now, const Choice *choice, int option) {
  Pack *found = now + (size_t)choice->size * (1 + 2 * (size_t)option);
  return (Notes){found, found + choice->size};
}

void narrow_by_choice(Boards *boards, const Choice *choice, Narrowing *narrow) {
  Pack *now = &boards->last_result.items[choice->first_place];
  for (int i = 0; i < choice->size; i++)
    now[i] = boards->cells[choice->cells[i]];
  float bump = boards->weights.bump;
  boards->weights.bump = 0; /* no cell is to blame if just one option fails */
  for (int o = 0; o < choice->option_count; o++)
    try_option(boards, choice, &choice->options[o], now, notes_of(now, choice, o), narrow);
  boards->weights.bump = bump;
  for (int i = 0; i < choice->size; i++) {
    Pack left = {0};
    for (int o = 0; o < choice->option_count; o++)
      left |= notes_of(now, choice, o).left[i];
    boards->cells[choice->cells[i]] = now[i] & left;
  }
  boards->ticks += (uint64_t)(choice->size * choice->option_count / CELLS_PER_TICK);
  if (fail_lanes(boards, where_none(boards->cells[choice->cells[0]])))
    for (int i = 0; i < choice->size; i++)
      blame_cell(boards, choice->cells[i]);
}
