#include "certify/direct/trail.h"

bool trail_start(Trail *trail, const Claim *claim) {
  if (!groups_lay_out(&trail->groups, claim))
    return false;
  size_t variables = (size_t)trail->groups.variables;
  bool *is_true = calloc(2 * variables + 1, sizeof *is_true);
  int *first_watch = calloc(2 * variables + 1, sizeof *first_watch);
  trail->is_true = is_true ? is_true + variables : NULL;
  trail->first_watch = first_watch ? first_watch + variables : NULL;
  trail->open = malloc((size_t)trail->groups.count * sizeof *trail->open);
  trail->causes = malloc((variables + 1) * sizeof *trail->causes);
  trail->literals = malloc(variables * sizeof *trail->literals);
  if (!is_true || !first_watch || !trail->open || !trail->causes || !trail->literals)
    return false;
  for (int group = 0; group < trail->groups.count; group++)
    trail->open[group] = digit_bit((unsigned)claim->side) - 1;
  return PUSH(trail->stored, (Stored){0});
}

void trail_free(Trail *trail) {
  free(trail->is_true ? trail->is_true - trail->groups.variables : NULL);
  free(trail->first_watch ? trail->first_watch - trail->groups.variables : NULL);
  free(trail->open);
  free(trail->causes);
  free(trail->literals);
  RELEASE(trail->stored);
  RELEASE(trail->stored_literals);
  groups_free(&trail->groups);
}

/* Closes a variable's places in its groups, or opens them again. */
static void flip_places(Trail *trail, int variable) {
  for (int i = 0; i < trail->groups.seats; i++) {
    Seat seat = trail->groups.of[variable][i];
    trail->open[seat.group] ^= digit_bit((unsigned)seat.place);
  }
}

void trail_assign(Trail *trail, int literal, Reason reason) {
  assert(!trail->is_true[literal] && !trail->is_true[-literal]);
  trail->is_true[literal] = true;
  trail->causes[abs(literal)] = (Cause){reason, trail->level};
  trail->literals[trail->size++] = literal;
  if (literal < 0)
    flip_places(trail, -literal);
}

void trail_return_to(Trail *trail, int level) {
  while (trail->size && trail->causes[abs(trail->literals[trail->size - 1])].level > level) {
    int literal = trail->literals[--trail->size];
    trail->is_true[literal] = false;
    if (literal < 0)
      flip_places(trail, -literal);
  }
  trail->propagated = trail->size;
  trail->level = level;
}

/* A variable has become true, so the other members of its groups are false. */
static Reason strike_peers(Trail *trail, int variable) {
  const Groups *groups = &trail->groups;
  for (int i = 0; i < groups->seats; i++) {
    Seat seat = groups->of[variable][i];
    Digits others = trail->open[seat.group] & ~digit_bit((unsigned)seat.place);
    for (; others; others &= others - 1) {
      int place = (int)lowest_digit(others), peer = member_at(groups, seat.group, place);
      Reason reason = {BY_PAIR, not_both_clause(groups, seat, place), {-variable, -peer}};
      if (trail->is_true[peer])
        return reason;
      trail_assign(trail, -peer, reason);
    }
  }
  return (Reason){.kind = NO_REASON};
}

/* A variable has become false, which may leave one of its groups a single member, or none. */
static Reason place_singles(Trail *trail, int variable) {
  for (int i = 0; i < trail->groups.seats; i++) {
    int group = trail->groups.of[variable][i].group;
    Digits open = trail->open[group];
    if (several_digits(open))
      continue;
    Reason reason = {BY_GROUP, .index = group};
    if (!open)
      return reason;
    int single = member_at(&trail->groups, group, (int)lowest_digit(open));
    if (!trail->is_true[single])
      trail_assign(trail, single, reason);
  }
  return (Reason){.kind = NO_REASON};
}

static void watch(Trail *trail, int index, int which) {
  Stored *clause = &trail->stored.items[index];
  int *first = &trail->first_watch[trail->stored_literals.items[clause->start + which]];
  clause->next[which] = *first;
  *first = index;
}

Reason trail_store(Trail *trail, List clause, int number) {
  assert(clause.size >= 2);
  int index = (int)trail->stored.size, start = (int)trail->stored_literals.size;
  int *literals = EXTEND(trail->stored_literals, (size_t)clause.size);
  if (!literals || !PUSH(trail->stored, (Stored){number, start, .size = clause.size}))
    return (Reason){.kind = NO_REASON};
  memcpy(literals, clause.items, (size_t)clause.size * sizeof *literals);
  watch(trail, index, 0);
  watch(trail, index, 1);
  return (Reason){BY_STORED, .index = index};
}

/* The position of an unwatched literal that is not false, or 0. */
static int find_spare(const Trail *trail, const int *literals, int size) {
  for (int i = 2; i < size; i++)
    if (!trail->is_true[-literals[i]])
      return i;
  return 0;
}

/* Visits the stored clauses that watch a literal which has become false. */
static Reason visit_stored(Trail *trail, int falsified) {
  for (int *link = &trail->first_watch[falsified]; *link;) {
    int index = *link;
    Stored *clause = &trail->stored.items[index];
    int *literals = trail->stored_literals.items + clause->start;
    int which = literals[1] == falsified, other = literals[!which];
    int spare = trail->is_true[other] ? 0 : find_spare(trail, literals, clause->size);
    if (spare) {
      literals[which] = literals[spare];
      literals[spare] = falsified;
      *link = clause->next[which];
      watch(trail, index, which);
      continue;
    }
    Reason reason = {BY_STORED, .index = index};
    if (trail->is_true[-other])
      return reason;
    if (!trail->is_true[other])
      trail_assign(trail, other, reason);
    link = &clause->next[which];
  }
  return (Reason){.kind = NO_REASON};
}

Reason trail_propagate(Trail *trail) {
  Reason conflict = {.kind = NO_REASON};
  while (!conflict.kind && trail->propagated < trail->size) {
    int literal = trail->literals[trail->propagated++];
    conflict = literal > 0 ? strike_peers(trail, literal) : place_singles(trail, -literal);
    if (!conflict.kind)
      conflict = visit_stored(trail, -literal);
  }
  return conflict;
}
