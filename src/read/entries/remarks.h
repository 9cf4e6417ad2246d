/* Whose doubt is it, if a line of prose raises one? Empty lines part the prose into paragraphs.
 *
 *     Weekly killers       Text at the head is about every puzzle.
 *     Monday               The line just above a puzzle is a title. It holds until the next text.
 *     53..7....6..195...
 *     (also anti-knight)   A paragraph that touches only the puzzle above is about that one.
 *
 *     Rules: ...           One that touches neither may be about either, and so is about both.
 *
 *     ..9748...7........
 */
#pragma once

#include "read/entries/state.h"

/* Returns where to note the doubts of the block at hand, which is prose. */
Unread *begin_remark(Reader *reader);

/* The block at hand begins a puzzle, so the prose above it goes to whom it belongs. */
void share_remarks(Reader *reader);

/* Gives a puzzle the doubts of the head and of its title. */
void take_remarks(Reader *reader, Found *found);

/* At a divider or the end: the last paragraph is about the held puzzle, and the title is over. */
void end_remarks(Reader *reader);

static inline bool has_remarks(const Remarks *remarks) {
  return remarks->in_paragraph || remarks->head.doubts.size || remarks->head.names.size ||
         remarks->title.doubts.size || remarks->title.names.size;
}
