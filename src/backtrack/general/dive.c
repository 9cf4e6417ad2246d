#include "backtrack/general/dive.h"

#include "backtrack/general/lookahead.h"
#include "backtrack/general/telling.h"
#include "backtrack/general/weights.h"

/* Looking ahead costs as much as fifty guesses. It pays only in a hard part of the search: one that
 * has failed within the last 12 guesses, and fails 8 times as often as it finds a solution. */
enum { QUIET_GUESSES = 12, FAILURES_PER_SOLUTION = 8 };

typedef struct {
  Diver *diver;
  Inference *inference;
  Board *board;
  Branch *branch;
  Turn *turn;
  Shape shape;
  Watcher *watcher;
} Dive;

static void list_open_groups(Diver *diver) {
  const Board *board = &diver->inference.board;
  diver->open_count = 0;
  for (unsigned group = 0; group < board->geometry->groups; group++) {
    diver->open[diver->open_count] = (uint16_t)group;
    diver->open_count += several_digits(board->members[group]);
  }
}

static void apply(Board *board, Move *move) {
  move->trail_size = board->trail_size;
  if (move->kind != MOVE_RULE_OUT)
    board_place(board, move->candidate);
  else if (is_candidate(board, move->candidate))
    board_rule_out(board, move->candidate);
}

static void make_move(const Dive *dive, MoveKind kind, Candidate candidate) {
  Move move = {candidate, kind, 0};
  apply(dive->board, &move);
  PUSH(dive->branch->moves, move);
}

/* A turn begins by making the branch's moves again on a fresh board. Inference may find more this
 * time, and show that a placement leads nowhere. That move and all after it are then dropped. */
static bool can_replay(const Dive *dive, size_t index) {
  const Move *move = &dive->branch->moves.items[index];
  if (move->kind == MOVE_RULE_OUT ||
      (infer(dive->inference) && is_candidate(dive->board, move->candidate)))
    return true;
  dive->board->failed |= move->kind == MOVE_PLACE;
  dive->branch->moves.size = index;
  return false;
}

static void replay(const Dive *dive) {
  bool guessed = false;
  for (size_t i = 0; i < dive->branch->moves.size && can_replay(dive, i); i++) {
    Move *move = &dive->branch->moves.items[i];
    if (move->kind == MOVE_GUESS && !guessed)
      list_open_groups(dive->diver);
    guessed |= move->kind == MOVE_GUESS;
    apply(dive->board, move);
  }
  if (guessed)
    return;
  infer(dive->inference);
  list_open_groups(dive->diver);
}

/* Takes back the last guess and rules it out. Returns false if there is none. */
static bool backtrack(const Dive *dive) {
  Branch *branch = dive->branch;
  let_failures_fade(branch);
  for (size_t count = branch->moves.size; count; count--) {
    Move last = branch->moves.items[count - 1];
    if (last.kind == MOVE_GUESS) {
      branch->moves.size = count - 1;
      inference_undo(dive->inference, last.trail_size);
      make_move(dive, MOVE_RULE_OUT, last.candidate);
      if (dive->watcher)
        watcher_tell(dive->watcher, EVENT_UNDO, "Take back {all}. Rule out {denied}.");
      return true;
    }
  }
  return false;
}

/* A guess that is made long before boards begin to fail has a large search below it. So it is worth
 * choosing with more care: in the first 70% of the way, three times as many forks are tried. */
static unsigned forks_to_try(const Experience *experience, const Board *board) {
  if (experience->guesses_since_failure >= QUIET_GUESSES ||
      experience->failures < FAILURES_PER_SOLUTION * experience->solutions)
    return 0;
  float so_far = (float)board->trail_size - experience->trail_at_start;
  float whole_way = experience->trail_at_failure - experience->trail_at_start;
  return so_far < 0.7F * whole_way ? MAX_FORKS : MAX_FORKS / 3;
}

static void note_dead_end(const Dive *dive, unsigned trail_size) {
  float *average = &dive->branch->experience.trail_at_failure;
  *average += ((float)trail_size - *average) * (*average > 0 ? 0.01F : 1);
  if (dive->watcher)
    tell_conflict(dive->watcher, dive->board);
  blame_groups(dive->branch, dive->board);
}

/* Tries the survey's forks, and rules out the ways that fail. Returns false if that has failed the
 * board, or has decided the best fork. */
