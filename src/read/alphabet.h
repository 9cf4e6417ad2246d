/* The alphabets that a caller can name, as with --symbols. */
#pragma once

#include "read/input.h"

/* Is it "numbers", or "numbers from 0", which only a record can state? */
bool names_numbers(const char *named);

/* The symbols that a name stands for. False if it has too few or too many for the shape. */
bool named_symbols(const char *named, Shape shape, Symbols *symbols);

/* The same symbols from an alphabet that lasts as long as the program, if one begins with them.
 * Else the usual symbols. */
Symbols lasting_symbols(Symbols symbols, Shape shape);

/* Writes out the ranges of a text like "1-9A-G". False unless that gives 4 to 49 different letters
 * and digits. "numbers" stays as it is. */
bool expand_symbols(const char *text, char symbols[MAX_SIDE + 1]);
