#include "human/supposition.h"

/* Lists the candidates that are in some group of two. In an ordinary chain, ruling out any other
 * candidate leads nowhere. */
static const Digits *list_linked(const Sheet *sheet, unsigned kind, Digits *linked) {
  unsigned cells = sheet->shape.cells;
  for (unsigned group = kind & CHAIN_ONE_DIGIT ? cells : 0; group < (UNIT_KINDS + 1) * cells;
       group++)
    for (Digits left = has_two(sheet->members[group]) ? sheet->members[group] : 0; left;
         left &= left - 1) {
      Mark mark = member_mark(sheet, group, lowest_digit(left));
      linked[mark.cell] |= digit_bit(mark.digit);
      for (unsigned i = 0; i < UNIT_KINDS; i++)
        linked[group_of(sheet, sheet->unit_of[mark.cell][i], mark.digit)] |=
            digit_bit(sheet->position_of[mark.cell][i]);
    }
  return linked;
}

void chain_memory_free(ChainMemory *memory) {
  RELEASE(memory->facts);
  RELEASE(memory->denied_by);
  RELEASE(memory->held);
  RELEASE(memory->gone);
  RELEASE(memory->linked);
}

bool supposition_start(Supposition *at, const Sheet *sheet, unsigned kind, ChainMemory *memory) {
  size_t cells = sheet->shape.cells, candidates = cells * sheet->side;
  size_t groups = (UNIT_KINDS + 1) * cells;
  *at = (Supposition){.sheet = sheet,
                      .kind = kind,
                      .facts = SCRATCH(memory->facts, 2 * candidates), /* it holds, and does not */
                      .denied_by = SCRATCH(memory->denied_by, candidates),
                      .gone = ZEROED(memory->gone, groups),
                      .held = ZEROED(memory->held, cells)};
  Digits *linked = ZEROED(memory->linked, groups);
  if (!at->facts || !at->denied_by || !at->gone || !at->held || !linked) {
    memory->failed = true;
    return false;
  }
  at->telling =
      kind & (CHAIN_FORCING | CHAIN_DYNAMIC) ? sheet->members : list_linked(sheet, kind, linked);
  return true;
}

static inline uint32_t *denial_of(const Supposition *at, Mark mark) {
  return &at->denied_by[mark.cell * at->sheet->side + mark.digit];
}

static inline uint32_t denial_of_member(const Supposition *at, unsigned group, Digits members) {
  return *denial_of(at, member_mark(at->sheet, group, lowest_digit(members)));
}

/* Marks and counts the facts that it takes to rule out these members of a group. A fact comes after
 * its causes, so one pass backwards finds them all. */
static unsigned trace(Supposition *at, unsigned group, Digits members) {
  unsigned used = 0;
  for (uint32_t i = 0; i < at->count; i++)
    at->facts[i].is_used = false;
  for (; members; members &= members - 1)
    at->facts[denial_of_member(at, group, members)].is_used = true;
  for (uint32_t i = at->count; i--;) {
    const Fact *fact = &at->facts[i];
    if (!fact->is_used)
      continue;
    assert(fact->cause < i || !i);
    used++;
    at->facts[fact->cause].is_used = true;
    for (Digits left = fact->holds && i ? at->sheet->members[fact->group] : 0; left;
         left &= left - 1) {
      Mark other = member_mark(at->sheet, fact->group, lowest_digit(left));
      if (other.cell != fact->mark.cell || other.digit != fact->mark.digit)
        at->facts[*denial_of(at, other)].is_used = true;
    }
  }
  return used;
}

/* Keeps the smallest contradiction, with sizes counted as Sudoku Explainer does. It adds up the
 * chains that rule out each member. For a dynamic chain it adds two: one that rules out the `last`
 * member, and one that shows that it must hold. */
static void note_emptied(Supposition *at, unsigned group, Digits last) {
  Digits members = at->sheet->members[group];
  unsigned size = 0;
  if (at->kind & CHAIN_DYNAMIC)
    size = trace(at, group, last) + trace(at, group, members ^ last) + 1;
  else if (at->kind & CHAIN_FORCING || has_two(members))
    for (; members; members &= members - 1)
      size += at->facts[denial_of_member(at, group, members)].length;
  if (size && (!at->size || size < at->size)) {
    at->size = size;
    at->emptied = group;
  }
}