static bool look_ahead(const Dive *dive, const Survey *survey, Candidate *choice) {
  Board *board = dive->board;
  Trial best = {0};
  uint32_t outdone = 0;
  for (unsigned i = 0; i < survey->fork_count; i++) {
    unsigned trail_size = board->trail_size;
    if ((i < FORKS_COMPARED && outdone >> i & 1) || !is_fork(board, survey->forks[i]))
      continue;
    Trial trial = try_fork(board, survey, i);
    outdone |= trial.outdone;
    if (trial.score > best.score)
      best = trial;
    if (!trial.fails)
      continue;
    blame_groups(dive->branch, board);
    board_undo(board, trail_size);
    make_move(dive, MOVE_RULE_OUT, trial.way);
    if (dive->watcher)
      tell_removals(dive->watcher, board, trail_size,
                    "Rule out {denied}: looking ahead from it gives a conflict.");
    if (!infer_cheaply(dive->inference))
      return false;
  }
  *choice = best.way;
  return infer(dive->inference) && best.score > 0 && is_candidate(board, best.way) &&
         several_digits(board->members[best.way.cell]);
}

static void count_solution(const Dive *dive) {
  Grid solution = turn_add_solution(dive->turn, dive->shape);
  for (unsigned cell = 0; solution.cells && cell < dive->shape.cells; cell++) {
    assert(one_digit(dive->board->members[cell]));
    grid_set(solution, cell, dive->board->members[cell]);
  }
  dive->branch->experience.solutions++;
}

typedef enum { FAILED, SOLVED, UNDECIDED } State;

/* Infers and looks ahead until the board is decided, or there is a guess to make. */
static State find_guess(const Dive *dive, Candidate *guess) {
  const Diver *diver = dive->diver;
  Experience *experience = &dive->branch->experience;
  unsigned trail_size = dive->board->trail_size;
  /* Where solutions outnumber failures, strong inference has little to prevent. */
  bool is_counting = experience->solutions > 4 * experience->failures + 8;
  while (is_counting ? infer_cheaply(dive->inference) : infer(dive->inference)) {
    trail_size = dive->board->trail_size;
    if (experience->trail_at_start == 0)
      experience->trail_at_start = (float)trail_size;
    Survey survey;
    if (!survey_groups(dive->branch, dive->board, diver->open, diver->open_count,
                       forks_to_try(experience, dive->board), &survey))
      return SOLVED;
    if (!survey.fork_count) {
      *guess = first_member(dive->board, survey.heaviest);
      return UNDECIDED;
    }
    if (look_ahead(dive, &survey, guess))
      return UNDECIDED;
  }
  note_dead_end(dive, trail_size);
  return FAILED;
}

static Stop explore(const Dive *dive) {
  Turn *turn = dive->turn;
  Meter meter = {&turn->task.budget, &turn->outcome.effort, turn->started};
  uint64_t ticks_at_start = dive->board->ticks;
  for (;;) {
    meter.effort->ticks = dive->board->ticks - ticks_at_start;
    if (turn_is_over(&meter))
      return STOP_PAUSED;
    Candidate guess;
    State state = find_guess(dive, &guess);
    if (state == SOLVED)
      count_solution(dive);
    if (dive->branch->moves.failed)
      return STOP_MEMORY;
    if (state != UNDECIDED) {
      if (turn->outcome.found == turn->task.limit || !backtrack(dive))
        return STOP_NONE;
      continue;
    }
    Stop stop = meter_step(&meter);
    if (stop)
      return stop;
    dive->branch->experience.guesses_since_failure++;
    make_move(dive, MOVE_GUESS, guess);
    if (dive->watcher)
      watcher_guess(dive->watcher, guess.cell, guess.digit);
  }
}

Stop dive(Diver *diver, const Geometry *geometry, Grid puzzle, Branch *branch, Turn *turn) {
  Dive own = {diver, &diver->inference, &diver->inference.board, branch,
              turn,  puzzle.shape,      turn->task.watcher};
  own.inference->watcher = own.watcher;
  own.board->ticks = 0;
  if (!inference_start(own.inference, geometry, puzzle))
    return STOP_MEMORY;
  replay(&own);
  Stop stop = explore(&own);
  turn->outcome.effort.ticks = own.board->ticks;
  return branch->moves.failed ? STOP_MEMORY : stop;
}
