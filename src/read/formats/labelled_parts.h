/* Cages or regions that a format gives as a label for each cell. Cells with one label are a part.
 */
#pragma once

#include "read/formats/draft.h"

enum { NO_PART = -1 };

typedef struct {
  int label;
  int sum;       /* of the cage, in any one of its cells; else 0 */
  size_t offset; /* in the text, for an error */
} PartCell;

/* Adds a rule for each label: RULE_CAGE or RULE_JIGSAW. `cells` has one for each of the grid's. */
bool add_parts(Draft *draft, RuleKind kind, const PartCell *cells);

bool add_both_diagonals(Draft *draft);
