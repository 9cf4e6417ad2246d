/* What rate has in common with hint, and with satdoku_rate_array. */
#pragma once

#include "commands/common/records.h"
#include "human/human.h"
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

/* The rest is shared with hints. The human is the worker's, and NULL if memory ran out. */
Human *worker_human(Worker *worker);
Budget human_budget(const Settings *settings);

/* Such as 2.6. */
void print_rating(Buffer *text, int rating);

/* The fields `rating` and `at_least`, which are null for NULL. */
void record_rating(Record *record, const Rating *rating);
