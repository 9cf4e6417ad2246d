/* The items of a group are read like any others, as rules of the draft. At the .End of an .Or, its
 * rules become the parts of one rule. Each item directly within it is one option, so if an item
 * gives several rules, those first become one RULE_AND. That is all that an .And needs. */
#include "read/formats/iss/groups.h"

static IssGroup *innermost(IssParser *parser) { return &parser->groups[parser->depth - 1]; }

/* A .Replicate is one item, whatever it copies. */
static bool is_directly_in_group(IssParser *parser) {
  return parser->depth && innermost(parser)->shift_depth == parser->shift.depth;
}

static bool has_form(const IssParser *parser, IssForm form) {
  return parser->type && parser->type->form == form;
}

/* ISS takes nothing there that is about the whole grid. An unknown item is dealt with elsewhere. */
static bool may_be_in_group(const IssParser *parser) {
  if (!parser->type)
    return !piece_equals(parser->name, "SearchPriority");
  return parser->type->kind > RULE_JIGSAW && parser->type->kind != RULE_KINDS;
}

static bool open_group(IssParser *parser) {
  if (parser->depth == MAX_NESTING)
    return iss_fail(parser, parser->item, "groups nest at most %d deep", MAX_NESTING);
  size_t first = draft_rules(parser->draft).count;
  parser->groups[parser->depth++] =
      (IssGroup){parser->type->kind, parser->item, parser->shift.depth, first, first};
  return true;
}

bool begin_iss_item(IssParser *parser) {
  if (is_directly_in_group(parser) && !has_form(parser, FORM_END)) {
    if (!may_be_in_group(parser))
      return iss_fail(parser, parser->item,
                      "\".%.*s\" cannot stand within a group; is an .End missing?",
                      (int)parser->name.size, parser->name.text);
    innermost(parser)->first_of_last = draft_rules(parser->draft).count;
  }
  return !has_form(parser, FORM_GROUP) || open_group(parser);
}

/* Clues in different lists do not compete for a place. */
static void forget_places(IssParser *parser, size_t first) {
  for (size_t i = first; i < draft_rules(parser->draft).count; i++)
    parser->is_placed[i] = false;
}

/* One rule needs no group around it. */
static bool join_rules(IssParser *parser, size_t first, RuleKind kind) {
  forget_places(parser, first);
  return draft_rules(parser->draft).count == first + 1 ||
         group_rules(parser->draft, parser->item.at, first, kind);
}

static bool close_group(IssParser *parser) {
  if (!parser->depth)
    return iss_fail(parser, parser->item, "this .End closes no group");
  IssGroup group = parser->groups[--parser->depth];
  forget_places(parser, group.first_rule);
  return group.kind != RULE_OR || join_rules(parser, group.first_rule, RULE_OR);
}

/* An unknown item gives no rules, so as an option it always holds, and binds nothing. */
bool end_iss_item(IssParser *parser) {
  if (has_form(parser, FORM_GROUP))
    return true;
  if (has_form(parser, FORM_END) && !close_group(parser))
    return false;
  return !is_directly_in_group(parser) || innermost(parser)->kind != RULE_OR ||
         join_rules(parser, innermost(parser)->first_of_last, RULE_AND);
}

bool end_iss_groups(IssParser *parser) {
  if (parser->depth)
    return iss_fail(parser, innermost(parser)->item, "this group has no .End");
  Rules rules = draft_rules(parser->draft);
  bool no_dots = has_rule(rules, RULE_NO_DIFFERENCE) || has_rule(rules, RULE_NO_RATIO);
  if ((no_dots && has_mark_as_part(rules, false)) ||
      (has_rule(rules, RULE_NO_XV) && has_mark_as_part(rules, true)))
    return note_problem(
        parser->draft, 0,
        "a dot, X or V within an .Or has no clear meaning if all of them are given");
  return true;
}

size_t first_iss_sibling(const IssParser *parser) {
  if (!parser->depth)
    return 0;
  const IssGroup *group = &parser->groups[parser->depth - 1];
  return group->kind == RULE_OR ? group->first_of_last : group->first_rule;
}

bool is_in_choice(const IssParser *parser) {
  for (int i = 0; i < parser->depth; i++)
    if (parser->groups[i].kind == RULE_OR)
      return true;
  return false;
}
