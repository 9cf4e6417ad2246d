/* From text to a JSON value, by jansson. */
#pragma once

#include "read/layouts/common/entries.h"

#include <jansson.h>

enum { MAX_OBJECT_BYTES = 16 << 20, MAX_OBJECT_MEMORY = 256 << 20 };

/* About how many bytes the parser allocates for what this glyph begins, besides a string's text. */
size_t json_memory_for(char glyph);

/* Strict JSON, or NULL. Every number is a real. */
json_t *parse_json(Reader *reader, const char *text, size_t size, json_error_t *error);

/* The same, or else as Python or JavaScript would write it. */
json_t *parse_any_dialect(Reader *reader, Piece text, json_error_t *error);

/* An error entry at the place where the text that begins at `first` stopped being JSON. */
void reject_json_syntax(Reader *reader, Origin origin, Spot first, const json_error_t *error);
