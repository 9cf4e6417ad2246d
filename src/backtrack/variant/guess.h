#pragma once

#include "backtrack/variant/boards.h"

typedef struct {
  int cell;
  uint16_t digit; /* as a bit */
} Guess;

void weights_start(Weights *weights, const Network *network);

/* For a board that has failed. The sweep has blamed a constraint; this blames the last guess. */
void note_failure(Weights *weights, int guessed_cell);

/* The board must have an open cell. */
Guess choose_guess(const Network *network, const Weights *weights, const uint16_t *cells);
