/* Which alphabet a puzzle is written in, going by a census of its tokens. */
#pragma once

#include "read/tokens/token.h"

/* Works it out from the tokens, unless `named` (as --symbols gives it) says. */
bool choose_symbols(Tokens tokens, Shape shape, const char *named, Symbols *symbols,
                    Buffer *problem);

/* One digit for a value, all for a blank, and none for anything else. */
Digits symbol_digits(const Token *token, Shape shape, Symbols symbols);
