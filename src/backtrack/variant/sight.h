/* Which cells "see" each other, which is to say that they must hold different digits. */
#pragma once

#include "backtrack/variant/cellset.h"
#include "backtrack/variant/tiles.h"

typedef struct {
  CellSet by_house[MAX_VARIANT_CELLS];
  CellSet seen[MAX_VARIANT_CELLS]; /* by a house, a smaller tile or a rule */
} Sight;

/* The network has its houses. */
void find_sight(Sight *sight, const Network *network, const Tiles *tiles);

/* What holds if an option does. All that is seen outside it counts as seen `by_house`. */
void find_option_sight(Sight *sight, const Sight *outside, const Network *option);

static inline bool sees(const Sight *sight, int cell, int other) {
  return cell != other && cellset_has(&sight->seen[cell], other);
}

/* Takes many cells that all see each other out of a list, whose size it lowers. */
Cells take_clique(const Sight *sight, int *cells, int *size, int most);
