/* Where to guess.
 *
 * A cell gains weight each time that it has a part in a failure, and the search turns to the cell
 * with the most weight for its number of candidates. That is the dom/wdeg rule of Boussemart,
 * Hemery, Lecoutre and Sais (2004). It keeps the search in the part of the grid that is stuck. */
#include "backtrack/variant/guess.h"

/* Each failure counts a little more than the one before, so that old ones fade. */
static const float growth = 1.001F, largest_bump = 1e20F;

/* What a cell's weight is worth, by its candidates: 1 / (count - 1)^1.5, which measured best. */
static const float worth_by_count[MAX_VARIANT_SIDE + 1] = {
    0,      0,      1,      0.354F, 0.192F, 0.125F, 0.089F, 0.068F, 0.054F,
    0.044F, 0.037F, 0.032F, 0.027F, 0.024F, 0.021F, 0.019F, 0.017F};

/* A digit with two places in a house is nearly as good a guess as a cell with two digits. */
static const float worth_of_two_places = 0.7F;

/* A pivot is a digit that an automaton must read somewhere. Once a sandwich's 1 and 9 are placed,
 * for example, the rest of it is a plain cage. So a cell that may hold one counts for more. */
static const float pivot_bonus = 10;

void weights_start(Weights *weights, const Network *network) {
  for (int cell = 0; cell < network->cell_count; cell++)
    weights->of_cell[cell] = 1 + network->first_weights[cell];
  weights->bump = 1;
}

void note_failure(Weights *weights, int guessed_cell) {
  weights->of_cell[guessed_cell] += 2 * weights->bump;
  weights->bump *= growth;
  if (weights->bump < largest_bump)
    return;
  weights->bump /= largest_bump;
  for (int cell = 0; cell < MAX_VARIANT_CELLS; cell++) /* adding 1 keeps each weight above zero */
    weights->of_cell[cell] = (weights->of_cell[cell] + 1) / largest_bump;
}

typedef struct {
  Guess guess;
  float score;
} RatedGuess;

static uint16_t lowest_of(unsigned digits) { return (uint16_t)(digits & -digits); }

/* The portable build has no instruction for counting bits, so eight cells are counted at once. */
static RatedGuess best_cell(const Network *network, const Weights *weights, const uint16_t *cells) {
  RatedGuess best = {0};
  for (int first = 0; first < network->cell_count; first += PACK_LANES) {
    Pack counts;
    memcpy(&counts, &cells[first], sizeof counts);
    counts = count_bits(counts);
    for (int cell = first; cell < first + PACK_LANES && cell < network->cell_count; cell++) {
      uint16_t pivots = cells[cell] & network->pivots[cell];
      float score = weights->of_cell[cell] * worth_by_count[counts[cell - first]];
      score *= pivots ? pivot_bonus : 1;
      if (score > best.score)
        best = (RatedGuess){{cell, lowest_of(pivots ? pivots : cells[cell])}, score};
    }
  }
  return best;
}

static unsigned digits_with_two_places(const Cells *house, const uint16_t *cells) {
  unsigned once = 0, twice = 0, thrice = 0;
  for (int i = 0; i < house->size; i++) {
    thrice |= twice & cells[house->at[i]];
    twice |= once & cells[house->at[i]];
    once |= cells[house->at[i]];
  }
  return twice & ~thrice;
}

Guess choose_guess(const Network *network, const Weights *weights, const uint16_t *cells) {
  RatedGuess best = best_cell(network, weights, cells);
  for (size_t h = 0; h < network->houses.size; h++) {
    const Cells *house = &network->houses.items[h];
    unsigned digits = digits_with_two_places(house, cells);
    for (int i = 0; digits && i < house->size; i++) {
      int cell = house->at[i];
      float score = weights->of_cell[cell] * worth_of_two_places;
      if (score > best.score && cells[cell] & digits && several_digits(cells[cell]))
        best = (RatedGuess){{cell, lowest_of(cells[cell] & digits)}, score};
    }
  }
  assert(several_digits(cells[best.guess.cell]) && cells[best.guess.cell] & best.guess.digit);
  return best.guess;
}
