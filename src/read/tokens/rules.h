/* Keys and columns that give a puzzle more rules than those of classic Sudoku. */
#pragma once

#include "puzzle/grid.h"
#include "read/tokens/token.h"

typedef enum {
  KEY_NONE,
  KEY_SWITCH,  /* any value but a false or empty one sets the rule */
  KEY_REGIONS, /* a rule unless they are the boxes */
  KEY_VARIANT, /* the value is the name of a variant */
  KEY_WITHIN,  /* the value may mention rules, or hold keys that set them */
} KeyKind;

KeyKind rule_of_name(Piece name);

/* Does a value, as text, set a rule under a name of this kind? `box` is that of --box. */
bool sets_rule(KeyKind kind, Piece value, Shape box);
