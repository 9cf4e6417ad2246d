/* Users' text stays text, wherever it goes. */
#pragma once

#include "base/buffer.h"

/* For a terminal: control characters, direction overrides and stray bytes become \x1b or \u202e. */
void print_visible(Buffer *out, const char *text, size_t size);

/* A JSON string with its quotes. Stray bytes become U+FFFD. */
void print_json_string(Buffer *out, const char *text);

/* A CSV field, quoted if need be. An apostrophe goes before what a spreadsheet would evaluate. */
void print_csv_field(Buffer *out, const char *text);

/* Text for HTML or SVG, also within an attribute. */
void print_markup(Buffer *out, const char *text);

/* One word of a POSIX shell command. */
void print_shell_word(Buffer *out, const char *text);

/* Text for LaTeX without packages. A character that its fonts lack becomes [U+D55C]. */
void print_latex(Buffer *out, const char *text);
