/* What the one-line variants have in common: cages or regions as a label for each cell. */
#pragma once

#include "read/iss/draft.h"
#include "read/layouts/common/entries.h"

enum { NO_PART = -1 };

typedef struct {
  int label, sum; /* any one cell of a cage may have its sum */
  Piece where;
} PartCell;

/* Adds a rule of this kind for each label. */
bool add_parts(Draft *draft, RuleKind kind, const PartCell *cells);

/* Adds a puzzle of these givens, or the draft's fault on that line, and frees the draft. */
void accept_draft(Reader *reader, Origin origin, Piece line, Draft *draft);
