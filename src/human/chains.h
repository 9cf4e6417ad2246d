#pragma once

#include "human/deduction.h"
#include "human/supposition.h"

/* The shortest chain, or one that is short enough. The form is a set of CHAIN_ flags. */
Find find_chain;
