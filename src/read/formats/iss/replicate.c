#include "read/formats/iss/replicate.h"

#include "base/base64.h"
#include "puzzle/extra_cells.h"

enum { MAX_COPIES = 10000, MAX_COPY_DEPTH = 16 };

static const IssItem replicate_item = {"Replicate", .example = "~Bg~R1C1.Thermo~R1C1~R1C2.End"};

static bool count_copy(IssParser *parser, Piece where, Piece items) {
  parser->copied_bytes += items.size;
  if (++parser->copies > MAX_COPIES)
    return iss_fail(parser, where, ".Replicate may make at most %d copies", MAX_COPIES);
  return parser->copied_bytes <= MAX_ISS_BYTES ||
         iss_fail(parser, where, "the copies of .Replicate are longer than 4 MB together");
}

static bool parse_origin(IssParser *parser, unsigned *origin) {
  if (parser->rest.size && !parse_unmoved_cell(parser, next_argument(parser), origin))
    return false;
  return !parser->rest.size || iss_expected(parser, parser->rest, "nothing more");
}

bool read_iss_copies(IssParser *parser, Piece arguments, Piece items, ReadItems *read_items) {
  parser->type = &replicate_item;
  parser->rest = arguments;
  Piece targets = next_argument(parser);
  Shift outer = parser->shift;
  unsigned origin = 0;
  if (!open_base64(&(Base64Reader){0}, targets.text, targets.size))
    return iss_expected(parser, targets, "the targets in base 64");
  if (!parse_origin(parser, &origin))
    return false;
  if (outer.depth == MAX_COPY_DEPTH)
    return iss_fail(parser, targets, ".Replicate may nest at most %d deep", MAX_COPY_DEPTH);
  CellGroup group = group_of_cell(draft_puzzle(parser->draft), (int)origin);
  if (outer.depth && outer.group != group.first)
    return iss_fail(parser, targets, "this origin is not in the group of the .Replicate around it");
  for (int bit = 0, from = (int)origin - group.first; bit < 6 * (int)targets.size; bit++) {
    if (!(base64_value(targets.text[bit / 6]) >> bit % 6 & 1))
      continue;
    int to = from + bit;
    if (to >= group.count)
      return iss_fail(parser, piece_from(targets, (size_t)bit / 6), "this target is off the grid");
    parser->shift = (Shift){outer.depth + 1, group.first,
                            outer.down + to / group.columns - from / group.columns,
                            outer.right + to % group.columns - from % group.columns};
    if (!count_copy(parser, targets, items) || !read_items(parser, items))
      return false;
  }
  parser->shift = outer;
  return true;
}

bool check_movable(IssParser *parser) {
  RuleKind kind = parser->type->kind;
  bool has_own_cells = kind > RULE_JIGSAW && kind < RULE_LITTLE_KILLER;
  bool is_bracket = parser->type->form == FORM_GROUP || parser->type->form == FORM_END;
  return has_own_cells || is_bracket || !parser->shift.depth ||
         iss_fail(parser, parser->item, ".%s cannot stand within .Replicate", parser->type->name);
}
