#include "puzzle/rules/packed_nfa.h"

#include "base/base64.h"

enum { COUNTED_ARCS, MASKED_ARCS };

static const char damaged[] = "its packed automaton is cut short or damaged";
static const char no_memory[] = "there is no memory for its automaton";

typedef struct {
  Base64Reader bits;
  int format, state_width;
  int head_width; /* of the count or the mask that a state's arcs begin with */
} Unpacker;

static const char *unpack_header(Nfa *nfa, Unpacker *from) {
  from->format = take_bits(&from->bits, 2);
  from->state_width = take_bits(&from->bits, 4) + 1;
  nfa->symbols = take_bits(&from->bits, 4) + 1;
  if (from->format > MASKED_ARCS)
    return damaged;
  if (1 << from->state_width > MAX_NFA_STATES)
    return "its automaton has more than 8192 states";
  nfa->starts = take_bits(&from->bits, from->state_width);
  nfa->states = nfa->starts + take_bits(&from->bits, from->state_width);
  if (!nfa->starts || nfa->states > 1 << from->state_width)
    return damaged;
  memset(nfa->accepting, false, (size_t)1 << from->state_width);
  memset(nfa->accepting, true, (size_t)nfa->states);
  for (int start = nfa->starts; start--;)
    nfa->accepting[start] = take_bits(&from->bits, 1);
  from->head_width = from->format == MASKED_ARCS ? nfa->symbols : take_bits(&from->bits, 4);
  return NULL;
}

static void unpack_arcs(Nfa *nfa, Unpacker *from, int state) {
  int head = take_bits(&from->bits, from->head_width);
  while (head && has_bits(&from->bits, 0)) {
    int symbol = from->format == MASKED_ARCS ? (int)lowest_digit((Digits)head)
                                             : take_bits(&from->bits, bit_width(nfa->symbols - 1));
    int target = take_bits(&from->bits, from->state_width);
    head = from->format == MASKED_ARCS ? head & (head - 1) : head - 1;
    PUSH(nfa->arcs, (Arc){state, target, 1 << symbol});
    int highest = state > target ? state : target;
    nfa->states = highest < nfa->states ? nfa->states : highest + 1;
  }
}

const char *unpack_nfa(Nfa *nfa, const char *text) {
  Unpacker from;
  if (!open_base64(&from.bits, text, strlen(text)))
    return "its packed automaton is not in base 64";
  const char *fault = unpack_header(nfa, &from);
  if (fault)
    return fault;
  if (!RESERVE(nfa->arcs, 1))
    return no_memory;
  for (int state = 0; state < 1 << from.state_width; state++) {
    nfa->first_arc[state] = (int)nfa->arcs.size;
    if (has_bits(&from.bits, from.head_width))
      unpack_arcs(nfa, &from, state);
    if (nfa->arcs.size > (size_t)nfa->first_arc[state] + MAX_STATE_ARCS)
      return "its automaton has a state with more than 1000 arcs";
  }
  nfa->first_arc[1 << from.state_width] = (int)nfa->arcs.size;
  if (nfa->arcs.failed)
    return no_memory;
  while (has_bits(&from.bits, 1))
    if (take_bits(&from.bits, 1))
      return damaged;
  return has_bits(&from.bits, 0) ? NULL : damaged;
}
