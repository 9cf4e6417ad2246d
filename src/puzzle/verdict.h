/* What satdoku says of a puzzle. */
#pragma once

typedef enum {
  VERDICT_UNIQUE,
  VERDICT_MULTIPLE,
  VERDICT_NONE,
  VERDICT_SOLVED,
  VERDICT_UNKNOWN,
  VERDICT_ERROR,
  VERDICT_DISAGREEMENT,
  VERDICTS
} Verdict;

/* Ends with NULL, like every list of names. */
extern const char *const verdict_names[];
