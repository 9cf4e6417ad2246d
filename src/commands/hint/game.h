/* hint --interactive: a game that keeps the grid and its candidates from one step to the next. */
#pragma once

#include "commands/hint/steps.h"

/* Obeys the lines that it reads from the descriptor `keyboard`, until the player quits. */
Stop play(Steps *steps, int keyboard);

/* Prints a hint's words in lines that fit on one screen with a 9x9 grid. */
void print_below_grid(Buffer *out, const char *words);
