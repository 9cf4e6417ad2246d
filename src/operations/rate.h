#pragma once

#include "human/human.h"
#include "operations/records.h"
#include "run/page.h"

typedef struct {
  Result result;
  bool has_rating; /* only a unique puzzle has, unless `stop` says why not */
  Rating rating;
  Stop stop;
} Rated;

extern const char no_variant_ratings[];

/* The entry must be classic. Above the levels of `only`, the rating is a lower bound. */
Stop rate_entry(Worker *worker, const Entry *entry, Rated *rated);

static inline unsigned word_of_rated(const Rated *rated) {
  return rated->has_rating ? (unsigned)level_of(rated->rating.rating) : NO_WORD;
}

/* The puzzle's verdict, or `unknown` if rating it gave up. */
static inline Verdict verdict_of_rated(const Rated *rated) {
  return rated->stop ? VERDICT_UNKNOWN : rated->result.verdict;
}

void record_rated(Record *record, Page *page, const Entry *entry, const void *result);

/* The rest is shared with hints. The human is the worker's, and NULL if memory ran out. */
Human *worker_human(Worker *worker);
Budget human_budget(const Settings *settings);

/* Such as 2.6. */
void print_rating(Buffer *text, int rating);

/* The fields `rating` and `at_least`, which are null for NULL. */
void record_rating(Record *record, const Rating *rating);
