/* encode: a puzzle's formula as DIMACS, or with --output-dir a file of it for each puzzle. */
#include "commands/encode.h"
#include "base/folder.h"
#include "encode/dimacs_stream.h"
#include "run/output.h"
#include "run/stream.h"

#include <dirent.h>
#include <inttypes.h>
#include <unistd.h>

typedef struct {
  const char *output_dir;
  bool explain;
  _Atomic uint64_t files; /* written so far */
} Own;

static void free_formula(void *formula) { formula_free(formula); }

Formula *encode_entry(Worker *worker, const Entry *entry, Encoding encoding, bool explains) {
  static const ScratchKind kind = {sizeof(Formula), free_formula};
  Formula *formula = worker_scratch(worker, &kind);
  if (!formula)
    return NULL;
  formula->explains = explains;
  formula_prepare(formula, encoding, puzzle_of(worker, entry));
  return formula;
}

static bool write_to_page(void *page, const char *text, size_t size) {
  buffer_append(&((Page *)page)->out, text, size);
  return page_spill(page);
}

static bool write_to_file(void *file, const char *text, size_t size) {
  Output *output = file;
  return output_write(output, text, size) && !is_cancelled(output->run->settings.cancel);
}

/* A file that is not whole is removed, unless it is still as an earlier run left it. */
static Status write_file(Page *page, const char *path, Formula *formula) {
  Output file;
  Status status = output_open_one_of_many(&file, page->run, path);
  if (status)
    return status;
  bool stopped = page_stopped(page, dimacs_send(formula, write_to_file, &file));
  status = output_close(&file, STATUS_OK);
  if (status ? file.written : stopped)
    unlink(path);
  return status;
}

static void encode(Page *page, const Entry *entry) {
  Own *own = page->run->own;
  if (entry->problem.size)
    return;
  Formula *formula = encode_entry(page->worker, entry, encoding_of(page->settings), own->explain);
  if (page_stopped(page, formula ? formula->failure : STOP_MEMORY) || !formula)
    return;
  if (formula->failure) {
    page_fail(page, fail_with(&page->cause, STATUS_BAD_INPUT,
                              "puzzle %" PRIu64 ": its rules pass the limit of %d literals in a "
                              "formula; solve can still answer it by backtracking",
                              entry->index, MAX_RULE_LITERALS));
    return;
  }
  if (!own->output_dir) {
    page_stopped(page, dimacs_send(formula, write_to_page, page));
    return;
  }
  Buffer *path = &page->scratch;
  path->size = 0;
  buffer_printf(path, "%s/%" PRIu64 ".cnf", own->output_dir, entry->index);
  page_fail(page, path->failed ? STATUS_FAILED : write_file(page, buffer_string(path), formula));
  if (!page->cut)
    own->files++;
}

static bool is_formula_of(Shard shard, const char *name) {
  char *extension;
  uint64_t index = strtoull(name, &extension, 10);
  return index && !strcmp(extension, ".cnf") && is_in_shard(shard, index);
}

/* Shards may share a folder, so each looks only at the indices that are its own. */
static void warn_of_leftovers(Run *run, const Own *own) {
  DIR *listing = opendir(own->output_dir);
  if (!listing)
    return;
  uint64_t found = 0, written = own->files;
  for (const struct dirent *entry; (entry = readdir(listing));)
    found += is_formula_of(run->settings.shard, entry->d_name);
  closedir(listing);
  if (found > written)
    run_say(run, TONE_WARNING, "%s still holds %" PRIu64 " formula%s of an earlier run",
            own->output_dir, found - written, plural(found - written));
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  return own->output_dir && run->settings.output ? "give either --output or --output-dir" : NULL;
}

static Status run_encode(Run *run) {
  const Own *own = run->own;
  if (!own->output_dir) {
    run->plan.only_one = "a formula holds one puzzle; for several, give --output-dir DIR";
    return run_entries(run);
  }
  Buffer problem = {0};
  Status status = run_fail_with(run, make_folder(own->output_dir, &problem), &problem);
  if (status)
    return status;
  status = run_entries(run);
  warn_of_leftovers(run, own);
  return status;
}

static const Option options[] = {
    {"explain", NULL, VALUE_FLAG, OWN(explain),
     .help = "Add comments that say what each group of clauses means"},
    {"output-dir", "DIR", VALUE_FILE, OWN(output_dir),
     .help = "Write files here, named by each puzzle's index"},
    {0},
};

const Command encode_command = {
    .name = "encode",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Write a puzzle as DIMACS CNF",
    .description = "Writes the formula for any SAT solver. On 9x9, variable 81(r-1) + 9(c-1) + d "
                   "says that row r, column c holds digit d. Several puzzles need --output-dir.",
    .examples = "satdoku generate --seed 1 | satdoku encode | picosat\n"
                "satdoku generate --seed 1 | satdoku encode --explain\n"
                "satdoku generate --seed 1 --count 3 | satdoku encode --output-dir formulas\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_ENCODING | OPTIONS_SIMPLIFY | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .program_only = true,
    .validate = validate,
    .run = run_encode,
    .work = encode,
};
