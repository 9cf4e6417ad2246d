#include "commands/convert/canonical_forms.h"
#include "base/array.h"

#include <assert.h>

const char *why_no_canonical_form(Puzzle puzzle) {
  if (!is_9x9(puzzle.grid.shape))
    return "canonical forms are for classic 9x9 puzzles, and this one has another size";
  if (!is_classic(puzzle))
    return "canonical forms are for classic 9x9 puzzles, and this one has variant rules";
  if (has_pencil_marks(puzzle.grid))
    return "canonical forms are for classic 9x9 puzzles, and this one has pencil marks";
  return NULL;
}

typedef struct {
  uint16_t cells[81];
  Symmetry symmetry;
} Found;

typedef ARRAY(Found) Forms;

static void free_forms(void *forms) { RELEASE(*(Forms *)forms); }

/* Finding forms is the slow part of a filter. Doing the whole batch before the page waits for its
 * turn at the filter lets threads do it side by side. */
static void find_forms(Worker *worker, Forms *forms) {
  Found *found = SCRATCH(*forms, worker->batch_size);
  for (size_t i = 0; found && i < worker->batch_size; i++) {
    Grid grid = puzzle_at(puzzle_of(worker, worker->batch), i).grid;
    if (!has_pencil_marks(grid))
      found[i].symmetry = canonical_form((Grid){SHAPE_9X9, found[i].cells}, grid);
  }
}

Stop canonical_entry(Worker *worker, const Entry *entry, Canonical *canonical) {
  static const ScratchKind kind = {sizeof(Forms), free_forms};
  *canonical =
      (Canonical){.problem = entry->problem.size ? chunk_text(worker->chunk, entry->problem)
                                                 : why_no_canonical_form(puzzle_of(worker, entry))};
  if (canonical->problem)
    return STOP_NONE;
  Forms *forms = worker_scratch(worker, &kind);
  if (forms && worker_starts_batch(worker, entry))
    find_forms(worker, forms);
  if (!forms || forms->failed)
    return STOP_MEMORY;
  assert(forms->size == worker->batch_size); /* they are of this batch */
  Found *found = forms->items + batch_position(worker, entry);
  canonical->form = (Grid){SHAPE_9X9, found->cells};
  canonical->symmetry = found->symmetry;
  return STOP_NONE;
}
