/* verify: prints what the checker of src/verify proves. With --puzzles, it also demands that the
 * claims are about those puzzles, and cover all of them or exactly the shard that is named. */
#include "base/folder.h"
#include "certify/manifest_text.h"
#include "certify/rules_text.h"
#include "puzzle/standard_text.h"
#include "run/output.h"
#include "verify/checker.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *puzzles;

  Cursor cursor; /* over those puzzles */
  Buffer faults; /* a line for each input, or puzzle with a claim, that could not be read */
  Buffer text;   /* for a comparison */
  Buffer out;    /* for one claim's result */
  Status status;
} Own;

/* The entry of --puzzles with this index, or NULL if there is none. */
static const Entry *find_puzzle(Own *own, uint64_t index) {
  for (const Entry *entry; (entry = cursor_next(&own->cursor));) {
    if (!entry->index || (entry->index == index && entry->problem.size))
      print_entry_error(&own->faults, &own->cursor.chunk, entry);
    if (entry->index == index)
      return entry;
  }
  return NULL;
}

static bool has_grid(const Claim *claim, Puzzle puzzle, Buffer *text) {
  Shape shape = puzzle.grid.shape;
  text->size = 0;
  print_standard_text(text, puzzle.grid);
  return claim->side == (int)shape.side &&
         claim->box_height == (has_boxes(puzzle) ? (int)shape.box_height : 1) &&
         !strcmp(buffer_string(text), claim->puzzle_text);
}

static bool has_rules(const Claim *claim, Puzzle puzzle, Buffer *text) {
  text->size = 0;
  if (!is_classic(puzzle))
    print_primitives(text, puzzle);
  return !strcmp(buffer_string(text), claim->is_variant ? claim->rules_text : "") && !text->failed;
}

static const char *compare_with_puzzles(void *context, const Claim *claim, bool ended) {
  Own *own = ((Run *)context)->own;
  const Entry *entry = find_puzzle(own, claim->index);
  if (ended)
    return entry ? "the file of --puzzles has more puzzles than were certified" : NULL;
  if (!entry)
    return "the file of --puzzles has fewer puzzles than were certified";
  Puzzle puzzle = chunk_puzzle(&own->cursor.chunk, entry);
  if (!puzzle.grid.cells || !has_grid(claim, puzzle, &own->text))
    return "this is not the puzzle that the file of --puzzles has in that place";
  if (!has_rules(claim, puzzle, &own->text))
    return "these are not the rules that the file of --puzzles has in that place";
  return NULL;
}

/* A file of puzzles demands a proof of each, unless the caller names a shard. */
static const char *compare_with_shard(void *context, uint64_t shard, uint64_t shards) {
  Run *run = context;
  Own *own = run->own;
  Shard named = run->settings.shard;
  Shard demanded = named.count ? named : (Shard){.number = 1, .count = 1};
  if (!own->puzzles || (shard == demanded.number && shards == demanded.count))
    return NULL;
  buffer_clear(&own->text);
  buffer_printf(&own->text, "this is shard %" PRIu64 "/%" PRIu64, shard, shards);
  if (named.count)
    buffer_printf(&own->text, ", but --shard demands %" PRIu64 "/%" PRIu64, demanded.number,
                  demanded.count);
  else
    buffer_print(&own->text, ", but --puzzles demands them all, unless --shard names a part");
  return buffer_string(&own->text);
}

/* Only the library asks for records. Without a claim, it is a rejection. */
static void record_finding(Buffer *out, const Claim *claim, const char *text) {
  static const char *const verdicts[] = {"none", "unique", "multiple"};
  assert(!claim || claim->kind != CLAIM_MULTIPLE || claim->count >= 2);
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
  uint64_t total = own->cursor.inputs.index;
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
  if (own->faults.size)
    raise_status(&own->status, STATUS_BAD_INPUT);
  run_relay(run, TONE_WARNING, &own->cursor.warnings);
  run_relay(run, TONE_ERROR, &own->faults);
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

static Findings check_folder(Run *run, Own *own, const char *folder) {
  Listener listener = {run, show_proved, show_rejected, compare_with_shard,
                       own->puzzles ? compare_with_puzzles : NULL};
  Findings findings = verify_folder(folder, &listener);
  while (own->puzzles && findings.has_manifest && cursor_next(&own->cursor))
    continue; /* to count the puzzles */
  findings.out_of_memory |=
      own->text.failed || own->faults.failed || own->cursor.chunk.out_of_memory;
  return findings;
}

static Status run_verify(Run *run) {
  Own *own = run->own;
  const char *folder = run->arguments[0];
  own->cursor.inputs = inputs_of_option(run, "<puzzles>", &own->puzzles);
  if (!count_files(folder))
    return run_fail(run, STATUS_BAD_INPUT, "%s is no folder, or holds no certificates", folder);
  Status status = expect_readable(run, &own->cursor.inputs);
  if (status)
    return status;
  progress_begin(run, "certificates");
  run->progress.working = 1;
  progress_show(run);
  Findings findings = check_folder(run, own, folder);
  progress_end(run);
  status = conclude(run, own, findings);
  cursor_close(&own->cursor);
  buffer_free(&own->faults);
  buffer_free(&own->text);
  buffer_free(&own->out);
  return status;
}

static bool lies_in(const char *path, const char *folder) {
  char file[PATH_MAX], place[PATH_MAX];
  return path && realpath(path, file) && realpath(folder, place) &&
         !strncmp(file, place, strlen(place)) && file[strlen(place)] == '/';
}

/* By any name: a link, or a shell's ">> manifest.txt". */
static bool writes_to_manifest(const Run *run) {
  const char *output = run->settings.output;
  char path[PATH_MAX];
  struct stat manifest, results;
  snprintf(path, sizeof path, "%s/" MANIFEST_NAME, run->arguments[0]);
  bool to_file = output && strcmp(output, "-") != 0;
  return !stat(path, &manifest) &&
         !(to_file ? stat(output, &results) : fstat(STDOUT_FILENO, &results)) &&
         manifest.st_dev == results.st_dev && manifest.st_ino == results.st_ino;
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
  if (lies_in(settings->output, run->arguments[0]) || writes_to_manifest(run))
    return "the output would overwrite a file among the certificates";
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
