/* Reads a manifest, which has a header, a line with each puzzle's claim, and a last line that
 * counts them. In a folder it is the file manifest.txt. A bundle is a manifest with each claim's
 * parts below its line. docs/certificates.md has the format. */
#pragma once

#include "claim.h"
#include "scanner.h"

/* Set the scanner's file and `is_bundle`, and zero the rest. */
typedef struct {
  Scanner scanner;
  bool is_bundle;

  int version;
  bool lrat, compact;
  uint64_t shard, shards;
  uint64_t claims;      /* that have been read */
  uint64_t line_number; /* of the manifest's last line, whose text is `line` */
  char *line;
  bool ended; /* nothing more can be read */
} Manifest;

/* Reads the header. */
const char *manifest_open(Manifest *manifest);

/* Reads the next line. If that sets `ended`, there was no claim on it. */
const char *manifest_next(Manifest *manifest, Claim *claim);

/* The index that the next claim must have. */
static inline uint64_t next_index(const Manifest *manifest) {
  return manifest->shard + manifest->claims * manifest->shards;
}

/* Frees its memory, and leaves the file open. */
void manifest_free(Manifest *manifest);
