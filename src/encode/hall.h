/* Hall sets: k cells of a unit that have only k digits between them. Those digits leave the unit's
 * other cells. This covers naked and hidden subsets of every size, and the pigeonhole conflicts
 * that take a clause-learning solver exponential time. */
#pragma once

#include "encode/units.h"

/* Keeps only the candidates that some way of filling this unit uses, or returns false if there is
 * no way. The digits of decided cells must have been removed from the other cells. */
bool narrow_to_hall_sets(Digits *cells, unsigned side);
