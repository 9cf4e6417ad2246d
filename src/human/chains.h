#pragma once

#include "human/finding.h"
#include "human/supposition.h"

/* The shortest chain, or one that is short enough. The variant is a set of CHAIN_ flags. */
Find find_chain;
