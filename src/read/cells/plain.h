/* The fast path: 81 digits and dots, which is what large files consist of. */
#pragma once

#include "read/input.h"

typedef enum {
  PLAIN_NOT,    /* other bytes, or ones that need a closer look; the cells are garbage */
  PLAIN_PUZZLE, /* with blanks */
  PLAIN_FULL,
} Plainness;

/* Could the options give 81 digits and dots another meaning? */
static inline bool allows_plain_cells(const ReadOptions *options) {
  return !options->symbols && (!options->box.side || is_9x9(options->box));
}

/* Converts 81 bytes to the cells of a 9x9. */
Plainness read_plain_cells(const char *text, uint16_t *cells);
