/* verify: prints what the checker of src/verify proves. With --puzzles, it also demands that the
 * claims are about those puzzles, and cover all of them or exactly the shard that is named. */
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

  Cursor cursor;   /* over those puzzles */
  Buffer faults;   /* a line for each input, or puzzle with a claim, that could not be read */
  Buffer text;     /* for a comparison */
  Buffer out;      /* results that wait to be written */
  uint64_t shards; /* that the run was split into; 0 before the first header */
  Status status;
} Own;

enum { WAITING_BYTES = 1 << 16 };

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

/* A file of puzzles demands one proof of each, unless the caller names a shard. */
static const char *compare_with_shard(void *context, uint64_t shard, uint64_t shards) {
  Run *run = context;
  Own *own = run->own;
  Shard named = run->settings.shard;
  if (named.count && (shard != named.number || shards != named.count)) {
    buffer_clear(&own->text);
    buffer_printf(&own->text, "is given, but --shard demands %" PRIu64 "/%" PRIu64, named.number,
                  named.count);
    return buffer_string(&own->text);
  }
  if (own->shards && (own->shards == 1 || shards == 1))
    return "has puzzles that an earlier path has too, so they are given twice";
  own->shards = shards;
  return NULL;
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
  record_flag(&record, "minimal", claim && claim->is_minimal);
  record_end(&record);
}

static bool write_waiting(Run *run, Own *own) {
  bool written = !write_whole_text(run, &own->out) && !run->write_failed;
  own->out.size = 0;
  return written;
}

static void show_rejected(void *context, const char *path, uint64_t line, const char *cause) {
  Run *run = context;
  Own *own = run->own;
  Buffer text = {0};
  buffer_print(&text, path);
  if (line)
    buffer_printf(&text, ":%" PRIu64, line);
  buffer_printf(&text, ": rejected: %s", cause);
  if (prints_records(&run->settings))
    record_finding(&own->out, NULL, buffer_string(&text));
  write_waiting(run, own);
  raise_status(&own->status, run_fail_with(run, STATUS_NEGATIVE, &text));
}

static bool show_proved(void *context, const Claim *claim) {
  Run *run = context;
  Own *own = run->own;
  char *text = describe_proved(claim);
  own->out.failed |= !text;
  if (text && prints_records(&run->settings)) {
    text[strlen(text) - 1] = '\0'; /* its line end */
    record_finding(&own->out, claim, text);
  } else if (text) {
    buffer_print(&own->out, text);
  }
  free(text);
  run->progress.done++;
  bool is_due = run->settings.terminal || own->out.size >= WAITING_BYTES || own->out.failed;
  return (!is_due || write_waiting(run, own)) && !is_cancelled(run->settings.cancel);
}

/* A manifest names its own shard, so "0 rejected" says little without how much that covers. */
static void summarize(Run *run, Own *own, const Findings *findings) {
  Buffer *text = &own->text;
  uint64_t total = own->cursor.inputs.index;
  text->size = 0;
  buffer_printf(text,
                "%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple: ", findings->unique,
                findings->none, findings->multiple);
  buffer_printf(text, "%" PRIu64 " proved, %" PRIu64 " rejected", findings->proved,
                findings->rejected);
  if (findings->minimal)
    buffer_printf(text, "; %" PRIu64 " minimal", findings->minimal);
  if (own->puzzles)
    buffer_printf(text, "; that covers %" PRIu64 " of %" PRIu64 " puzzle%s in %s", findings->proved,
                  total, plural(total), input_name(own->puzzles));
  if (*findings->gap)
    buffer_printf(text, "; %s", findings->gap);
  if (text->failed)
    run_out_of_memory(run);
  else
    run_say(run, TONE_REMARK, "%s", buffer_string(text));
}

static Status conclude(Run *run, Own *own, const Findings *findings) {
  bool demands_shard = run->settings.shard.count;
  if (own->faults.size)
    raise_status(&own->status, STATUS_BAD_INPUT);
  run_relay(run, TONE_WARNING, &own->cursor.warnings);
  run_relay(run, TONE_ERROR, &own->faults);
  if (findings->out_of_memory || run->out_of_memory)
    return run_out_of_memory(run);
  if (!findings->has_manifest || run->write_failed)
    return own->status;
  if (!findings->proved && !own->status && !demands_shard) /* a shard may well be empty */
    return run_fail(run, STATUS_BAD_INPUT, "%s holds no certificates", run->arguments[0]);
  if (!prints_records(&run->settings))
    summarize(run, own, findings);
  else if (*findings->gap && !own->puzzles)
    run_say(run, TONE_WARNING, "%s", findings->gap);
  uint64_t others = findings->proved - findings->unique;
  if (run->settings.require_unique && others)
    raise_status(&own->status, run_fail(run, STATUS_NEGATIVE, "%" PRIu64 " puzzle%s not unique",
                                        others, others == 1 ? " is" : "s are"));
  return own->status;
}

