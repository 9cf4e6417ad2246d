/* Bringing a draft to the level and the number of givens that its recipe asks for. */
#pragma once

#include "generate/recipe.h"

typedef struct {
  const Recipe *recipe;
  Human *human; /* needed if the recipe is rated */
  const Budget *budget;
  Grid puzzle, solution;
  const unsigned *order; /* in which orbits are to go */
  unsigned orbits;
  Stop stop;
} Steering;

/* Whether ratings decide which givens go. If not, the draft has to be minimised first. */
bool is_dug_by_rating(const Recipe *recipe, Shape shape);

/* Changes the puzzle, which stays unique. False if it cannot be made to fit, or after a stop. */
bool steer(Steering *steering);
