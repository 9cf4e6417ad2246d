#include "read/blocks/rows.h"

#include "read/blocks/homemade.h"
#include "read/blocks/plan.h"
#include "read/blocks/spaced.h"
#include "read/cells/likeness.h"
#include "read/cells/patches.h"

/* Two frames with empty lines between them. */
enum { MOST_GAP_LINES = 4 };

static LineKind split_line(Cutter *cutter, Line line, RunRow *row) {
  *row = (RunRow){.start = line.text.at, .end = line.end};
  return split_row(line.text, cutter->options->symbols, &cutter->tokens, &row->cells);
}

/* The usual case, which needs no looking further: as many even rows as they are wide, with regular
 * gaps and no clash, and nothing that could be a label or a margin. */
static bool is_surely_whole(const Run *run) {
  size_t side = run->count;
  Tokens top = row_tokens(run, 0);
  if (top.count != side || side < MIN_SIDE || !band_height(run, side) || tokens_ascend(top) ||
      tokens_ascend(tokens_slice(top, 1, side - 1)) || rows_are_small_puzzles(run, side))
    return false;
  for (size_t row = 0; row < side; row++)
    if (is_padding_row(run, row) || !token_at(run, row, 0)->text[0] ||
        !token_at(run, row, width_at(run, row) - 1)->text[0])
      return false;
  return is_plausible_grid(run, 0, side, 0);
}

/* "---" ends the rows, except where it can only be the line between two bands. */
static bool parts_bands(const Run *run) {
  Shape shape;
  return shape_for_side((unsigned)width_at(run, 0), &shape) && run->count < shape.side &&
         run->count % shape.box_height == 0;
}

/* Adds the rows below the first. True if they are surely one grid. */
static bool gather(Cutter *cutter, Run *run) {
  size_t widest = width_at(run, 0), gap_lines = 0;
  Gap gap = GAP_NONE;
  Line line = {.end = run->rows->end};
  while (run->count < 2 * widest + 4) {
    assert(run->count < MOST_ROWS);
    cutter->window.keeps_puzzle_waiting |= run->count + 1 >= widest;
    if (!peek_line(cutter, line.end, &line) || (is_divider(line.text) && !parts_bands(run)))
      break;
    RunRow *row = &run->rows[run->count];
    LineKind kind = split_line(cutter, line, row);
    if (kind == LINE_TEXT || (kind != LINE_ROW && gap_lines++ == MOST_GAP_LINES))
      break;
    if (kind != LINE_ROW) {
      gap = kind == LINE_RULED && gap_lines == 1 ? GAP_RULED : GAP_WIDE;
      continue;
    }
    row->gap = gap;
    gap = GAP_NONE;
    gap_lines = 0;
    widest = row->cells.width > widest ? row->cells.width : widest;
    run->count++;
    if (is_surely_whole(run))
      return true;
  }
  run->ended = run->count < 2 * widest + 4;
  return false;
}

static Tokens cells_of(const Run *run, const Plan *plan, size_t row) {
  Tokens tokens = row_tokens(run, (size_t)(plan->rows[row] - run->rows));
  size_t first = plan->first_column < tokens.count ? plan->first_column : tokens.count;
  size_t count = tokens.count - first;
  return tokens_slice(tokens, first, count < plan->side ? count : plan->side);
}

/* Do most rows write their blanks out? One 0 does not tell, since it may be a value. */
static bool writes_blanks(const Run *run, const Plan *plan) {
  size_t written = 0, unwritten = 0;
  for (size_t i = 0; i < plan->side; i++) {
    size_t blanks;
    char blank = commonest_blank(cells_of(run, plan, i), &blanks);
    written += blank && (blank != '0' || blanks > 1);
    unwritten += !blank && blanks;
  }
  return written >= unwritten;
}

/* Where blanks are written out, empty places at the end of a row are no cells. Elsewhere they are,
 * and one too many may have pushed the others along. */
static void check_width(const Run *run, const Plan *plan, const RunRow *row, bool written_blanks,
                        Damage *damage) {
  Tokens tokens = row_tokens(run, (size_t)(row - run->rows));
  size_t needed = plan->first_column + plan->side, found = tokens.count;
  size_t fewest = written_blanks && (row->cells.by_position || found < plan->width) ? 1 : needed;
  if (written_blanks || found <= plan->width)
    while (found > fewest && !tokens.items[found - 1].text[0])
      found--;
  if (found != needed)
    note_damage(damage, tokens.items[found > needed ? needed : found - 1].at,
                "this row has %zu cells, but the others have %zu%s", found, needed,
                found < needed ? "; write each blank as 0 or a dot" : "");
}

