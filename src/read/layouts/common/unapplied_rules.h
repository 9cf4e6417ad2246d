/* Records whose puzzle has rules that satdoku does not apply. To solve one would mislead. */
#pragma once

#include "read/layouts/common/entries.h"

#include <jansson.h>

/* The key that sets such a rule, or NULL. */
const char *find_rule_key(Reader *reader, json_t *object);

/* Have puzzles been read since there were `before` entries? Answers have no rules. */
bool may_have_rules(const Reader *reader, uint64_t before);

/* Each of those becomes an error about the rule, so that later ones keep their numbers. */
void reject_since(Reader *reader, uint64_t before, Origin origin, Piece name);

/* The same, if a key or an attribute from the mark up to the cursor sets a rule. */
void reject_if_text_sets_rule(Reader *reader, uint64_t before, Mark first);

/* Could a column under this header set a rule? */
bool has_rule_column(Piece names, char delimiter);

/* Rejects a row of the table if it sets a rule, other than by ISS text, which goes to `rules`. */
bool reject_if_variant(Reader *reader, Origin origin, Piece fields, Piece *rules);
