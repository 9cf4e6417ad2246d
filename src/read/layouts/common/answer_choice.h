/* Which column or key holds the answers, and telling the user about that choice. */
#pragma once

#include "read/layouts/common/state.h"

/* Is it the name that the user gave? */
bool is_chosen_name(const ReadOptions *options, Piece name);

/* Does it sound like an answer, and not like their number? */
bool sounds_like_answer(Piece name);

/* Is it a name that would head a column of answers, and no sentence about them? */
bool is_answer_heading(const ReadOptions *options, Piece name);

bool holds_grid(Piece field);

/* Lists of quoted names. Zeroed is empty. */
typedef struct {
  Buffer used, passed_over;
} Choice;

void list_name(Buffer *list, Piece name);

/* Adds the choice to the options' notes, unless it is there already, and frees it. */
void note_choice(Reader *reader, const char *noun, Choice *choice);
