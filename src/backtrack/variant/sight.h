/* Which cells "see" each other, which is to say that they must hold different digits. */
#pragma once

#include "backtrack/variant/cellset.h"

typedef struct {
  CellSet by_house[MAX_RULE_CELLS];
  CellSet seen[MAX_RULE_CELLS]; /* by a house or by a rule */
} Sight;

/* The network has its houses. */
void find_sight(Sight *sight, const Network *network);

/* What holds if an option does. All that is seen outside it counts as seen `by_house`. */
void find_option_sight(Sight *sight, const Sight *outside, const Network *option);

static inline bool sees(const Sight *sight, int cell, int other) {
  return cell != other && cellset_has(&sight->seen[cell], other);
}

/* Takes many cells that all see each other out of a list, whose size it lowers. */
Cells take_clique(const Sight *sight, int *cells, int *size, int most);
