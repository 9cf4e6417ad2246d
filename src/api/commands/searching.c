/* solve, with and without a list, and count. */
#include "api/commands/commands.h"
#include "operations/estimate_text.h"
#include "run/solving.h"

static Stop solve_one(Page *page, const Entry *entry) {
  Result result;
  Stop stop = solve_entry(page->worker, entry, &result);
  if (!stop && wants(page, result.verdict))
    record_solved(new_record(page), page->worker, entry, &result);
  return stop;
}

typedef struct {
  Page *page;
  const Entry *entry;
  Result result;
  uint64_t number;
} Visit;

static bool write_listed(void *visitor, Grid solution) {
  Visit *visit = visitor;
  Page *page = visit->page;
  Result shown = visit->result;
  shown.solution = solution;
  record_listed(new_record(page), page->worker, visit->entry, &shown, ++visit->number);
  return goes_on(page);
}

static Stop list_one(Page *page, const Entry *entry) {
  Visit visit = {.page = page, .entry = entry};
  Result *result = &visit.result;
  Stop stop = count_before_listing(page->worker, entry, true, result);
  if (!stop && wants(page, result->verdict))
    stop = list_entry(page->worker, entry, result, write_listed, &visit);
  if (!stop && !(visit.number && result->answered_by) && wants(page, result->verdict))
    record_listed(new_record(page), page->worker, entry, result, 0);
  return stop;
}

void call_solve(Run *run) {
  const Settings *settings = run->settings;
  if (settings->any && (settings->all || settings->smallest))
    raise_failure(&run->failure, SATDOKU_BAD_INPUT,
                  "any stops at the first solution, so it excludes all and smallest");
  else
    run_entries(run, settings->all ? list_one : solve_one);
}

static Stop count_one(Page *page, const Entry *entry) {
  Result result;
  Estimate estimate = {0};
  Stop stop = count_entry(page->worker, entry, true, &result);
  if (stop || !wants(page, result.verdict))
    return stop;
  if (page->run->settings->estimate)
    stop = estimate_entry(page->worker, entry, &result, &estimate);
  if (!stop)
    record_count(new_record(page), page->worker, entry, &result, &estimate);
  return stop;
}

void call_count(Run *run) { run_entries(run, count_one); }
