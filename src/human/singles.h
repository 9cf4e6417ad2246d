/* A digit that has one place left, or a cell that has one digit. */
#pragma once

#include "human/deduction.h"

enum { IN_BOXES, IN_LINES };

Find find_last_cell, find_naked_single;
Find find_hidden_single; /* IN_BOXES or IN_LINES */
