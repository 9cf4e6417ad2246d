/* The rules in words, for somebody who plays the puzzle in SudokuPad. The writer of links puts
 * these sentences in the rules text. The reader knows them, and so need not doubt that text. */
#pragma once

#include "puzzle/rule.h"

#define CLASSIC_RULES_IN_WORDS "Normal sudoku rules apply."

/* Appends one sentence, or nothing for a rule that has none. */
void print_rule_in_words(Buffer *text, RuleKind kind, int value);
