/* The forms in which programmers write down a killer or a jigsaw. A map of digits needs nothing
 * here, since it is cut like any grid, and read/cells/patches.h tells it from one. */
#pragma once

#include "read/blocks/block.h"

/* Rows of names, with letters among them, that make a map of regions or cages. */
bool cut_lettered_map(Cutter *cutter, Block *block);

/* A cage on each line, with its sum first or last: "10 1,1 1,2", "r1c1 r1c2 = 10". The sums must
 * make a grid's total, and the other numbers be as many as it takes to name each cell once. */
bool cut_cage_list(Cutter *cutter, Block *block);

/* The same as JSON Lines, {"sum": 10, "cells": [0, 1]}, which would else be so many records. */
bool cut_cage_objects(Cutter *cutter, Block *block);

/* A map of cages with their sums just above or below it, if those make the grid's total. */
bool cut_cage_map(Cutter *cutter, Block *block);
