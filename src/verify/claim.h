/* A claim is one line of a manifest: a puzzle, its verdict, and the solutions that show it.
 *
 *   7 unique 2x2 1234341221434... 1234341221434321
 *
 * This reads such a line, and checks solutions by the rules. Cells, digits and units
 * count from 0. */
#pragma once

#include "fact.h"

#include <stdint.h>

enum { CLAIM_MAX_SIDE = 49, CLAIM_MAX_CELLS = CLAIM_MAX_SIDE * CLAIM_MAX_SIDE };

/* The first three have the values 0, 1 and 2, which is how many solutions their line shows. */
typedef enum { CLAIM_NONE, CLAIM_UNIQUE, CLAIM_MULTIPLE, CLAIM_COUNT } ClaimKind;

typedef struct {
  uint64_t index;
  uint64_t count; /* of the stated solutions. Except for "multiple", there are no others. */
  ClaimKind kind;
  bool is_minimal; /* it is unique, and would not be without any one of its clues */
  int box_height, box_width, side, cells;      /* a height of 1 means that there are no boxes */
  const char *puzzle_text, *solution_texts[2]; /* point into the line; NULL if absent */
  uint64_t candidates[CLAIM_MAX_CELLS];        /* bit d: the puzzle allows digit d */
  List solutions;                              /* the digits of each checked solution in turn */

  bool is_variant;
  char *rules_text; /* its primitives, one a line */
  Fact *facts;      /* first the units, and then the lines of N.rules */
  int fact_count;
} Claim;

/* Reads a manifest's line from its verdict on. The claim will point into the line. */
const char *read_claim(Claim *claim, char *line, int version);

/* Checks a solution by the rules, and appends it to the claim's. */
const char *claim_solution(Claim *claim, const char *text);

/* A clue is a cell that does not allow every digit. In a classic puzzle, that is a given. */
bool is_clue(const Claim *claim, int cell);

/* Checks that a grid solves the puzzle without this clue, and is not the claim's solution. */
const char *check_other(const Claim *claim, int clue, const char *text);

/* Frees the solutions and the rules. */
void claim_clear(Claim *claim);

/* What was proved: a line, and a variant's rules below it. To be freed; NULL without memory. */
char *describe_proved(const Claim *claim);

/* The units are the rows, the columns, and the boxes if there are any. */
int claim_units(const Claim *claim);
int cell_of_unit(const Claim *claim, int unit, int place);

bool same_row(const Claim *claim, int a, int b);
bool same_column(const Claim *claim, int a, int b);
bool same_box(const Claim *claim, int a, int b);
bool are_peers(const Claim *claim, int a, int b);

/* Cuts the next word off `rest`, at a single space. After the last word `rest` is NULL, and
 * further calls give "". */
char *take_word(char **rest);

/* These give -1 if the text is no such number or digit. A number may have 18 figures, so that it
 * cannot overflow. */
int64_t number_in(const char *word);
int digit_in(const Claim *claim, char symbol);
