#include "human/human.h"

#include "human/chains.h"
#include "human/crossings.h"
#include "human/singles.h"
#include "human/subsets.h"
#include "human/uniqueness.h"
#include "human/wings.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

typedef struct {
  int rating; /* the least that it gives */
  const char *name;
  Find *find;
  unsigned form;
} Technique;

/* The easiest first. */
#define TECHNIQUES                                                                                 \
  TECHNIQUE(10, "last cell", find_last_cell, 0)                                                    \
  TECHNIQUE(SINGLE_IN_A_BOX, "hidden single", find_hidden_single, 0)                               \
  TECHNIQUE(17, "direct pointing", find_crossing, POINTING | DIRECT)                               \
  TECHNIQUE(19, "direct claiming", find_crossing, CLAIMING | DIRECT)                               \
  TECHNIQUE(20, "direct hidden pair", find_direct_hidden_subset, 2)                                \
  TECHNIQUE(23, "naked single", find_naked_single, 0)                                              \
  TECHNIQUE(25, "direct hidden triple", find_direct_hidden_subset, 3)                              \
  TECHNIQUE(26, "pointing", find_crossing, POINTING)                                               \
  TECHNIQUE(28, "claiming", find_crossing, CLAIMING)                                               \
  TECHNIQUE(30, "naked pair", find_naked_subset, 2)                                                \
  TECHNIQUE(32, "X-wing", find_fish, 2)                                                            \
  TECHNIQUE(34, "hidden pair", find_hidden_subset, 2)                                              \
  TECHNIQUE(36, "naked triple", find_naked_subset, 3)                                              \
  TECHNIQUE(38, "swordfish", find_fish, 3)                                                         \
  TECHNIQUE(40, "hidden triple", find_hidden_subset, 3)                                            \
  TECHNIQUE(42, "XY-wing", find_wing, 2)                                                           \
  TECHNIQUE(44, "XYZ-wing", find_wing, 3)                                                          \
  TECHNIQUE(45, "unique rectangle", find_unique_rectangle, 0)                                      \
  TECHNIQUE(50, "naked quad", find_naked_subset, 4)                                                \
  TECHNIQUE(52, "jellyfish", find_fish, 4)                                                         \
  TECHNIQUE(54, "hidden quad", find_hidden_subset, 4)                                              \
  TECHNIQUE(56, "bivalue universal grave", find_grave, 0)                                          \
  TECHNIQUE(66, "one-digit chain", find_chain, CHAIN_ONE_DIGIT)                                    \
  TECHNIQUE(70, "chain", find_chain, 0)                                                            \
  TECHNIQUE(75, "one-digit dynamic chain", find_chain, CHAIN_ONE_DIGIT | CHAIN_DYNAMIC)            \
  TECHNIQUE(80, "forcing chain", find_chain, CHAIN_FORCING)                                        \
  TECHNIQUE(85, "dynamic chain", find_chain, CHAIN_DYNAMIC)

#define TECHNIQUE(rating, name, find, form) {rating, name, find, form},
static const Technique techniques[] = {TECHNIQUES};
#undef TECHNIQUE

/* Above these techniques, Sudoku Explainer has chains whose links are pairs or other chains. We do
 * not, so all we know of such a step is that it is rated 9.0 or more. */
#define TRIAL_AND_ERROR "trial and error"
static const Rating beyond_the_techniques = {TRIAL_AND_ERROR_RATING, TRIAL_AND_ERROR, true};

#define TECHNIQUE(rating, name, find, form) name,
const char *const technique_names[] = {TECHNIQUES TRIAL_AND_ERROR, NULL};
#undef TECHNIQUE

int lowest_rating_by(unsigned technique) {
  return technique < COUNT_OF(techniques) ? techniques[technique].rating
                                          : beyond_the_techniques.rating;
}

int highest_rating_by(unsigned technique) {
  bool is_unbounded = technique >= COUNT_OF(techniques) || techniques[technique].find == find_chain;
  return is_unbounded ? INT_MAX : lowest_rating_by(technique + 1) - 1;
}

/* Up to here, a step can be seen without pencil marks. */
enum { PLAIN_SIGHT = 23 };

const char *const level_names[] = {"easy", "medium", "hard", "diabolical", NULL};

int highest_rating_of(Level level) {
  static const int highest[LEVELS] = {14, 24, 49, INT_MAX};
  return highest[level];
}

Level level_of(int rating) {
  Level level = LEVEL_EASY;
  while (rating > highest_rating_of(level))
    level++;
  return level;
}

