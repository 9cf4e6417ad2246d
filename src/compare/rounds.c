#include "compare/rounds.h"

enum {
  /* The lead's first turn. The longer one is enough for SAT on all but the hardest 16x16. */
  SHORT_OPENING = 100000,
  LONG_OPENING = 4000000,
  /* Each round is an eighth as long as all before it together. So when one engine finishes, the
   * other has wasted at most an eighth more in the last round. */
  ROUND_SHARE = 8,
  TICKS_BEFORE_ALARM = 1000000,
};

static bool is_classic_up_to(Puzzle puzzle, unsigned side) {
  return is_classic(puzzle) && puzzle.grid.shape.side <= side;
}

bool needs_rounds(Puzzle puzzle) { return !is_classic_up_to(puzzle, 9); }

Runner runner_start(Engine *engine, Task task, Batch one) {
  assert(one.count == 1 && !task.resume);
  one.outcomes->found = 0;
  one.outcomes->stop = STOP_PAUSED;
  task.repeatable = true;
  return (Runner){engine, task, one, .earlier_ticks = one.outcomes->effort.ticks};
}

static uint64_t ticks_spent(const Runner *runner) {
  return runner->one.outcomes->effort.ticks - runner->earlier_ticks;
}

/* A mark is the number of ticks on this puzzle at which a turn ends. */
static uint64_t next_mark(uint64_t mark) { return mark + mark / ROUND_SHARE + SHORT_OPENING; }

static void set_mark(Runner *runner, uint64_t mark) {
  runner->task.budget.ticks = runner->earlier_ticks + mark;
}

/* A runner that went past the mark in its last turn misses this one. */
static void take_turn(void *argument) {
  Runner *runner = argument;
  if (runner->one.outcomes->effort.ticks >= runner->task.budget.ticks)
    return;
  assert(is_paused(runner));
  if (runner->alarm.ring && runner->one.outcomes->effort.ticks >= TICKS_BEFORE_ALARM)
    runner->alarm.ring(runner->alarm.listener);
  runner->engine->solve(runner->engine, &runner->task, runner->one);
  runner->task.resume = true;
  gauge_update(runner->gauge, runner->one.outcomes);
}

static void play_round(Runner *lead, Runner *other, uint64_t mark, Crew *crew) {
  Errand errand = {take_turn, other, 0};
  set_mark(lead, mark);
  set_mark(other, mark);
  bool side_by_side = crew && crew_send(crew, &errand);
  take_turn(lead);
  if (side_by_side)
    crew_await(crew, &errand);
  else
    take_turn(other);
}

static bool is_racing(const Runner *runner) {
  return is_paused(runner) && runner->one.outcomes->found <= CONFIRMED_SOLUTIONS;
}

bool race(Runner *lead, Runner *other, Crew *crew) {
  uint64_t mark = is_classic_up_to(lead->one.puzzles, 16) ? LONG_OPENING : SHORT_OPENING;
  set_mark(lead, mark);
  take_turn(lead);
  for (; is_racing(lead) && is_racing(other); mark = next_mark(mark))
    play_round(lead, other, mark, crew);
  bool unfinished = is_paused(lead) || lead->one.outcomes->stop == STOP_CANCELLED;
  return unfinished && !other->one.outcomes->stop;
}

/* It still works in turns, so that the display of progress is updated between them. */
void run_on(Runner *runner, uint64_t ticks) {
  uint64_t end = ticks == UNLIMITED ? UNLIMITED : ticks_spent(runner) + ticks;
  while (is_paused(runner) && ticks_spent(runner) < end) {
    uint64_t mark = next_mark(ticks_spent(runner));
    set_mark(runner, mark < end ? mark : end);
    take_turn(runner);
  }
}
