/* The two things that satdoku asks of words meant for people. It never takes a rule from them. Both
 * take UTF-8 or glyphs, which need not be terminated. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Is the text empty, or does it only state the classic rules, as "Normal sudoku rules apply." does?
 * Any other rules text is a doubt. */
bool is_plain_rules_text(const char *text, size_t size);

/* The variant that a title or a link names, or NULL: "killer" for "Killer #12", "diagonal" for
 * ".../SudokuX.htm". A variant that --rules can add has the name that it has there. An everyday
 * word counts only alone or beside "sudoku", so "Arrow Press" and "diagonal symmetry" name none. */
const char *names_variant(const char *text, size_t size);
