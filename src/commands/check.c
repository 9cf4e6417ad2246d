/* check: marks somebody else's answers, and scores them. */
#include "commands/check/marking.h"
#include "commands/check/pairing.h"
#include "commands/common/records.h"
#include "run/show.h"
#include "run/stream.h"
#include "write/grids.h"

#include <assert.h>
#include <inttypes.h>
#include <sys/stat.h>

typedef struct {
  const char *answers, *answer_column;

  Pairing pairing;
} Own;

/* For an answer that is not correct: its mistakes, that it has none, or why there is no telling.
 * This gives no right digit away. */
static void print_mistakes(Buffer *text, const Checked *checked) {
  static const char *const obstacles[] = {
      [KEY_NONE] = "the puzzle itself has no solution",
      [KEY_MULTIPLE] = "the puzzle has several solutions, so none is the one to compare with",
      [KEY_TOO_HARD] = "the puzzle is too hard to solve in passing, so mistakes are unknown",
  };
  if (!checked->mistakes)
    buffer_print(text, obstacles[checked->key]);
  else if (*checked->mistakes)
    buffer_printf(text, "cannot be right: %s", checked->mistakes);
  else
    buffer_print(text, "no mistake so far");
}

static void print_attempt(Buffer *text, const Worker *worker, const Entry *entry,
                          const Checked *checked, bool colour) {
  assert(entry->shape.side && checked->answer->shape.side); /* neither is an error */
  Puzzle puzzle = puzzle_of(worker, entry);
  Grid answer = {entry->shape, chunk_grid(worker->chunk->answers, checked->answer).cells};
  Emphasis emphasis[MAX_CELLS] = {0};
  unsigned to_go = 0;
  for (unsigned cell = 0; cell < grid_cells(entry->shape); cell++) {
    bool given = one_digit(grid_get(puzzle.grid, cell)), filled = one_digit(grid_get(answer, cell));
    to_go += !given && !filled;
    if (checked->marks && checked->marks[cell])
      emphasis[cell] = EMPHASIS_MARKED;
    else if (given && filled)
      emphasis[cell] = EMPHASIS_GIVEN;
  }
  print_boxed(text, with_grid(puzzle, answer), checked->answer->symbols, emphasis, colour);
  buffer_printf(text, "%s: ", judgement_names[checked->judgement]);
  if (!checked->mistakes && checked->marks)
    buffer_printf(text, "%s (marked); ", checked->cells);
  print_mistakes(text, checked);
  if (checked->mistakes && *checked->mistakes)
    buffer_print(text, " (marked)");
  if (checked->broken)
    buffer_printf(text, "; %s", checked->broken);
  if (to_go)
    buffer_printf(text, "; %u cell%s to go", to_go, to_go == 1 ? "" : "s");
  buffer_print(text, ".\n");
}

/* The tally's own counts: one for each judgement of an answer to a readable puzzle, and the score.
 */
enum { SCORED_ANSWERS = JUDGED_ERROR + 1, SCORED_BLANKS, SCORED_RIGHT };
static_assert((int)SCORED_RIGHT < OWN_COUNTS, "the tally has no room for these");

/* An unreadable answer is a result like a wrong one, and so fails no call of the library. */
static const NoteKind note_unreadable = {TONE_REMARK, "unreadable or missing answers"};
static const NoteKind note_not_correct = {
    TONE_REMARK, "answers that are not correct (--format csv names the cells of each)"};

/* The chunk is one puzzle from the terminal, and nothing supplies its answer. */
static bool awaits_attempt(const Run *run, const Chunk *chunk) {
  const Entry *only = chunk_size(chunk) == 1 ? chunk_entry(chunk, 0) : NULL;
  return run->sink->prompt && only && !only->problem.size && !((const Own *)run->own)->answers &&
         !chunk_size(chunk->answers) && !strcmp(chunk->file, input_name("-"));
}

static bool pair_with_typed_attempt(Run *run, Chunk *chunk) {
  Chunk beside = {0};
  ReadOptions options = {.box = without_extra_cells(chunk_entry(chunk, 0)->shape),
                         .symbols = run->inputs.options.symbols,
                         .cancel = run->settings.cancel};
  run->sink->prompt(run->sink, PROMPT_ATTEMPT, &options);
  Pairing typed = {
      .second = {.inputs = {.arguments = (char *[]){"-"}, .count = 1, .options = options},
                 .chunk.answers = &beside}};
  bool paired = pair_answers(&typed, chunk, true);
  cursor_close(&typed.second);
  buffer_free(&typed.fault);
  chunk_free(&beside);
  return paired;
}

/* A fault of the answers goes aside, to be told in its turn. */
static bool pair(Page *page, bool more) {
  Pairing *pairing = &((Own *)page->run->own)->pairing;
  if (more && awaits_attempt(page->run, &page->chunk))
    return pair_with_typed_attempt(page->run, &page->chunk);
  bool paired = pair_answers(pairing, &page->chunk, more);
  buffer_append(&page->aside, pairing->fault.data, pairing->fault.size);
  page->aside.failed |= pairing->fault.failed;
  buffer_free(&pairing->fault);
  return paired;
}