struct Human {
  Sheet sheet;
  Grid solution;
  bool has_marks; /* some candidate is gone that the filled cells do not account for */
  unsigned first_cell;
  Rating hardest; /* of the steps that rate_puzzle took */
  Deduction best, trial;
  ChainMemory chain_memory;
};

Human *human_open(void) { return calloc(1, sizeof(Human)); }

void human_close(Human *human) {
  if (!human)
    return;
  Deduction *deductions[] = {&human->best, &human->trial};
  for (size_t i = 0; i < COUNT_OF(deductions); i++) {
    RELEASE(deductions[i]->removed);
    RELEASE(deductions[i]->used);
    buffer_free(&deductions[i]->text);
  }
  chain_memory_free(&human->chain_memory);
  free(human);
}

static void prepare(Human *human, const Meter *meter, PrintDigit *print_digit,
                    const void *context) {
  Deduction *deductions[] = {&human->best, &human->trial};
  human->chain_memory.failed = false;
  human->first_cell = 0;
  for (size_t i = 0; i < COUNT_OF(deductions); i++) {
    Deduction *deduction = deductions[i];
    deduction->sheet = &human->sheet;
    deduction->meter = meter;
    deduction->chain_memory = &human->chain_memory;
    deduction->print_digit = print_digit;
    deduction->context = context;
    deduction->removed.failed = deduction->used.failed = deduction->text.failed = false;
  }
}

static void clear(Deduction *deduction) {
  deduction->fills = false;
  deduction->removed.size = deduction->used.size = deduction->text.size = 0;
}

static bool is_single(const Technique *technique) {
  return technique->rating <= SINGLE_IN_A_LINE || technique->find == find_naked_single;
}

/* Leaves in `best` the easiest step that is rated `most` or less, and returns its technique, or
 * NULL. It takes the first one that is rated `ample` or less, since that cannot raise the rating.
 */
static const Technique *find_step(Human *human, int most, int ample, bool only_singles) {
  const Technique *found = NULL, *end = techniques + COUNT_OF(techniques);
  Deduction *trial = &human->trial;
  clear(trial);
  for (const Technique *next = techniques; next < end && next->rating <= most; next++) {
    if (only_singles && !is_single(next))
      continue;
    trial->rating = next->rating;
    trial->most = most;
    trial->ample = ample;
    trial->first_cell = human->first_cell;
    if (!next->find(trial, next->form))
      continue;
    Deduction better = *trial;
    *trial = human->best;
    human->best = better;
    clear(trial);
    found = next;
    most = better.rating <= ample ? 0 : better.rating - 1;
  }
  return found;
}

static Stop stop_of_search(const Human *human, const Meter *meter) {
  const Deduction *best = &human->best;
  bool failed =
      human->chain_memory.failed || best->removed.failed || best->used.failed || best->text.failed;
  return failed ? STOP_MEMORY : meter_poll(meter);
}

/* Writes in all singles that cannot raise this rating. That is much faster than a step for each. */
static void fill_singles(Sheet *sheet, int rating) {
  unsigned first = rating >= PLAIN_SIGHT ? 0 : sheet->shape.cells;
  unsigned end =
      rating >= SINGLE_IN_A_LINE ? (UNIT_KINDS + 1) * sheet->shape.cells : 2 * sheet->shape.cells;
  for (unsigned before = 0; rating >= SINGLE_IN_A_BOX && before != sheet->empty_cells;) {
    before = sheet->empty_cells;
    for (unsigned group = first; group < end; group++)
      if (one_digit(sheet->members[group]))
        sheet_fill(sheet, member_mark(sheet, group, lowest_digit(sheet->members[group])));
  }
}