/* A frame shows the boxes if its stacks and its bands agree on them. */
static Shape drawn_shape(const Run *run, const Plan *plan) {
  size_t height = plan->taken == plan->side ? band_height(run, plan->side) : 0;
  if (height < 2 || height == plan->side)
    return (Shape){0};
  for (size_t i = 0; i < plan->side; i++)
    if (plan->rows[i]->cells.stacks != height)
      return (Shape){0};
  return shape_of((unsigned)height, (unsigned)(plan->side / height));
}

static void take_grid(const Run *run, const Plan *plan, bool is_even, Block *block) {
  bool written_blanks = is_even || writes_blanks(run, plan);
  block->grids->size = 0;
  for (size_t i = 0; i < plan->side; i++) {
    check_width(run, plan, plan->rows[i], written_blanks, &block->damage);
    push_tokens(block->grids, cells_of(run, plan, i));
  }
  block->grid_count = 1;
  block->drawn = drawn_shape(run, plan);
}

static Evidence weigh_rows(const Run *run, const Plan *plan, size_t count, const char *symbols) {
  Evidence evidence = {0};
  for (size_t i = 0; i < count; i++) {
    Tokens row = row_tokens(run, i);
    size_t labels = plan->first_column < row.count ? plan->first_column : 0;
    weigh_cells(&evidence, tokens_slice(row, labels, row.count - labels),
                plan->side < 9 ? 9 : plan->side, symbols);
  }
  return evidence;
}

static size_t count_uneven(const Run *run, const Plan *plan) {
  size_t uneven = 0;
  for (size_t i = 0; i < plan->taken; i++)
    uneven += width_at(run, i) != plan->width;
  return uneven;
}

/* A whole grid may repeat digits. Lines of code or of a listing may also be as many as one of them
 * is wide, but they are seldom even. */
static bool rows_show_puzzle(const Cutter *cutter, const Run *run, const Plan *plan) {
  const char *symbols = cutter->options->symbols;
  size_t side = plan->side, rows = plan->taken;
  Evidence all = weigh_rows(run, plan, rows, symbols), top = weigh_rows(run, plan, 1, symbols);
  bool has_shape = is_puzzle_size(side * side), is_ragged = 4 * count_uneven(run, plan) > rows + 1;
  if (plan->kind == PLAN_GRID && has_shape)
    return (is_ragged ? 20 : 2) * all.strays <= all.values + all.repeats + all.blanks;
  bool most_rows = 3 * rows >= 2 * side;
  if (2 * top.strays > top.cells || side < MIN_SIDE ||
      (cutter->options->holds_answers && !most_rows))
    return false;
  bool nearly_whole = most_rows || (side == 9 && all.values);
  if (side == 9 && rows >= 8)
    all.repeats = 0;
  return (has_shape || nearly_whole) && shows_puzzle(all, nearly_whole);
}

/* Without its gaps, a samurai has rows of 18, 21 and 9 cells. */
static bool has_rows_of_samurai(const Run *run) {
  return run->count >= SAMURAI_SIDE && width_at(run, 0) == 18 && width_at(run, 6) == SAMURAI_SIDE &&
         width_at(run, 9) < 18 && width_at(run, SAMURAI_SIDE - 1) == 18;
}

static bool follows_grid(const Cutter *cutter, const Run *run) {
  return cutter->state.grid_end == run->rows->start && cutter->state.grid_side == width_at(run, 0);
}

/* Would these rows be whole with the last row of the grid above? Then that may be the short one. */
static bool could_borrow_row(Cutter *cutter, const Run *run, size_t side) {
  Shape shape;
  RunRow borrowed;
  if (!shape_for_side((unsigned)side, &shape) ||
      split_line(cutter, line_at(cutter, cutter->state.grid_last_row), &borrowed) != LINE_ROW)
    return true;
  run->scratch->size = 0;
  push_tokens(run->scratch, tokens_slice(tokens_of(run->tokens), borrowed.cells.first, side));
  for (size_t row = 0; row + 1 < side; row++)
    push_tokens(run->scratch, row_tokens(run, row));
  return run->scratch->size != shape.cells || !has_clash(tokens_of(run->scratch), shape);
}

/* A grid is cut as soon as it is whole. If the rows just below it then make none, the row too many
 * or too few may be its own. */
static void refuse_miscount(Cutter *cutter, const Run *run, size_t taken, size_t side,
                            Block *block) {
  block->spoils_last_grid =
      follows_grid(cutter, run) && (taken + 1 != side || could_borrow_row(cutter, run, side));
  note_damage(&block->damage, run->rows[taken - 1].start,
              "the grid that ends here has %zu rows of %zu cells, but needs %zu rows",
              taken + (block->spoils_last_grid ? side : 0), side, side);
}

/* "53..7." and "530070000" show a row of a grid, but "2024-01-15", "112233445" and labels do not.
 */
