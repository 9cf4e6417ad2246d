#include "operations/verify.h"
#include "base/folder.h"
#include "run/output.h"

#include <inttypes.h>
#include <limits.h>

typedef struct {
  const char *puzzles;

  Verification verification;
  Buffer out;
  Status status;
} Own;

/* Only the library asks for records. Without a claim, it is a rejection. */
static void record_finding(Buffer *out, const Claim *claim, const char *text) {
  static const char *const verdicts[] = {"none", "unique", "multiple"};
  Record record = {.text = out, .json = true};
  const char *verdict = claim ? verdicts[claim->count < 2 ? claim->count : 2] : "rejected";
  bool exact = claim && claim->kind != CLAIM_MULTIPLE;
  record_optional(&record, "index", claim, claim ? claim->index : 0);
  record_text(&record, "verdict", verdict);
  record_optional(&record, "count", exact, exact ? claim->count : 0);
  record_text(&record, "puzzle", claim ? claim->puzzle_text : NULL);
  record_text(&record, "text", text);
  record_end(&record);
}

static void show_rejected(void *context, const char *path, uint64_t line, const char *cause) {
  Run *run = context;
  Own *own = run->own;
  Buffer text = {0};
  buffer_print(&text, path);
  if (line)
    buffer_printf(&text, ":%" PRIu64, line);
  buffer_printf(&text, ": rejected: %s", cause);
  own->out.size = 0;
  if (prints_records(&run->settings))
    record_finding(&own->out, NULL, buffer_string(&text));
  write_whole_text(run, &own->out);
  raise_status(&own->status, run_fail_with(run, STATUS_NEGATIVE, &text));
}

static bool show_proved(void *context, const Claim *claim) {
  Run *run = context;
  Own *own = run->own;
  char *text = describe_proved(claim);
  own->out.size = 0;
  own->out.failed |= !text;
  if (text && prints_records(&run->settings)) {
    text[strlen(text) - 1] = '\0'; /* its line end */
    record_finding(&own->out, claim, text);
  } else if (text) {
    buffer_print(&own->out, text);
  }
  free(text);
  run->progress.done++;
  return !write_whole_text(run, &own->out) && !is_cancelled(run->settings.cancel);
}

/* The manifest names its own shard, so "0 rejected" says little without how much that covers. */
static void summarize(Run *run, Own *own, Findings findings) {
  Buffer *text = &own->out;
  uint64_t total = own->verification.puzzle_count;
  text->size = 0;
  buffer_printf(text,
                "%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple: ", findings.unique,
                findings.none, findings.multiple);
  buffer_printf(text, "%" PRIu64 " proved, %" PRIu64 " rejected", findings.proved,
                findings.rejected);
  if (own->puzzles)
    buffer_printf(text, "; that covers %" PRIu64 " of %" PRIu64 " puzzle%s in %s", findings.proved,
                  total, plural(total), input_name(own->puzzles));
  if (findings.shards > 1)
    buffer_printf(text, "; this folder is shard %" PRIu64 "/%" PRIu64 " of its run", findings.shard,
                  findings.shards);
  if (text->failed)
    run_out_of_memory(run);
  else
    run_say(run, TONE_REMARK, "%s", buffer_string(text));
}

static Status conclude(Run *run, Own *own, Findings findings) {
  const char *folder = run->arguments[0];
  bool demands_shard = run->settings.shard.count;
  if (own->verification.faults.size)
    raise_status(&own->status, STATUS_BAD_INPUT);
  run_relay(run, TONE_WARNING, &own->verification.puzzles.warnings);
  run_relay(run, TONE_ERROR, &own->verification.faults);
  if (findings.out_of_memory || run->out_of_memory)
    return run_out_of_memory(run);
  if (!findings.has_manifest || run->write_failed)
    return own->status;
  if (!findings.proved && !own->status && !demands_shard) /* a shard may well be empty */
    return run_fail(run, STATUS_BAD_INPUT, "%s holds no certificates", folder);
  if (!prints_records(&run->settings))
    summarize(run, own, findings);
  else if (findings.shards > 1 && !demands_shard)
    run_say(run, TONE_WARNING, "%s is only shard %" PRIu64 "/%" PRIu64 " of its run", folder,
            findings.shard, findings.shards);
  return own->status;
}

static Status run_verify(Run *run) {
  Own *own = run->own;
  const char *folder = run->arguments[0];
  own->verification =
      (Verification){.listener = {run, show_proved, show_rejected, NULL, NULL},
                     .puzzles.inputs = inputs_of_option(run, "<puzzles>", &own->puzzles),
                     .demanded = run->settings.shard};
  if (!count_files(folder))
    return run_fail(run, STATUS_BAD_INPUT, "%s is no folder, or holds no certificates", folder);
  Status status = expect_readable(run, &own->verification.puzzles.inputs);
  if (status)
    return status;
  progress_begin(run, "certificates");
  run->progress.working = 1;
  progress_show(run);
  Findings findings = verify_certificates(&own->verification, folder);
  progress_end(run);
  status = conclude(run, own, findings);
  verification_free(&own->verification);
  buffer_free(&own->out);
  return status;
}

static bool lies_in(const char *path, const char *folder) {
  char file[PATH_MAX], place[PATH_MAX];
  return path && realpath(path, file) && realpath(folder, place) &&
         !strncmp(file, place, strlen(place)) && file[strlen(place)] == '/';
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  const Settings *settings = &run->settings;
  if (run->argument_count != 1 || reads_standard_input(&run->inputs))
    return "verify takes one folder, as certify wrote it";
  if (settings->shard.count && !own->puzzles)
    return "--shard needs --puzzles FILE, the puzzles that were split";
  if (settings->rules && !own->puzzles)
    return "--rules needs --puzzles FILE, the puzzles that get them";
  if (lies_in(settings->output, run->arguments[0]))
    return "--output would overwrite a file among the certificates";
  return NULL;
}

static const Option options[] = {
    {"puzzles", "FILE", VALUE_INPUT, OWN(puzzles),
     .help = "Demand that the certificates prove all of this file's puzzles"},
    {"shard", "I/N", VALUE_SHARD, SETTING(shard),
     .help = "With --puzzles: demand exactly this shard of them, instead of all"},
    {0},
};

const Command verify_command = {
    .name = "verify",
    .arguments = "DIR",
    .summary = "Check the proofs that certify wrote",
    .description = "Checks each solution, each clause and each proof without either engine, "
                   "and prints what it proved.",
    .examples = "satdoku generate --seed 1 --count 3 > puzzles.txt\n"
                "satdoku certify --output-dir proofs puzzles.txt\n"
                "satdoku verify proofs --puzzles puzzles.txt\n",
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .takes = TAKES_PATHS,
    .ignores_cancel = true,
    .validate = validate,
    .run = run_verify,
};
