/* A regular expression over digits, such as "1[2-4]*(5|6){2}", as steps in postfix order. Counted
 * repeats are written out, so "1{2}" is: the digit 1, the digit 1, and STEP_THEN. */
#pragma once

#include "base/array.h"
#include "puzzle/grid.h"

enum { MAX_PATTERN_STEPS = 10000, MAX_PATTERN_DEPTH = 50 };

typedef enum {
  STEP_DIGIT, /* one of its `digits` */
  STEP_EMPTY,
  STEP_THEN, /* the part before the last, and then the last */
  STEP_OR,   /* either of those two */
  STEP_AGAIN /* the last part, once or more */
} StepKind;

typedef struct {
  StepKind kind;
  Digits digits;
} PatternStep;

typedef ARRAY(PatternStep) Pattern;

/* Returns what is wrong with the text, or NULL. The caller releases the pattern in either case. */
const char *parse_pattern(Pattern *pattern, const char *text, Shape shape);
