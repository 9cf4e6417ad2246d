/* check, explain, hint, rate and grade. */
#include "api/commands/commands.h"
#include "operations/check.h"
#include "operations/explanation_text.h"
#include "operations/grade.h"
#include "operations/hint.h"

/* An unreadable answer is a result like a wrong one, and does not fail the call. */
static Stop check_one(Page *page, const Entry *entry) {
  Checked checked;
  Stop stop = check_entry(page->worker, entry, &checked);
  if (!stop && wants(page, checked.judgement))
    record_checked(new_record(page), page->worker, entry, &checked);
  return stop;
}

void call_check(Run *run) {
  const Settings *settings = run->settings;
  ReadOptions options = run->inputs.options;
  options.answer_name = settings->answer_column;
  if (!settings->answers)
    run->inputs.options = options;
  options.holds_answers = true;
  Chunk beside = {0};
  Pairing pairing = {.second = {.inputs = inputs_of_option("<answers>", settings->answers, options),
                                .chunk.answers = &beside}};
  run->pairing = &pairing;
  run->keeps_answers = true;
  run_entries(run, check_one);
  run->pairing = NULL;
  cursor_close(&pairing.second);
  chunk_free(&beside);
}

static Stop explain_one(Page *page, const Entry *entry) {
  Explained explained;
  Stop stop = explain_entry(page->worker, entry, &explained);
  if (!stop && explained.stop)
    warn_of(page, entry, "no explanation: the search %s", stop_phrase(explained.stop));
  if (!stop)
    record_explanation(new_record(page), page->worker, entry, &explained);
  return stop;
}

void call_explain(Run *run) { run_entries(run, explain_one); }

typedef struct {
  Page *page;
  const Entry *entry;
} Visit;

static bool write_hint(void *visitor, const Hint *hint) {
  const Visit *visit = visitor;
  record_hint(new_record(visit->page), visit->entry, hint);
  return goes_on(visit->page);
}

static Stop hint_one(Page *page, const Entry *entry) {
  Hinted hinted;
  Visit visit = {.page = page, .entry = entry};
  Stop stop =
      hint_entry(page->worker, entry, page->run->settings->all, &hinted, write_hint, &visit);
  if (!stop && (hinted.stop || !hinted.steps))
    record_no_hint(new_record(page), page->worker, entry, &hinted);
  return stop;
}

void call_hint(Run *run) {
  run->only_classic = no_variant_hints;
  run_entries(run, hint_one);
}

static Stop rate_one(Page *page, const Entry *entry) {
  Rated rated;
  Stop stop = rate_entry(page->worker, entry, &rated);
  if (!stop && wants(page, word_of_rated(&rated)))
    record_rated(new_record(page), page->worker, entry, &rated);
  return stop;
}

void call_rate(Run *run) {
  run->only_classic = no_variant_ratings;
  run_entries(run, rate_one);
}

static Stop grade_one(Page *page, const Entry *entry) {
  Grading grading;
  Stop stop = grade_entry(page->worker, entry, &grading);
  if (!stop && wants(page, entry->problem.size ? NO_WORD : (unsigned)grading.grade))
    record_grading(new_record(page), page->worker, entry, grading);
  return stop;
}

void call_grade(Run *run) {
  run->only_classic = no_variant_grades;
  run_entries(run, grade_one);
}
