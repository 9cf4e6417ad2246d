/* Makes entries of what the readers in formats/ give. */
#pragma once

#include "read/formats/draft.h"
#include "read/layouts/common/entries.h"

/* Adds the draft's puzzle, or its error at `place`, and frees it. Returns the puzzle's entry. */
Entry *accept_draft(Reader *reader, Origin origin, Place place, Draft *draft);

/* Each adds the puzzles or errors of a line. False if it has none of that kind. */
bool accept_one_line_variant(Reader *reader, Origin origin, Piece line);
bool accept_solo_id(Reader *reader, Origin origin, Piece line);
bool accept_links(Reader *reader, Origin origin, Piece line);
