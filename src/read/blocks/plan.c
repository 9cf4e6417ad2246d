/* The rules that keep a missing or stray row from shifting cells into the next puzzle. A grid is as
 * tall as most of its rows are wide, and it ends at a gap or at the end of the rows. Where grids
 * follow each other without gaps, clashes show when the count has slipped. */
#include "read/blocks/plan.h"

#include "read/blocks/margins.h"

/* The first 7 rows vote, so a title such as "2024" and one damaged row lose. */
static size_t usual_width(const Run *run) {
  size_t sample = run->count < 7 ? run->count : 7, best = 0, best_votes = 0;
  for (size_t i = 0; i < sample; i++) {
    size_t votes = 0;
    for (size_t j = 0; j < sample; j++)
      votes += width_at(run, j) == width_at(run, i) && !run->rows[j].cells.hollow;
    if (votes > best_votes || !best) {
      best = width_at(run, i);
      best_votes = votes;
    }
  }
  return best;
}

/* Do the rows with values use this sign as their blank? True if there are no such rows. */
static bool uses_blank(const Run *run, char sign) {
  bool any_values = false;
  for (size_t i = 0; i < run->count; i++) {
    any_values |= !run->rows[i].cells.hollow;
    for (size_t column = 0; !run->rows[i].cells.hollow && column < width_at(run, i); column++)
      if (token_at(run, i, column)->text[0] == sign)
        return true;
  }
  return !any_values;
}

static bool is_ruled_line(const Run *run, size_t row) {
  return is_padding_row(run, row) && (width_at(run, row) != usual_width(run) ||
                                      !uses_blank(run, token_at(run, row, 0)->text[0]));
}

static void drop_ruled_lines(Run *run) {
  for (size_t i = 1; i < run->count;) {
    if (!is_ruled_line(run, i)) {
      i++;
      continue;
    }
    Gap above = run->rows[i].gap;
    run->count--;
    memmove(&run->rows[i], &run->rows[i + 1], (run->count - i) * sizeof *run->rows);
    if (i < run->count)
      run->rows[i].gap = above || run->rows[i].gap ? GAP_WIDE : GAP_RULED;
  }
}

/* Skips one row after each `band` of them. */
static void take_rows(const Run *run, size_t first, size_t band, Plan *plan) {
  for (size_t i = 0; i < plan->side; i++)
    plan->rows[i] = &run->rows[first + i + i / band];
  plan->kind = PLAN_GRID;
  plan->taken = (size_t)(plan->rows[plan->side - 1] - run->rows) + 1;
  assert(plan->taken <= run->count);
}

void plan_first_rows(const Run *run, size_t side, Plan *plan) {
  *plan = (Plan){.width = side, .side = side};
  take_rows(run, 0, side, plan);
}

static bool is_padding_at(const Run *run, size_t count, size_t row) {
  return row == count || (row < count && is_padding_row(run, row));
}

/* Among rows of empty cells: bands with such a row between them, or a grid with some around it. */
static bool plan_among_padding(const Run *run, size_t count, Plan *plan) {
  Shape shape;
  size_t side = plan->side, fits = 0, first = 0;
  if (!shape_for_side((unsigned)side, &shape))
    return false;
  for (size_t start = 0; start < count; start++) {
    bool banded = !run->rows[1].gap; /* and not a table with an empty heading */
    for (size_t band = 1; band <= shape.box_width; band++)
      banded &= is_padding_at(run, count, start + band * (shape.box_height + 1) - 1);
    if (banded) {
      take_rows(run, start, shape.box_height, plan);
      return true;
    }
    if (is_padding_at(run, count, start + side)) {
      first = fits ? first : start;
      fits++;
    }
    if (!is_padding_at(run, count, start))
      break;
  }
  if (fits)
    take_rows(run, first, side, plan);
  if (fits > 1)
    plan->kind = PLAN_AMBIGUOUS;
  return fits;
}

/* Without gaps, the place where the next grid begins shows how many rows this one has. Two grids
 * that both could own the row between them are refused together. */
static void plan_unbroken_run(const Run *run, size_t count, Plan *plan) {
  size_t side = plan->side, left = plan->first_column;
  assert(side > 0);
  bool is_whole_grids = count % side == 0 && (run->ended || count < run->count);
  take_rows(run, 0, side, plan);
  if (is_whole_grids)
    return;
  bool plausible = is_plausible_grid(run, 0, side, left);
  if (plausible && is_plausible_grid(run, side, side, left))
    return;
  for (size_t rows = side - 1; rows <= side + 1; rows += 2)
    if (rows + side <= count && is_plausible_grid(run, rows, side, left)) {
      plan->kind = PLAN_MISCOUNT;
      plan->taken = plausible ? rows + side : rows;
    }
}

static bool is_only_padding(const Run *run, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!is_padding_row(run, i))
      return false;
  return true;
}

void plan_run(Run *run, Plan *plan) {
  *plan = (Plan){.kind = PLAN_SKIP, .taken = 1};
  if (is_ruled_line(run, 0))
    return;
  drop_ruled_lines(run);
  size_t width = usual_width(run), count = grid_height(run, 0, width);
  if (is_only_padding(run, count) && count != width) {
    plan->taken = count;
    return;
  }
  plan->kind = PLAN_LINE;
  if (count == 1 || rows_are_small_puzzles(run, count) || heads_a_grid(run, width))
    return;
  plan->width = width;
  bool clear = find_columns(run, plan);
  count = grid_height(run, 0, plan->side);
  plan->kind = PLAN_MISCOUNT;
  plan->taken = count;
  if (count == plan->side)
    take_rows(run, 0, plan->side, plan);
  else if (count > plan->side && !plan_among_padding(run, count, plan) && count > plan->side + 1)
    plan_unbroken_run(run, count, plan);
  if (!clear && plan->kind == PLAN_GRID)
    plan->kind = PLAN_AMBIGUOUS;
}
