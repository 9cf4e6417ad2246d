#include "read/layouts/variants/parts.h"

bool add_parts(Draft *draft, RuleKind kind, const PartCell *cells) {
  bool taken[MAX_RULE_CELLS] = {false};
  for (unsigned first = 0; first < draft->shape.cells; first++) {
    if (taken[first] || cells[first].label == NO_PART)
      continue;
    Rule rule = {.kind = (uint16_t)kind};
    for (unsigned cell = first; cell < draft->shape.cells; cell++) {
      if (cells[cell].label != cells[first].label)
        continue;
      if (cells[cell].sum && rule.value && cells[cell].sum != rule.value)
        return note_fault(draft, cells[cell].where, "this cage has two sums");
      taken[cell] = true;
      rule.cells[rule.size++] = (uint8_t)cell;
      rule.value = cells[cell].sum ? cells[cell].sum : rule.value;
    }
    draft->item = cells[first].where;
    if (kind == RULE_JIGSAW && rule.size != draft->shape.side)
      return note_fault(draft, draft->item, "the region of r%uc%u has %d cells, but needs %u",
                        first / draft->shape.side + 1, first % draft->shape.side + 1, rule.size,
                        draft->shape.side);
    if (!add_rule(draft, &rule))
      return false;
  }
  return true;
}

void accept_draft(Reader *reader, Origin origin, Piece line, Draft *draft) {
  reader->chunk->out_of_memory |= draft->rules.failed || draft->problem.failed;
  if (draft->problem.size)
    reject(reader, origin, (Place){line.place.line, (uint32_t)draft->problem_offset}, "%s",
           buffer_string(&draft->problem));
  else
    add_variant(reader, origin, (Puzzle){{draft->shape, draft->allowed}, draft_rules(draft)});
  draft_free(draft);
}
