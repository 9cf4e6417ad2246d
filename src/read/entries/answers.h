/* Which field of a record is the answer, and telling the user about that choice. */
#pragma once

#include "read/entries/state.h"

/* The field with the name that the user gave, or else the one that could be the answer, or NULL.
 * `puzzle` may be NULL. Where answers are scored, a choice among several is a fault. */
Node *choose_answer(Reader *reader, Node *record, const Node *puzzle);

/* Gives an empty chunk one entry: the answer that a value holds, or an error. */
void read_answer(Reader *reader, Node *node, Chunk *answer);

/* In a file of answers: the user named a column, and this answer stands in none of that name. Makes
 * the found one an error, or ends the input if there has been no such column at all. */
void refuse_unnamed_answer(Reader *reader, uint64_t at);

/* Is it the name that the user gave? */
bool is_answer_name(Reader *reader, Piece name);
