#include "puzzle/iss_items.h"

#include "puzzle/rules/rules.h"

#include <assert.h>

static const char line[] = "~R1C1~R1C2~R1C3", two_cells[] = "~R1C1~R1C2";

const IssItem iss_items[] = {
    {"", FORM_GIVEN, RULE_DIGITS, 0, "~R1C1_5"},
    {"Given", FORM_GIVEN, RULE_DIGITS, 0, "~R1C1_5"},
    {"Shape", FORM_SHAPE, RULE_KINDS, 0, "~6x6"},
    {"RegionSize", FORM_SHAPE, RULE_KINDS, 0, "~6"},
    {"RegionSameValues", FORM_SHAPE, RULE_KINDS, 0, ""},
    {"Var", FORM_SHAPE, RULE_KINDS, 0, "~X~label~3"},
    {"NoBoxes", FORM_BARE, RULE_NO_BOXES, 0, ""},
    {"Diagonal", FORM_NUMBER, RULE_DIAGONAL, 0, "~1 or .Diagonal~-1"},
    {"AntiKnight", FORM_BARE, RULE_ANTI_KNIGHT, 0, ""},
    {"AntiKing", FORM_BARE, RULE_ANTI_KING, 0, ""},
    {"DisjointSets", FORM_BARE, RULE_DISJOINT, 0, ""},
    {"Windoku", FORM_BARE, RULE_WINDOKU, 0, ""},
    {"AntiConsecutive", FORM_BARE, RULE_NONCONSECUTIVE, 0, ""},
    {"StrictKropki", FORM_STRICT_KROPKI, RULE_NO_DIFFERENCE, 1, ""},
    {"StrictXV", FORM_BARE, RULE_NO_XV, 0, ""},
    {"GlobalEntropy", FORM_BARE, RULE_GLOBAL_ENTROPY, 0, ""},
    {"GlobalMod", FORM_BARE, RULE_GLOBAL_MOD, 0, ""},
    {"DutchFlatmates", FORM_BARE, RULE_FLATMATES, 0, ""},
    {"AntiTaxicab", FORM_BARE, RULE_ANTI_TAXICAB, 0, ""},
    {"Jigsaw", FORM_JIGSAW, RULE_JIGSAW, 0, "~AAABACBBDCCBDDDC"},
    {"AllDifferent", FORM_CELLS, RULE_DIFFERENT, 0, line},
    {"Cage", FORM_NUMBER_CELLS, RULE_CAGE, 0, "~12~R1C1~R1C2"},
    {"Sum", FORM_SUM, RULE_SUM, 0, "~12~R1C1~R1C2"},
    {"Quad", FORM_QUAD, RULE_QUADRUPLE, 0, "~R1C1~3~4"},
    {"ContainAtLeast", FORM_CONTAINS, RULE_QUADRUPLE, 0, "~3_4~R1C1~R1C2~R1C3"},
    {"ContainAtLeast", FORM_COUNTS, RULE_CONTAINS, 0, "~3_4~R1C1~R1C2~R1C3"},
    {"ContainExact", FORM_COUNTS, RULE_CONTAINS_EXACTLY, 0, "~3_4~R1C1~R1C2~R1C3"},
    {"LookAndSay", FORM_LOOK_AND_SAY, RULE_LOOK_AND_SAY, 0, "~1304~R1C1~R1C2~R1C3"},
    {"CountingCircles", FORM_CELLS, RULE_COUNTING_CIRCLES, 0, line},
    {"CountDistinct", FORM_CELLS, RULE_COUNT_DISTINCT, 0, line},
    {"SameValues", FORM_NUMBER_CELLS, RULE_SAME_VALUES, 0, "~2~R1C1~R1C2~R4C4~R5C4"},
    {"EqualSum", FORM_SEGMENTS, RULE_EQUAL_SUM, 0, "~R1C1~R1C2~-~R4C4"},
    {"RellikCage", FORM_NUMBER_CELLS, RULE_RELLIK, 0, "~7~R1C1~R1C2"},
    {"EqualityCage", FORM_CELLS, RULE_EQUALITY, 0, two_cells},
    {"Indexing", FORM_INDEXING, RULE_ROW_INDEXER, 0, "~C~R1C1"},
    {"WhiteDot", FORM_TOUCHING, RULE_DIFFERENCE, 1, two_cells},
    {"BlackDot", FORM_TOUCHING, RULE_RATIO, 2, two_cells},
    {"X", FORM_TOUCHING, RULE_XV, 10, two_cells},
    {"V", FORM_TOUCHING, RULE_XV, 5, two_cells},
    {"GreaterThan", FORM_TOUCHING, RULE_GREATER, 0, two_cells},
    {"Thermo", FORM_CELLS, RULE_THERMO, 0, line},
    {"Renban", FORM_CELLS, RULE_RENBAN, 0, line},
    {"Whisper", FORM_NUMBER_CELLS, RULE_WHISPER, 5, "~5~R1C1~R1C2"},
    {"Palindrome", FORM_CELLS, RULE_PALINDROME, 0, line},
    {"Between", FORM_CELLS, RULE_BETWEEN, 0, line},
    {"Entropic", FORM_CELLS, RULE_ENTROPIC, 0, line},
    {"Modular", FORM_NUMBER_CELLS, RULE_MODULAR, 0, "~3~R1C1~R1C2~R1C3"},
    {"Pair", FORM_PAIR, RULE_PAIRS, 0, "~KEY~_NAME~R1C1~R1C2"},
    {"PairX", FORM_PAIR, RULE_PAIRS, 1, "~KEY~_NAME~R1C1~R1C2"},
    {"Binary", FORM_OLD_PAIR, RULE_PAIRS, 0, "~KEY~_NAME~R1C1~R1C2"},
    {"BinaryX", FORM_OLD_PAIR, RULE_PAIRS, 1, "~KEY~_NAME~R1C1~R1C2"},
    {"Arrow", FORM_CELLS, RULE_ARROW, 1, line},
    {"PillArrow", FORM_PILL, RULE_ARROW, 0, "~2~R1C1~R1C2~R2C2~R3C2"},
    {"DoubleArrow", FORM_CELLS, RULE_DOUBLE_ARROW, 0, line},
    {"Zipper", FORM_CELLS, RULE_ZIPPER, 0, line},
    {"RegionSumLine", FORM_CELLS, RULE_REGION_SUM, 0, line},
    {"Lockout", FORM_NUMBER_CELLS, RULE_LOCKOUT, 0, "~4~R1C1~R1C2~R1C3"},
    {"SumLine", FORM_LOOP, RULE_SUM_LINE, 0, "~10~R1C1~R1C2~R1C3"},
    {"Lunchbox", FORM_NUMBER_CELLS, RULE_LUNCHBOX, 0, "~5~R1C1~R1C2~R1C3"},
    {"ValueIndexing", FORM_CELLS, RULE_VALUE_INDEXING, 0, line},
    {"Regex", FORM_REGEX, RULE_REGEX, 0, "~MS4q~R1C1~R1C2"},
    {"NFA", FORM_NFA, RULE_NFA, 0, "~KEY~_NAME~R1C1~R1C2"},
    {"LittleKiller", FORM_LITTLE_KILLER, RULE_LITTLE_KILLER, 0, "~12~R1C3"},
    {"Sandwich", FORM_SANDWICH, RULE_SANDWICH, 0, "~12~R3"},
    {"XSum", FORM_BOTH_ENDS, RULE_X_SUM, 0, "~R3~12~20"},
    {"Skyscraper", FORM_BOTH_ENDS, RULE_SKYSCRAPER, 0, "~C3~2~4"},
    {"HiddenSkyscraper", FORM_BOTH_ENDS, RULE_HIDDEN_SKYSCRAPER, 0, "~C3~2~4"},
    {"NumberedRoom", FORM_BOTH_ENDS, RULE_NUMBERED_ROOM, 0, "~C3~2~4"},
    {"Or", FORM_GROUP, RULE_OR, 0, ".~R1C1_1.~R1C2_1.End"},
    {"And", FORM_GROUP, RULE_AND, 0, ".~R1C1_1.~R1C2_2.End"},
    {"End", FORM_END, RULE_KINDS, 0, ""},
    {0}};

