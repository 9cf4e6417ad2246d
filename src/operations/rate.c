#include "operations/rate.h"

#include "run/solving.h"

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
  while (!selects(settings, hardest))
    hardest--;
  return highest_rating_of(hardest);
}

Stop rate_entry(Worker *worker, const Entry *entry, Rated *rated) {
  assert(!entry->rule_count);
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

void record_rated(Record *record, Page *page, const Entry *entry, const void *result) {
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
}
