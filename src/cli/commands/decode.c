#include "encode/decode.h"
#include "cli/files/input.h"
#include "cli/files/output.h"
#include "cli/options/parse.h"
#include "cli/render/verdict.h"
#include "read/rule_switches.h"

typedef struct {
  Buffer text, grid, problem;
  Chunk chunk; /* has one entry: the puzzle that the model has to solve */
} Scratch;

static Status pose_empty_grid(Chunk *chunk, const Options *options) {
  Entry blank = {.shape = options->settings.box.side ? options->settings.box : SHAPE_9X9};
  Status status = symbols_for(options, blank.shape, &blank.symbols);
  Entry *entry = status ? NULL : chunk_add(chunk, &blank);
  if (!entry)
    return status ? status : out_of_memory();
  grid_fill(chunk_grid(chunk, entry), all_digits(blank.shape));
  apply_switches(chunk, entry, options->settings.rules);
  if (entry->problem.size)
    return complain(STATUS_BAD_INPUT, "a grid of this size cannot take these --rules");
  return chunk->out_of_memory ? out_of_memory() : STATUS_OK;
}

static Status take_puzzle(Chunk *chunk, Cursor *cursor, Buffer *problem) {
  const char *name = input_name(cursor->inputs.arguments[0]);
  for (const Entry *entry; (entry = cursor_next(cursor));) {
    if (entry->problem.size) {
      print_entry_error(problem, &cursor->chunk, entry);
      fputs(buffer_string(problem), stderr);
      return STATUS_BAD_INPUT;
    }
    if (chunk_size(chunk))
      return complain(STATUS_BAD_INPUT, "%s has several puzzles, and --puzzle takes one", name);
    chunk_copy(chunk, &cursor->chunk, entry);
  }
  if (chunk->out_of_memory || cursor->chunk.out_of_memory)
    return out_of_memory();
  return chunk_size(chunk) ? STATUS_OK : complain(STATUS_BAD_INPUT, "%s has no puzzle", name);
}

static Status read_puzzle(Scratch *scratch, const Options *options) {
  char *argument = (char *)options->puzzle;
  if (!strcmp(argument, "-") && !strcmp(options->arguments[0], "-"))
    return complain(STATUS_BAD_INPUT, "the puzzle and the model cannot both be standard input");
  Cursor cursor = {.inputs = {.arguments = &argument, .count = 1, .options = options->read}};
  Status status = take_puzzle(&scratch->chunk, &cursor, &scratch->problem);
  fputs(buffer_string(&cursor.warnings), stderr);
  cursor_close(&cursor);
  return status;
}

static Status decode(Scratch *scratch, const Options *options, const char *name, Result *result) {
  Puzzle puzzle = chunk_puzzle(&scratch->chunk, chunk_entry(&scratch->chunk, 0));
  Shape shape = puzzle.grid.shape;
  Grid grid = grid_array(&scratch->grid, shape, 1);
  if (!grid.cells)
    return out_of_memory();
  Decoded model = decode_model(&scratch->text, puzzle, grid, &scratch->problem);
  if (model.may_be_other_size && !options->puzzle)
    buffer_printf(&scratch->problem, "; for a size other than %ux%u, give --box", shape.side,
                  shape.side);
  if (scratch->problem.failed)
    return out_of_memory();
  if (model.kind == MODEL_MALFORMED)
    return complain(STATUS_BAD_INPUT, "%s:%zu:%zu: error: %s", name, model.position.line,
                    model.position.column, buffer_string(&scratch->problem));
  if (model.kind == MODEL_SATISFIABLE)
    *result = (Result){.verdict = VERDICT_SOLVED, .solution = grid, .answered_by = "sat"};
  else
    result->verdict = model.kind == MODEL_UNKNOWN ? VERDICT_UNKNOWN : VERDICT_NONE;
  return STATUS_OK;
}

static Status print_decoded(const Options *options, const char *name, const Result *result,
                            Chunk *chunk) {
  Page page = {.options = options, .chunk.file = name};
  const Entry *posed = chunk_entry(chunk, 0);
  Entry entry = options->puzzle ? *posed : (Entry){.symbols = posed->symbols};
  entry.index = entry.line = 1;
  chunk->file = name;
  if (prints_records(options)) {
    Record record = page_record(&page);
    Worker worker = {.settings = &options->settings, .chunk = chunk};
    begin_result_record(&record, &worker, &entry, result);
    end_result_record(&record, &worker, result);
  } else {
    print_grid_as(&page, format_for(options, &entry), result->solution, chunk_puzzle(chunk, &entry),
                  entry.symbols, verdict_names[result->verdict]);
  }
  buffer_append(&page.header, page.out.data, page.out.size);
  page.header.failed |= page.out.failed;
  char *inputs[] = {options->arguments[0], (char *)options->puzzle};
  Status status = output_text(options->output, &page.header, inputs, options->puzzle ? 2 : 1);
  page_free(&page);
  if (!result->solution.cells)
    raise_status(&status, result->verdict == VERDICT_NONE ? STATUS_NEGATIVE : STATUS_UNKNOWN);
  return status;
}

static Status run_decode(const Options *options) {
  const char *path = options->arguments[0], *name = input_name(path);
  if (options->argument_count > 1)
    return complain(STATUS_BAD_INPUT, "decode takes one file; give a puzzle with --puzzle");
  Scratch scratch = {0};
  Result result = {0};
  Status status =
      options->puzzle ? read_puzzle(&scratch, options) : pose_empty_grid(&scratch.chunk, options);
  if (!status)
    status = read_whole(path, &scratch.text, MAX_MODEL_BYTES);
  if (!status)
    status = decode(&scratch, options, name, &result);
  if (!status)
    status = print_decoded(options, name, &result, &scratch.chunk);
  buffer_free(&scratch.text);
  buffer_free(&scratch.grid);
  buffer_free(&scratch.problem);
  chunk_free(&scratch.chunk);
  return status;
}

const Command decode_command = {
    .name = "decode",
    .arguments = "[FILE]",
    .summary = "Turn a SAT solver's answer into a checked grid",
    .description = "Reads 's' and 'v' lines, or a MiniSat result file, with variables numbered as "
                   "by encode or from 111 to 999. It assumes 9x9 unless "
                   "--box or --puzzle is given, and exits with 1 for UNSAT and 3 for UNKNOWN.",
    .examples = "satdoku generate --seed 1 | satdoku encode | picosat | satdoku decode\n"
                "satdoku generate --seed 1 --rules diagonal > x.iss\n"
                "satdoku encode x.iss | picosat | satdoku decode --puzzle x.iss\n",
    .run = run_decode,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS,
};
