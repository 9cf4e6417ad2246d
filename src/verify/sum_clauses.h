/* Clauses for a fact of the kind FACT_SUM, such as a cage's total. */
#pragma once

#include "group_clauses.h"

void state_sum(Builder *builder, const Fact *sum);
