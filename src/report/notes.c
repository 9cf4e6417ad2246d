#include "report/notes.h"

#include "bench/contestant.h"
#include "report/numbers.h"

static bool is_variant_group(const BenchRun *run) {
  return !strcmp(text_of(run, row_at(run, 0)->rules), "variant");
}

static void print_puzzles(Buffer *text, const Standings *standings) {
  double side = row_at(standings->run, 0)->side;
  buffer_printf(text, "%s %spuzzle%s of %.0f×%.0f from ",
                format_whole((double)standings->puzzles).text,
                is_variant_group(standings->run) ? "variant " : "",
                standings->puzzles == 1 ? "" : "s", side, side);
  print_input(text, standings->run);
  buffer_put(text, '.');
}

void print_task(Buffer *text, const Standings *standings) {
  const Row *row = row_at(standings->run, 0);
  bool uniqueness = !strcmp(text_of(standings->run, row->task), "uniqueness");
  print_puzzles(text, standings);
  buffer_printf(text, " Task: %s.",
                uniqueness ? "solve, and look for a second solution (uniqueness)"
                           : "find a first solution");
  buffer_printf(text, " Timeout: %g s.", row->timeout);
  if (row->planned > row->reached)
    buffer_printf(text,
                  " The run has %.0f of its %.0f puzzles: the rest are in other shards, or were "
                  "not reached.",
                  row->reached, row->planned);
}

static const char *takes_only(const BenchRun *run, const Row *row) {
  if (is_variant_group(run))
    return "classic puzzles";
  return row->family == FAMILY_PROGRAM ? "puzzles without pencil marks"
                                       : "9×9 puzzles without pencil marks";
}

static bool has_mixed_batches(const Standings *standings, const Row *row) {
  return isnan(row->revision) && row->puzzles > (double)standings->puzzles &&
         row->batch_seconds != row->seconds && row->ending == ENDING_SOLVED;
}

void print_notes(Buffer *text, const Standings *standings) {
  const BenchRun *run = standings->run;
  for (size_t i = 0, end = puzzle_end(run, 0); i < end; i++) {
    const Row *row = row_at(run, i);
    const char *name = text_of(run, row->engine);
    if (row->declined)
      buffer_printf(text, "%s is left out: it takes only %s.\n", name, takes_only(run, row));
    else if (has_mixed_batches(standings, row))
      buffer_printf(text, "%s was timed by release 0.1.0, whose batches may mix input files.\n",
                    name);
    else if (row->family == FAMILY_SAT && names_outside_solver(name))
      buffer_printf(text,
                    "%s is an outside solver. It gets %s, and its \"search\" includes starting it "
                    "for each call.\n",
                    name,
                    setup_in_name(name).encoding.form == FORM_PLAIN
                        ? "the full formula"
                        : "the formula after satdoku has simplified it");
  }
}
