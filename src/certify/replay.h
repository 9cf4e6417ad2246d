/* Replays a solver's proof, one lemma at a time, and writes down which clauses each lemma follows
 * from. The checker has unit propagation of its own, so none of this needs trust. */
#pragma once

#include "certify/derivation.h"
#include "verify/cnf.h"

typedef struct Replay Replay;

typedef enum { REPLAY_OPEN, REPLAY_REFUTED, REPLAY_NO_MEMORY } ReplayState;

/* The derivation must be zeroed but for `has_all_hints`. NULL if memory ran out. */
Replay *replay_open(const Cnf *formula, Derivation *derivation);
void replay_close(Replay *replay);

ReplayState replay_state(const Replay *replay);

/* Call these only in the state REPLAY_OPEN, and with the formula's variables. Adding gives false if
 * the lemma does not follow by unit propagation. */
bool replay_add(Replay *replay, List lemma);
void replay_delete(Replay *replay, List clause);