static void tell_fault(Run *run, Buffer *fault) { run_relay(run, TONE_ERROR, fault); }

static const char no_answer[] = "this puzzle has no answer";

static const char *reason_of(const Chunk *chunk, const Entry *entry, const Checked *checked) {
  if (entry->problem.size)
    return chunk_text(chunk, entry->problem);
  if (!checked->answer)
    return no_answer;
  return checked->judgement != JUDGED_ERROR ? checked->broken
                                            : chunk_text(chunk->answers, checked->answer->problem);
}

static void record_checked(Record *record, Page *page, const Entry *entry, const void *result) {
  const Checked *checked = result;
  const Chunk *chunk = &page->chunk;
  record_entry(record, chunk, entry);
  record_text(record, "verdict", judgement_names[checked->judgement]);
  if (checked->answer)
    record_grid(record, "answer", chunk_grid(chunk->answers, checked->answer),
                checked->answer->symbols);
  else
    record_text(record, "answer", NULL);
  record_words(record, "cells", checked->cells);
  record_text(record, "reason", reason_of(chunk, entry, checked));
  record_rules_and_givens(record, chunk_puzzle(chunk, entry));
  record_words(record, "mistakes", checked->mistakes);
}

static bool draws(const Settings *settings) {
  return settings->terminal && settings->format == FORMAT_AUTO;
}

static void print_checked(Page *page, const Entry *entry, const void *result) {
  const Checked *checked = result;
  bool drawn = draws(page->settings) && checked->key != KEY_NOT_SOUGHT;
  page_begin_result(page, drawn);
  if (drawn) {
    print_attempt(&page->out, page->worker, entry, checked, page->settings->colour);
  } else {
    buffer_print(&page->out, judgement_names[checked->judgement]);
    buffer_put(&page->out, '\n');
  }
}

static void say_why_not_correct(Page *page, const Entry *entry, const Checked *checked) {
  const Settings *settings = page->settings;
  raise_status(&page->tally.status, STATUS_NEGATIVE);
  if (prints_records(settings) || draws(settings) || !selects(settings, checked->judgement))
    return;
  page->scratch.size = 0;
  print_mistakes(&page->scratch, checked);
  page_note(page, &note_not_correct, entry, "%s: %s%s%s; %s", judgement_names[checked->judgement],
            checked->cells, checked->broken ? "; " : "", checked->broken ? checked->broken : "",
            buffer_string(&page->scratch));
}

static void say_why_unreadable(Page *page, const Entry *entry, const Entry *answer) {
  raise_status(&page->tally.status, STATUS_BAD_INPUT);
  if (!answer) {
    page_note(page, &note_unreadable, entry, "error: %s", no_answer);
    return;
  }
  page->scratch.size = 0;
  print_problem(&page->scratch, &page->answers, answer);
  page_note_answer(page, &note_unreadable, answer, buffer_string(&page->scratch));
}

static void check(Page *page, const Entry *entry) {
  uint64_t *counts = page->tally.own;
  Checked checked;
  if (page_stopped(page, check_entry(page->worker, entry, &checked)))
    return;
  page_show(page, entry, checked.judgement, &checked);
  if (entry->problem.size)
    return;
  counts[checked.judgement]++;
  counts[SCORED_ANSWERS] += checked.score.answers;
  counts[SCORED_BLANKS] += checked.score.blanks;
  counts[SCORED_RIGHT] += checked.score.right;
  if (checked.judgement == JUDGED_ERROR)
    say_why_unreadable(page, entry, checked.answer);
  else if (checked.judgement != JUDGED_CORRECT)
    say_why_not_correct(page, entry, &checked);
}

/* Rounded down, so that 100% means all. */
static void say_score(Run *run) {
  const uint64_t *counts = run->total.own;
  uint64_t right = counts[SCORED_RIGHT], blanks = counts[SCORED_BLANKS];
  assert(blanks > 0 && right <= blanks);
  uint64_t share = right * 10000 / blanks, unanswered = counts[JUDGED_ERROR];
  char remark[80] = "";
  if (unanswered)
    snprintf(remark, sizeof remark, ", with %" PRIu64 " unreadable or missing answer%s as wrong",
             unanswered, plural(unanswered));
  run_say(run, TONE_REMARK,
          "%" PRIu64 ".%02" PRIu64 "%% of cells right: %" PRIu64 " of %" PRIu64 " blanks%s",
          share / 100, share % 100, right, blanks, remark);
}

static void say_left_out(Run *run, uint64_t bad_puzzles, uint64_t without_key) {
  if (bad_puzzles)
    run_say(run, TONE_REMARK, "that leaves out %" PRIu64 " unreadable puzzle%s", bad_puzzles,
            plural(bad_puzzles));
  if (without_key)
    run_say(run, TONE_REMARK,
            "that leaves out %" PRIu64 " wrong or incomplete answer%s, for lack of a single known "
            "solution to compare with",
            without_key, plural(without_key));
}

