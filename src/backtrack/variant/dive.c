/* One turn of depth-first search, on eight boards at once.
 *
 * After each sweep, a board that has come to rest makes a guess. It goes on with the digit placed,
 * and puts a copy without the digit on the pile. A lane whose board has failed or is solved takes
 * the top board from the pile.
 *
 * With a watcher, only the first lane is used. */
#include "backtrack/variant/dive.h"

#include "backtrack/variant/guess.h"
#include "backtrack/variant/sweep.h"

/* A board counts as at rest when a sweep took no more candidates than this. To wait until a sweep
 * takes none costs more sweeps than it saves guesses. */
enum { FEW_CANDIDATES = 5 };

enum { TICKS_PER_GUESS = 6 };

typedef struct {
  Pile *pile;
  Boards *boards;
  const Network *network;
  Turn *turn;
  Meter meter;
  Origin origins[PACK_LANES];
  Pack candidates; /* how many each board had before the sweep; UINT16_MAX for a new one */
  Watcher *watcher;
} Dive;

static void tell_decided_cells(const Dive *dive, const char *sentence) {
  for (int cell = 0; cell < dive->network->cell_count; cell++)
    if (one_digit(dive->boards->cells[cell][0]))
      watcher_add(dive->watcher, (unsigned)cell, lowest_digit(dive->boards->cells[cell][0]));
  watcher_tell(dive->watcher, EVENT_DEDUCE, "%s", sentence);
}

static void tell_of_new_board(const Dive *dive) {
  if (dive->origins[0].depth)
    watcher_tell(dive->watcher, EVENT_UNDO, "Take back {all}. Rule out {denied}.");
  else if (dive->pile->is_relabelled)
    tell_decided_cells(dive, "Place {all}: the rules treat all digits alike, so any order does.");
}

static void tell_of_sweep(const Dive *dive) {
  if (dive->boards->dead[0])
    watcher_tell(dive->watcher, EVENT_CONFLICT, "Conflict: a sweep finds a rule that cannot hold.");
  else
    tell_decided_cells(dive, "Deduce {all}, in a sweep over all rules.");
}

static void fill_idle_lanes(Dive *dive) {
  int lanes = dive->watcher ? 1 : PACK_LANES;
  for (int lane = 0; lane < lanes && dive->pile->boards.size; lane++) {
    if (!dive->boards->dead[lane])
      continue;
    const SavedBoard *board = &POP(dive->pile->boards);
    load_lane(dive->boards, lane, board->cells, dive->network->cell_count);
    dive->origins[lane] = board->origin;
    dive->candidates[lane] = UINT16_MAX;
    if (dive->watcher)
      tell_of_new_board(dive);
  }
}

/* NULL if memory ran out. */
static SavedBoard *copy_to_pile(Dive *dive, int lane) {
  SavedBoard *board = EXTEND(dive->pile->boards, 1);
  if (board) {
    board->origin = dive->origins[lane];
    save_lane(dive->boards, lane, board->cells, dive->network->cell_count);
  }
  return board;
}

static Stop make_guess(Dive *dive, int lane) {
  Stop stop = meter_step(&dive->meter);
  if (stop)
    return stop;
  SavedBoard *other_way = copy_to_pile(dive, lane);
  if (!other_way)
    return STOP_MEMORY;
  Guess guess = choose_guess(dive->network, &dive->boards->weights, other_way->cells);
  other_way->origin = dive->origins[lane] = (Origin){dive->origins[lane].depth + 1, guess.cell};
  other_way->cells[guess.cell] ^= guess.digit;
  dive->boards->cells[guess.cell][lane] = guess.digit;
  dive->boards->ticks += TICKS_PER_GUESS;
  if (dive->watcher)
    watcher_guess(dive->watcher, (unsigned)guess.cell, lowest_digit(guess.digit));
  return STOP_NONE;
}

static bool has_enough(const Turn *turn) { return turn->outcome.found == turn->task.limit; }

/* Each digit is raised by `steps`, and the highest go round to the lowest. */
static void add_solution(Dive *dive, int lane, unsigned steps) {
  Grid solution = turn_add_solution(dive->turn, dive->network->primitives.shape);
  for (unsigned cell = 0; solution.cells && cell < solution.shape.cells; cell++) {
    Digits digit = dive->boards->cells[cell][lane];
    assert(one_digit(digit));
    grid_set(solution, cell, digit_bit((lowest_digit(digit) + steps) % solution.shape.side));
  }
}

static void take_solution(Dive *dive, int lane) {
  add_solution(dive, lane, 0);
  for (unsigned steps = 1; dive->pile->is_relabelled && !has_enough(dive->turn); steps++)
    add_solution(dive, lane, steps);
  dive->boards->dead[lane] = UINT16_MAX;
}

/* For a board that the sweep has left with so many candidates. A full one is a solution only after
 * a sweep that began with it full. */
static Stop move_on(Dive *dive, int lane, int candidates) {
  int before = dive->candidates[lane], full = dive->network->cell_count;
  assert(candidates <= before);
  if (dive->boards->dead[lane])
    note_failure(&dive->boards->weights, dive->origins[lane].guessed_cell);
  else if (before == full)
    take_solution(dive, lane);
  else if (candidates > full && before - candidates <= FEW_CANDIDATES)
    return make_guess(dive, lane);
  return STOP_NONE;
}

static Stop search(Dive *dive) {
  Stop stop = STOP_NONE;
  while (!stop && !has_enough(dive->turn)) {
    fill_idle_lanes(dive);
    Pack busy = ~dive->boards->dead;
    if (!any_lane(busy))
      return STOP_NONE;
    if (turn_is_over(&dive->meter))
      return STOP_PAUSED;
    Pack candidates = sweep(dive->boards, dive->network);
    if (dive->watcher)
      tell_of_sweep(dive);
    for (int lane = 0; lane < PACK_LANES && !stop && !has_enough(dive->turn); lane++)
      if (busy[lane])
        stop = move_on(dive, lane, candidates[lane]);
    dive->candidates = candidates;
    dive->meter.effort->ticks = dive->boards->ticks;
  }
  return stop;
}

Stop dive_into_pile(Pile *pile, Boards *boards, const Network *network, Turn *turn) {
  Dive dive = {pile,
               boards,
               network,
               turn,
               .meter = {&turn->task.budget, &turn->outcome.effort, turn->started},
               .watcher = turn->task.watcher};
  if (!boards_start(boards, network))
    return STOP_MEMORY;
  boards->weights = pile->weights;
  Stop stop = search(&dive);
  pile->weights = boards->weights;
  for (int lane = 0; stop && lane < PACK_LANES; lane++)
    if (!boards->dead[lane] && !copy_to_pile(&dive, lane))
      return STOP_MEMORY;
  return stop;
}
