/* Moves through the glyphs of a literal, and looks ahead of its spot. */
#pragma once

#include "read/layouts/common/state.h"

enum { END_OF_LINE = '\n' };

char spot_peek(const Reader *reader);
char spot_advance(Reader *reader);
void spot_enter_line(Literal *literal, Line line);
bool spot_next_line(Reader *reader);

/* Collects glyphs up to, and not including, one that stops it. */
Piece take_until(Reader *reader, const char *stops);

/* A typographic quote ends only a string that began with one. */
Piece take_string(Reader *reader);

/* The next few bytes of the line. */
Piece text_ahead(const Reader *reader);

/* At a brace: is a quoted key and a colon next, and not a row of C? It only looks. */
bool at_object(Reader *reader);

/* Is T or TRUE among the arguments that follow the list at the spot? It only looks. */
bool true_follows(Reader *reader);
