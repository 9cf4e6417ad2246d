/* One parser for JSON and for the literals of Python, C, Lisp, Prolog, R, Matlab and their like.
 *
 * It knows no grammar beyond what they share. Any bracket opens a list, and so does a call such as
 * "array(". Commas are optional. A value before ':' or '=' is the name of the next one, and a list
 * whose first item has a name is an object. */
#pragma once

#include "read/records/tree.h"

typedef struct {
  Parsed outcome;
  size_t end;       /* how far it got */
  size_t last_sign; /* where its last comma or bracket stands */
  bool has_words;   /* bare ones that are no values, and stand outside any object */
} Literal;

/* Parses the one value at the start of the text. */
Literal parse_literal(Tree *tree, Piece text);

/* Where the next value begins, after white space and comments. */
size_t skip_comments(Piece text, size_t at);
