#include "operations/check.h"
#include "cli/commands/job.h"
#include "cli/render/selection.h"
#include "cli/terminal/typing.h"
#include "operations/check_text.h"
#include "operations/pairing.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

/* The chunk is one puzzle from the terminal, and nothing supplies its answer. */
static bool awaits_attempt(const Pairing *pairing, const Chunk *chunk) {
  const Entry *only = chunk_size(chunk) == 1 ? chunk_entry(chunk, 0) : NULL;
  return only && !only->problem.size && !pairing->second.inputs.count &&
         !chunk_size(chunk->answers) && !strcmp(chunk->file, input_name("-")) &&
         isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

static bool pair_with_typed_attempt(const Pairing *pairing, Chunk *chunk) {
  Chunk beside = {0};
  Typing typing = {0};
  ReadOptions options = {.box = chunk_entry(chunk, 0)->shape,
                         .symbols = pairing->second.inputs.options.symbols,
                         .cancel = pairing->second.inputs.options.cancel};
  typing_start(&typing, &options, "the attempt");
  Pairing typed = {
      .second = {.inputs = {.arguments = (char *[]){"-"}, .count = 1, .options = options},
                 .chunk.answers = &beside}};
  bool paired = pair_answers(&typed, chunk, true);
  cursor_close(&typed.second);
  buffer_free(&typed.fault);
  chunk_free(&beside);
  return paired;
}

static bool pair(void *context, Chunk *chunk, bool more) {
  Pairing *pairing = context;
  if (more && awaits_attempt(pairing, chunk))
    return pair_with_typed_attempt(pairing, chunk);
  bool paired = pair_answers(pairing, chunk, more);
  fputs(buffer_string(&pairing->fault), stderr);
  buffer_free(&pairing->fault);
  return paired;
}

static bool draws(const Options *options) {
  return options->terminal && (options->format == FORMAT_AUTO || options->format == FORMAT_GRID);
}

static void print_checked(Page *page, const Entry *entry, const void *result) {
  const Checked *checked = result;
  if (prints_records(page->options)) {
    Record record = page_record(page);
    record_checked(&record, page->worker, entry, checked);
  } else if (draws(page->options) && checked->key != KEY_NOT_SOUGHT) {
    page_begin_result(page, true);
    print_attempt(&page->out, page->worker, entry, checked, page->options->colour);
  } else {
    page_begin_result(page, false);
    buffer_print(&page->out, judgement_names[checked->judgement]);
    buffer_put(&page->out, '\n');
  }
}

static void note_not_correct(Page *page, const Entry *entry, const Checked *checked) {
  page->scratch.size = 0;
  print_mistakes(&page->scratch, checked);
  page_note(page, NOTE_NOT_CORRECT, entry, "%s: %s%s%s; %s", judgement_names[checked->judgement],
            checked->cells, checked->broken ? "; " : "", checked->broken ? checked->broken : "",
            buffer_string(&page->scratch));
}

static void note_unreadable(Page *page, const Entry *entry, const Entry *answer) {
  if (answer)
    page_note_error(page, page->chunk.answers, answer);
  else
    page_note(page, NOTE_ERROR, entry, "error: %s", no_answer);
  raise_status(&page->tally.status, STATUS_BAD_INPUT);
}

static void answer(Page *page, const Entry *entry) {
  Checked checked;
  if (page_stopped(page, check_entry(page->worker, entry, &checked)))
    return;
  print_if_selected(page, entry, checked.judgement, print_checked, &checked);
  if (entry->problem.size)
    return;
  page->tally.judgements[checked.judgement]++;
  add_score(&page->tally.score, checked.score);
  if (checked.judgement == JUDGED_ERROR) {
    note_unreadable(page, entry, checked.answer);
    return;
  }
  if (checked.judgement == JUDGED_CORRECT)
    return;
  raise_status(&page->tally.status, STATUS_NEGATIVE);
  const Options *options = page->options;
  if (!prints_records(options) && !draws(options) && is_selected(options, checked.judgement))
    note_not_correct(page, entry, &checked);
}

static void print_notes(Buffer *notes) {
  for (const char *line = buffer_string(notes), *end; (end = strchr(line, '\n')); line = end + 1)
    say("%.*s", (int)(end - line), line);
}

/* Rounded down, so that 100% means all. */
static void print_score(Score score, uint64_t unanswered) {
  uint64_t share = score.right * 10000 / score.blanks;
  char remark[80] = "";
  if (unanswered)
    snprintf(remark, sizeof remark, ", with %" PRIu64 " unreadable or missing answer%s as wrong",
             unanswered, plural(unanswered));
  say("%" PRIu64 ".%02" PRIu64 "%% of cells right: %" PRIu64 " of %" PRIu64 " blanks%s",
      share / 100, share % 100, score.right, score.blanks, remark);
}

static void print_left_out(uint64_t bad_puzzles, uint64_t without_key) {
  if (bad_puzzles)
    say("that leaves out %" PRIu64 " unreadable puzzle%s", bad_puzzles, plural(bad_puzzles));
  if (without_key)
    say("that leaves out %" PRIu64 " wrong or incomplete answer%s, for lack of a single known "
        "solution to compare with",
        without_key, plural(without_key));
}

static void print_totals(void *context, const Options *options, const Tally *total, Buffer *text) {
  (void)options, (void)text;
  Pairing *pairing = context;
  print_notes(pairing->second.inputs.options.answer_notes);
  const uint64_t *judgements = total->judgements;
  uint64_t read =
      judgements[JUDGED_CORRECT] + judgements[JUDGED_INCOMPLETE] + judgements[JUDGED_WRONG];
  uint64_t good_puzzles = read + judgements[JUDGED_ERROR];
  if (total->puzzles)
    say("%" PRIu64 " checked: %" PRIu64 " correct, %" PRIu64 " incomplete, %" PRIu64
        " wrong, %" PRIu64 " unreadable",
        total->puzzles, judgements[JUDGED_CORRECT], judgements[JUDGED_INCOMPLETE],
        judgements[JUDGED_WRONG], total->puzzles - read);
  /* After a fault, puzzles may be unread, or paired with the wrong answers. */
  if (total->puzzles < 2 || !total->score.blanks || total->faults)
    return;
  print_score(total->score, judgements[JUDGED_ERROR]);
  print_left_out(total->puzzles - good_puzzles, good_puzzles - total->score.answers);
}

static Status check_all(const Options *options) {
  char *second = (char *)options->settings.answers;
  Chunk beside = {0};
  Pairing pairing = {
      .second = {
          .inputs = {.arguments = &second, .count = second != NULL, .options = options->read},
          .chunk.answers = &beside}};
  Buffer notes = {0};
  ReadOptions *answers = &pairing.second.inputs.options;
  answers->answer_name = options->settings.answer_column;
  answers->answer_notes = &notes;
  Options own = *options;
  if (!second)
    own.read = *answers;
  answers->holds_answers = true;
  if (second && !strcmp(second, "-") && !strcmp(options->arguments[0], "-"))
    return complain(STATUS_BAD_INPUT, "puzzles and answers cannot both come from standard input");
  Typing typing = {0};
  if (second && !strcmp(second, "-"))
    typing_start(&typing, answers, "the attempt");
  Job job = {.context = &pairing, .pair = pair, .answer = answer, .end = print_totals};
  Status status = run_job(&job, &own);
  buffer_free(&notes);
  cursor_close(&pairing.second);
  chunk_free(&beside);
  return status;
}

/* Does it start with a puzzle that has no answer beside it? A stream cannot be read twice. */
static bool lacks_answers(char *argument, const Options *options) {
  struct stat status;
  if (!strcmp(argument, "-") || (!stat(argument, &status) && !S_ISREG(status.st_mode)))
    return false;
  Chunk beside = {0};
  Cursor cursor = {.inputs = {.arguments = &argument, .count = 1, .options = options->read},
                   .chunk.answers = &beside};
  const Entry *first = cursor_next(&cursor);
  bool lacks = first && first->index && !first->problem.size && !answer_for(&beside, first->index);
  cursor_close(&cursor);
  chunk_free(&beside);
  return lacks;
}

/* "PUZZLE ATTEMPT" stands for "PUZZLE --answers ATTEMPT". */
static Status run_check(const Options *options) {
  Options own = *options;
  if (!own.settings.answers && own.argument_count == 2 && !own.settings.answer_column &&
      lacks_answers(own.arguments[0], options))
    own.settings.answers = own.arguments[--own.argument_count];
  return check_all(&own);
}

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
    .run = run_check,
    .formats = AS_RECORDS | AS_INPUT,
};
