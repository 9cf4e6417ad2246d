/* certify and verify. The command line prints no records for them, so theirs are the library's. */
#include "api/commands/commands.h"
#include "operations/certify.h"
#include "operations/estimate_text.h"
#include "operations/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

static Stop certify_one(Page *page, const Entry *entry) {
  Result result;
  Buffer problem = {0};
  Stop stop = certify_entry(page->worker, entry, &result, &page->claims, &problem);
  page->cut = problem.size || problem.failed;
  note_status(&page->failure, page->cut ? STATUS_FAILED : STATUS_OK, &problem);
  if (!stop)
    record_count(new_record(page), page->worker, entry, &result, &(Estimate){0});
  return stop;
}

static Status write_manifest(const char *folder, const Buffer *claims, Buffer *problem) {
  Buffer path = {0};
  buffer_printf(&path, "%s/" MANIFEST_NAME, folder);
  FILE *file = path.failed ? NULL : fopen(buffer_string(&path), "wxe");
  bool written = file && fwrite(claims->data, 1, claims->size, file) == claims->size;
  written &= file && !fclose(file);
  Status status = written ? STATUS_OK
                          : fail_with(problem, STATUS_FAILED, "cannot write %s: %s",
                                      buffer_string(&path), strerror(errno));
  problem->failed |= path.failed;
  buffer_free(&path);
  return status;
}

/* A run that did not see all of its input leaves a manifest without an end, which verify rejects.
 */
void call_certify(Run *run) {
  const Settings *settings = run->settings;
  Buffer problem = {0};
  note_status(&run->failure, begin_certificates(settings, &problem), &problem);
  if (run->failure.status)
    return;
  print_manifest_start(&run->claims, settings);
  run_entries(run, certify_one);
  if (!run->cut && !run->faulty && !is_cancelled(settings->cancel))
    manifest_end(&run->claims, run->puzzles);
  if (run->claims.failed)
    run->failure.status = SATDOKU_NO_MEMORY;
  if (run->failure.status == SATDOKU_NO_MEMORY)
    return;
  Status status = write_manifest(settings->output_dir, &run->claims, &problem);
  note_status(&run->failure, status, &problem);
}

/* Without a claim, it is a rejection. */
static void record_finding(Run *run, const Claim *claim, const char *text) {
  Record record = {.text = &run->records->jsonl, .json = true};
  static const char *const verdicts[] = {"none", "unique", "multiple"};
  const char *verdict = claim ? verdicts[claim->count < 2 ? claim->count : 2] : "rejected";
  record_optional(&record, "index", claim, claim ? claim->index : 0);
  record_text(&record, "verdict", verdict);
  bool exact = claim && claim->kind != CLAIM_MULTIPLE;
  record_optional(&record, "count", exact, exact ? claim->count : 0);
  record_text(&record, "puzzle", claim ? claim->puzzle_text : NULL);
  record_text(&record, "text", text);
  record_end(&record);
}

static bool take_proved(void *context, const Claim *claim) {
  Run *run = context;
  char *text = describe_proved(claim);
  if (text) {
    text[strlen(text) - 1] = '\0'; /* its line end */
    record_finding(run, claim, text);
  }
  run->records->jsonl.failed |= !text;
  free(text);
  return !run->records->jsonl.failed && !is_cancelled(run->settings->cancel);
}

static void take_rejected(void *context, const char *path, uint64_t line, const char *cause) {
  Run *run = context;
  Buffer text = {0};
  buffer_print(&text, path);
  if (line)
    buffer_printf(&text, ":%" PRIu64, line);
  buffer_printf(&text, ": rejected: %s", cause);
  record_finding(run, NULL, buffer_string(&text));
  note_status(&run->failure, STATUS_FAILED, &text);
}

static void verify(Run *run, const char *folder) {
  const Settings *settings = run->settings;
  Verification verification = {
      .listener = {run, take_proved, take_rejected, NULL, NULL},
      .puzzles.inputs = inputs_of_option("<puzzles>", settings->puzzles, run->inputs.options),
      .demanded = settings->shard};
  Findings findings = verify_certificates(&verification, folder);
  buffer_print(&run->records->warnings, buffer_string(&verification.puzzles.warnings));
  Buffer *faults = &verification.faults;
  note_status(&run->failure, faults->size ? STATUS_BAD_INPUT : STATUS_OK, faults);
  if (!findings.proved && !settings->shard.count) /* a shard may well be empty */
    raise_failure(&run->failure, SATDOKU_BAD_INPUT, "%s holds no certificates", folder);
  if (findings.shards > 1 && !settings->shard.count)
    buffer_printf(&run->records->warnings, "%s is only shard %" PRIu64 "/%" PRIu64 " of its run\n",
                  folder, findings.shard, findings.shards);
  if (findings.out_of_memory)
    run->failure.status = SATDOKU_NO_MEMORY;
  verification_free(&verification);
}

void call_verify(Run *run) {
  const Input *text = &run->inputs.text;
  char *folder = strndup(text->bytes, text->size);
  if (!folder)
    run->failure.status = SATDOKU_NO_MEMORY;
  else if (!*folder || strlen(folder) != text->size)
    raise_failure(&run->failure, SATDOKU_BAD_INPUT, "verify takes the name of a folder");
  else if (run->settings->shard.count && !run->settings->puzzles)
    raise_failure(&run->failure, SATDOKU_BAD_INPUT, "shard needs the option 'puzzles'");
  else if (run->settings->rules && !run->settings->puzzles)
    raise_failure(&run->failure, SATDOKU_BAD_INPUT, "rules needs the option 'puzzles'");
  else
    verify(run, folder);
  free(folder);
}
