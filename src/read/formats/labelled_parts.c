#include "read/formats/labelled_parts.h"

bool add_parts(Draft *draft, RuleKind kind, const PartCell *cells) {
  unsigned side = draft->shape.side;
  assert(side <= MAX_VARIANT_SIDE);
  bool taken[MAX_RULE_CELLS] = {false};
  for (unsigned first = 0; first < draft->shape.cells; first++) {
    if (taken[first] || cells[first].label == NO_PART)
      continue;
    Rule rule = {.kind = (uint16_t)kind};
    for (unsigned cell = first; cell < draft->shape.cells; cell++) {
      if (cells[cell].label != cells[first].label)
        continue;
      if (cells[cell].sum && rule.value && cells[cell].sum != rule.value)
        return note_problem(draft, cells[cell].offset, "this cage has two sums");
      taken[cell] = true;
      rule.cells[rule.size++] = (uint16_t)cell;
      rule.value = cells[cell].sum ? cells[cell].sum : rule.value;
    }
    if (kind == RULE_JIGSAW && rule.size != side)
      return note_problem(draft, cells[first].offset,
                          "the region of r%uc%u has %d cells, but needs %u", first / side + 1,
                          first % side + 1, rule.size, side);
    if (!add_rule(draft, cells[first].offset, &rule))
      return false;
  }
  return true;
}

bool add_both_diagonals(Draft *draft) {
  return add_rule(draft, 0, &(Rule){.kind = RULE_DIAGONAL, .value = 1}) &&
         add_rule(draft, 0, &(Rule){.kind = RULE_DIAGONAL, .value = -1});
}
