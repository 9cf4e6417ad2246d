/* The items of the Interactive Sudoku Solver's text (ISS), such as ".Cage~12~R1C1~R1C2". The reader
 * and the writer both work from this table. */
#pragma once

#include "puzzle/puzzle.h"

/* What follows an item's name. */
typedef enum {
  FORM_BARE,
  FORM_NUMBER,
  FORM_CELLS,
  FORM_NUMBER_CELLS,
  FORM_TOUCHING, /* cells, of which every two neighbours have the rule */
  FORM_PILL,
  FORM_SUM,
  FORM_QUAD,
  FORM_CONTAINS,
  FORM_INDEXING,
  FORM_LITTLE_KILLER,
  FORM_SANDWICH,
  FORM_BOTH_ENDS,
  FORM_JIGSAW,
  FORM_PAIR,
  FORM_OLD_PAIR, /* whose key has "-" and "_" the other way round */
  FORM_SEGMENTS, /* cells, with a "-" between two segments */
  FORM_LOOP,     /* a number, cells, and perhaps LOOP */
  FORM_COUNTS,
  FORM_LOOK_AND_SAY,
  FORM_REGEX,
  FORM_NFA,
  FORM_GIVEN,
  FORM_SHAPE, /* about the board, and read in a pass of its own */
  FORM_STRICT_KROPKI,
  FORM_GROUP, /* nothing, but the items up to its .End belong to it */
  FORM_END,
} IssForm;

typedef struct {
  const char *name;
  IssForm form;
  RuleKind kind;
  int value;           /* the rule's, unless the text states one */
  const char *example; /* of what follows the name */
} IssItem;

enum { MAX_ISS_COEFFICIENT = 100 }; /* in a .Sum, with either sign */

/* Ends with one that has no name. */
extern const IssItem iss_items[];

enum { MAX_ISS_BYTES = 4 << 20 };

/* The character for each row or column in a cell's name: "RaC1" is in the tenth row. */
extern const char iss_coordinates[];

/* Gives a little killer the diagonal that begins at a cell. It runs down and right from the left
 * edge, and turns clockwise with the edge. False for an inner cell, and for a bottom corner. */
bool follow_diagonal(Rule *rule, Shape shape, unsigned cell);

/* Does a RULE_PAIRS allow b after a whenever it allows a after b? ISS demands that of .PairX. */
bool has_symmetric_table(const Rule *rule);

/* Would ISS take these two quadruples or outside clues for the same one? It keeps only the later.
 */
bool share_iss_place(const Rule *a, const Rule *b);

/* Is an X or a V, or else a dot, part of a choice? ISS then takes no .StrictXV or .StrictKropki. */
bool has_mark_as_part(Rules rules, bool xv);

/* The name of the .Pair that stands for a rule: its own, with hyphens for spaces. */
void print_pair_name(Buffer *text, RuleKind kind);
