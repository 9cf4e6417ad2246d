/* Writes the smallest line cell by cell, and leaves a branch as soon as it exceeds the best so far.
 *
 * The order of the stacks is chosen first, and each row when its turn comes. The order of a stack's
 * columns is put off for as long as it makes no difference. Columns stay *tied* while, in every row
 * so far, they are all blank, or all hold digits that have occurred nowhere else:
 *
 *     rows so far      written as       tied
 *     ... ... 7.4      ... ... .12      [...] [...] . [12]    7 and 4 may be either way round
 *     ... .4. ...      ... ..1 ...      [...] [..]1 .  1 2    4 comes again, so it had better be 1
 *
 * So a digit's label is not stored. It is what the line has where the digit first occurred.
 *
 * Two branches that end in the same line are images of each other from where they part, so the
 * rest of the second is skipped. That keeps empty and symmetric grids quick. */
#include "puzzle/canonical.h"

#include <assert.h>
#include <limits.h>

enum { SIDE = 9, CELLS = 81, ALL = 0x1ff, BLANK = 0 };

/* The puzzle or its transpose, with digits from 1. */
typedef struct {
  uint8_t digits[SIDE][SIDE];
  uint16_t givens[SIDE];   /* for each row, a bit for each column */
  uint16_t held[SIDE];     /* and for each digit */
  uint8_t counts[SIDE][3]; /* of each row's givens in each stack */
  bool repeats;            /* some row has a digit twice */
} View;

/* The choices so far. Rows and columns are the view's; a *place* is a column of the line. */
typedef struct {
  const View *view;
  const uint8_t *digits; /* of the current row */
  unsigned row_start;    /* its first cell in the line */
  uint8_t rows[SIDE], row_count;
  uint8_t column_at[SIDE], place_of[SIDE];
  uint8_t first_row_start[SIDE + 1], first_column[SIDE + 1]; /* of each digit that is seen */
  uint8_t labels;                                            /* how many are */
  uint16_t seen, used_rows;
  uint16_t tied; /* a bit for each place that is tied with the one before */
  uint16_t depth;
} Branch;

typedef struct {
  uint8_t line[CELLS]; /* the best, which starts with what the current branch has written */
  unsigned length;     /* less than all while the current branch is better than any before */
  Branch best;
  bool improved;
  unsigned shared_depth; /* down to which the current branch is the best one */
  bool skipping;         /* back to that depth */
} Search;

static bool has(unsigned set, unsigned member) { return set >> member & 1; }

/* The first place from this one on that is tied with the next, or SIDE. */
static unsigned next_tie(const Branch *branch, unsigned place) {
  return place + (unsigned)__builtin_ctz((branch->tied | 2U << SIDE) >> (place + 1));
}

static unsigned tie_end(const Branch *branch, unsigned place) {
  return place + 1 + (unsigned)__builtin_ctz(~(unsigned)branch->tied >> (place + 1));
}

static void swap_places(Branch *branch, unsigned a, unsigned b) {
  uint8_t from_a = branch->column_at[a], from_b = branch->column_at[b];
  branch->column_at[a] = from_b;
  branch->column_at[b] = from_a;
  branch->place_of[from_a] = (uint8_t)b;
  branch->place_of[from_b] = (uint8_t)a;
}

static void untie_before(Branch *branch, unsigned place) {
  branch->tied &= (uint16_t) ~(1U << place);
}

/* Fixes a column as the first of those that it is tied with, and returns its place. */
static unsigned put_first(Branch *branch, unsigned column) {
  unsigned place = branch->place_of[column], first = place;
  while (has(branch->tied, first))
    first--;
  if (first != place)
    swap_places(branch, first, place);
  untie_before(branch, first + 1);
  return first;
}

static unsigned digit_at(const Branch *branch, unsigned place) {
  return branch->digits[branch->column_at[place]];
}

/* The smallest label that the digit at a place can have. The branch is held to it. */
static unsigned label_at(const Search *search, Branch *branch, unsigned place) {
  unsigned digit = digit_at(branch, place);
  if (digit == BLANK)
    return BLANK;
  if (has(branch->seen, digit))
    return search
        ->line[branch->first_row_start[digit] + put_first(branch, branch->first_column[digit])];
  branch->seen |= (uint16_t)(1U << digit);
  branch->first_row_start[digit] = (uint8_t)branch->row_start;
  branch->first_column[digit] = branch->column_at[place];
  return ++branch->labels;
}

