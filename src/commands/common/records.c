#include "commands/common/records.h"

void record_entry(Record *record, const Chunk *chunk, const Entry *entry) {
  record_number(record, "index", entry->index);
  record_text(record, "file", chunk->file);
  record_number(record, "line", entry->line);
  record_puzzle(record, "puzzle", chunk_grid(chunk, entry), entry->symbols);
}

void print_entry_reason(Buffer *text, const Chunk *chunk, const Entry *entry,
                        const Result *result) {
  if (entry->problem.size)
    buffer_print(text, chunk_text(chunk, entry->problem));
  else
    print_reason(text, result, chunk_puzzle(chunk, entry));
}

void record_result(Record *record, const Page *page, const Entry *entry, const Result *result) {
  Buffer reason = {0};
  print_entry_reason(&reason, &page->chunk, entry, result);
  record_entry(record, &page->chunk, entry);
  record_text(record, "verdict", verdict_names[result->verdict]);
  record_grid(record, "solution", result->solution, entry->symbols);
  record_text(record, "answered_by", result->answered_by);
  record_flag(record, "cross_checked", result->cross_checked);
  record_text(record, "reason", reason.size ? buffer_string(&reason) : NULL);
  record->text->failed |= reason.failed;
  buffer_free(&reason);
}

Effort effort_of(const Result *result, bool sat) {
  Effort effort = {0};
  const Answer *answers[] = {&result->first, &result->second};
  for (size_t i = 0; i < COUNT_OF(answers); i++)
    if (answers[i]->engine && answers[i]->by_sat == sat)
      add_effort(&effort, answers[i]->outcome.effort);
  return effort;
}

bool settled_by_simplifying(const Result *result) {
  const Answer *sat = result->first.by_sat ? &result->first : &result->second;
  return sat->engine && sat->by_sat && sat->outcome.settled;
}

void record_stats(Record *record, const Page *page, const Result *result) {
  if (page->settings->stats) {
    Effort sat = effort_of(result, true), backtrack = effort_of(result, false);
    record_seconds(record, "sat_seconds", sat.seconds);
    record_number(record, "sat_decisions", sat.steps);
    record_seconds(record, "backtrack_seconds", backtrack.seconds);
    record_number(record, "backtrack_guesses", backtrack.steps);
    record_flag(record, "sat_settled", settled_by_simplifying(result));
    record_seconds(record, "confirming_seconds", result->second.outcome.confirming_seconds);
  }
}

void record_count(Record *record, const Page *page, const Entry *entry, const Result *count) {
  bool counted = count->verdict != VERDICT_ERROR && count->verdict != VERDICT_DISAGREEMENT;
  record_result(record, page, entry, count);
  record_optional(record, "count", counted, count->count);
  record_flag(record, "complete", count->complete);
  record_stats(record, page, count);
}
