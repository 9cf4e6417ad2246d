#include "encode/simplify.h"

typedef enum { UNCHANGED, CHANGED, REFUTED } Progress;

/* At most one place for a digit: a placed digit leaves the other cells of the unit.
 * At least one place: a digit with a single place left takes that cell. */
static Progress propagate_unit(Shape shape, const uint16_t *cells, Digits *candidates) {
  Digits placed = 0, repeated = 0, once = 0, twice = 0, open = 0;
  for (unsigned i = 0; i < shape.side; i++) {
    Digits digits = candidates[cells[i]], single = several_digits(digits) ? 0 : digits;
    repeated |= placed & single;
    placed |= single;
    open |= digits ^ single;
    twice |= once & digits;
    once |= digits;
  }
  if (repeated || once != all_digits(shape))
    return REFUTED;
  if (!(open & (placed | ~twice)))
    return UNCHANGED;
  for (unsigned i = 0; i < shape.side; i++) {
    Digits *digits = &candidates[cells[i]];
    if (!several_digits(*digits))
      continue;
    Digits only_here = *digits & ~twice;
    *digits = only_here ? only_here : *digits & ~placed;
    if (!*digits || several_digits(only_here))
      return REFUTED;
  }
  return CHANGED;
}

bool propagate_singles(const Units *units, Digits *candidates) {
  for (unsigned cell = 0; cell < units->shape.cells; cell++)
    if (!candidates[cell])
      return false;
  unsigned count = unit_count(units);
  for (unsigned unit = 0, quiet = 0; quiet < count; unit = unit + 1 < count ? unit + 1 : 0) {
    Progress progress = propagate_unit(units->shape, unit_cells(units, unit), candidates);
    if (progress == REFUTED)
      return false;
    quiet = progress == CHANGED ? 0 : quiet + 1;
  }
  return true;
}

typedef struct {
  Digits once, twice;
} Tally;

static void tally(Tally *seen, Digits digits) {
  seen->twice |= seen->once & digits;
  seen->once |= digits;
}

/* A digit that only one triad of a line can hold leaves the rest of that box, and the other way
 * round. Returns whether anything left. */
static bool lock_candidates(const Units *units, Band band, Digits *candidates) {
  Digits triads[MAX_BOX_EDGE][MAX_BOX_EDGE], line_locks[MAX_BOX_EDGE], box_locks[MAX_BOX_EDGE];
  Tally lines[MAX_BOX_EDGE], boxes[MAX_BOX_EDGE];
  const uint16_t *first = unit_cells(units, band.first_unit), *cell = first;
  for (unsigned i = 0; i < band.lines; i++) {
    lines[i] = boxes[i] = (Tally){0};
    line_locks[i] = box_locks[i] = 0;
  }
  for (unsigned line = 0; line < band.lines; line++)
    for (unsigned box = 0; box < band.lines; box++) {
      Digits digits = 0;
      for (unsigned i = 0; i < band.triad_size; i++)
        digits |= candidates[*cell++];
      tally(&lines[line], triads[line][box] = digits);
      tally(&boxes[box], digits);
    }
  for (unsigned line = 0; line < band.lines; line++)
    for (unsigned box = 0; box < band.lines; box++) {
      line_locks[line] |= triads[line][box] & ~boxes[box].twice;
      box_locks[box] |= triads[line][box] & ~lines[line].twice;
    }
  bool changed = false;
  for (unsigned line = 0; line < band.lines; line++)
    for (unsigned box = 0; box < band.lines; box++, first += band.triad_size) {
      Digits leaving = triads[line][box] & ((line_locks[line] & boxes[box].twice) |
                                            (box_locks[box] & lines[line].twice));
      for (unsigned i = 0; leaving && i < band.triad_size; i++)
        candidates[first[i]] &= ~leaving;
      changed |= leaving != 0;
    }
  return changed;
}

bool propagate_triads(const Units *units, Digits *candidates) {
  for (bool changed = true; changed;) {
    if (!propagate_singles(units, candidates))
      return false;
    changed = false;
    for (unsigned unit = 0; unit < 2 * units->shape.side; unit += band_at(units, unit).lines)
      changed |= lock_candidates(units, band_at(units, unit), candidates);
  }
  return true;
}