/* False if the branch is worse than the best. */
static bool write_cell(Search *search, unsigned cell, unsigned label) {
  if (cell < search->length && label >= search->line[cell])
    return label == search->line[cell];
  search->line[cell] = (uint8_t)label;
  search->length = cell + 1;
  search->improved = true;
  return true;
}

/* Of tied places, moves the current row's blanks to the front, apart from the rest. */
static unsigned put_blanks_first(Branch *branch, unsigned start, unsigned end) {
  unsigned blanks_end = start;
  for (unsigned place = start; place < end; place++)
    if (digit_at(branch, place) == BLANK)
      swap_places(branch, blanks_end++, place);
  untie_before(branch, blanks_end);
  return blanks_end;
}

static bool are_new_digits(const Branch *branch, unsigned start, unsigned end) {
  unsigned seen = branch->seen;
  for (unsigned place = start; place < end; place++) {
    if (has(seen, digit_at(branch, place)))
      return false;
    seen |= 1U << digit_at(branch, place);
  }
  return true;
}

/* Makes `child` the next branch at a fork. False if the search is on its way back from a branch
 * that only repeated the best line, and has not yet reached the fork where the two parted. */
static bool take_branch(Search *search, const Branch *parent, Branch *child) {
  if (search->skipping && parent->depth > search->shared_depth)
    return false;
  search->skipping = false;
  if (parent->depth < search->shared_depth)
    search->shared_depth = parent->depth;
  *child = *parent;
  child->depth++;
  return true;
}

/* NOLINTBEGIN(misc-no-recursion): a line has at most 16 forks. */
static void write_row(Search *search, Branch *branch, unsigned place);

static void fork_on_columns(Search *search, const Branch *branch, unsigned start, unsigned end) {
  Branch child;
  for (unsigned place = start; place < end && take_branch(search, branch, &child); place++) {
    put_first(&child, child.column_at[place]);
    write_row(search, &child, start);
  }
}

/* A branch that is whole is either the new best, or has written the best line again. */
static void finish_line(Search *search, const Branch *branch) {
  search->skipping = !search->improved;
  if (!search->improved)
    return;
  search->best = *branch;
  search->shared_depth = UINT_MAX;
  search->improved = false;
}

/* The rest of the band that has been started, or else the rows of all other bands. */
static unsigned next_rows(const Branch *branch) {
  unsigned unused = ALL & ~(unsigned)branch->used_rows;
  if (branch->row_count % 3 == 0)
    return unused;
  return unused & 7U << branch->rows[branch->row_count - 1] / 3 * 3;
}

static unsigned leading_blanks(const Branch *branch, unsigned givens) {
  if (!givens)
    return SIDE;
  unsigned blanks = 0;
  while (!has(givens, branch->column_at[blanks]))
    blanks++;
  for (unsigned place = blanks + 1; has(branch->tied, place); place++)
    blanks += !has(givens, branch->column_at[place]);
  return blanks;
}

/* Those of the rows that can start with the most blanks. No other can come next. */
static unsigned emptiest_rows(const Branch *branch, unsigned rows) {
  unsigned emptiest = 0, most = 0;
  for (; rows; rows &= rows - 1) {
    unsigned row = (unsigned)__builtin_ctz(rows);
    unsigned blanks = leading_blanks(branch, branch->view->givens[row]);
    if (blanks > most) {
      most = blanks;
      emptiest = 0;
    }
    emptiest |= (unsigned)(blanks == most) << row;
  }
  return emptiest;
}

static void fork_on_rows(Search *search, const Branch *branch, unsigned rows) {
  Branch child;
  rows = several_digits(rows) ? emptiest_rows(branch, rows) : rows;
  for (; rows && take_branch(search, branch, &child); rows &= rows - 1) {
    unsigned row = (unsigned)__builtin_ctz(rows);
    child.digits = child.view->digits[row];
    child.row_start = child.row_count * SIDE;
    child.rows[child.row_count++] = (uint8_t)row;
    child.used_rows |= (uint16_t)(1U << row);
    write_row(search, &child, 0);
  }
}