Stop rate_puzzle(Human *human, Grid puzzle, int ceiling, const Budget *budget, Rating *rating) {
  Effort effort = {0};
  Meter meter = meter_start(budget, &effort);
  const Deduction *best = &human->best;
  Sheet *sheet = &human->sheet;
  sheet_load(sheet, puzzle);
  prepare(human, &meter, NULL, NULL);
  *rating = human->hardest = (Rating){0};
  while (sheet->empty_cells && !rating->at_least) {
    const Technique *technique = find_step(human, ceiling, rating->rating, false);
    Stop stop = stop_of_search(human, &meter);
    if (stop)
      return stop;
    if (!technique) {
      int least =
          ceiling < beyond_the_techniques.rating ? ceiling + 1 : beyond_the_techniques.rating;
      *rating = (Rating){least > rating->rating ? least : rating->rating,
                         beyond_the_techniques.technique, true};
      break;
    }
    assert(best->fills || best->removed.size); /* else this loop would never end */
    if (best->rating > rating->rating)
      *rating = human->hardest = (Rating){best->rating, technique->name, best->rating > ceiling};
    if (best->fills)
      sheet_fill(sheet, best->filled);
    for (size_t i = 0; i < best->removed.size; i++)
      sheet_remove(sheet, best->removed.items[i]);
    if (technique->find == find_chain)
      human->first_cell = best->removed.items[0].cell;
    fill_singles(sheet, rating->rating);
  }
  return STOP_NONE;
}

Rating human_hardest_step(const Human *human) { return human->hardest; }

void human_start(Human *human, Grid puzzle, Grid solution) {
  sheet_load(&human->sheet, puzzle);
  human->solution = solution;
  human->has_marks = has_pencil_marks(puzzle);
}

bool human_is_done(const Human *human) { return !human->sheet.empty_cells; }

bool human_has_marks(const Human *human) { return human->has_marks; }

Digits human_candidates(const Human *human, unsigned cell) {
  return human->sheet.members[cell] | human->sheet.filled[cell];
}

bool human_has_filled(const Human *human, unsigned cell) { return human->sheet.filled[cell]; }

/* Where no technique helps, gives away as little as it can: one wrong digit of the cell with the
 * fewest candidates. */
static void try_a_digit(Human *human) {
  const Sheet *sheet = &human->sheet;
  unsigned best = 0, fewest = UINT_MAX;
  for (unsigned cell = 0; cell < sheet->shape.cells; cell++)
    if (sheet->members[cell] && count_digits(sheet->members[cell]) < fewest) {
      fewest = count_digits(sheet->members[cell]);
      best = cell;
    }
  Digits wrong = sheet->members[best] & ~grid_get(human->solution, best);
  assert(wrong);
  clear(&human->best);
  conclude_remove(&human->best, best, wrong & -wrong);
  cite(&human->best, best, ~(Digits)0);
  tell(&human->best,
       "No technique helps here. Trying %a in %c fails, but only after further guesses, so %R.",
       lowest_digit(wrong), best);
}

static void spread_marks(Digits *by_cell, const Marks *marks, unsigned cells) {
  memset(by_cell, 0, cells * sizeof *by_cell);
  for (size_t i = 0; i < marks->size; i++)
    by_cell[marks->items[i].cell] |= digit_bit(marks->items[i].digit);
}

Stop human_find_step(Human *human, const Budget *budget, Step *step, Buffer *text,
                     PrintDigit *print_digit, const void *context) {
  assert(!human_is_done(human));
  Effort effort = {0};
  Meter meter = meter_start(budget, &effort);
  const Deduction *best = &human->best;
  unsigned cells = human->sheet.shape.cells;
  prepare(human, &meter, print_digit, context);
  /* The scale puts three direct techniques below the naked single, but each of them takes two
   * thoughts to reach its digit. So a hint looks for every kind of single first. */
  const Technique *technique = find_step(human, INT_MAX, 0, true);
  if (!technique)
    technique = find_step(human, INT_MAX, 0, false);
  if (!technique)
    try_a_digit(human);
  step->rating = technique ? (Rating){best->rating, technique->name, false} : beyond_the_techniques;
  step->needs_candidates = human->has_marks || step->rating.rating > PLAIN_SIGHT;
  memset(step->places, 0, cells * sizeof *step->places);
  if (best->fills)
    step->places[best->filled.cell] = digit_bit(best->filled.digit);
  spread_marks(step->removes, &best->removed, cells);
  spread_marks(step->uses, &best->used, cells);
  buffer_append(text, best->text.data, best->text.size);
  return stop_of_search(human, &meter);
}

void human_change_cell(Human *human, unsigned cell, Digits places, Digits removes) {
  if (places)
    sheet_fill(&human->sheet, mark_of(cell, lowest_digit(places)));
  for (Digits left = removes; left; left &= left - 1)
    sheet_remove(&human->sheet, mark_of(cell, lowest_digit(left)));
  human->has_marks |= removes != 0;
}

void human_take_step(Human *human, const Step *step) {
  for (unsigned cell = 0; cell < human->sheet.shape.cells; cell++)
    human_change_cell(human, cell, step->places[cell], step->removes[cell]);
}
