/* The arguments of an ISS item: the numbers and cells after its name, each behind a "~".
 *
 * Here the text has no white space left. A function that returns false has noted a problem. */
#pragma once

#include "puzzle/iss_items.h"
#include "puzzle/rules/rules.h"
#include "read/formats/draft.h"
#include "read/formats/slice.h"

typedef struct {
  Draft *draft;
  Shape shape;                      /* the draft's */
  uint16_t allowed[MAX_RULE_CELLS]; /* the Digits that the givens so far leave each cell */
  bool is_strict;                   /* the text has .StrictKropki or .StrictXV */
  bool is_placed[MAX_RULES];        /* for each rule: it is a clue that ISS keeps by its place */

  /* The item being read. */
  Slice item, name;
  const IssItem *type; /* NULL if satdoku does not know the name */
  Slice rest;          /* begins with the "~" before the next argument */
} IssParser;

#define iss_fail(parser, where, ...) note_problem((parser)->draft, (where).offset, __VA_ARGS__)

/* Says what should stand there, with an example of the whole item. */
bool iss_expected(IssParser *parser, Slice where, const char *what);

static inline Slice next_argument(IssParser *parser) {
  return slice_take_field(&parser->rest, '~');
}

static inline bool add_item_rule(IssParser *parser, const Rule *rule) {
  return add_rule(parser->draft, parser->item.offset, rule);
}

bool parse_iss_number(IssParser *parser, Slice word, int32_t *number);
bool parse_iss_digit(IssParser *parser, Slice word, int32_t *digit); /* from 1 */
bool parse_iss_cell(IssParser *parser, Slice word, unsigned *cell);

/* These add to a rule's cells: the one in a word, those of a row "R3" or a column "C3", and those
 * in all the remaining arguments. */
bool append_iss_cell(IssParser *parser, Slice word, Rule *rule);
bool append_row_or_column(IssParser *parser, Slice word, Rule *rule);
bool append_remaining_cells(IssParser *parser, Rule *rule);
