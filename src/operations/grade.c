#include "operations/grade.h"

const char no_variant_grades[] = "grades are for classic puzzles, and this one has variant rules";

static void free_grader(void *grader) { grader_free(grader); }

Stop grade_entry(Worker *worker, const Entry *entry, Grading *grading) {
  static const ScratchKind kind = {sizeof(Grader), free_grader};
  Grader *grader = worker_scratch(worker, &kind);
  *grading = (Grading){.stop = grader ? STOP_NONE : STOP_MEMORY};
  if (grader && !entry->problem.size)
    *grading = grade_puzzle(grader, encoding_of(worker->settings), puzzle_of(worker, entry),
                            worker->settings->cancel);
  return grading->stop;
}

void record_grading(Record *record, Page *page, const Entry *entry, const void *result) {
  const Grading *grading = result;
  const char *reason = grading->refuted ? "no solution" : NULL;
  bool error = entry->problem.size;
  record_entry(record, &page->chunk, entry);
  record_text(record, "grade", error ? NULL : grade_names[grading->grade]);
  record_text(record, "reason", error ? chunk_text(&page->chunk, entry->problem) : reason);
}