static void demand_all_shards(Run *run, Own *own, Findings *findings) {
  if (!own->puzzles || !*findings->gap || run->settings.shard.count)
    return;
  buffer_clear(&own->text);
  buffer_printf(&own->text, "%s, but --puzzles demands them all, unless --shard names a part",
                findings->gap);
  show_rejected(run, run->arguments[0], 0, buffer_string(&own->text));
  findings->rejected++;
}

static Findings check_paths(Run *run, Own *own) {
  Listener listener = {run, show_proved, show_rejected, own->puzzles ? compare_with_shard : NULL,
                       own->puzzles ? compare_with_puzzles : NULL};
  Findings findings = verify_paths(run->arguments, run->argument_count, &listener);
  write_waiting(run, own);
  demand_all_shards(run, own, &findings);
  while (own->puzzles && findings.has_manifest && cursor_next(&own->cursor))
    continue; /* to count the puzzles */
  findings.out_of_memory |=
      own->text.failed || own->faults.failed || own->cursor.chunk.out_of_memory;
  return findings;
}

static Status run_verify(Run *run) {
  Own *own = run->own;
  own->cursor.inputs = inputs_of_option(run, "<puzzles>", &own->puzzles);
  for (size_t i = 0; i < run->argument_count; i++)
    if (!may_hold_certificates(run->arguments[i]))
      return run_fail(run, STATUS_BAD_INPUT, "%s is no folder or bundle, or holds no certificates",
                      run->arguments[i]);
  Status status = expect_readable(run, &own->cursor.inputs);
  if (status)
    return status;
  progress_begin(run, "certificates");
  run->progress.working = 1;
  progress_show(run);
  Findings findings = check_paths(run, own);
  progress_end(run);
  status = conclude(run, own, &findings);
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
static bool writes_to_manifest(const char *output, const char *folder) {
  char path[PATH_MAX];
  struct stat manifest, results;
  snprintf(path, sizeof path, "%s/" MANIFEST_NAME, folder);
  bool to_file = output && strcmp(output, "-") != 0;
  return !stat(path, &manifest) &&
         !(to_file ? stat(output, &results) : fstat(STDOUT_FILENO, &results)) &&
         manifest.st_dev == results.st_dev && manifest.st_ino == results.st_ino;
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  const Settings *settings = &run->settings;
  if (!run->argument_count)
    return "verify takes the bundles or folders that certify wrote, or - for standard input";
  if (settings->shard.count && !own->puzzles)
    return "--shard needs --puzzles FILE, the puzzles that were split";
  if (settings->rules && !own->puzzles)
    return "--rules needs --puzzles FILE, the puzzles that get them";
  for (char *const *path = run->arguments; path < run->arguments + run->argument_count; path++)
    if (lies_in(settings->output, *path) || writes_to_manifest(settings->output, *path))
      return "the output would overwrite a file among the certificates";
  return NULL;
}

static const Option options[] = {
    {"puzzles", "FILE", VALUE_INPUT, OWN(puzzles),
     .help = "Demand that the certificates prove all of this file's puzzles"},
    {"shard", "I/N", VALUE_SHARD, SETTING(shard),
     .help = "With --puzzles: demand exactly this shard of them, instead of all"},
    {"require-unique", NULL, VALUE_FLAG, SETTING(require_unique),
     .help = "Exit with status 1 unless every claim is unique"},
    {0},
};

const Command verify_command = {
    .name = "verify",
    .arguments = "PATH...",
    .summary = "Check the proofs that certify wrote",
    .description =
        "Checks each solution, each clause and each proof without either engine, "
        "and prints what it proved. A path is a bundle, a folder, or - for standard input. "
        "The shards of a run are checked together.",
    .examples = "satdoku generate --seed 1 --count 3 > puzzles.txt\n"
                "satdoku certify --output proofs.txt puzzles.txt\n"
                "satdoku verify proofs.txt --puzzles puzzles.txt\n",
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .takes = TAKES_PATHS,
    .ignores_cancel = true,
    .validate = validate,
    .run = run_verify,
};
