/* .Or and .And, which take the items up to their .End. A function that returns false has noted a
 * problem. */
#pragma once

#include "read/formats/iss/item_arguments.h"

/* Every item is read between these two. They open and close the groups. */
bool begin_iss_item(IssParser *parser);
bool end_iss_item(IssParser *parser);

/* After the last item. */
bool end_iss_groups(IssParser *parser);

/* Is the item within an .Or, so that it need not hold? */
bool is_in_choice(const IssParser *parser);

/* The first of the draft's rules that ISS would have in one list with the item being read. */
size_t first_iss_sibling(const IssParser *parser);
