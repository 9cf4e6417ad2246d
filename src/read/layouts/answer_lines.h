/* A file with an answer on each line. No line may be passed over as a title there, or run together
 * with the next, since every later answer would go to the wrong puzzle. */
#pragma once

#include "read/layouts/common/entries.h"

/* Adds an answer or an error for the line that the cursor has just passed. */
void read_answer_line(Reader *reader, Line line, Piece glyphs);
