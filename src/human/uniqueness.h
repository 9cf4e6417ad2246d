/* Patterns that would give a second solution, which the puzzle is known not to have. */
#pragma once

#include "human/deduction.h"

Find find_unique_rectangle, find_grave;
