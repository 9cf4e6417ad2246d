/* count: the number of solutions, and with --estimate a sample where counting stops short. */
#include "backtrack/estimate.h"
#include "commands/common/records.h"
#include "commands/common/verdicts.h"
#include "run/show.h"
#include "run/stream.h"
#include "run/worker.h"

#include <assert.h>
#include <float.h>
#include <math.h>

typedef struct {
  bool estimate;
} Own;

/* How long sampling goes on. For an empty 9x9 grid, this gives an interval of about 1% each way. */
enum { SAMPLING_WORK = 18000000 };

static void free_estimator(void *estimator) { estimator_free(estimator); }

/* There are no samples if the count is complete, or is no count at all. The estimate is never below
 * what was counted. */
static Stop estimate_entry(Worker *worker, const Entry *entry, const Result *count,
                           Estimate *estimate) {
  static const ScratchKind kind = {sizeof(Estimator), free_estimator};
  const Settings *settings = worker->settings;
  *estimate = (Estimate){.value = NAN, .low = -INFINITY, .high = INFINITY};
  if (count->complete || count->verdict == VERDICT_ERROR || count->verdict == VERDICT_DISAGREEMENT)
    return STOP_NONE;
  Estimator *estimator = worker_scratch(worker, &kind);
  if (!estimator)
    return STOP_MEMORY;
  Budget budget = {.steps = UNLIMITED, .seconds = settings->timeout, .cancel = settings->cancel};
  Effort effort = {0};
  Sampling sampling = {settings->seed.value, SAMPLING_WORK, meter_start(&budget, &effort)};
  Stop stop = estimate_count(estimator, puzzle_of(worker, entry), &sampling, estimate);
  double counted = log10((double)count->count);
  estimate->low = fmax(estimate->low, counted);
  if (estimate->value < counted)
    estimate->value = counted;
  if (estimate->high < counted) /* the samples are shown to be wrong */
    estimate->high = INFINITY;
  return ends_the_run(stop) ? stop : STOP_NONE;
}

typedef struct {
  char text[32];
} Scientific;

/* Ten to this power, in four digits such as 6.671e+21. An interval is rounded outwards, by floor
 * for its lower end and ceil for its upper. */
static Scientific numeral_of(double logarithm, double (*rounded)(double)) {
  int exponent = (int)floor(logarithm), digits = (int)rounded(pow(10, logarithm - exponent + 3));
  if (digits == 10000) {
    digits = 1000;
    exponent++;
  }
  assert(digits >= 1000 && digits <= 9999);
  Scientific numeral;
  snprintf(numeral.text, sizeof numeral.text, "%d.%03de%+d", digits / 1000, digits % 1000,
           exponent);
  return numeral;
}

static void print_estimate(Buffer *text, const Estimate *estimate) {
  Scientific value = numeral_of(estimate->value, round), low = numeral_of(estimate->low, floor);
  if (isfinite(estimate->high))
    buffer_printf(text, "%s (95%%: %s to %s)", value.text, low.text,
                  numeral_of(estimate->high, ceil).text);
  else
    buffer_printf(text, "%s (rough; 95%%: at least %s)", value.text, low.text);
}

/* JSON's readers would refuse a number beyond a double, or take it for infinity. */
static void record_power(Record *record, const char *name, double logarithm,
                         double (*rounded)(double)) {
  if (!isfinite(logarithm))
    record_optional(record, name, logarithm < 0, 0);
  else if (logarithm < DBL_MAX_10_EXP)
    record_numeral(record, name, numeral_of(logarithm, rounded).text);
  else
    record_text(record, name, numeral_of(logarithm, rounded).text);
}

/* All three fields are the count if that is complete. */
static void record_estimate(Record *record, const Result *count, const Estimate *estimate) {
  if (!estimate->samples) {
    record_optional(record, "estimate", count->complete, count->count);
    record_optional(record, "low", count->complete, count->count);
    record_optional(record, "high", count->complete, count->count);
    return;
  }
  record_power(record, "estimate", estimate->value, round);
  record_power(record, "low", estimate->low, floor);
  record_power(record, "high", estimate->high, ceil);
}

