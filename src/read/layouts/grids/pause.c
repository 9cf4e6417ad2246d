#include "read/layouts/grids/pause.h"

#include "read/layouts/grids/plan.h"

bool is_whole_at_terminal(const Block *block) {
  Block trial = *block;
  Plan plan;
  plan_block(&trial, &plan);
  if (plan.kind == PLAN_LINE)
    return trial.count > 1 || fit_small_puzzle(row_tokens(block->tokens, block->rows));
  return plan.kind == PLAN_GRID || (plan.kind == PLAN_SKIP && plan.taken < trial.count) ||
         (plan.kind == PLAN_MISCOUNT && plan.taken < trial.count);
}

/* Another row would turn labels or a spreadsheet's padding out of the grid. */
static bool has_doubtful_row(const Block *block, const Plan *plan) {
  Tokens top = row_tokens(block->tokens, plan->rows[0]);
  if (tokens_ascend(top) || tokens_ascend((Tokens){top.items + 1, top.count - 1}))
    return true;
  for (size_t i = 0; i < plan->side; i++)
    if (is_padding_row(block, plan->rows[i]))
      return true;
  return false;
}

/* Empty columns beside a grid may yet turn out to be part of a larger one. Labels, or one delimiter
 * after cells that are all written, may not. */
static bool has_doubtful_column(const Block *block, const Plan *plan) {
  if (plan->width != plan->side + 1)
    return plan->width != plan->side;
  Tokens top = row_tokens(block->tokens, plan->rows[0]);
  if (plan->first_column && top.items->text[0])
    return false;
  for (size_t i = plan->first_column; i < plan->first_column + plan->side; i++)
    if (i >= top.count || !top.items[i].text[0])
      return true;
  return false;
}

/* A row is missing, and the first of the next grid stands in for it. */
static bool ends_in_stray_row(const Plan *plan) {
  return plan->rows[plan->side - 1]->gap > plan->rows[plan->side - 2]->gap &&
         plan->rows[plan->side - 1]->gap > plan->rows[1]->gap;
}

bool is_whole_in_pipe(const Block *block, bool after_gap) {
  Block rest = *block;
  Plan plan;
  rest.ended = true;
  for (plan_block(&rest, &plan); plan.taken < rest.count; plan_block(&rest, &plan)) {
    rest.count -= plan.taken;
    memmove(rest.rows, rest.rows + plan.taken, rest.count * sizeof(Row));
  }
  return plan.kind == PLAN_GRID && !ends_in_stray_row(&plan) &&
         !has_doubtful_column(&rest, &plan) && (after_gap || !has_doubtful_row(&rest, &plan));
}
