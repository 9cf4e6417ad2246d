/* Reads a variant's file N.rules, in which each line is a fact. A line that starts with "derived"
 * is not taken on trust, but must follow from earlier ones. docs/certificates.md has the format. */
#pragma once

#include "claim.h"

#include <stdio.h>

/* Sets the claim's facts and its rules' text. `line` must be 1, and after a failure it is the
 * line at fault. */
const char *read_rules(Claim *claim, FILE *file, uint64_t *line);