typedef struct {
  Result result;
  Estimate estimate; /* has no samples unless it was asked for, and the count stopped short */
} Counted;

static void record_counted(Record *record, Page *page, const Entry *entry, const void *result) {
  const Counted *counted = result;
  record_count(record, page, entry, &counted->result);
  if (((const Own *)page->run->own)->estimate)
    record_estimate(record, &counted->result, &counted->estimate);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
}

static void print_counted(Page *page, const Entry *entry, const void *result) {
  (void)entry;
  const Result *count = &((const Counted *)result)->result;
  const Estimate *estimate = &((const Counted *)result)->estimate;
  if (estimate->hits) {
    print_estimate(&page->out, estimate);
  } else if (count->answered_by || page->cut) {
    buffer_number(&page->out, count->count);
    buffer_print(&page->out, count->complete ? "" : "+");
  } else {
    buffer_print(&page->out, verdict_names[count->verdict]);
  }
  if (estimate->samples && !estimate->hits)
    buffer_print(&page->out, " (no estimate: no sample reached a solution)");
  buffer_put(&page->out, '\n');
}

/* A count that is not printed costs no samples. */
static void show_count(Page *page, const Entry *entry, Counted *counted) {
  const Settings *settings = page->settings;
  const Own *own = page->run->own;
  Verdict verdict = counted->result.verdict;
  if (own->estimate && !page->cut && selects(settings, verdict) && settings->format != FORMAT_INPUT)
    page_stopped(page, estimate_entry(page->worker, entry, &counted->result, &counted->estimate));
  page_show(page, entry, verdict, counted);
}

/* Even after an interrupt, the number so far is shown. */
static void count(Page *page, const Entry *entry) {
  const Settings *settings = page->settings;
  Counted counted = {0};
  const Result *result = &counted.result;
  Stop stop = count_entry(page->worker, entry, prints_records(settings), &counted.result);
  bool interrupted = page_stopped(page, stop);
  if (stop == STOP_MEMORY)
    return;
  if (!interrupted)
    tally_result(page, entry, result);
  if (!interrupted || (result->count && settings->format != FORMAT_INPUT))
    show_count(page, entry, &counted);
  if (result->verdict == VERDICT_UNKNOWN &&
      (interrupted || !prints_records(settings) || settings->only))
    note_count_so_far(page, entry, result);
  else if (!prints_records(settings) && selects(settings, result->verdict))
    note_caveats(page, entry, result);
}

static Status run_count(Run *run) {
  if (((const Own *)run->own)->estimate) {
    run->plan.most_entries = 1; /* sampling is slow, so each puzzle should find a thread */
    run->settings.limit.given &= run->settings.limit.value != 0; /* or sampling would never start */
  }
  return run_entries(run);
}

static const Option options[] = {
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "Stop at N solutions. Default 1000000; 0 for no limit", .changes_answer = true},
    {"estimate", NULL, VALUE_FLAG, OWN(estimate),
     .help = "Where counting stops short, estimate the number by sampling, with a 95% interval"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed),
     .help = "Seed for the samples of --estimate. Default 0"},
    {0},
};

const Command count_command = {
    .name = "count",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Count solutions",
    .description = "Prints the number of solutions of each puzzle, or N+ where it stopped at the "
                   "limit. The backtracker counts, and SAT confirms counts up to 1000.",
    .examples = "satdoku count 1234............\n"
                "satdoku generate --seed 1 --keep 25 | satdoku count --limit 1000\n"
                "satdoku generate --seed 1 --keep 10 | satdoku count --estimate\n",
    .options = options,
    .shared_options = OPTIONS_SEARCH | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .formats = AS_RECORDS | AS_INPUT,
    .run = run_count,
    .plan = {.uses_engines = true},
    .work = count,
    .record = record_counted,
    .text = print_counted,
};
