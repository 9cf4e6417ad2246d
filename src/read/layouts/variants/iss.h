/* ISS text. Its lines make one puzzle, together with a grid or a killer before or among them. */
#pragma once

#include "read/layouts/common/entries.h"

typedef bool ReadStep(Reader *reader, size_t wanted);

/* Adds the puzzle that begins on the line, or its error, with `step` reading the sections in other
 * layouts. False if the line is no ISS text. */
bool accept_iss(Reader *reader, Piece line, ReadStep *step);

/* Is it "---"? That ends a puzzle's sections. */
bool is_iss_divider(Piece line);

/* Might the next text that is at hand belong to what has been read? The cursor stays. */
bool iss_may_follow(Reader *reader);

/* For a record's field: the shape that it names, or else the one of the options. */
Shape shape_of_iss_field(Reader *reader, Piece field);

/* Gives the field's rules to the last entry, or makes that an error. */
void apply_iss_field(Reader *reader, Origin origin, Piece field);

/* Items amid a line would be passed over like a title or a rating, so they are an error. */
bool reject_stray_iss(Reader *reader, Origin origin, Piece line);
