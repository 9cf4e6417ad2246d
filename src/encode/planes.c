/* The simplifier for classic 9x9 puzzles. It settles nearly all everyday puzzles, so its speed is
 * the speed of the default command.
 *
 * It keeps a grid as nine planes of bits, one for each digit, which say where that digit may still
 * go. A rule then takes a few shifts for all cells at once.
 *
 * A plane is a vector with one word for each band of three rows. A spare bit after each row catches
 * the carry of an addition or subtraction, so that the rows do not disturb each other:
 *
 *     bit    29  28 ... 20    19  18 ... 10     9   8 ... 0
 *             -  third row     -  second row    -   first row       column 1 is a row's lowest bit
 *
 * A triad is the three cells that a box shares with a row or a column; see triads.c. */
#include "encode/planes.h"

#include "base/vectorised.h"

#include <assert.h>

/* The fourth word is there to fill the vector, and stays zero. */
typedef uint32_t Plane __attribute__((vector_size(16)));

typedef struct {
  Plane of_digit[9];
} Planes;

enum {
  ROW_BITS = 10,
  ROW_STARTS = 1 | 1 << ROW_BITS | 1 << 2 * ROW_BITS,
  BAND = 0777 * ROW_STARTS,
  SPARE_BITS = 01000 * ROW_STARTS,
  TRIAD_STARTS = 0111 * ROW_STARTS,
};

/* Trials end after so many cells in a row have removed nothing. On a puzzle with many solutions
 * nearly all are in vain, and going on would settle only 1 in 100 more of the hard ones. */
enum { MOST_CELLS_IN_VAIN = 8 };

static const Plane every_cell = {BAND, BAND, BAND, 0};

static inline bool is_empty(Plane cells) { return !(cells[0] | cells[1] | cells[2]); }

/* Counts, for each cell, how many of some planes have it. */
typedef struct {
  Plane once, twice, thrice; /* at least so often */
} Tally;

static inline Tally tally(const Planes *planes) {
  Tally seen = {0};
  for (unsigned digit = 0; digit < 9; digit++) {
    seen.thrice |= seen.twice & planes->of_digit[digit];
    seen.twice |= seen.once & planes->of_digit[digit];
    seen.once |= planes->of_digit[digit];
  }
  return seen;
}

/* All nine cells of each row that has one of these. */
static inline Plane whole_rows(Plane cells) {
  Plane carries = (cells + BAND) & SPARE_BITS;
  return carries - (carries >> 9);
}

static inline Plane all_but_first_in_row(Plane cells) {
  return cells & ((cells | SPARE_BITS) - ROW_STARTS);
}

/* Each gives every triad the bit of its next neighbour, and the last one that of the first. */
static inline Plane next_row(Plane triads) {
  return (triads >> ROW_BITS | triads << 2 * ROW_BITS) & TRIAD_STARTS;
}
static inline Plane next_box(Plane triads) { return (triads >> 3 | triads << 6) & TRIAD_STARTS; }
static inline Plane next_column(Plane triads) {
  return (triads >> 1 & 0333) | (triads << 2 & 0444);
}
static inline Plane next_band(Plane triads) { return (Plane){triads[1], triads[2], triads[0], 0}; }

/* A digit can be in a row's triad only if the other two rows of the band can still have it in the
 * other two boxes, one way round or the other. */
static inline Plane allowed_by_bands(Plane places) {
  Plane triads = (places | places >> 1 | places >> 2) & TRIAD_STARTS;
  Plane second = next_box(triads), third = next_box(second);
  Plane allowed = next_row((second & next_row(third)) | (third & next_row(second)));
  return (allowed << 3) - allowed; /* from a triad's first bit to all three */
}

/* The same for the columns of a stack, whose boxes lie in different words. */
static inline Plane allowed_by_stacks(Plane places) {
  Plane triads = (places | places >> ROW_BITS | places >> 2 * ROW_BITS) & 0777;
  Plane second = next_column(triads), third = next_column(second);
  Plane allowed = next_band((second & next_band(third)) | (third & next_band(second)));
  return allowed | allowed << ROW_BITS | allowed << 2 * ROW_BITS;
}

/* Applies each rule once, and returns the cells at which it found a conflict. Singles are looked
 * for in rows alone, since the rules for triads carry them over to boxes and columns. */
