/* How a file of answers is laid out: one a line, as the items of a list, or otherwise. */
#pragma once

#include "read/layouts/common/state.h"

/* Reads the first answers on trial, notes their layout in the reader, and goes back. */
void survey_answers(Reader *reader);