/* Writes the current row from a place on, and then all that can follow. */
static void write_row(Search *search, Branch *branch, unsigned place) {
  while (place < SIDE) {
    unsigned end = next_tie(branch, place);
    if (end == place) {
      end = tie_end(branch, place);
      unsigned blanks_end = put_blanks_first(branch, place, end);
      if (blanks_end > place) {
        end = blanks_end;
      } else if (!are_new_digits(branch, place, end)) {
        fork_on_columns(search, branch, place, end);
        return;
      }
    }
    for (; place < end; place++)
      if (!write_cell(search, branch->row_start + place, label_at(search, branch, place)))
        return;
  }
  if (branch->row_count == SIDE)
    finish_line(search, branch);
  else
    fork_on_rows(search, branch, next_rows(branch));
}
/* NOLINTEND(misc-no-recursion) */

/* A start is a view and an order of its stacks. */
enum { STARTS = 12 };

static const uint8_t *stacks_of(unsigned start) {
  static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                       {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
  return orders[start % 6];
}

/* A first row without repeats is labelled 1, 2, 3, ..., so the smallest is the one with the fewest
 * givens in its first stack, then in its second, and then in its third. */
static unsigned rank_of(const View views[2], unsigned start, unsigned row) {
  const uint8_t *counts = views[start / 6].counts[row], *stacks = stacks_of(start);
  if (views[0].repeats || views[1].repeats)
    return 0;
  return 16U * counts[stacks[0]] + 4U * counts[stacks[1]] + counts[stacks[2]];
}

/* For each start, the rows that can come first. Most have none. */
static void find_first_rows(const View views[2], unsigned first_rows[STARTS]) {
  unsigned least = UINT_MAX;
  for (unsigned start = 0; start < STARTS; start++)
    for (unsigned row = 0; row < SIDE; row++) {
      unsigned rank = rank_of(views, start, row);
      if (rank < least) {
        least = rank;
        memset(first_rows, 0, STARTS * sizeof *first_rows);
      }
      first_rows[start] |= (unsigned)(rank == least) << row;
    }
}

static void fork_on_stacks(Search *search, const View views[2]) {
  const Branch root = {.tied = 0666};
  Branch child;
  unsigned first_rows[STARTS] = {0};
  find_first_rows(views, first_rows);
  for (unsigned start = 0; start < STARTS; start++) {
    if (!first_rows[start] || !take_branch(search, &root, &child))
      continue;
    child.view = &views[start / 6];
    for (unsigned place = 0; place < SIDE; place++) {
      child.column_at[place] = (uint8_t)(stacks_of(start)[place / 3] * 3U + place % 3);
      child.place_of[child.column_at[place]] = (uint8_t)place;
    }
    fork_on_rows(search, &child, first_rows[start]);
  }
}

static void add_given(View *view, unsigned row, unsigned column, unsigned digit) {
  view->digits[row][column] = (uint8_t)digit;
  view->givens[row] |= (uint16_t)(1U << column);
  view->counts[row][column / 3]++;
  view->repeats |= has(view->held[row], digit);
  view->held[row] |= (uint16_t)(1U << digit);
}

static void look_at(Grid grid, View views[2]) {
  for (unsigned cell = 0; cell < CELLS; cell++) {
    Digits digits = grid_get(grid, cell);
    assert(digits == ALL || one_digit(digits));
    if (digits == ALL)
      continue;
    add_given(&views[0], cell / SIDE, cell % SIDE, lowest_digit(digits) + 1);
    add_given(&views[1], cell % SIDE, cell / SIDE, lowest_digit(digits) + 1);
  }
}

/* Digits that the puzzle lacks get the last labels. */
static Symmetry symmetry_of(const Search *search, bool transpose) {
  const Branch *best = &search->best;
  Symmetry symmetry = {.transpose = transpose};
  memcpy(symmetry.rows, best->rows, SIDE);
  memcpy(symmetry.columns, best->column_at, SIDE);
  unsigned spare = best->labels;
  for (unsigned digit = 1; digit <= SIDE; digit++) {
    unsigned first = best->first_row_start[digit] + best->place_of[best->first_column[digit]];
    unsigned label = has(best->seen, digit) ? search->line[first] : ++spare;
    symmetry.labels[digit - 1] = (uint8_t)(label - 1);
  }
  return symmetry;
}

Symmetry canonical_form(Grid to, Grid from) {
  assert(is_9x9(from.shape) && is_9x9(to.shape));
  View views[2] = {0};
  look_at(from, views);
  Search search = {0};
  fork_on_stacks(&search, views);
  for (unsigned cell = 0; cell < CELLS; cell++)
    grid_set(to, cell, search.line[cell] == BLANK ? ALL : digit_bit(search.line[cell] - 1U));
  return symmetry_of(&search, search.best.view == &views[1]);
}
