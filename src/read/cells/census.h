/* Works out a puzzle's alphabet from the symbols that occur in it. */
#pragma once

#include "puzzle/symbols.h"
#include "read/cells/token.h"

/* `named` is the value of --symbols, or NULL. */
bool choose_symbols(Tokens tokens, Shape shape, const char *named, Symbols *symbols,
                    Damage *damage);

/* The candidates that a token stands for: one for a value, all for a blank, and else none. */
Digits symbol_digits(const Token *token, Shape shape, Symbols symbols);
