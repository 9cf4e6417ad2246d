#include "read/formats/draft.h"

#include "puzzle/rules/rules.h"
#include "read/text/notes.h"

void draft_free(Draft *draft) {
  RELEASE(draft->rules);
  clear_texts(&draft->rule_texts);
  buffer_free(&draft->title);
  buffer_free(&draft->author);
  buffer_free(&draft->rules_text);
  buffer_free(&draft->problem);
  buffer_free(&draft->unread);
  buffer_free(&draft->warning);
}

bool draft_lacks_memory(const Draft *draft) {
  return draft->out_of_memory || draft->rules.failed || draft->rule_texts.list.failed ||
         draft->title.failed || draft->author.failed || draft->rules_text.failed ||
         draft->problem.failed || draft->unread.failed || draft->warning.failed;
}

void start_draft(Draft *draft, Shape shape) {
  assert(shape.side >= FEWEST_DIGITS && shape.side <= MAX_SIDE);
  draft->shape = shape;
  grid_fill(draft_grid(draft), all_digits(shape));
}

Shape usual_shape(unsigned side) {
  Shape shape;
  return shape_for_side(side, &shape) ? shape : shape_of(1, side);
}

bool add_rule(Draft *draft, size_t offset, const Rule *rule) {
  const char *fault = rule_fault(rule, draft->shape);
  if (fault)
    return note_problem(draft, offset, "this %s makes no sense: %s", rule_name(rule->kind), fault);
  size_t automaton_size = 0;
  fault = measure_automaton(rule, draft->shape, &automaton_size);
  if (fault)
    return note_problem(draft, offset, "this %s cannot be used: %s", rule_name(rule->kind), fault);
  if (draft->rules.size + draft->part_count >= MAX_RULES)
    return note_problem(draft, offset, "a puzzle has at most %d rules", MAX_RULES);
  draft->weight += rule_weight(rule, draft->shape);
  if (draft->weight > MAX_RULES_WEIGHT)
    return note_problem(draft, offset, "a puzzle's rules may compare at most %d pairs of cells",
                        MAX_RULES_WEIGHT);
  draft->automata_size += automaton_size;
  if (draft->automata_size > MAX_AUTOMATA_SIZE)
    return note_problem(
        draft, offset,
        "a puzzle's automata may have at most %d states and arcs, each counted once "
        "for each cell of its line",
        MAX_AUTOMATA_SIZE);
  return PUSH(draft->rules, keep_rule(&draft->rule_texts, rule));
}

bool group_rules(Draft *draft, size_t offset, size_t first, RuleKind kind) {
  size_t count = draft->rules.size - first;
  if (!RESERVE(draft->rules, 1)) /* so that the parts stay where they are while they are copied */
    return false;
  Rule group = group_of(kind, (Rules){&draft->rules.items[first], count});
  draft->rules.size = first;
  draft->part_count += count;
  return add_rule(draft, offset, &group);
}

static bool is_box(const Rule *region, Shape shape) {
  for (int i = 1; i < region->size; i++)
    if (box_of_cell(shape, region->cells[i]) != box_of_cell(shape, region->cells[0]))
      return false;
  return true;
}

static bool has_region_for_each_box(Rules rules, Shape shape) {
  Digits boxes = 0;
  for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++) {
    if (rule->kind != RULE_JIGSAW)
      continue;
    if (is_box(rule, shape))
      boxes |= digit_bit(box_of_cell(shape, rule->cells[0]));
    else if (has_rule(rules, RULE_REGION_SUM)) /* which would follow the boxes, and not this one */
      return false;
  }
  return boxes == all_digits(shape);
}

static void use_boxes(Draft *draft, Shape shape) {
  size_t kept = 0;
  for (size_t i = 0; i < draft->rules.size; i++) {
    const Rule *rule = &draft->rules.items[i];
    if (rule->kind != RULE_NO_BOXES && !(rule->kind == RULE_JIGSAW && is_box(rule, shape)))
      draft->rules.items[kept++] = *rule;
  }
  assert(kept + shape.side < draft->rules.size);
  draft->rules.size = kept;
  draft->shape = shape;
}

void turn_regions_into_boxes(Draft *draft) {
  Rules rules = draft_rules(draft);
  unsigned side = draft->shape.side;
  if (!is_classic_shape(draft->shape) || !has_rule(rules, RULE_NO_BOXES) ||
      has_rule(rules, RULE_DISJOINT) || has_rule(rules, RULE_WINDOKU))
    return;
  for (unsigned height = 2; height < side; height++)
    if (side % height == 0 && has_region_for_each_box(rules, shape_of(height, side / height))) {
      use_boxes(draft, shape_of(height, side / height));
      return;
    }
}

bool note_problem(Draft *draft, size_t offset, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(&draft->problem, format, arguments);
  va_end(arguments);
  draft->problem_offset = offset;
  return false;
}

void note_unread(Draft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(&draft->unread, format, arguments);
  va_end(arguments);
}

void note_unknown_rule(Draft *draft, size_t offset, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(&draft->unread, format, arguments);
  va_end(arguments);
  if (!draft->has_unknown_rule)
    draft->problem_offset = offset;
  draft->has_unknown_rule = true;
}

void note_warning(Draft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_note_list(&draft->warning, format, arguments);
  va_end(arguments);
}
