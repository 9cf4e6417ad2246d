/* A frame is the other side of a guess: a 9x9 board that is kept to be searched later. */
#pragma once

#include "base/array.h"

#include <stdint.h>

typedef struct {
  uint16_t cells[81];
  uint16_t mirrors; /* each doubles what a solution in it counts for */
} Frame;

typedef ARRAY(Frame) Frames;
