/* A puzzle in the making from ISS text, and the words that its items consist of.
 *
 * The text is without white space, and a piece's column is its offset in it. Whatever returns a
 * bool returns false after noting a fault. */
#pragma once

#include "puzzle/iss_items.h"
#include "read/tokens/token.h"

typedef struct {
  Shape shape;
  Buffer rules;
  uint16_t allowed[MAX_RULE_CELLS]; /* the Digits that the givens leave each cell */
  bool is_strict;                   /* some negative rule depends on what counts as a mark */

  const IssItem *type; /* of the item at hand */
  Piece item, rest;    /* the rest begins with the "~" before the next argument */

  Buffer problem;
  size_t problem_offset;
} Draft;

void draft_free(Draft *draft);

static inline Rules draft_rules(const Draft *draft) {
  return (Rules){(const Rule *)(void *)draft->rules.data, draft->rules.size / sizeof(Rule)};
}

PRINTF_LIKE(3, 4) bool note_fault(Draft *draft, Piece where, const char *format, ...);

/* Says what should stand here, with an example of the whole item. */
bool note_expected(Draft *draft, Piece where, const char *what);

/* Takes a separator and the text up to the next one off the front of `rest`. */
Piece take_part(Piece *rest, char separator);

static inline Piece next_argument(Draft *draft) { return take_part(&draft->rest, '~'); }

/* Splits a word before its first underscore, and leaves the rest in it. */
Piece take_head(Piece *word);

bool piece_equals(Piece piece, const char *text);

bool parse_integer(Draft *draft, Piece word, int32_t *number);
bool parse_digit(Draft *draft, Piece word, int32_t *digit); /* from 1 */
bool parse_iss_cell(Draft *draft, Piece word, unsigned *cell);
bool append_cell(Draft *draft, Piece word, Rule *rule);

/* Gives a rule the cells of "R3" or "C3". */
bool parse_row_or_column(Draft *draft, Piece word, Rule *rule);

/* Gives a rule the remaining arguments. */
bool take_cells(Draft *draft, Rule *rule);

bool add_rule(Draft *draft, const Rule *rule);