static bool is_stray_row(const Run *run) {
  Tokens row = row_tokens(run, 0);
  size_t blanks;
  bool dotted = commonest_blank(row, &blanks) == '.' && blanks > 2;
  Evidence evidence = {0};
  weigh_cells(&evidence, row, 9, NULL);
  return (row.count == 9 || (dotted && row.count >= 6 && row.count < FEWEST_CELLS - 1)) &&
         evidence.values > 1 && !evidence.strays && !evidence.repeats && !tokens_ascend(row) &&
         !tokens_ascend(tokens_slice(row, 1, row.count - 1));
}

static bool is_extra_row(const Cutter *cutter, const Run *run) {
  return follows_grid(cutter, run) && (run->count == 1 || run->rows[1].gap) &&
         !is_padding_row(run, 0) && !tokens_ascend(row_tokens(run, 0)) &&
         !has_repeated_value(row_tokens(run, 0));
}

/* Rows that are no grid are not gathered again from each of them, unless a grid may begin there. */
static bool pass_over(Cutter *cutter, const Run *run) {
  size_t count = 1;
  bool is_even = run->count > 2 && width_at(run, 0) == width_at(run, 1);
  for (; count + 2 < run->count && !run->rows[count].gap; count++)
    if (is_even ? width_at(run, count) != width_at(run, 0)
                : width_at(run, count) == width_at(run, count + 1))
      break;
  cutter->state.no_rows_until = run->rows[count - 1].end;
  return false;
}

static bool end_rows(Cutter *cutter, const Run *run, size_t taken, Block *block) {
  const RunRow *last = &run->rows[taken - 1];
  block->layout = LAYOUT_PACKED_ROWS;
  for (size_t i = 0; i < taken; i++)
    block->layout = run->rows[i].cells.bare ? block->layout : LAYOUT_OTHER;
  cutter->state.grid_end = *block->damage.problem ? 0 : last->end;
  cutter->state.grid_last_row = last->start;
  cutter->state.grid_side = last->cells.width == taken ? taken : 0;
  return end_block(block, BLOCK_GRIDS, last->end);
}

static bool cut_planned_rows(Cutter *cutter, Run *run, Block *block) {
  Plan plan;
  plan_run(run, &plan);
  if (plan.kind == PLAN_SKIP)
    return end_block(block, BLOCK_COMMENT, run->rows[plan.taken - 1].end);
  if (plan.kind == PLAN_LINE) {
    if (!is_stray_row(run) || cutter->state.above->cells)
      return false;
    note_damage(&block->damage, block->start,
                "found %zu cells, which are neither a whole puzzle nor a row of a whole grid",
                width_at(run, 0));
    return end_block(block, BLOCK_DAMAGE, run->rows->end);
  }
  bool is_clean = plan.kind == PLAN_GRID && !count_uneven(run, &plan);
  if (!is_clean && cut_cage_list(cutter, block))
    return true;
  if (plan.kind == PLAN_GRID)
    take_grid(run, &plan, false, block);
  bool is_map = is_clean && classify_map(tokens_of(block->grids), (Shape){0});
  if (is_map && cut_cage_list(cutter, block))
    return true;
  if (!is_map && !rows_show_puzzle(cutter, run, &plan)) {
    block->damage.problem[0] = '\0';
    block->drawn = (Shape){0};
    return pass_over(cutter, run);
  }
  if (plan.kind == PLAN_MISCOUNT)
    refuse_miscount(cutter, run, plan.taken, plan.side, block);
  else if (plan.kind == PLAN_AMBIGUOUS)
    note_damage(&block->damage, block->start,
                "cannot tell which empty rows or columns belong to the grid; delete those around "
                "it, or write its blanks as 0");
  return end_rows(cutter, run, plan.taken, block);
}

bool cut_rows(Cutter *cutter, Block *block) {
  if (block->start < cutter->state.no_rows_until)
    return false;
  if (cut_spaced_grid(cutter, block))
    return true;
  Run run;
  run.count = 1;
  run.tokens = &cutter->tokens;
  run.scratch = &block->grids[1];
  cutter->tokens.size = 0;
  Line line = line_at(cutter, block->start);
  LineKind kind = split_line(cutter, line, run.rows);
  if (kind != LINE_ROW)
    return kind == LINE_RULED && line.text.size >= 3 && end_block(block, BLOCK_COMMENT, line.end);
  if (gather(cutter, &run)) {
    Plan plan;
    plan_first_rows(&run, run.count, &plan);
    take_grid(&run, &plan, true, block);
    return end_rows(cutter, &run, run.count, block);
  }
  if (has_rows_of_samurai(&run)) {
    note_damage(&block->damage, block->start,
                "this seems to be a samurai, but one of its 21 rows has a cell too many or too "
                "few, or a given in a gap");
    return end_rows(cutter, &run, SAMURAI_SIDE, block);
  }
  if (is_extra_row(cutter, &run)) {
    refuse_miscount(cutter, &run, 1, width_at(&run, 0), block);
    return end_rows(cutter, &run, 1, block);
  }
  return cut_planned_rows(cutter, &run, block);
}
