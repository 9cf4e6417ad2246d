/* Blocks that become a tree: a literal in brackets, and markup. */
#pragma once

#include "read/blocks/block.h"

/* The first literal that begins on the line and may hold a grid. Code may stand before it. */
bool cut_literal(Cutter *cutter, Block *block);

/* A list that is very long, or broken further on, is taken an item at a time. False at its end. */
bool cut_list_item(Cutter *cutter, Block *block);

bool cut_markup(Cutter *cutter, Block *block);
