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
