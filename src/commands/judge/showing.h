/* A program's failure, for its author. */
#pragma once

#include "judge/judge.h"

/* The fault and its cause, the input if `with_input`, what was expected beside what came, and the
 * end of the program's standard error. */
void print_finding(Buffer *text, const Brief *brief, const Finding *finding, bool with_input,
                   bool colour);
