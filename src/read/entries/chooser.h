/* The one chooser: which values of a tree are its puzzles?
 *
 * A value that is a grid is one. Otherwise a list has those of its items, and an object those of
 * its most promising fields: "puzzle" goes before "board" or an unknown name, those before "id",
 * and a "solution" counts only if there is nothing else. If several such fields hold grids of one
 * game, the puzzle is the one that the others build on. */
#pragma once

#include "read/entries/state.h"

typedef enum { PUZZLES_UNCOUNTED, PUZZLES_NONE, PUZZLES_ONE, PUZZLES_MANY } Puzzles;

/* Marks the nodes on the way to each puzzle as chosen, and the puzzle itself as a grid. A place
 * that promises a puzzle and has none is marked too, so that it becomes an error. */
Puzzles choose_puzzles(Reader *reader, Node *node);

/* The puzzle of a node that has one. */
Node *only_puzzle(Node *node);

/* Marks a value as a puzzle, whatever it holds. */
void choose_as_puzzle(Node *node);
