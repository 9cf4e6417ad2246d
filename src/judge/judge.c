#include "judge/judge.h"

#include "read/rule_switches.h"

#include <stdlib.h>
#include <sys/wait.h>

Judge *judge_open(const Brief *brief, const Setup *setup) {
  Judge *judge = calloc(1, sizeof *judge);
  if (!judge)
    return NULL;
  judge->brief = *brief;
  judge->cancel = setup->cancel;
  judge->finding = &judge->findings[0];
  judge->spare = &judge->findings[1];
  if (!program_open(&judge->program, brief->command, brief->format) ||
      !comparer_open(&judge->comparer, setup)) {
    judge_close(judge);
    return NULL;
  }
  judge->examiner.engine = judge->comparer.backtrack.engine;
  judge->examiner.about_ours = judge->examiner.about_theirs =
      (Inquiry){.budget = brief->decisions, .cancel = setup->cancel};
  return judge;
}

void judge_close(Judge *judge) {
  program_close(&judge->program);
  comparer_close(&judge->comparer);
  examiner_free(&judge->examiner);
  finding_free(judge->finding);
  finding_free(judge->spare);
  free(judge);
}

const char *why_unfit(Puzzle puzzle, unsigned switches) {
  if (has_own_rules(puzzle, switches))
    return "a program gets only the givens, so it can be held to no rules but those of --rules";
  return has_pencil_marks(puzzle.grid) ? "a program gets only the givens, not pencil marks" : NULL;
}

static void check_smallest(Finding *finding) {
  for (unsigned cell = 0; cell < finding->got.shape.cells; cell++) {
    Digits got = grid_get(finding->got, cell), expected = grid_get(finding->solution, cell);
    if (got == expected)
      continue;
    assert(got > expected); /* else our own solution was not the smallest */
    finding->fault = FAULT_NOT_SMALLEST;
    finding->marked[cell] = true;
    print_cell(&finding->cause, finding->got.shape, cell);
    buffer_printf(&finding->cause, " holds %u, where %u also leads to a solution",
                  lowest_digit(got) + 1, lowest_digit(expected) + 1);
    return;
  }
}

static void examine_grid(const Brief *brief, Finding *finding) {
  const Buffer *output = &finding->run.output;
  if (!read_reply(output, brief->format, finding_grid(finding), &finding->cause)) {
    finding->fault = FAULT_OUTPUT;
    finding->got.cells = NULL;
  } else if (!blame_flaw(finding, FAULT_WRONG)) {
    finding->other_layout = !keeps_layout(output, brief->format, finding->got);
    if (brief->smallest)
      check_smallest(finding);
  }
}

static void note_crash(Finding *finding) {
  int status = finding->run.status;
  finding->fault = FAULT_CRASH;
  if (WIFSIGNALED(status))
    buffer_printf(&finding->cause, "it was ended by signal %d (%s)", WTERMSIG(status),
                  strsignal(WTERMSIG(status)));
  else
    buffer_printf(&finding->cause, "it exited with status %d", WEXITSTATUS(status));
}

/* The extended encoding has about 2 side^4 clauses. This leaves each of them 32 bytes. */
static size_t most_formula_bytes(Shape shape) {
  return ((size_t)16 << 20) + (size_t)64 * shape.cells * shape.cells;
}

Stop judge_run(Judge *judge, Finding *finding, double seconds) {
  const Brief *brief = &judge->brief;
  Grid puzzle = finding->puzzle.grid;
  Budget budget = {.steps = UNLIMITED, .seconds = seconds, .cancel = judge->cancel};
  size_t most_bytes = brief->encoder ? most_formula_bytes(puzzle.shape) : MOST_REPLY_BYTES;
  Stop stop = program_run(&judge->program, puzzle, &budget, most_bytes, &finding->run);
  if (stop == STOP_CRASHED) {
    note_crash(finding);
  } else if (stop == STOP_TIMEOUT) {
    finding->fault = FAULT_TIMEOUT;
    buffer_printf(&finding->cause, "it was still running after %g s", seconds);
  } else if (stop == STOP_NONSENSE) {
    finding->fault = FAULT_OUTPUT;
    buffer_printf(&finding->cause, "it printed more than %zu MiB", most_bytes >> 20);
  } else if (stop) {
    return stop;
  } else if (brief->encoder) {
    return examine_formula(&judge->examiner, finding);
  } else {
    examine_grid(brief, finding);
  }
  return STOP_NONE;
}

Stop judge_try(Judge *judge, Puzzle puzzle) {
  Goal goal = {ASK_VERDICT, judge->brief.smallest ? PICK_SMALLEST : PICK_USUAL, 0};
  Result result = {0};
  if (!comparer_run(&judge->comparer, goal, puzzle, 1))
    return STOP_MEMORY;
  comparer_result(&judge->comparer, 0, puzzle, &result);
  if (result.verdict == VERDICT_DISAGREEMENT)
    return STOP_WRONG;
  if (is_unfinished(&result)) /* the engines have no budget */
    return is_cancelled(judge->cancel) ? STOP_CANCELLED : STOP_MEMORY;
  if (!result.solution.cells && !judge->brief.encoder)
    return STOP_DECLINED;
  finding_start(judge->finding, puzzle, result.solution);
  return judge_run(judge, judge->finding, judge->brief.timeout);
}
