/* decode: from a SAT solver's answer to a grid, which is checked against the puzzle. */
#include "encode/decode.h"
#include "commands/common/grid_formats.h"
#include "commands/common/records.h"
#include "read/rule_switches.h"
#include "run/show.h"

#include <errno.h>

typedef struct {
  const char *puzzle;
} Own;

static Status pose_empty_grid(Run *run, Chunk *chunk) {
  const Settings *settings = &run->settings;
  Entry blank = {.shape = settings->box.side ? settings->box : SHAPE_9X9};
  Buffer problem = {0};
  Status status = symbols_of(settings, blank.shape, &blank.symbols, &problem);
  if (status)
    return run_fail_with(run, status, &problem);
  Entry *entry = chunk_add(chunk, &blank);
  if (!entry)
    return run_out_of_memory(run);
  grid_fill(chunk_grid(chunk, entry), all_digits(blank.shape));
  apply_switches(chunk, entry, settings->rules);
  if (entry->problem.size)
    return run_fail(run, STATUS_BAD_INPUT, "a grid of this size cannot take these --rules");
  return chunk->out_of_memory ? run_out_of_memory(run) : STATUS_OK;
}

static Status take_puzzle(Run *run, Chunk *chunk, Cursor *cursor) {
  const char *name = input_name(cursor->inputs.arguments[0]);
  for (const Entry *entry; (entry = cursor_next(cursor));) {
    if (entry->problem.size) {
      Buffer error = {0};
      print_entry_error(&error, &cursor->chunk, entry);
      run_relay(run, TONE_ERROR, &error);
      return STATUS_BAD_INPUT;
    }
    if (chunk_size(chunk))
      return run_fail(run, STATUS_BAD_INPUT, "%s has several puzzles, and --puzzle takes one",
                      name);
    chunk_copy(chunk, &cursor->chunk, entry);
  }
  if (chunk->out_of_memory || cursor->chunk.out_of_memory)
    return run_out_of_memory(run);
  return chunk_size(chunk) ? STATUS_OK : run_fail(run, STATUS_BAD_INPUT, "%s has no puzzle", name);
}

/* Gives the chunk one entry: the puzzle that the model has to solve. */
static Status pose_puzzle(Run *run, Chunk *chunk) {
  const Own *own = run->own;
  if (!own->puzzle)
    return pose_empty_grid(run, chunk);
  Cursor cursor = {.inputs = inputs_of_option(run, "<puzzle>", &own->puzzle)};
  Status status = take_puzzle(run, chunk, &cursor);
  run_relay(run, TONE_WARNING, &cursor.warnings);
  cursor_close(&cursor);
  return status;
}

static Status read_model(Run *run, const char *path, Buffer *text) {
  FILE *file = strcmp(path, "-") ? fopen(path, "re") : stdin;
  bool whole = file && buffer_read(text, file, MAX_MODEL_BYTES);
  int error = !file || ferror(file) ? errno : 0;
  if (file && file != stdin)
    fclose(file);
  if (whole || text->failed)
    return whole ? STATUS_OK : run_out_of_memory(run);
  if (error)
    return run_fail(run, STATUS_BAD_INPUT, "cannot read %s: %s", input_name(path), strerror(error));
  return run_fail(run, STATUS_BAD_INPUT, "%s is larger than the limit of %zu MiB", input_name(path),
                  (size_t)MAX_MODEL_BYTES >> 20);
}

static void record_decoded(Record *record, Page *page, const Entry *entry, const void *result) {
  record_result(record, page, entry, result);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
}

static void print_decoded(Page *page, const Entry *entry, const void *decoded) {
  const Result *result = decoded;
  print_grid_as(page, format_for(page->settings, entry), result->solution,
                chunk_puzzle(&page->chunk, entry), entry->symbols, verdict_names[result->verdict]);
}

/* The result stands at the model's first line. It names no puzzle unless one was given. */
static Status show_result(Page *page, const Result *result) {
  const Own *own = page->run->own;
  const Entry *posed = chunk_entry(&page->chunk, 0);
  Entry entry = own->puzzle ? *posed : (Entry){.symbols = posed->symbols};
  entry.index = entry.line = 1;
  page_print(page, &entry, result);
  buffer_append(&page->header, page->out.data, page->out.size); /* one text replaces a file whole */
  if (page_lacks_memory(page))
    return run_out_of_memory(page->run);
  write_whole_text(page->run, &page->header);
  if (result->solution.cells)
    return STATUS_OK;
  return result->verdict == VERDICT_NONE ? STATUS_NEGATIVE : STATUS_UNKNOWN;
}

static Status decode(Page *page, const Buffer *text) {
  Run *run = page->run;
  Puzzle puzzle = chunk_puzzle(&page->chunk, chunk_entry(&page->chunk, 0));
  Shape shape = puzzle.grid.shape;
  Digits cells[MAX_CELLS];
  Grid grid = {shape, cells};
  Buffer *problem = &page->scratch;
  Decoded model = decode_model(text, puzzle, grid, problem);
  if (model.may_be_other_size && !((const Own *)run->own)->puzzle)
    buffer_printf(problem, "; for a size other than %ux%u, give --box", shape.side, shape.side);
  if (problem->failed)
    return run_out_of_memory(run);
  if (model.kind == MODEL_MALFORMED)
    return run_fail(run, STATUS_BAD_INPUT, "%s:%zu:%zu: error: %s", page->chunk.file,
                    model.position.line, model.position.column, buffer_string(problem));
  Result result = {.verdict = model.kind == MODEL_UNKNOWN ? VERDICT_UNKNOWN : VERDICT_NONE};
  if (model.kind == MODEL_SATISFIABLE)
    result = (Result){.verdict = VERDICT_SOLVED, .solution = grid, .answered_by = "sat"};
  return show_result(page, &result);
}

static Status run_decode(Run *run) {
  const char *path = run->inputs.arguments[0];
  Page page = {.run = run, .settings = &run->settings};
  Buffer text = {0};
  Status status = pose_puzzle(run, &page.chunk);
  page.chunk.file = input_name(path);
  if (!status)
    status = read_model(run, path, &text);
  if (!status)
    status = decode(&page, &text);
  buffer_free(&text);
  page_free(&page);
  return status;
}

static const char *validate(const Run *run) {
  return run->argument_count > 1 ? "decode takes one file; give a puzzle with --puzzle" : NULL;
}

static const Option options[] = {
    {"puzzle", "FILE", VALUE_INPUT, OWN(puzzle),
     .help = "The puzzle that was encoded: the model has to keep its givens and rules"},
    {0},
};

const Command decode_command = {
    .name = "decode",
    .arguments = "[FILE]",
    .summary = "Turn a SAT solver's answer into a checked grid",
    .description = "Reads a SAT solver's 's' and 'v' lines, or a MiniSat result file, and prints "
                   "the grid. Variables are numbered as by encode, or as row, column and digit "
                   "from 111 to 999. It assumes 9x9 unless --box or --puzzle is given, and exits "
                   "with 1 for UNSAT and 3 for UNKNOWN.",
    .examples = "satdoku generate --seed 1 | satdoku encode | picosat | satdoku decode\n"
                "satdoku generate --seed 1 --rules diagonal > x.iss\n"
                "satdoku encode x.iss | picosat | satdoku decode --puzzle x.iss\n",
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS,
    .own_size = sizeof(Own),
    .takes = TAKES_PATHS,
    .program_only = true,
    .ignores_cancel = true,
    .validate = validate,
    .run = run_decode,
    .record = record_decoded,
    .text = print_decoded,
};
