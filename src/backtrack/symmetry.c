/* If three digits occur in no given, swapping them about turns any solution into five others. In
 * just one of these six, the three stand in ascending order along a chosen unit, the anchor. So it
 * is enough to count those. Each way to put the digits into the anchor's cells in ascending order
 * makes a smaller puzzle, called a part, and the parts' counts are added up and multiplied by six.
 *
 * A short plain count comes first. It finishes most puzzles, and yields the solutions to keep. Its
 * first solution also shows a part that has solutions, and that part is counted first. A sparse
 * grid reaches the limit within it, and so never starts on a part that may take long to refute. */
#include "backtrack/symmetry.h"

#include <stdlib.h>

enum {
  PLAIN_COUNT = 256,
  LEAST_LIMIT = 4 * PLAIN_COUNT, /* up to here, counting twice would cost more than it saves */
  PARTS_PER_SAVING = 4,          /* at worst, a part is as hard as the whole puzzle */
};

typedef struct {
  Digits digits;
  uint64_t family_size; /* UNLIMITED if it is more than that */
  unsigned size;
  uint16_t cells[MAX_SIDE]; /* those of the anchor that allow the digits */
} Plan;

typedef struct {
  Engine engine;
  Engine *backtracker;
  Buffer grid_storage;

  /* How far the count of one puzzle has come. */
  bool in_parts, part_is_paused;
  Plan plan;
  uint64_t choice;   /* a bit for each of the plan's cells */
  uint64_t families; /* in the finished parts */
  Outcome part;
} Symmetry;

/* Digits that the puzzle does not tell apart: each cell allows either all of them or none. */
static Digits interchangeable_digits(Grid grid) {
  Digits digits = all_digits(grid.shape);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits here = grid_get(grid, cell);
    digits &= ~(here & -(Digits)!several_digits(here));
  }
  for (unsigned cell = 0; cell < grid.shape.cells && several_digits(digits); cell++) {
    Digits inside = digits & grid_get(grid, cell), outside = digits ^ inside;
    if (inside && outside)
      digits = count_digits(inside) > count_digits(outside) ? inside : outside;
  }
  return digits;
}

/* Rows, then columns, then boxes. */
static unsigned cell_of_unit(Shape shape, unsigned unit, unsigned position) {
  unsigned side = shape.side, index = unit % side;
  if (unit < 2 * side)
    return unit < side ? index * side + position : position * side + index;
  unsigned row = index / shape.box_height * shape.box_height + position / shape.box_width;
  return row * side + index % shape.box_height * shape.box_width + position % shape.box_width;
}

/* The unit with the fewest cells for the digits has the fewest parts. */
static void choose_anchor(Plan *plan, Grid grid) {
  plan->size = MAX_SIDE + 1;
  for (unsigned unit = 0; unit < 3 * grid.shape.side; unit++) {
    Plan other = {.digits = plan->digits};
    for (unsigned position = 0; position < grid.shape.side; position++) {
      unsigned cell = cell_of_unit(grid.shape, unit, position);
      if (grid_get(grid, cell) & plan->digits)
        other.cells[other.size++] = (uint16_t)cell;
    }
    if (other.size < plan->size)
      *plan = other;
  }
}

static uint64_t capped_product(uint64_t a, uint64_t b) {
  uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UNLIMITED : product;
}

/* False if the grid has no symmetry that is worth using. */
static bool make_plan(Plan *plan, Grid grid) {
  plan->digits = interchangeable_digits(grid);
  if (!several_digits(plan->digits))
    return false;
  choose_anchor(plan, grid);
  unsigned count = count_digits(plan->digits);
  if (plan->size < count)
    return false;
  uint64_t parts = 1;
  plan->family_size = 1;
  for (unsigned i = 1; i <= count; i++) {
    parts = parts * (plan->size + 1 - i) / i;
    plan->family_size = capped_product(plan->family_size, i);
  }
  return parts <= capped_product(plan->family_size, PARTS_PER_SAVING);
}

static bool has_plan(Batch batch, size_t index) {
  Plan plan;
  return make_plan(&plan, grid_at(batch.puzzles.grid, index));
}

/* The first part is the one where this solution has the digits. */
static void start_parts(Symmetry *symmetry, Grid grid, Grid solution) {
  Plan *plan = &symmetry->plan;
  make_plan(plan, grid);
  unsigned front = 0;
  for (unsigned i = 0; i < plan->size; i++) {
    uint16_t cell = plan->cells[i];
    if (grid_get(solution, cell) & plan->digits) {
      plan->cells[i] = plan->cells[front];
      plan->cells[front++] = cell;
    }
  }
  symmetry->choice = digit_bit(count_digits(plan->digits)) - 1;
  symmetry->families = 0;
  symmetry->in_parts = true;
  symmetry->part_is_paused = false;
}

