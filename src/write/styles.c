#include "write/styles.h"

#include "base/escape.h"
#include "puzzle/rules/rules.h"

typedef struct {
  Drawing *draw; /* NULL: only the caption tells of it */
  Layer layer;
  Pen pen;
  const char *meaning; /* a # stands for the rule's value */
} Style;

/* Lines differ in width as well as in colour, so that one shows on another, and in grey print. */
/* clang-format off */
static const Style styles[RULE_KINDS] = {
  [RULE_EXTRA_CELLS] = {.meaning = "beside the grid; they and their rules are not drawn"},
  [RULE_NO_BOXES] = {.meaning = "the usual boxes do not count"},
  [RULE_ANTI_KNIGHT] = {.meaning = "cells a knight's move apart differ"},
  [RULE_ANTI_KING] = {.meaning = "cells that touch at a corner differ"},
  [RULE_DISJOINT] = {.meaning = "cells at the same place in their boxes differ"},
  [RULE_NONCONSECUTIVE] = {.meaning = "neighbours do not differ by 1"},
  [RULE_NO_DIFFERENCE] = {.meaning = "neighbours without a dot do not differ by #"},
  [RULE_NO_RATIO] = {.meaning = "neighbours without a dot are not in the ratio 1:#"},
  [RULE_NO_XV] = {.meaning = "neighbours without an X or a V add up to neither 10 nor 5"},
  [RULE_GLOBAL_ENTROPY] = {.meaning = "each 2x2 square has a low, a middle and a high digit"},
  [RULE_GLOBAL_MOD] = {.meaning = "each 2x2 square has all three remainders of a division by 3"},
  [RULE_FLATMATES] = {.meaning = "the middle digit has the lowest above it or the highest below"},
  [RULE_ANTI_TAXICAB] = {.meaning = "no digit recurs as many steps away as it is worth"},

  [RULE_WINDOKU] = {draw_windows, LAYER_SHADES, {"#00000020", 0}, "no repeats in a window"},
  [RULE_JIGSAW] = {draw_region, LAYER_SHADES, {0}, "no repeats"},
  [RULE_DIFFERENT] = {draw_region, LAYER_SHADES, {0}, "no repeats among cells of one colour"},
  [RULE_CLONE] = {draw_clone, LAYER_SHADES, {"#444", 22},
                  "two shapes with one letter have the same digits in the same places"},
  [RULE_ROW_INDEXER] = {draw_shade, LAYER_SHADES, {"#3c78e040", 0},
                        "names the row where its column has the number of its own row"},
  [RULE_COLUMN_INDEXER] = {draw_shade, LAYER_SHADES, {"#e0404040", 0},
                           "names the column where its row has the number of its own column"},
  [RULE_MINIMUM] = {draw_extreme, LAYER_SHADES, {"#00000018", 3},
                    "below its neighbours; its chevrons point in"},
  [RULE_MAXIMUM] = {draw_extreme, LAYER_SHADES, {"#00000030", 3},
                    "above its neighbours; its chevrons point out"},
  [RULE_CONTAINS] = {draw_region, LAYER_SHADES, {0}, "has the digits that the puzzle's file lists"},
  [RULE_CONTAINS_EXACTLY] = {draw_region, LAYER_SHADES, {0},
                             "has digits just as often as the puzzle's file lists them"},
  [RULE_LOOK_AND_SAY] = {draw_region, LAYER_SHADES, {0},
                         "has digits just as often as the puzzle's file says"},
  [RULE_COUNTING_CIRCLES] = {draw_region, LAYER_SHADES, {0},
                             "each digit says how often it occurs among these cells"},
  [RULE_COUNT_DISTINCT] = {draw_region, LAYER_SHADES, {0},
                           "the first cell says how many different digits the others have"},
  [RULE_SAME_VALUES] = {draw_region, LAYER_SHADES, {0}, "its sets have the same digits"},
  [RULE_EQUAL_SUM] = {draw_region, LAYER_SHADES, {0}, "its segments have the same sum"},

  [RULE_DIGITS] = {draw_allowed, LAYER_LINES, {"#00000030", 0},
                   "a disc is odd, a square is even, and small digits list the choices"},
  [RULE_DIAGONAL] = {draw_diagonal, LAYER_LINES, {"#34a8e0", 4}, "no repeats"},
  [RULE_THERMO] = {draw_thermometer, LAYER_LINES, {"#ccc", 28}, "digits rise from the bulb"},
  [RULE_SLOW_THERMO] = {draw_thermometer, LAYER_LINES, {"#b4cdf0", 20},
                        "digits never fall from the bulb"},
  [RULE_RENBAN] = {draw_stroke, LAYER_LINES, {"#e08ae8a0", 32},
                   "a run of consecutive digits, in any order"},
  [RULE_WHISPER] = {draw_numbered_stroke, LAYER_LINES, {"#58d858b0", 22},
                    "neighbours on it differ by at least #"},
  [RULE_PALINDROME] = {draw_stroke, LAYER_LINES, {"#909090a0", 16}, "the same from either end"},
  [RULE_ENTROPIC] = {draw_stroke, LAYER_LINES, {"#ffa878b0", 26},
                     "any three in a row are a low, a middle and a high digit"},
  [RULE_MODULAR] = {draw_numbered_stroke, LAYER_LINES, {"#20b8a8a0", 12},
                    "any # in a row leave different remainders when divided by #"},
  [RULE_PAIRS] = {draw_stroke, LAYER_LINES, {"#d8b020b0", 8},
                  "only the pairs of digits that the puzzle's file lists"},
  [RULE_ZIPPER] = {draw_stroke, LAYER_LINES, {"#a888e8a0", 14},
                   "digits equally far from the middle have one sum, which a middle cell shows"},
  [RULE_REGION_SUM] = {draw_stroke, LAYER_LINES, {"#48b0f0a0", 18},
                       "each stretch within one region has the same sum"},
  [RULE_BETWEEN] = {draw_ringed_ends, LAYER_LINES, {"#9aa8c0", 9},
                    "digits on it lie strictly between those in its rings"},
  [RULE_DOUBLE_ARROW] = {draw_ringed_ends, LAYER_LINES, {"#d07878", 5},
                         "digits on it add up to the sum of its two rings"},
  [RULE_ARROW] = {draw_arrow, LAYER_LINES, {"#888", 5},
                  "digits on it add up to the number in its circle or pill"},
  [RULE_LOCKOUT] = {draw_ringed_ends, LAYER_LINES, {"#5878d0", 7},
                    "its rings differ by at least #, and digits on it lie outside their range"},
  [RULE_SUM_LINE] = {draw_numbered_stroke, LAYER_LINES, {"#70a070a0", 10},
                     "splits into stretches that add up to #"},
  [RULE_LUNCHBOX] = {draw_numbered_stroke, LAYER_LINES, {"#c09060a0", 24},
                     "no repeats, and the digits between its lowest and its highest add up to #"},
  [RULE_VALUE_INDEXING] = {draw_arrow, LAYER_LINES, {"#40a0a0", 4},
                           "the second digit says how much further on the first one recurs"},
  [RULE_REGEX] = {draw_stroke, LAYER_LINES, {"#e07030a0", 6},
                  "its digits match this pattern"},
  [RULE_NFA] = {draw_stroke, LAYER_LINES, {"#7050c0a0", 6},
                "the automaton in the puzzle's file accepts its digits"},

  [RULE_RELLIK] = {draw_cage, LAYER_MARKS, {"#b02080", 2},
                   "no repeats, and none of its digits add up to its corner"},
  [RULE_EQUALITY] = {draw_cage, LAYER_MARKS, {"#2070b0", 2},
                     "no repeats, as many odd digits as even ones, and as many low as high"},
  [RULE_CAGE] = {draw_cage, LAYER_MARKS, {"#222", 2}, "no repeats, and the sum in its corner"},
  [RULE_SUM] = {draw_cage, LAYER_MARKS, {"#b83018", 2},
                "its digits, times any factors, add up to its corner; they may repeat"},
  [RULE_DIFFERENCE] = {draw_dot, LAYER_MARKS, {"#fff", 3},
                       "digits differ by 1, or by the number in it"},
  [RULE_RATIO] = {draw_dot, LAYER_MARKS, {"#000", 3},
                  "one digit is twice the other, or so many times as it says"},
  [RULE_XV] = {draw_xv, LAYER_MARKS, {"#000", 30}, "digits add up to 10 at an X, and 5 at a V"},
  [RULE_GREATER] = {draw_inequality, LAYER_MARKS, {"#000", 4}, "points to the smaller digit"},
  [RULE_QUADRUPLE] = {draw_quadruple, LAYER_MARKS, {"#000", 2},
                      "its digits are among the four around it"},
  [RULE_LITTLE_KILLER] = {draw_clue, LAYER_MARKS, {"#000", 36},
                          "the sum of the diagonal that it points along"},
  [RULE_SANDWICH] = {draw_clue, LAYER_MARKS, {"#000", 44},
                     "the sum of the digits between the lowest and the highest"},
  [RULE_X_SUM] = {draw_clue, LAYER_MARKS, {"#8030b0", 44},
                  "the sum of the first X digits, where X is the first"},
  [RULE_SKYSCRAPER] = {draw_clue, LAYER_MARKS, {"#187838", 44},
                       "how many digits are higher than all before them"},
  [RULE_HIDDEN_SKYSCRAPER] = {draw_clue, LAYER_MARKS, {"#b06010", 44},
                              "the first digit that is lower than one before it"},
  [RULE_NUMBERED_ROOM] = {draw_clue, LAYER_MARKS, {"#1060b0", 44},
                          "the digit in the Nth cell, where N is the first"},

  [RULE_OR] = {.meaning = "at least one of several rules that the puzzle's file lists"},
  [RULE_AND] = {.meaning = "all of several rules that the puzzle's file lists"},
};
/* clang-format on */

