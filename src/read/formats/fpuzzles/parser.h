/* What the parts of the f-puzzles reader share. A function that reads and returns false has noted
 * a problem. */
#pragma once

#include "read/formats/draft.h"
#include "read/formats/json_values.h"

typedef struct {
  Draft *draft;
  const char *key; /* being read */
  size_t item;     /* of the key's list, from 1; 0 for the key as a whole */
} FpuzzlesParser;

/* These two put the key and the item before their message. */
PRINTF_LIKE(2, 3) bool fpuzzles_fail(FpuzzlesParser *parser, const char *format, ...);
bool fpuzzles_add(FpuzzlesParser *parser, const Rule *rule);

/* A cell's row and column, from 0. Clues outside the grid stand at -1 and at the side. */
typedef struct {
  int row, column;
} Square;

/* From a name such as "R10C2". */
bool parse_square(const char *name, Square *square);

/* grid_key.c: the size, the givens and the regions. */
bool is_cell_key(const char *key);
bool read_fpuzzles_cells(FpuzzlesParser *parser, const json_t *object);

/* rule_keys.c: the keys that are rules. */
enum { MAX_RULE_KEYS = 64, NO_RULE_KEY = -1 };
int find_rule_key_index(const char *key);
bool read_fpuzzles_rule(FpuzzlesParser *parser, const json_t *value);
bool read_negative_rules(FpuzzlesParser *parser, const json_t *object);

/* doubts.c: what may be a rule, but is only told in words or drawn. It comes last. */
bool is_doubtful_key(const char *key);
void note_fpuzzles_doubts(Draft *draft, const json_t *object);