/* Gosper's hack: the next larger number with as many bits. */
static uint64_t next_choice(uint64_t choice) {
  uint64_t carried = choice + (choice & -choice);
  return carried | (choice ^ carried) >> 2 >> lowest_digit(choice);
}

/* Counts up to `wanted` solutions of the current part, at the expense of the puzzle's effort. */
static Stop count_part(Symmetry *symmetry, Task task, Batch one, uint64_t wanted) {
  Grid grid = grid_array(&symmetry->grid_storage, one.puzzles.grid.shape, 2);
  if (!grid.cells)
    return STOP_MEMORY;
  grid_copy(grid, one.puzzles.grid);
  Digits digits = symmetry->plan.digits;
  for (uint64_t rest = symmetry->choice; rest; rest &= rest - 1, digits &= digits - 1)
    grid_set(grid, symmetry->plan.cells[lowest_digit(rest)], digits & -digits);
  task.limit = wanted;
  task.keep = 1;
  task.resume = symmetry->part_is_paused;
  symmetry->part.effort = one.outcomes->effort;
  Batch part = {1, classic_puzzle(grid), &symmetry->part, grid_at(grid, 1)};
  symmetry->backtracker->solve(symmetry->backtracker, &task, part);
  one.outcomes->effort = symmetry->part.effort;
  symmetry->part_is_paused = symmetry->part.stop == STOP_PAUSED;
  return symmetry->part.stop;
}

static void count_parts(Symmetry *symmetry, const Task *task, Batch one) {
  Outcome *outcome = one.outcomes;
  const Plan *plan = &symmetry->plan;
  assert(symmetry->in_parts && count_digits(symmetry->choice) == count_digits(plan->digits));
  uint64_t wanted = (task->limit - 1) / plan->family_size + 1;
  outcome->stop = STOP_NONE;
  while (!outcome->stop && symmetry->families < wanted && !(symmetry->choice >> plan->size)) {
    if (!symmetry->part_is_paused)
      symmetry->part = (Outcome){0};
    outcome->stop = count_part(symmetry, *task, one, wanted - symmetry->families);
    uint64_t families = symmetry->families + symmetry->part.found;
    uint64_t found = capped_product(families, plan->family_size);
    if (found > outcome->found) /* the plain count may still be ahead */
      outcome->found = found < task->limit ? found : task->limit;
    if (!outcome->stop) {
      symmetry->families = families;
      symmetry->choice = next_choice(symmetry->choice);
    }
  }
}

/* For puzzles that all have a plan. */
static void count_by_symmetry(Symmetry *symmetry, const Task *task, Batch batch) {
  if (task->resume && symmetry->in_parts) {
    count_parts(symmetry, task, batch);
    return;
  }
  Task plain = *task;
  plain.limit = PLAIN_COUNT;
  symmetry->in_parts = false;
  symmetry->backtracker->solve(symmetry->backtracker, &plain, batch);
  for (size_t i = 0; i < batch.count; i++) {
    Batch one = batch_slice(batch, task, i, 1);
    if (!one.outcomes->stop && one.outcomes->found == PLAIN_COUNT) {
      start_parts(symmetry, one.puzzles.grid, one.solutions);
      count_parts(symmetry, task, one);
    }
  }
}

/* Neighbours of one kind stay together, because the lanes are fastest on many puzzles at once. */
static void solve(Engine *engine, const Task *task, Batch batch) {
  Symmetry *symmetry = (Symmetry *)engine;
  Engine *backtracker = symmetry->backtracker;
  if (task->limit <= LEAST_LIMIT || !task->keep || task->keep > PLAIN_COUNT ||
      !is_classic(batch.puzzles)) {
    backtracker->solve(backtracker, task, batch);
    return;
  }
  for (size_t first = 0, end = 0; first < batch.count; first = end) {
    bool planned = has_plan(batch, end++);
    while (end < batch.count && has_plan(batch, end) == planned)
      end++;
    Batch alike = batch_slice(batch, task, first, end - first);
    if (planned)
      count_by_symmetry(symmetry, task, alike);
    else
      backtracker->solve(backtracker, task, alike);
  }
}

static void close_symmetry(Engine *engine) {
  Symmetry *symmetry = (Symmetry *)engine;
  engine_close(symmetry->backtracker);
  buffer_free(&symmetry->grid_storage);
  free(symmetry);
}

Engine *symmetry_open(Engine *backtracker) {
  Symmetry *symmetry = backtracker ? calloc(1, sizeof *symmetry) : NULL;
  if (!symmetry) {
    engine_close(backtracker);
    return NULL;
  }
  symmetry->engine = (Engine){.name = backtracker->name, .solve = solve, .close = close_symmetry};
  symmetry->backtracker = backtracker;
  return &symmetry->engine;
}