const char iss_coordinates[] = "123456789abcdefg";

bool follow_diagonal(Rule *rule, Shape shape, unsigned cell) {
  if (cell >= grid_cells(shape))
    return false;
  Place at = place_of(shape, cell);
  bool top = !at.row, bottom = at.row == shape.rows - 1;
  bool left = !at.column, right = at.column == shape.columns - 1;
  if (bottom ? left || right : !(top || left || right))
    return false;
  int down = top || left ? 1 : -1, across = left || bottom ? 1 : -1;
  for (; cell_at(shape, at.row, at.column) != NO_CELL; at.row += down, at.column += across)
    rule->cells[rule->size++] = (uint16_t)cell_at(shape, at.row, at.column);
  return true;
}

bool has_symmetric_table(const Rule *rule) {
  assert(rule->kind == RULE_PAIRS);
  for (int a = 0; a < MAX_VARIANT_SIDE; a++)
    for (int b = 0; b < a; b++)
      if (!rule->numbers[MAX_VARIANT_SIDE * a + b] != !rule->numbers[MAX_VARIANT_SIDE * b + a])
        return false;
  return true;
}

bool share_iss_place(const Rule *a, const Rule *b) {
  if (a->kind != b->kind || a->size != b->size)
    return false;
  for (int i = 0; i < a->size; i++)
    if (!rule_has_cell(b, a->cells[i]))
      return false;
  bool has_a_side = a->kind >= RULE_X_SUM;
  return !has_a_side || a->cells[0] == b->cells[0];
}

bool has_mark_as_part(Rules rules, bool xv) {
  return xv ? has_part(rules, RULE_XV)
            : has_part(rules, RULE_DIFFERENCE) || has_part(rules, RULE_RATIO);
}

void print_pair_name(Buffer *text, RuleKind kind) {
  buffer_put(text, '_');
  for (const char *letter = rule_name(kind); *letter; letter++)
    buffer_put(text, (char)(*letter == ' ' ? '-' : *letter));
}