/* Adds the fact that a candidate holds, unless that is known. */
static inline void affirm(Supposition *at, Mark mark, unsigned group, uint32_t cause,
                          uint32_t length) {
  if (at->held[mark.cell] >> mark.digit & 1)
    return;
  at->held[mark.cell] |= digit_bit(mark.digit);
  at->facts[at->count++] = (Fact){mark, true, false, (uint16_t)group, cause, length};
}

/* A member has been ruled out, which may leave its group with one or none. Only a dynamic chain
 * may count on the members that it ruled out earlier to leave one. */
static inline void leave_group(Supposition *at, unsigned group, unsigned position, uint32_t fact) {
  Digits members = at->sheet->members[group], bit = digit_bit(position);
  at->gone[group] |= bit;
  Digits left = members & ~at->gone[group],
         usable = at->kind & CHAIN_DYNAMIC ? left : members ^ bit;
  if (!left)
    note_emptied(at, group, bit);
  else if (!several_digits(usable))
    affirm(at, member_mark(at->sheet, group, lowest_digit(usable)), group, fact,
           at->facts[fact].length + 1);
}

/* The member at `position` holds, so the group's others do not. */
static inline void deny_rivals(Supposition *at, unsigned group, unsigned position, uint32_t cause) {
  const Sheet *sheet = at->sheet;
  for (Digits left = at->telling[group] & ~at->gone[group] & ~digit_bit(position); left;
       left &= left - 1) {
    Mark mark = member_mark(sheet, group, lowest_digit(left));
    uint32_t fact = at->count++;
    *denial_of(at, mark) = fact;
    at->facts[fact] = (Fact){.mark = mark, .cause = cause, .length = at->facts[cause].length + 1};
    if (!(at->kind & CHAIN_ONE_DIGIT))
      leave_group(at, mark.cell, mark.digit, fact);
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
      leave_group(at, group_of(sheet, sheet->unit_of[mark.cell][kind], mark.digit),
                  sheet->position_of[mark.cell][kind], fact);
  }
}

static void forget(Supposition *at) {
  for (uint32_t i = 0; i < at->count; i++) {
    Mark mark = at->facts[i].mark;
    at->held[mark.cell] = at->gone[mark.cell] = 0;
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
      at->gone[group_of(at->sheet, at->sheet->unit_of[mark.cell][kind], mark.digit)] = 0;
  }
  at->count = at->size = 0;
}

/* Can going on from a fact of this length still give a contradiction of at most `most_facts`, and
 * smaller than the one at hand? An ordinary chain is followed from both ends, so each needs to go
 * only half the way. A dynamic search ends at its first contradiction. */
static bool is_worth_following(const Supposition *at, unsigned length, unsigned most_facts) {
  if (at->size && (at->kind & CHAIN_DYNAMIC || at->size <= most_facts))
    most_facts = at->kind & CHAIN_DYNAMIC ? 0 : at->size - 2;
  return at->kind & (CHAIN_FORCING | CHAIN_DYNAMIC) ? length + 3 <= most_facts
                                                    : 2 * length <= most_facts;
}

bool suppose(Supposition *supposition, Mark mark, unsigned most_facts) {
  const Sheet *sheet = supposition->sheet;
  assert(has_candidate(sheet, mark));
  forget(supposition);
  affirm(supposition, mark, mark.cell, 0, 1);
  uint32_t next = 0;
  for (; next < supposition->count; next++) {
    Fact fact = supposition->facts[next];
    if (!fact.holds)
      continue;
    if (!is_worth_following(supposition, fact.length, most_facts))
      break;
    if (!(supposition->kind & CHAIN_ONE_DIGIT))
      deny_rivals(supposition, fact.mark.cell, fact.mark.digit, next);
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
      deny_rivals(supposition,
                  group_of(sheet, sheet->unit_of[fact.mark.cell][kind], fact.mark.digit),
                  sheet->position_of[fact.mark.cell][kind], next);
  }
  supposition->is_complete = next == supposition->count;
  if (!supposition->size || supposition->size > most_facts)
    return false;
  trace(supposition, supposition->emptied, sheet->members[supposition->emptied]);
  return true;
}