/* `columns` has a line for each column or key that answers were taken from. */
static void say_totals(Run *run, const char *columns) {
  const Tally *total = &run->total;
  const uint64_t *counts = total->own;
  uint64_t read = counts[JUDGED_CORRECT] + counts[JUDGED_INCOMPLETE] + counts[JUDGED_WRONG];
  uint64_t good_puzzles = read + counts[JUDGED_ERROR];
  for (const char *line = columns, *end; (end = strchr(line, '\n')); line = end + 1)
    run_say(run, TONE_REMARK, "%.*s", (int)(end - line), line);
  if (total->puzzles)
    run_say(run, TONE_REMARK,
            "%" PRIu64 " checked: %" PRIu64 " correct, %" PRIu64 " incomplete, %" PRIu64
            " wrong, %" PRIu64 " unreadable",
            total->puzzles, counts[JUDGED_CORRECT], counts[JUDGED_INCOMPLETE], counts[JUDGED_WRONG],
            total->puzzles - read);
  /* After a fault, puzzles may be unread, or paired with the wrong answers. */
  if (total->puzzles < 2 || !counts[SCORED_BLANKS] || total->faults)
    return;
  say_score(run);
  say_left_out(run, total->puzzles - good_puzzles, good_puzzles - counts[SCORED_ANSWERS]);
}

/* Does it start with a puzzle that has no answer beside it? A stream cannot be read twice. */
static bool lacks_answers(char *argument, ReadOptions options) {
  struct stat status;
  if (!strcmp(argument, "-") || (!stat(argument, &status) && !S_ISREG(status.st_mode)))
    return false;
  Chunk beside = {0};
  Cursor cursor = {.inputs = {.arguments = &argument, .count = 1, .options = options},
                   .chunk.answers = &beside};
  const Entry *first = cursor_next(&cursor);
  bool lacks = first && first->index && !first->problem.size && !answer_for(&beside, first->index);
  cursor_close(&cursor);
  chunk_free(&beside);
  return lacks;
}

/* "check PUZZLE ATTEMPT" stands for "check PUZZLE --answers ATTEMPT". Two arguments are two data
 * sets only if both may have answers beside their puzzles. */
static void take_second_argument(Run *run, Own *own) {
  if (own->answers || own->answer_column || run->argument_count != 2)
    return;
  if (lacks_answers(run->arguments[0], run->inputs.options) ||
      lacks_answers(run->arguments[1], run->inputs.options))
    own->answers = run->arguments[--run->inputs.count];
}

static Status run_check(Run *run) {
  Own *own = run->own;
  Cursor *second = &own->pairing.second;
  Buffer columns = {0};
  take_second_argument(run, own);
  *second = (Cursor){.inputs = inputs_of_option(run, "<answers>", &own->answers)};
  second->inputs.options.answer_name = own->answer_column;
  second->inputs.options.answer_notes = &columns;
  second->inputs.options.scores_answers = true;
  if (!own->answers)
    run->inputs.options = second->inputs.options;
  second->inputs.options.holds_answers = true;
  if (run->sink->prompt && reads_standard_input(&second->inputs))
    run->sink->prompt(run->sink, PROMPT_ATTEMPT, &second->inputs.options);
  Status status = run_entries(run);
  if (run->finished)
    say_totals(run, buffer_string(&columns));
  cursor_close(second);
  buffer_free(&columns);
  return status;
}

static const Option options[] = {
    {"answers", "FILE", VALUE_INPUT, OWN(answers),
     .help = "The answers, in the order of the puzzles. Default: the data set's solution column"},
    {"answer-column", "NAME", VALUE_TEXT, OWN(answer_column),
     .help = "The column or JSON key that holds the answers"},
    {"only", "VERDICT,...", VALUE_CHOICES, SETTING(only),
     .help = "Print only the results with these verdicts", .choices = judgement_names},
    {0},
};

const Command check_command = {
    .name = "check",
    .arguments = "[FILE | PUZZLE]... [ATTEMPT]",
    .summary = "Check answers, or find the mistakes in an unfinished attempt",
    .description =
        "Prints 'correct', 'incomplete' or 'wrong' for each answer, and names any broken rule. If "
        "the puzzle has just one solution, it also names the filled cells that cannot be right, "
        "without giving their digits away. The answer can follow the puzzle as a second argument, "
        "stand in a column beside it, or come from --answers.",
    .examples = "satdoku check 1.....2..3.....4 14....2..3.....4\n"
                "satdoku generate --seed 1 --count 3 --format csv | satdoku check\n"
                "satdoku generate --seed 1 --count 3 > puzzles.txt\n"
                "satdoku solve puzzles.txt | satdoku check puzzles.txt --answers -\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_RECORDS | AS_INPUT,
    .own_size = sizeof(Own),
    .run = run_check,
    .plan = {.reads_answers = true, .pair = pair, .collect = tell_fault},
    .work = check,
    .record = record_checked,
    .text = print_checked,
};
