#include "operations/certify.h"
#include "commands/common/verdicts.h"
#include "operations/records.h"
#include "run/output.h"
#include "run/show.h"
#include "run/stream.h"

#include <inttypes.h>

typedef struct {
  Output manifest;
} Own;

static void record_certified(Record *record, Page *page, const Entry *entry, const void *result) {
  record_count(record, page, entry, result);
}

/* The entry's line of the manifest goes aside, and comes back in order to add_to_manifest. */
static void certify(Page *page, const Entry *entry) {
  Result result;
  Stop stop = certify_entry(page->worker, entry, &result, &page->aside, &page->cause);
  page_fail(page, page->cause.size ? STATUS_FAILED : STATUS_OK);
  if (page_stopped(page, stop))
    return;
  tally_result(page, entry, &result);
  if (prints_records(page->settings))
    page_print(page, entry, &result);
  if (is_unfinished(&result))
    note_caveats(page, entry, &result);
  if (page->settings->exact_count && result.verdict == VERDICT_MULTIPLE && !result.complete)
    page_note(page, &note_cut, entry,
              "multiple: more solutions than --limit, so only two are certified");
}

/* The manifest starts only with its first lines, so a run without puzzles leaves its folder empty,
 * and fit for another try. */
static void add_to_manifest(Run *run, Buffer *lines) {
  Output *manifest = &((Own *)run->own)->manifest;
  Buffer start = {0};
  if (!manifest->written)
    print_manifest_start(&start, &run->settings);
  if (start.failed || lines->failed) {
    run_out_of_memory(run);
    run_stop(run);
  } else if (!run->out_of_memory && output_write(manifest, start.data, start.size)) {
    output_write(manifest, lines->data, lines->size);
  }
  buffer_free(&start);
}

/* Only a run that saw all of its input ends the manifest, and verify rejects one without an end. */
static Status write_certificates(Run *run, const char *manifest_path) {
  Output *manifest = &((Own *)run->own)->manifest;
  const Tally *total = &run->total;
  Status status = output_open(manifest, run, manifest_path);
  if (status)
    return status;
  status = run_entries(run);
  bool saw_all = run->finished && !total->faults;
  if (saw_all) {
    Buffer end = {0};
    manifest_end(&end, total->puzzles);
    add_to_manifest(run, &end);
    buffer_free(&end);
  }
  status = output_close(manifest, status);
  if (saw_all && status != STATUS_FAILED)
    run_say(run, TONE_REMARK,
            "%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple certified in %s",
            total->verdicts[VERDICT_UNIQUE], total->verdicts[VERDICT_NONE],
            total->verdicts[VERDICT_MULTIPLE], run->settings.output_dir);
  return status;
}

static Status run_certify(Run *run) {
  Buffer problem = {0}, path = {0};
  Status status = run_fail_with(run, begin_certificates(&run->settings, &problem), &problem);
  if (!status)
    status = expect_readable(run, &run->inputs);
  if (status)
    return status;
  buffer_printf(&path, "%s/" MANIFEST_NAME, run->settings.output_dir);
  status = path.failed ? run_out_of_memory(run) : write_certificates(run, buffer_string(&path));
  buffer_free(&path);
  return status;
}

static const Option options[] = {
    {"output-dir", "DIR", VALUE_FILE, SETTING(output_dir),
     .help = "Write files here, named by each puzzle's index"},
    {"proof", "FORMAT", VALUE_CHOICE, SETTING(proof_format),
     .help = "The proofs' format. Default drup; formally verified checkers take lrat",
     .choices = proof_format_names},
    {"compact", NULL, VALUE_FLAG, SETTING(compact),
     .help = "Write no formulas: verify builds them again"},
    {"exact-count", NULL, VALUE_FLAG, SETTING(exact_count),
     .help = "Where there are several solutions, prove their exact number", .changes_answer = true},
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "With --exact-count: above N solutions, prove only that there are several. Default "
             "100000; 0 for no limit",
     .changes_answer = true},
    {"sat-solver", "COMMAND", VALUE_COMMAND, SETTING(proof_solver),
     .help = "A solver that writes the proofs in place of PicoSAT, such as 'cadical {cnf} {proof}'",
     .changes_answer = true},
    {0},
};

const Command certify_command = {
    .name = "certify",
    .arguments = "--output-dir DIR [FILE | PUZZLE]...",
    .summary = "Write proofs of verdicts",
    .description = "For each puzzle that is unique or has no solution, writes an "
                   "unsatisfiable formula and its proof into a new or empty folder. A "
                   "manifest lists every puzzle and its verdict.",
    .examples = "satdoku generate --seed 1 --count 3 | satdoku certify --output-dir proofs\n"
                "satdoku generate --seed 1 | satdoku certify --proof lrat --output-dir hinted\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_BUDGETS,
    .own_size = sizeof(Own),
    .run = run_certify,
    .plan = {.uses_engines = true, .collect = add_to_manifest},
    .work = certify,
    .record = record_certified, /* only the library asks for records */
};
