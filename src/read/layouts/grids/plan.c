/* The rules that keep a missing or stray row from shifting cells into the next puzzle:
 * a grid is as tall as most of its rows are wide, and it ends at a gap or at the end of the rows.
 * Where grids follow each other without gaps, clashes show when the count has slipped. */
#include "read/layouts/grids/plan.h"

#include "read/layouts/grids/margins.h"

#include <assert.h>

/* The first 7 rows vote, so a title such as "2024" and one damaged row lose. */
static size_t usual_width(const Block *block) {
  size_t sample = block->count < 7 ? block->count : 7, best = 0, best_votes = 0;
  for (size_t i = 0; i < sample; i++) {
    size_t votes = 0;
    for (size_t j = 0; j < sample; j++)
      votes += block->rows[j].width == block->rows[i].width && !block->rows[j].hollow;
    if (votes > best_votes || !best) {
      best = block->rows[i].width;
      best_votes = votes;
    }
  }
  return best;
}

/* Do the rows with values use this sign as their blank? True if there are no such rows. */
static bool uses_blank(const Block *block, char sign) {
  bool any_values = false;
  for (size_t i = 0; i < block->count; i++) {
    any_values |= !block->rows[i].hollow;
    for (size_t column = 0; !block->rows[i].hollow && column < block->rows[i].width; column++)
      if (token_at(block, i, column)->text[0] == sign)
        return true;
  }
  return !any_values;
}

static bool is_ruled_line(const Block *block, size_t index) {
  const Row *row = &block->rows[index];
  return is_padding_row(block, row) && (row->width != usual_width(block) ||
                                        !uses_blank(block, token_at(block, index, 0)->text[0]));
}

static void drop_ruled_lines(Block *block) {
  for (size_t i = 1; i < block->count;) {
    if (!is_ruled_line(block, i)) {
      i++;
      continue;
    }
    Gap above = block->rows[i].gap;
    block->count--;
    memmove(&block->rows[i], &block->rows[i + 1], (block->count - i) * sizeof(Row));
    if (i < block->count)
      block->rows[i].gap = above || block->rows[i].gap ? GAP_WIDE : GAP_RULED;
  }
}

static void take_rows(const Block *block, size_t first, size_t band, Plan *plan) {
  for (size_t i = 0; i < plan->side; i++)
    plan->rows[i] = &block->rows[first + i + i / band];
  plan->kind = PLAN_GRID;
  plan->taken = (size_t)(plan->rows[plan->side - 1] - block->rows) + 1;
  assert(plan->taken <= block->count);
}

static bool is_padding_at(const Block *block, size_t count, size_t index) {
  return index == count || (index < count && is_padding_row(block, &block->rows[index]));
}

/* Among rows of empty cells: bands with such a row between them, or a grid with some around it. */
static bool plan_among_padding(const Block *block, size_t count, Plan *plan) {
  Shape shape;
  size_t side = plan->side, fits = 0, first = 0;
  if (!shape_for_side((unsigned)side, &shape))
    return false;
  for (size_t start = 0; start < count; start++) {
    bool banded = !block->rows[1].gap; /* and not a table with an empty heading */
    for (size_t band = 1; band <= shape.box_width; band++)
      banded &= is_padding_at(block, count, start + band * (shape.box_height + 1) - 1);
    if (banded) {
      take_rows(block, start, shape.box_height, plan);
      return true;
    }
    if (is_padding_at(block, count, start + side)) {
      first = fits ? first : start;
      fits++;
    }
    if (!is_padding_at(block, count, start))
      break;
  }
  if (fits)
    take_rows(block, first, side, plan);
  if (fits > 1)
    plan->kind = PLAN_AMBIGUOUS;
  return fits;
}

/* Could `side` rows from `first` on be a puzzle, going by their columns and boxes? */
static bool is_plausible_grid(const Block *block, size_t first, const Plan *plan) {
  size_t side = plan->side, left = plan->first_column;
  Shape shape;
  if (first + side > block->count || !shape_for_side((unsigned)side, &shape))
    return false;
  for (size_t i = 0; i < side; i++)
    if (block->rows[first + i].width != plan->width)
      return false;
  for (size_t unit = 0; unit < side; unit++) {
    Token column[MAX_SIDE], box[MAX_SIDE];
    for (size_t i = 0; i < side; i++) {
      column[i] = *token_at(block, first + i, left + unit);
      box[i] = *token_at(block, first + unit - unit % shape.box_height + i / shape.box_width,
                         left + unit % shape.box_height * shape.box_width + i % shape.box_width);
    }
    if (has_repeated_value((Tokens){column, side}) || has_repeated_value((Tokens){box, side}))
      return false;
  }
  return true;
}

/* Without gaps, the place where the next grid begins shows how many rows this one has. Two grids
 * that both could own the row between them are refused together. */
static void plan_unbroken_run(const Block *block, size_t count, Plan *plan) {
  size_t side = plan->side;
  take_rows(block, 0, side, plan);
  if (count % side == 0 && (block->ended || count < block->count))
    return;
  bool plausible = is_plausible_grid(block, 0, plan);
  if (plausible && is_plausible_grid(block, side, plan))
    return;
  for (size_t rows = side - 1; rows <= side + 1; rows += 2)
    if (rows + side <= count && is_plausible_grid(block, rows, plan)) {
      plan->kind = PLAN_MISCOUNT;
      plan->taken = plausible ? rows + side : rows;
    }
}

static bool only_padding(const Block *block, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!is_padding_row(block, &block->rows[i]))
      return false;
  return true;
}

void plan_block(Block *block, Plan *plan) {
  *plan = (Plan){.kind = PLAN_SKIP, .taken = 1};
  if (is_ruled_line(block, 0))
    return;
  drop_ruled_lines(block);
  size_t width = usual_width(block), count = grid_height(block, 0, width);
  if (only_padding(block, count) && count != width) {
    plan->taken = count;
    return;
  }
  plan->kind = PLAN_LINE;
  if (count == 1 || are_small_puzzles(block->tokens, block->rows, count) ||
      heads_a_grid(block, width))
    return;
  plan->width = width;
  bool clear = find_columns(block, plan);
  count = grid_height(block, 0, plan->side);
  plan->kind = PLAN_MISCOUNT;
  plan->taken = count;
  if (count == plan->side)
    take_rows(block, 0, plan->side, plan);
  else if (count > plan->side && !plan_among_padding(block, count, plan) && count > plan->side + 1)
    plan_unbroken_run(block, count, plan);
  if (!clear && plan->kind == PLAN_GRID)
    plan->kind = PLAN_AMBIGUOUS;
}