/* What tells custom lines of one kind apart: their setter's name for them, or else a pattern. */
static const char *own_name(const Rule *rule) {
  return rule->label ? rule->label : rule->kind == RULE_REGEX ? rule->text : NULL;
}

/* The first few such names each have a colour and a width. The rest share those of their kind. */
static Pen pen_of(Rules rules, const Rule *rule) {
  static const Pen pens[] = {{"#e8a000a0", 20}, {"#0078c8a0", 14}, {"#d03060a0", 9},
                             {"#00a070a0", 24}, {"#8048c0a0", 17}, {"#805020a0", 11},
                             {"#30c0d0a0", 27}, {"#404040a0", 6}};
  const char *names[COUNT_OF(pens)];
  size_t count = 0;
  for (size_t i = 0; own_name(rule) && i < rules.count && count < COUNT_OF(pens); i++) {
    const char *name = own_name(&rules.items[i]);
    bool is_new = name;
    for (size_t j = 0; j < count; j++)
      is_new &= !same_rule_text(names[j], name);
    if (same_rule_text(name, own_name(rule)))
      return pens[count];
    if (is_new)
      names[count++] = name;
  }
  return styles[rule->kind].pen;
}

/* Kind by kind, so that a rule looks the same wherever the file lists it. Extra cells are not
 * drawn, and neither is a rule that has one. */
