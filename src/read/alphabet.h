/* The alphabets that a caller can name, as with --symbols. */
#pragma once

#include "read/input.h"

/* The symbols that a name stands for. False if it has too few or too many for the shape. */
bool named_symbols(const char *named, Shape shape, Symbols *symbols);

/* Writes out the ranges of a text like "1-9A-G". False unless that gives 4 to 49 different letters
 * and digits. "numbers" stays as it is. */
bool expand_symbols(const char *text, char symbols[MAX_SIDE + 1]);
