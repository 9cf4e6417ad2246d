#include "backtrack/general/branch.h"

bool branch_start(Branch *branch, const Geometry *geometry) {
  float *weights = SCRATCH(branch->weights, geometry->groups);
  for (unsigned group = 0; weights && group < geometry->groups; group++)
    weights[group] = group < geometry->cells ? 4 : 1; /* the first guesses are best made in cells */
  CLEAR(branch->moves);
  branch->experience = (Experience){.bump = 1};
  return weights;
}

void branch_free(Branch *branch) {
  RELEASE(branch->moves);
  RELEASE(branch->weights);
}

size_t branch_depth(const Branch *branch) {
  size_t depth = 0;
  for (size_t i = 0; i < branch->moves.size; i++) {
    if (branch->moves.items[i].kind == MOVE_GUESS)
      return depth;
    if (branch->moves.items[i].kind == MOVE_PLACE)
      depth++;
  }
  return SIZE_MAX;
}

bool branch_split(Branch *branch, Branch *other) {
  assert(branch != other && branch_depth(branch) != SIZE_MAX);
  size_t first = 0;
  while (branch->moves.items[first].kind != MOVE_GUESS)
    first++;
  Move *moves = SCRATCH(other->moves, first + 1);
  float *weights = SCRATCH(other->weights, branch->weights.size);
  if (!moves || !weights)
    return false;
  memcpy(moves, branch->moves.items, other->moves.size * sizeof *moves);
  memcpy(weights, branch->weights.items, other->weights.size * sizeof *weights);
  other->experience = branch->experience;
  branch->moves.items[first].kind = MOVE_PLACE;
  moves[first].kind = MOVE_RULE_OUT;
  return true;
}
