#include "run/summary.h"

#include <inttypes.h>

static void say_note_totals(Run *run) {
  const NoteCounts *notes = &run->total.notes;
  uint64_t shown = run->sink->notes_shown;
  for (size_t i = 0; notes->kinds[i]; i++)
    if (notes->counts[i] > shown)
      run_say(run, TONE_REMARK, "%" PRIu64 " %s in all; the first %" PRIu64 " are named above",
              notes->counts[i], notes->kinds[i]->counted, shown);
}

static void say_verdicts(Run *run) {
  const Tally *total = &run->total;
  double seconds = now() - run->progress.started;
  Buffer verdicts = {0};
  for (size_t i = 0; i < VERDICTS; i++)
    if (total->verdicts[i])
      buffer_printf(&verdicts, ", %" PRIu64 " %s", total->verdicts[i], verdict_names[i]);
  run_say(run, TONE_REMARK, "%" PRIu64 " puzzle%s in %.6f s (%.0f/s)%s", total->puzzles,
          plural(total->puzzles), seconds, (double)total->puzzles / seconds,
          buffer_string(&verdicts));
  buffer_free(&verdicts);
}

static void say_effort(Run *run, const char *engine, const char *steps, Effort effort) {
  if (effort.seconds > 0)
    run_say(run, TONE_REMARK, "%s: %.6f s, %" PRIu64 " %s", engine, effort.seconds, effort.steps,
            steps);
}

static bool skips_picosat(const Settings *settings) {
  return !settings->sat_solver && !settings->ipasir &&
         setup_of(settings).encoding.form == FORM_TUNED;
}

static void say_stats(Run *run) {
  const Tally *total = &run->total;
  say_verdicts(run);
  say_effort(run, "sat", "decisions", total->sat);
  if (total->settled)
    run_say(run, TONE_REMARK,
            "simplifying left the SAT solver nothing to decide on %" PRIu64 " puzzle%s%s",
            total->settled, plural(total->settled),
            skips_picosat(&run->settings) ? ", so PicoSAT was not called there" : "");
  say_effort(run, run->settings.engine == ENGINE_NAIVE ? "naive" : "backtrack", "guesses",
             total->backtrack);
}

void say_summary(Run *run) {
  say_note_totals(run);
  if (run->settings.stats)
    say_stats(run);
  if (is_interrupted(run))
    run_say(run, TONE_REMARK, "interrupted after %" PRIu64 " puzzle%s; what was printed is whole",
            run->total.puzzles, plural(run->total.puzzles));
}
