/* Prints what the checker in src/verify finds. */
#include "operations/verify.h"
#include "base/folder.h"
#include "certify/manifest.h"
#include "cli/files/input.h"
#include "cli/files/output.h"
#include "cli/options/options.h"
#include "cli/terminal/progress.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  const char *folder;
  Output output;
  Progress progress;
  Verification verification;
  Buffer text;
  Status status;
} Run;

static void print_rejected(void *context, const char *file, uint64_t line, const char *cause) {
  Run *run = context;
  progress_pause(&run->progress, true);
  if (line)
    say("%s:%" PRIu64 ": rejected: %s", file, line, cause);
  else
    say("%s: rejected: %s", file, cause);
  progress_resume(&run->progress);
  raise_status(&run->status, STATUS_NEGATIVE);
}

static bool print_proved(void *context, const Claim *claim) {
  Run *run = context;
  char *text = describe_proved(claim);
  if (!text) {
    run->status = out_of_memory();
    return false;
  }
  progress_pause(&run->progress, isatty(run->output.descriptor));
  bool written = output_write(&run->output, text, strlen(text));
  free(text);
  progress_resume(&run->progress);
  run->progress.done++;
  return written;
}

/* The manifest names its own shard, so "0 rejected" says little without how much that covers. */
static Status summarize(Run *run, Findings findings) {
  Buffer *text = &run->text;
  buffer_clear(text);
  buffer_printf(text,
                "%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple: ", findings.unique,
                findings.none, findings.multiple);
  buffer_printf(text, "%" PRIu64 " proved, %" PRIu64 " rejected", findings.proved,
                findings.rejected);
  if (run->verification.puzzles.inputs.count) {
    uint64_t total = run->verification.puzzle_count;
    buffer_printf(text, "; that covers %" PRIu64 " of %" PRIu64 " puzzle%s in %s", findings.proved,
                  total, plural(total), input_name(run->verification.puzzles.inputs.arguments[0]));
  }
  if (findings.shards > 1)
    buffer_printf(text, "; this folder is shard %" PRIu64 "/%" PRIu64 " of its run", findings.shard,
                  findings.shards);
  if (text->failed)
    return out_of_memory();
  return complain(run->status, "%s", buffer_string(text));
}

static Status print_findings(Run *run) {
  run->verification.listener = (Listener){run, print_proved, print_rejected, NULL, NULL};
  progress_start(&run->progress, "certificates");
  run->progress.working = 1;
  progress_watch(&run->progress);
  Findings findings = verify_certificates(&run->verification, run->folder);
  progress_stop(&run->progress);
  fputs(buffer_string(&run->verification.puzzles.warnings), stderr);
  fputs(buffer_string(&run->verification.faults), stderr);
  if (run->verification.faults.size)
    raise_status(&run->status, STATUS_BAD_INPUT);
  if (findings.out_of_memory)
    run->status = out_of_memory();
  if (!findings.has_manifest)
    return run->status;
  if (!findings.proved && !run->status &&
      !run->verification.demanded.count) /* a shard may well be empty */
    return complain(STATUS_BAD_INPUT, "%s holds no certificates", run->folder);
  return run->output.error ? run->status : summarize(run, findings);
}

static bool lies_in(const char *path, const char *folder) {
  char file[PATH_MAX], place[PATH_MAX];
  return path && realpath(path, file) && realpath(folder, place) &&
         !strncmp(file, place, strlen(place)) && file[strlen(place)] == '/';
}

static Status run_verify(const Options *options) {
  char *const *folder = options->arguments, *puzzles = (char *)options->settings.puzzles;
  if (options->argument_count != 1 || !strcmp(*folder, "-"))
    return complain(STATUS_BAD_INPUT, "verify takes one folder, as certify wrote it");
  if (options->settings.shard.count && !puzzles)
    return complain(STATUS_BAD_INPUT, "--shard needs --puzzles FILE, the puzzles that were split");
  if (options->settings.rules && !puzzles)
    return complain(STATUS_BAD_INPUT, "--rules needs --puzzles FILE, the puzzles that get them");
  if (!count_files(*folder))
    return complain(STATUS_BAD_INPUT, "%s is no folder, or holds no certificates", *folder);
  if (lies_in(options->output, *folder))
    return complain(STATUS_BAD_INPUT, "--output would overwrite a file among the certificates");
  Status status = puzzles ? expect_readable(puzzles, &options->read) : STATUS_OK;
  if (status)
    return status;
  Run *run = calloc(1, sizeof *run);
  if (!run)
    return out_of_memory();
  run->folder = *folder;
  run->verification.demanded = options->settings.shard;
  run->progress.lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  run->verification.puzzles.inputs =
      (Inputs){.arguments = &puzzles, .count = puzzles != NULL, .options = options->read};
  buffer_printf(&run->text, "%s/" MANIFEST_NAME, *folder);
  char *inputs[] = {(char *)buffer_string(&run->text), puzzles};
  status = output_open(&run->output, options->output, inputs, puzzles ? 2 : 1);
  if (!status)
    status = output_close(&run->output, print_findings(run));
  verification_free(&run->verification);
  buffer_free(&run->text);
  free(run);
  return status;
}

const Command verify_command = {
    .name = "verify",
    .arguments = "DIR",
    .summary = "Check the proofs that certify wrote",
    .description = "Checks each solution, each clause and each proof without either engine, "
                   "and prints what it proved.",
    .examples = "satdoku generate --seed 1 --count 3 > puzzles.txt\n"
                "satdoku certify --output-dir proofs puzzles.txt\n"
                "satdoku verify proofs --puzzles puzzles.txt\n",
    .run = run_verify,
};
