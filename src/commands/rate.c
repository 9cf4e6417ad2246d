/* rate: how hard a puzzle is for a person, by the hardest technique that it needs. */
#include "commands/rate.h"
#include "commands/common/verdicts.h"
#include "run/show.h"
#include "run/solving.h"

#include <assert.h>

const char no_variant_ratings[] = "ratings are for classic puzzles, and this one has variant rules";

static void close_human(void *scratch) { human_close(*(Human **)scratch); }

Human *worker_human(Worker *worker) {
  static const ScratchKind kind = {sizeof(Human *), close_human};
  Human **human = worker_scratch(worker, &kind);
  if (human && !*human)
    *human = human_open();
  return human ? *human : NULL;
}

Budget human_budget(const Settings *settings) {
  return (Budget){.steps = UNLIMITED, .seconds = settings->timeout, .cancel = settings->cancel};
}

/* A puzzle that is too hard for `only` need not be rated to the end. */
static int ceiling_of(const Settings *settings) {
  Level hardest = LEVEL_DIABOLICAL;
  assert(settings->only < 2U << hardest); /* its words are levels */
  while (!selects(settings, hardest))
    hardest--;
  return highest_rating_of(hardest);
}

Stop rate_entry(Worker *worker, const Entry *entry, Rated *rated) {
  assert(!is_variant(entry));
  *rated = (Rated){0};
  Human *human = worker_human(worker);
  Stop stop = human ? prove_entry(worker, entry, &rated->result) : STOP_MEMORY;
  if (stop || rated->result.verdict != VERDICT_UNIQUE)
    return stop;
  Budget budget = human_budget(worker->settings);
  int ceiling = ceiling_of(worker->settings);
  rated->stop = rate_puzzle(human, puzzle_of(worker, entry).grid, ceiling, &budget, &rated->rating);
  rated->has_rating = !rated->stop;
  return ends_the_run(rated->stop) ? rated->stop : STOP_NONE;
}

void print_rating(Buffer *text, int rating) {
  buffer_printf(text, "%d.%d", rating / 10, rating % 10);
}

void record_rating(Record *record, const Rating *rating) {
  if (!rating) {
    record_text(record, "rating", NULL);
    record_text(record, "at_least", NULL);
    return;
  }
  record_numeral(record, "rating", "");
  print_rating(record->text, rating->rating);
  record_flag(record, "at_least", rating->at_least);
}

static unsigned word_of_rated(const Rated *rated) {
  return rated->has_rating ? (unsigned)level_of(rated->rating.rating) : NO_WORD;
}

/* The puzzle's verdict, or `unknown` if rating it gave up. */
static Verdict verdict_of_rated(const Rated *rated) {
  return rated->stop ? VERDICT_UNKNOWN : rated->result.verdict;
}

static void record_rated(Record *record, Page *page, const Entry *entry, const void *result) {
  const Rated *rated = result;
  const Rating *rating = rated->has_rating ? &rated->rating : NULL;
  Buffer reason = {0};
  if (rated->stop)
    buffer_printf(&reason, "rating it %s", stop_phrase(rated->stop));
  else
    print_entry_reason(&reason, &page->chunk, entry, &rated->result);
  record_entry(record, &page->chunk, entry);
  record_text(record, "verdict", verdict_names[verdict_of_rated(rated)]);
  record_rating(record, rating);
  record_text(record, "difficulty", rating ? level_names[level_of(rating->rating)] : NULL);
  record_text(record, "technique", rating ? rating->technique : NULL);
  record_text(record, "reason", reason.size ? buffer_string(&reason) : NULL);
  record->text->failed |= reason.failed;
  buffer_free(&reason);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
}

static void print_rated(Page *page, const Entry *entry, const void *result) {
  (void)entry;
  const Rated *rated = result;
  const Rating *rating = &rated->rating;
  if (!rated->has_rating) {
    buffer_printf(&page->out, "%s\n", verdict_names[verdict_of_rated(rated)]);
    return;
  }
  print_rating(&page->out, rating->rating);
  buffer_printf(&page->out, " %s %s%s\n", level_names[level_of(rating->rating)],
                rating->technique ? rating->technique : "nothing to do",
                rating->at_least ? " (at least)" : "");
}

static void rate(Page *page, const Entry *entry) {
  Rated rated;
  if (page_stopped(page, rate_entry(page->worker, entry, &rated)))
    return;
  expect_unique(page, entry, &rated.result);
  if (rated.stop) {
    page_note(page, &note_unknown, entry, "unknown: rating it %s", stop_phrase(rated.stop));
    raise_status(&page->tally.status, STATUS_UNKNOWN);
  }
  page_show(page, entry, word_of_rated(&rated), &rated);
}

static const Option options[] = {
    {"only", "LEVEL,...", VALUE_CHOICES, SETTING(only),
     .help = "Print only the results with these difficulties", .choices = level_names},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle, and again for its steps",
     .changes_answer = true},
    {0},
};

const Command rate_command = {
    .name = "rate",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Say how hard each puzzle is for a person",
    .description =
        "Prints the rating on Sudoku Explainer's scale, the difficulty and the hardest technique. "
        "Easy is below 1.5, medium below 2.5, hard below 5.0, and the rest is diabolical.",
    .examples = "satdoku generate --seed 1 | satdoku rate\n"
                "satdoku generate --seed 1 --count 20 | satdoku rate --only hard --format input\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_RECORDS | AS_INPUT,
    .plan = {.uses_engines = true, .most_entries = 256, .only_classic = no_variant_ratings},
    .work = rate,
    .record = record_rated,
    .text = print_rated,
};
