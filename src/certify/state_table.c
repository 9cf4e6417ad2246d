#include "certify/state_table.h"

/* The sets found so far, one after the other, with a bit for each of the automaton's states. */
typedef struct {
  const Primitive *automaton;
  size_t words; /* in one set */
  int count;
  ARRAY(uint64_t) bits;
  ARRAY(uint64_t) hashes;
} Sets;

static uint64_t *set_at(const Sets *sets, int index) {
  return &sets->bits.items[(size_t)index * sets->words];
}

static bool has_state(const uint64_t *set, int state) { return set[state / 64] >> state % 64 & 1; }

/* Puts the states that a digit leads to in the room after the last set. False if there are none. */
static bool follow(Sets *sets, int index, unsigned digit) {
  const Primitive *automaton = sets->automaton;
  uint64_t *next = memset(set_at(sets, sets->count), 0, sets->words * sizeof *next);
  bool any = false;
  for (int state = 0; state < automaton->count; state++) {
    if (!has_state(set_at(sets, index), state))
      continue;
    for (const Arc *arc = first_arc(automaton, state); arc < first_arc(automaton, state + 1); arc++)
      if (arc->digits >> digit & 1) {
        next[arc->to / 64] |= UINT64_C(1) << arc->to % 64;
        any = true;
      }
  }
  return any;
}

/* Gives the set in that room its number. If it is new, it is kept, and there is new room. */
static int number_of_next(Sets *sets) {
  const uint64_t *next = set_at(sets, sets->count);
  uint64_t hash = 0;
  for (size_t i = 0; i < sets->words; i++)
    hash = hash * 1000003 + next[i];
  for (int i = 0; i < sets->count; i++)
    if (sets->hashes.items[i] == hash && !memcmp(set_at(sets, i), next, sets->words * sizeof *next))
      return i;
  return PUSH(sets->hashes, hash) && EXTEND(sets->bits, sets->words) ? sets->count++ : 0;
}

static void print_row(Buffer *text, Sets *sets, int index, unsigned side, bool goes_on) {
  for (unsigned digit = 0; digit < side; digit++)
    if (goes_on && follow(sets, index, digit))
      buffer_printf(text, " %d", number_of_next(sets));
    else
      buffer_print(text, " -");
  bool accepts = false;
  for (int state = 0; state < sets->automaton->count; state++)
    accepts |= has_state(set_at(sets, index), state) && is_accepting(sets->automaton, state);
  buffer_print(text, accepts ? " accept" : " reject");
}

bool print_state_table(Buffer *text, const Primitive *automaton, unsigned side) {
  Sets sets = {automaton, (size_t)automaton->count / 64 + 1, .count = 0};
  if (ZEROED(sets.bits, sets.words)) {
    sets.bits.items[0] = 1;
    number_of_next(&sets);
  }
  /* The sets are found by how many cells it takes to reach them. After the last, none follows. */
  for (int index = 0, cells = 0; cells <= automaton->size; cells++)
    for (int end = sets.count; index < end && sets.count <= MAX_CERTIFIED_STATES; index++)
      print_row(text, &sets, index, side, cells < automaton->size);
  text->failed |= sets.bits.failed || sets.hashes.failed;
  RELEASE(sets.bits);
  RELEASE(sets.hashes);
  return sets.count <= MAX_CERTIFIED_STATES;
}
