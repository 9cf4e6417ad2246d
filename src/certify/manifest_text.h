/* Writes a manifest's text: a header, a line with each puzzle's claim, and an end. The format is in
 * docs/certificates.md. */
#pragma once

#include "base/buffer.h"
#include "certify/style.h"
#include "puzzle/puzzle.h"
#include "puzzle/verdict.h"

#define MANIFEST_NAME "manifest.txt"

enum { MANIFEST_VERSION = 3 };

/* What is claimed of one puzzle. */
typedef struct {
  uint64_t index;
  Verdict verdict;
  Puzzle puzzle;     /* its cells are NULL if the verdict is "error" */
  Grid witnesses[2]; /* one solution for "unique", and two for "multiple" */
  uint64_t count;    /* for "multiple", the exact number of solutions, or 0 */
  Grid counted;      /* all those solutions, in rising order */
  bool minimal;      /* for "unique": no clue can go */
  size_t clues;      /* if so, how many it has */
  Grid others;       /* and for each of them, another solution of the puzzle without it */
} Statement;

void manifest_begin(Buffer *text, CertificateStyle style, uint64_t shard, uint64_t shards);
void manifest_claim(Buffer *text, const Statement *statement);

/* Only a run that saw all of its input may write this line. Without it, the folder is rejected. */
void manifest_end(Buffer *text, uint64_t claims);
