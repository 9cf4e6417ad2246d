/* Bringing a draft to the level and the number of givens that its recipe asks for. */
#pragma once

#include "base/random.h"
#include "diagnose/oracle.h"
#include "generate/recipe.h"

typedef struct {
  const Recipe *recipe;
  Human *human;   /* needed if the recipe is rated */
  Oracle *oracle; /* its `stop` is that of the ratings too */
  Random *random;
  int64_t *tries_left; /* for walks */
  Grid puzzle, solution;
  const unsigned *order; /* in which orbits are to go */
  unsigned orbits;
} Steering;

/* Whether ratings decide which givens go. If not, the draft has to be minimised first. */
bool is_dug_by_rating(const Recipe *recipe, Shape shape);

/* As rate_puzzle. The rating is worthless after a stop. */
Rating rate_draft(Steering *steering, Grid draft, int ceiling);

/* Removes givens as long as the techniques that are wanted still solve the puzzle. */
void dig(Steering *steering);

/* Gives a unique puzzle the number of givens that is wanted, and returns whether it then fits. */
bool finish_draft(Steering *steering);
