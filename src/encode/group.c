/* Three ways to say that at most one of some variables holds. A clause for each pair needs no
 * helper variables, but its size is quadratic. The other two are linear. */
#include "encode/group.h"

enum {
  COMMANDER_SQUAD = 3,
  /* Pairs propagate fastest, but an empty 49x49 grid has eleven million of them. */
  TUNED_PAIRWISE_UP_TO = 16,
};

static void emit_pairwise(const int *variables, unsigned count, Sink *sink) {
  for (unsigned i = 0; i < count; i++)
    for (unsigned j = i + 1; j < count; j++)
      sink_binary(sink, -variables[i], -variables[j]);
}

/* Sinz (2005): the helper after each variable says that this one or an earlier one holds, and so
 * forbids the next. */
static void emit_sequential(Formula *formula, const Group *group, Sink *sink) {
  int so_far = 0;
  for (unsigned i = 0; i < group->size; i++) {
    int before = so_far, variable = group->variables[i];
    if (before)
      sink_binary(sink, -before, -variable);
    if (i + 1 == group->size)
      break;
    so_far = new_helper(formula);
    sink_binary(sink, -variable, so_far);
    if (before)
      sink_binary(sink, -before, so_far);
  }
}

int emit_either(Formula *formula, const int *variables, unsigned count, Sink *sink) {
  int helper = new_helper(formula);
  for (unsigned i = 0; i < count; i++)
    sink_binary(sink, -variables[i], helper);
  sink_literal(sink, -helper);
  sink_clause(sink, variables, count);
  return helper;
}

/* Klieber and Kwon (2007): the variables form squads of three, each with a helper, its commander,
 * that holds if one of them does. At most one holds in each squad, and the commanders are then
 * treated in the same way. */
static void emit_commander(Formula *formula, Group group, Sink *sink) {
  while (group.size > COMMANDER_SQUAD) {
    unsigned size = group.size;
    group.size = 0;
    for (unsigned first = 0; first < size; first += COMMANDER_SQUAD) {
      const int *squad = group.variables + first;
      unsigned count = size - first < COMMANDER_SQUAD ? size - first : COMMANDER_SQUAD;
      emit_pairwise(squad, count, sink);
      group_add(&group, count > 1 ? emit_either(formula, squad, count, sink) : squad[0]);
    }
  }
  emit_pairwise(group.variables, group.size, sink);
}

AtMostOne at_most_one_for(const Formula *formula, const Group *group) {
  if (formula->encoding.form == FORM_TUNED && group->size > TUNED_PAIRWISE_UP_TO)
    return AMO_COMMANDER;
  return formula->encoding.at_most_one;
}

void emit_at_most_one(Formula *formula, const Group *group, Sink *sink) {
  AtMostOne form = at_most_one_for(formula, group);
  if (form == AMO_PAIRWISE)
    emit_pairwise(group->variables, group->size, sink);
  else if (form == AMO_SEQUENTIAL)
    emit_sequential(formula, group, sink);
  else
    emit_commander(formula, *group, sink);
}
