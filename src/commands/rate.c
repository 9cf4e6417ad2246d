#include "operations/rate.h"
#include "commands/common/verdicts.h"
#include "run/show.h"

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
