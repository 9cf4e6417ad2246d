/* Drafts as text, so that a test can compare all of one at once. */
#pragma once

#include "read/formats/draft.h"

#include <jansson.h>

/* Such as "<cage=7 0 4>" for each rule, after "error at 3: ...", "unknown at 3: ...", "unread:
 * ...", "warning: ..." and "contradicted" as far as they apply. Frees the draft. The text lasts
 * until the next call. */
const char *sum_up(Draft *draft);

/* Parses JSON in which apostrophes stand for quotes. */
json_t *json_of(const char *format, va_list arguments);

void assert_has(const char *text, const char *part);
