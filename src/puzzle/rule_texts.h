/* A few rules point to text: a pattern, or the name that their setter gave them. Whoever keeps a
 * list of rules keeps their texts here, each only once, so that the copies of a rule share one. The
 * parts of a rule are kept here too. */
#pragma once

#include "base/array.h"
#include "puzzle/rule.h"

/* Zeroed is empty. A lack of memory shows in `list.failed`. */
typedef struct {
  ARRAY(char *) list;
  ARRAY(Rule *) parts;
  size_t bytes;
} RuleTexts;

/* The same rule, but pointing to texts and parts that last until `texts` is cleared. */
Rule keep_rule(RuleTexts *texts, const Rule *rule);

/* Frees all the memory. */
void clear_texts(RuleTexts *texts);
