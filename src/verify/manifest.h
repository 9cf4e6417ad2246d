/* Reads manifest.txt, which has a header, a line with each puzzle's claim, and a last line that
 * counts them. docs/certificates.md has the format. */
#pragma once

#include "claim.h"

#include <stdio.h>

/* Room for a puzzle with pencil marks, two solutions, and the words around them. */
enum { CLAIM_LINE_BYTES = CLAIM_MAX_CELLS * (CLAIM_MAX_SIDE + 2) + 100 };

typedef struct {
  FILE *file;
  int version;
  bool lrat, compact;
  uint64_t line_number, claims, shard, shards;
  bool ended; /* nothing more can be read */
  char line[CLAIM_LINE_BYTES];
} Manifest;

/* Reads the header into a zeroed Manifest. */
const char *manifest_open(Manifest *manifest, FILE *file);

/* Reads the next line. If that sets `ended`, there was no claim on it. */
const char *manifest_next(Manifest *manifest, Claim *claim);
