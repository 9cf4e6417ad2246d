/* Patterns in ISS text. They also stand in for the rules that ISS has only for nine digits. */
#pragma once

#include "puzzle/puzzle.h"

/* Begins with its "~". */
void print_iss_pattern(Buffer *text, const char *pattern);

/* Writes global entropy, global modulo or flatmates as .Regex. False for any other rule. */
bool spell_as_patterns(Buffer *text, Puzzle puzzle, const Rule *rule);
