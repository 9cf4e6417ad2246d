/* Cuts the input into blocks. See block.h. */
#pragma once

#include "read/blocks/block.h"

/* For a zeroed Cutter. */
void cutter_open(Cutter *cutter, Input input, const ReadOptions *options);
void cutter_close(Cutter *cutter);

/* Replaces the block with the next one. Its pieces and its tree are valid until the next call.
 * Unless `may_block`, it returns false and has cut nothing if that would mean waiting for input. */
bool cut_block(Cutter *cutter, bool may_block, Block *block);

void block_free(Block *block);

bool cutter_lacks_memory(const Cutter *cutter, const Block *block);

/* For the fast path: could the next line be a puzzle of its own, whatever it holds? */
bool is_between_puzzles(const Cutter *cutter);

/* For the fast path, after it has read lines of 81 cells up to `end`. */
void skip_plain_lines(Cutter *cutter, uint64_t end, size_t count, char blank);
