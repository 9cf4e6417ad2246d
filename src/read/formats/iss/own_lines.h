/* The items with which setters state rules of their own, and others whose cells come in parts. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* Each takes its rule with the kind and value from the table of items. */
bool read_iss_regex(IssParser *parser, Rule *rule);
bool read_iss_nfa(IssParser *parser, Rule *rule);
bool read_iss_segments(IssParser *parser, Rule *rule);
bool read_iss_loop(IssParser *parser, Rule *rule);
