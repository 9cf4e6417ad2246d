/* Looks at what stands beside a grid: prose, and the other fields of its record. Each part is
 * applied, is known to be harmless, or is noted as unread. No rule is ever taken from prose. */
#pragma once

#include "read/entries/state.h"

/* A name with a value that is one piece of text, from whichever container. */
typedef struct {
  const char *noun; /* "key", "column" */
  Piece name, value;
  Role role;
  bool is_data; /* the value is a list or an object */
} Setting;

/* Says false, null, 0 or nothing. */
bool is_unset(Piece value);

void examine_setting(Reader *reader, Setting setting, Context *context);

/* A name or a sentence under "rules" or "variant". */
void examine_rules_value(Reader *reader, Setting setting, Context *context);

/* A title, a comment, a sentence, or what else stands on a puzzle's line. */
void examine_prose(Reader *reader, Piece text, Unread *unread);
