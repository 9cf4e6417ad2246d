#include "puzzle/rule_words.h"

/* A # stands for the rule's value. The colours are those of write/fpuzzles.c. */
/* clang-format off */
static const char *const sentences[RULE_KINDS] = {
  [RULE_NO_BOXES] = "Each row, each column and each outlined region holds every digit once.",
  [RULE_DIAGONAL] = "Digits do not repeat on a marked diagonal.",
  [RULE_ANTI_KNIGHT] = "Cells a knight's move apart hold different digits.",
  [RULE_ANTI_KING] = "Cells a king's move apart hold different digits.",
  [RULE_DISJOINT] = "Disjoint groups: cells at the same place in their boxes hold different digits.",
  [RULE_NONCONSECUTIVE] = "Cells that share an edge do not hold consecutive digits.",
  [RULE_NO_DIFFERENCE] = "Cells that share an edge without a dot do not hold consecutive digits.",
  [RULE_NO_RATIO] = "Cells that share an edge without a dot are not in the ratio 1:#.",
  [RULE_NO_XV] = "Cells that share an edge without an X or a V add up to neither 10 nor 5.",
  [RULE_DIFFERENT] = "Digits do not repeat in a shaded extra region.",
  [RULE_CAGE] = "Digits in a killer cage do not repeat, and add up to the sum in its corner, if it has one.",
  [RULE_DIGITS] = "A cell with a grey disc is odd, one with a grey square is even, and one with small digits holds one of those.",
  [RULE_QUADRUPLE] = "The digits in a quadruple circle are among the four cells around it.",
  [RULE_MINIMUM] = "A minimum cell, whose chevrons point in, is below each neighbour without that mark.",
  [RULE_MAXIMUM] = "A maximum cell, whose chevrons point out, is above each neighbour without that mark.",
  [RULE_CLONE] = "Two grey clones of one shape hold the same digits in the same places.",
  [RULE_ROW_INDEXER] = "A row indexer names the row where its column holds the number of its own row.",
  [RULE_COLUMN_INDEXER] = "A column indexer names the column where its row holds the number of its own column.",
  [RULE_DIFFERENCE] = "Digits at a white dot differ by 1, or by the number in it.",
  [RULE_RATIO] = "At a black dot one digit is twice the other, or so many times as the dot says.",
  [RULE_XV] = "Digits add up to 10 at an X, and to 5 at a V.",
  [RULE_THERMO] = "Digits on a grey thermometer increase from the bulb.",
  [RULE_SLOW_THERMO] = "Digits on a pale blue slow thermometer never decrease from the bulb.",
  [RULE_RENBAN] = "A pink renban line holds a run of consecutive digits, in any order.",
  [RULE_WHISPER] = "Neighbours on a green whisper line differ by at least #.",
  [RULE_PALINDROME] = "A grey palindrome line reads the same from either end.",
  [RULE_BETWEEN] = "Digits on a between line lie strictly between those in its grey rings.",
  [RULE_ENTROPIC] = "Any three successive digits on a peach entropic line are a low, a middle and a high one.",
  [RULE_MODULAR] = "Any three successive digits on a teal modular line leave different remainders when divided by 3.",
  [RULE_ARROW] = "Digits on an arrow add up to the number in its circle or pill.",
  [RULE_DOUBLE_ARROW] = "Digits on a red double arrow add up to the sum of its two rings.",
  [RULE_ZIPPER] = "Digits equally far from the middle of a purple zipper line have one sum, which a middle cell holds.",
  [RULE_REGION_SUM] = "Each stretch of a blue region sum line within one region has the same sum.",
  [RULE_LITTLE_KILLER] = "A little killer clue outside the grid is the sum of the diagonal that it points along.",
  [RULE_SANDWICH] = "A black sandwich clue outside the grid is the sum of the digits between the lowest and the highest.",
  [RULE_X_SUM] = "A purple X-sum clue outside the grid is the sum of the first X digits, where X is the first.",
  [RULE_SKYSCRAPER] = "A green skyscraper clue outside the grid counts the digits that are higher than all before them.",
};
/* clang-format on */

void print_rule_in_words(Buffer *text, RuleKind kind, int value) {
  for (const char *letter = sentences[kind]; letter && *letter; letter++)
    if (*letter == '#')
      buffer_printf(text, "%d", value);
    else
      buffer_put(text, *letter);
}
