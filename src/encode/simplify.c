/* Simplifying for any size: the deductions that remove candidates before a formula is written. Each
 * keeps all solutions, so the formula only gets smaller. They come in three strengths, and each
 * includes the one before:
 *
 *   singles            a cell with one candidate, or a digit with one place in a unit
 *   locked candidates  a digit that a box confines to one line, or a line to one box
 *   Hall sets          k cells of a unit with only k digits between them
 *
 * Classic 9x9 puzzles go through the faster code of planes.c first. */
#include "encode/simplify.h"

#include "encode/hall.h"

/* The rows, columns and boxes in which a cell has changed since they were last looked at. */
typedef struct {
  uint64_t of_kind[3];
} Agenda;

static void note_change(Agenda *agenda, const Units *units, unsigned cell) {
  agenda->of_kind[0] |= (uint64_t)1 << units->row_of[cell];
  agenda->of_kind[1] |= (uint64_t)1 << units->column_of[cell];
  agenda->of_kind[2] |= (uint64_t)1 << units->box_of[cell];
}

/* Removes each placed digit from the unit's other cells, and puts a digit that has only one place
 * left there. Returns false on a conflict. */
static bool propagate_unit(const Units *units, unsigned unit, Digits *candidates, Agenda *agenda) {
  const uint16_t *cells = unit_cells(units, unit);
  unsigned side = units->shape.side;
  Digits placed = 0, repeated = 0, once = 0, twice = 0;
  for (unsigned i = 0; i < side; i++) {
    Digits digits = candidates[cells[i]], single = digits & -(Digits)!several_digits(digits);
    repeated |= placed & single;
    placed |= single;
    twice |= once & digits;
    once |= digits;
  }
  if (repeated || once != all_digits(units->shape))
    return false;
  Digits deciding = (placed & twice) | (once & ~twice & ~placed);
  uint64_t affected = 0;
  /* The cells are collected without a branch, since the processor could not predict it. */
  for (unsigned i = 0; deciding && i < side; i++)
    affected |=
        (uint64_t)(several_digits(candidates[cells[i]]) & ((candidates[cells[i]] & deciding) != 0))
        << i;
  for (; affected; affected &= affected - 1) {
    unsigned cell = cells[__builtin_ctzll(affected)];
    Digits only_here = candidates[cell] & ~twice;
    candidates[cell] = only_here ? only_here : candidates[cell] & ~placed;
    if (!candidates[cell] || several_digits(only_here))
      return false;
    note_change(agenda, units, cell);
  }
  return true;
}

bool propagate_singles(const Units *units, Digits *candidates) {
  for (unsigned cell = 0; cell < units->shape.cells; cell++)
    if (!candidates[cell])
      return false;
  uint64_t every = unit_count(units) ? all_digits(units->shape) : 0;
  Agenda agenda = {{every, every, every}};
  while (agenda.of_kind[0] | agenda.of_kind[1] | agenda.of_kind[2])
    for (unsigned kind = 0; kind < 3; kind++) {
      uint64_t due = agenda.of_kind[kind];
      for (agenda.of_kind[kind] = 0; due; due &= due - 1)
        if (!propagate_unit(units, kind * units->shape.side + (unsigned)__builtin_ctzll(due),
                            candidates, &agenda))
          return false;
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

/* If a line can hold a digit in only one box, the box's other lines lose that digit. Likewise, if a
 * box can hold it in only one line, that line loses it in the other boxes. Returns whether any
 * candidate was removed. */
static bool lock_candidates(const Units *units, Band band, Digits *candidates) {
  assert(band.lines <= MAX_BOX_EDGE && band.lines * band.triad_size == units->shape.side);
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
  if (!units->has_boxes)
    return propagate_singles(units, candidates);
  for (bool changed = true; changed;) {
    if (!propagate_singles(units, candidates))
      return false;
    changed = false;
    for (unsigned unit = 0; unit < 2 * units->shape.side; unit += band_at(units, unit).lines)
      changed |= lock_candidates(units, band_at(units, unit), candidates);
  }
  return true;
}

/* Looks for Hall sets in a unit, unless it is as it was last time. Candidates are only ever
 * removed, so the sum of its cells tells that. Returns false on a conflict. */
static bool revise_unit(const Units *units, unsigned unit, Digits *candidates, uint64_t *last_sum,
                        bool *changed) {
  const uint16_t *cells = unit_cells(units, unit);
  unsigned side = units->shape.side;
  Digits digits[MAX_SIDE];
  uint64_t before = 0, after = 0;
  for (unsigned i = 0; i < side; i++)
    before += digits[i] = candidates[cells[i]];
  if (before == *last_sum)
    return true;
  if (!narrow_to_hall_sets(digits, side))
    return false;
  for (unsigned i = 0; i < side; i++)
    after += candidates[cells[i]] = digits[i];
  assert(after <= before);
  *last_sum = after;
  *changed = after != before;
  return true;
}

bool propagate_hall_sets(const Units *units, Digits *candidates) {
  uint64_t sums[3 * MAX_SIDE] = {0};
  if (!propagate_triads(units, candidates))
    return false;
  for (unsigned unit = 0, quiet = 0; quiet < unit_count(units);) {
    bool changed = false;
    if (!revise_unit(units, unit, candidates, &sums[unit], &changed) ||
        (changed && !propagate_triads(units, candidates)))
      return false;
    quiet = changed ? 0 : quiet + 1;
    unit = unit + 1 < unit_count(units) ? unit + 1 : 0;
  }
  return true;
}
