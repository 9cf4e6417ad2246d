#include "operations/certify.h"
#include "cli/commands/job.h"
#include "cli/render/verdict.h"

#include <inttypes.h>

static void answer(Page *page, const Entry *entry) {
  Result result;
  Buffer problem = {0};
  Stop stop = certify_entry(page->worker, entry, &result, &page->out, &problem);
  if (problem.size || problem.failed)
    page_fail(page, complain_of(STATUS_FAILED, &problem));
  if (page_stopped(page, stop))
    return;
  tally_result(page, entry, &result);
  if (is_unfinished(&result))
    note_caveats(page, entry, &result);
  if (page->options->settings.exact_count && result.verdict == VERDICT_MULTIPLE && !result.complete)
    page_note(page, NOTE_CUT, entry,
              "multiple: more solutions than --limit, so only two are certified");
}

static void begin(const Options *options, Buffer *text) {
  print_manifest_start(text, &options->settings);
}

typedef struct {
  bool saw_all;
  Tally total;
} Ending;

static void end(void *context, const Options *options, const Tally *total, Buffer *text) {
  (void)options;
  *(Ending *)context = (Ending){!total->faults, *total};
  if (!total->faults)
    manifest_end(text, total->puzzles);
}

static void summarize(const Settings *settings, const Tally *total) {
  say("%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple certified in %s",
      total->verdicts[VERDICT_UNIQUE], total->verdicts[VERDICT_NONE],
      total->verdicts[VERDICT_MULTIPLE], settings->output_dir);
}

static Status run_certify(const Options *options) {
  Buffer problem = {0}, path = {0};
  Status status = complain_of(begin_certificates(&options->settings, &problem), &problem);
  if (status)
    return status;
  buffer_printf(&path, "%s/" MANIFEST_NAME, options->settings.output_dir);
  Options to_manifest = *options;
  to_manifest.output = buffer_string(&path);
  Ending ending = {0};
  Job job = {
      .context = &ending, .uses_engines = true, .begin = begin, .answer = answer, .end = end};
  status = path.failed ? out_of_memory() : run_job(&job, &to_manifest);
  if (ending.saw_all && status != STATUS_FAILED)
    summarize(&options->settings, &ending.total);
  buffer_free(&path);
  return status;
}

const Command certify_command = {
    .name = "certify",
    .arguments = "--output-dir DIR [FILE | PUZZLE]...",
    .summary = "Write proofs of verdicts",
    .description = "For each puzzle that is unique or has no solution, writes an "
                   "unsatisfiable formula and its proof into a new or empty folder. A "
                   "manifest lists every puzzle and its verdict.",
    .examples = "satdoku generate --seed 1 --count 3 | satdoku certify --output-dir proofs\n"
                "satdoku generate --seed 1 | satdoku certify --proof lrat --output-dir hinted\n",
    .run = run_certify,
};
