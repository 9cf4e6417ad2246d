/* The arguments of an ISS item: the numbers and cells after its name, each behind a "~".
 *
 * Here the text has no white space left. A function that returns false has noted a problem. */
#pragma once

#include "puzzle/iss_items.h"
#include "puzzle/rules/rules.h"
#include "read/formats/draft.h"
#include "read/text/piece.h"

/* How the cells are moved within a .Replicate. */
typedef struct {
  int depth; /* 0 outside */
  int group; /* the first cell of the CellGroup that they are all in */
  int down, right;
} Shift;

/* An item such as .Or, whose .End is still to come. */
typedef struct {
  RuleKind kind;
  Piece item;
  int shift_depth;      /* how many .Replicate are around it */
  size_t first_rule;    /* in the draft */
  size_t first_of_last; /* the same for the last item that began directly within it */
} IssGroup;

typedef struct {
  Draft *draft;
  Shape shape;                         /* the draft's */
  uint16_t allowed[MAX_VARIANT_CELLS]; /* the Digits that the givens so far leave each cell */
  bool is_strict;                      /* the text has .StrictKropki or .StrictXV */
  bool is_placed[MAX_RULES];           /* for each rule: it is a clue that ISS keeps by its place */
  Shift shift;
  size_t copies, copied_bytes; /* that .Replicate has made so far */

  IssGroup groups[MAX_NESTING];
  int depth; /* how many of them are open */

  /* The item being read. */
  Piece item, name;
  const IssItem *type; /* NULL if satdoku does not know the name */
  Piece rest;          /* begins with the "~" before the next argument */
} IssParser;

#define iss_fail(parser, where, ...) note_problem((parser)->draft, (where).at, __VA_ARGS__)

/* Says what should stand there, with an example of the whole item. */
bool iss_expected(IssParser *parser, Piece where, const char *what);

static inline Piece next_argument(IssParser *parser) {
  return piece_take_field(&parser->rest, '~');
}

static inline bool add_item_rule(IssParser *parser, const Rule *rule) {
  return add_rule(parser->draft, parser->item.at, rule);
}

bool parse_iss_number(IssParser *parser, Piece word, int32_t *number);
bool parse_iss_digit(IssParser *parser, Piece word, int32_t *digit); /* its value */
bool parse_unmoved_cell(IssParser *parser, Piece word, unsigned *cell);
bool parse_iss_cell(IssParser *parser, Piece word, unsigned *cell); /* moved by the shift */

/* A name such as "_my%20line" as a rule's label. NULL if it is empty. A long one is cut short. */
enum { MAX_LABEL_BYTES = 200 };
const char *parse_iss_label(Piece word, char label[MAX_LABEL_BYTES + 1]);

/* These add to a rule's cells: the one in a word, those of a row "R3" or a column "C3", and those
 * in all the remaining arguments. */
bool append_iss_cell(IssParser *parser, Piece word, Rule *rule);
bool append_row_or_column(IssParser *parser, Piece word, Rule *rule);
bool append_remaining_cells(IssParser *parser, Rule *rule);
