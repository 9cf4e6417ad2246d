/* Reads a variant's rules, in which each line is a fact. A line that starts with "derived"
 * is not taken on trust, but must follow from earlier ones. docs/certificates.md has the format. */
#pragma once

#include "claim.h"
#include "scanner.h"

/* Sets the claim's facts and its rules' text. */
const char *read_rules(Claim *claim, Scanner *scanner);