static inline Plane apply_rules(Planes *planes) {
  Tally candidates = tally(planes);
  Plane conflicts = every_cell & ~candidates.once;
  Planes only_places;
  for (unsigned digit = 0; digit < 9; digit++) {
    Plane places = planes->of_digit[digit], placed = places & ~candidates.twice;
    places &= placed | ~whole_rows(placed);
    places &= allowed_by_bands(places) & allowed_by_stacks(places);
    conflicts |= all_but_first_in_row(placed) | (every_cell & ~whole_rows(places));
    only_places.of_digit[digit] = places & ~whole_rows(all_but_first_in_row(places));
    planes->of_digit[digit] = places;
  }
  Tally claims = tally(&only_places);
  for (unsigned digit = 0; digit < 9; digit++)
    planes->of_digit[digit] &= only_places.of_digit[digit] | ~claims.once;
  return conflicts | claims.twice;
}

static inline bool differ(const Planes *a, const Planes *b) {
  Plane difference = {0};
  for (unsigned digit = 0; digit < 9; digit++)
    difference |= a->of_digit[digit] ^ b->of_digit[digit];
  return !is_empty(difference);
}

/* Applies the rules until nothing changes. Returns false on a conflict. */
VECTORISED static bool propagate(Planes *planes) {
  Planes before;
  do {
    before = *planes;
    if (!is_empty(apply_rules(planes)))
      return false;
  } while (differ(&before, planes));
  return true;
}

/* The bit of a band's cell, which is numbered from 0 to 26. */
static inline unsigned bit_of(unsigned cell) { return cell / 9 * ROW_BITS + cell % 9; }

VECTORISED static void read_planes(Planes *planes, const Digits *candidates) {
  Planes read = {0};
  for (unsigned cell = 0; cell < 27; cell++) {
    Plane digits = {(uint32_t)candidates[cell], (uint32_t)candidates[27 + cell],
                    (uint32_t)candidates[54 + cell], 0};
    for (unsigned digit = 0; digit < 9; digit++)
      read.of_digit[digit] |= (digits >> digit & 1) << bit_of(cell);
  }
  *planes = read;
}

VECTORISED static void write_candidates(const Planes *planes, Digits *candidates) {
  for (unsigned cell = 0; cell < 27; cell++) {
    Plane digits = {0};
    for (unsigned digit = 0; digit < 9; digit++)
      digits |= (planes->of_digit[digit] >> bit_of(cell) & 1) << digit;
    for (unsigned band = 0; band < 3; band++)
      candidates[27 * band + cell] = digits[band];
  }
}

static Plane first_cell(Plane cells) {
  assert(!is_empty(cells));
  unsigned band = cells[0] ? 0 : cells[1] ? 1 : 2;
  Plane first = {0};
  first[band] = cells[band] & -cells[band];
  return first;
}

static void add_planes(Planes *to, const Planes *from) {
  for (unsigned digit = 0; digit < 9; digit++)
    to->of_digit[digit] |= from->of_digit[digit];
}

/* The cell has two digits. Follows up each in turn, and keeps the candidates that survive either
 * trial. So if one digit leads to a conflict, the cell gets the other. Returns false if both do. */
static bool try_both_digits(Planes *planes, Plane cell) {
  Planes survivors = {0};
  bool solvable = false;
  for (unsigned digit = 0; digit < 9; digit++) {
    if (is_empty(planes->of_digit[digit] & cell))
      continue;
    Planes trial = *planes;
    trial.of_digit[digit] &= ~cell;
    if (propagate(&trial)) {
      solvable = true;
      add_planes(&survivors, &trial);
    }
  }
  *planes = survivors;
  return solvable;
}

/* Tries each cell with two digits at most once. Returns false if there is no solution. */
static bool try_cells(Planes *planes) {
  Plane tried = {0};
  for (unsigned in_vain = 0; in_vain < MOST_CELLS_IN_VAIN;) {
    Tally candidates = tally(planes);
    Plane untried = candidates.twice & ~candidates.thrice & ~tried;
    if (is_empty(untried))
      break;
    Plane cell = first_cell(untried);
    Planes before = *planes;
    if (!try_both_digits(planes, cell))
      return false;
    tried |= cell;
    in_vain = differ(&before, planes) ? 0 : in_vain + 1;
  }
  return true;
}

bool simplify_9x9(Digits *candidates) {
  Planes planes;
  read_planes(&planes, candidates);
  bool solvable = propagate(&planes) && try_cells(&planes);
  write_candidates(&planes, candidates);
  return solvable;
}
