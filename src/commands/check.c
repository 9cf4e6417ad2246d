#include "operations/check.h"
#include "operations/check_text.h"
#include "operations/pairing.h"
#include "run/show.h"
#include "run/stream.h"

#include <inttypes.h>
#include <sys/stat.h>

typedef struct {
  const char *answers, *answer_column;

  Pairing pairing;
} Own;

/* The tally's own counts: one for each judgement of an answer to a readable puzzle, and the score.
 */
enum { SCORED_ANSWERS = JUDGED_ERROR + 1, SCORED_BLANKS, SCORED_RIGHT };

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
  ReadOptions options = {.box = chunk_entry(chunk, 0)->shape,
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

/* "check PUZZLE ATTEMPT" stands for "check PUZZLE --answers ATTEMPT". */
static void take_second_argument(Run *run, Own *own) {
  if (!own->answers && !own->answer_column && run->argument_count == 2 &&
      lacks_answers(run->arguments[0], run->inputs.options))
    own->answers = run->arguments[--run->inputs.count];
}

static Status run_check(Run *run) {
  Own *own = run->own;
  Cursor *second = &own->pairing.second;
  Chunk beside = {0};
  Buffer columns = {0};
  take_second_argument(run, own);
  *second = (Cursor){.inputs = inputs_of_option(run, "<answers>", &own->answers),
                     .chunk.answers = &beside};
  second->inputs.options.answer_name = own->answer_column;
  second->inputs.options.answer_notes = &columns;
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
  chunk_free(&beside);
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
