#pragma once

#include "operations/rate.h"
#include "run/page.h"

/* One step, which has been held against the solution. It lasts as long as its visit. */
typedef struct {
  uint64_t number;  /* from 1 */
  const Step *step; /* NULL if there is none, and then `text` may say why */
  const char *text;
  const Human *human; /* as it is before the step */
  Verdict verdict;
} Hint;

/* False stops the steps, as an interrupt would. */
typedef bool VisitHint(void *visitor, const Hint *hint);

typedef struct {
  Result result;
  uint64_t steps; /* none for a full grid, or a puzzle that is not unique */
  Stop stop;      /* why they broke off. STOP_WRONG: the next one did not fit the solution. */
} Hinted;

extern const char no_variant_hints[];

/* Visits the steps up to the next placed digit, or with `all` to the full grid. The entry must be
 * classic. */
Stop hint_entry(Worker *worker, const Entry *entry, bool all, Hinted *hinted, VisitHint *visit,
                void *visitor);

void record_hint(Record *record, Page *page, const Entry *entry, const void *result);

static inline Verdict verdict_of_hinted(const Hinted *hinted) {
  if (hinted->stop)
    return hinted->stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  return hinted->result.verdict;
}

/* Appends why there is no further step; nothing if the verdict says it all. */
void print_why_no_hint(Buffer *text, const Worker *worker, const Entry *entry,
                       const Hinted *hinted);