void draw_rules(Canvas *canvas, Layer layer) {
  Rules rules = canvas->puzzle.rules;
  for (size_t kind = 0; kind < RULE_KINDS; kind++)
    for (size_t i = 0; styles[kind].draw && styles[kind].layer == layer && i < rules.count; i++)
      if (rules.items[i].kind == kind && is_on_grid(&rules.items[i], canvas->puzzle.grid.shape))
        styles[kind].draw(canvas, &rules.items[i], pen_of(rules, &rules.items[i]));
}

static bool is_explained_before(Rules rules, const Rule *rule) {
  bool by_value = strchr(styles[rule->kind].meaning, '#');
  for (const Rule *earlier = rules.items; earlier < rule; earlier++)
    if (earlier->kind == rule->kind && (!by_value || earlier->value == rule->value) &&
        same_rule_text(own_name(earlier), own_name(rule)))
      return true;
  return false;
}

static void print_meaning(Buffer *out, Rules rules, const Rule *rule) {
  const Style *style = &styles[rule->kind];
  bool is_told_by_colour = style->layer == LAYER_MARKS
                               ? style->draw == draw_clue || rule->kind == RULE_SUM
                               : style->draw != draw_clone && style->draw != draw_allowed;
  buffer_print(out, "<li>");
  if (style->pen.colour && is_told_by_colour)
    buffer_printf(out, "<i style=\"background:%s\"></i>", pen_of(rules, rule).colour);
  buffer_print(out, "<b>");
  print_markup(out, own_name(rule) ? own_name(rule) : rule_name(rule->kind));
  buffer_print(out, "</b>: ");
  for (const char *letter = style->meaning; *letter; letter++)
    if (*letter == '#')
      buffer_printf(out, "%d", rule->value);
    else
      buffer_put(out, *letter);
  buffer_print(out, "</li>\n");
}

void print_legend(Buffer *out, Rules rules) {
  if (!rules.count)
    return;
  buffer_print(out, "<ul>\n");
  for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++)
    if (!is_explained_before(rules, rule))
      print_meaning(out, rules, rule);
  buffer_print(out, "</ul>\n");
}
