/* Takes each block for what it is: a puzzle, a part of one, or a remark about one. */
#pragma once

#include "read/entries/state.h"

void take_block(Reader *reader);
