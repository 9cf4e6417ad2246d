#include "commands/common/verdicts.h"
#include "operations/estimate_text.h"
#include "operations/records.h"
#include "run/show.h"
#include "run/stream.h"

typedef struct {
  Result result;
  Estimate estimate; /* has no samples unless it was asked for, and the count stopped short */
} Counted;

static void record_counted(Record *record, Page *page, const Entry *entry, const void *result) {
  const Counted *counted = result;
  record_count(record, page, entry, &counted->result);
  if (page->settings->estimate)
    record_estimate(record, &counted->result, &counted->estimate);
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
  Verdict verdict = counted->result.verdict;
  if (settings->estimate && !page->cut && selects(settings, verdict) &&
      settings->format != FORMAT_INPUT)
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
  if (run->settings.estimate)
    run->plan.most_entries = 1; /* sampling is slow, so each puzzle should find a thread */
  return run_entries(run);
}

static const Option options[] = {
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "Stop at N solutions. Default 1000000; 0 for no limit", .changes_answer = true},
    {"estimate", NULL, VALUE_FLAG, SETTING(estimate),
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
                   "limit. Two engines count, and one confirms the other up to 1000.",
    .examples = "satdoku count 1234............\n"
                "satdoku generate --seed 1 --keep 25 | satdoku count --limit 1000\n"
                "satdoku generate --seed 1 --keep 10 | satdoku count --estimate\n",
    .options = options,
    .shared_options = OPTIONS_SEARCH | OPTIONS_OUTPUT,
    .formats = AS_RECORDS | AS_INPUT,
    .run = run_count,
    .plan = {.uses_engines = true},
    .work = count,
    .record = record_counted,
    .text = print_counted,
};
