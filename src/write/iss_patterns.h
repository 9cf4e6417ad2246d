/* Patterns in ISS text. They also stand in for the rules that ISS has only for nine digits. */
#pragma once

#include "puzzle/puzzle.h"

/* Begins with its "~". */
void print_iss_pattern(Buffer *text, const char *pattern);
