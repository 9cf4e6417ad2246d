/* A puzzle is held until it cannot go on: until the next puzzle, a line "---", or the end. Before
 * that, ISS text, a map of regions or a line of prose may still change what it is. So the entries
 * never depend on when the bytes arrive. */
#pragma once

#include "read/entries/state.h"

/* Holds the found puzzle, and hands over the one before. Rules that wait for a grid take it. */
void hold_found(Reader *reader);

/* For a record, which is whole by itself. */
void hand_over_found(Reader *reader);

/* The block at hand is a line of ISS text. */
void hold_iss_line(Reader *reader);

/* The found context has data that belongs to a puzzle and is not applied yet, such as a map of
 * regions. It joins the held puzzle, or else waits for its grid. */
void hold_unapplied(Reader *reader);

/* Hands over the held puzzle, if there is one. */
void release_held(Reader *reader);

/* At a divider or the end. */
void end_section(Reader *reader);

/* The held puzzle if it is a sound one, or NULL. */
const Entry *held_puzzle(const Reader *reader);
