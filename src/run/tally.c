#include "run/tally.h"

#include <assert.h>

uint64_t *count_of_notes(NoteCounts *notes, const NoteKind *kind) {
  size_t place = 0;
  while (notes->kinds[place] && notes->kinds[place] != kind)
    place++;
  assert(place + 1 < MAX_NOTE_KINDS); /* so that a NULL still ends the list */
  notes->kinds[place] = kind;
  return &notes->counts[place];
}

void add_tally(Tally *total, const Tally *part) {
  total->puzzles += part->puzzles;
  total->faults += part->faults;
  total->settled += part->settled;
  for (size_t i = 0; i < VERDICTS; i++)
    total->verdicts[i] += part->verdicts[i];
  for (size_t i = 0; i < OWN_COUNTS; i++)
    total->own[i] += part->own[i];
  for (size_t i = 0; part->notes.kinds[i]; i++)
    *count_of_notes(&total->notes, part->notes.kinds[i]) += part->notes.counts[i];
  add_effort(&total->sat, part->sat);
  add_effort(&total->backtrack, part->backtrack);
  raise_status(&total->status, part->status);
}

bool has_errors(const Tally *tally) {
  for (size_t i = 0; tally->notes.kinds[i]; i++)
    if (tally->notes.kinds[i]->tone == TONE_ERROR && tally->notes.counts[i])
      return true;
  return tally->faults > 0;
}
