/* Chains: a candidate can go, because supposing it leads to a contradiction. */
#pragma once

#include "human/deduction.h"

/* Finds the shortest chain, or one whose rating is ample. The form is a set of CHAIN_ flags. */
Find find_chain;
