/* What the clauses of a variant's rules mean. As in encode/meanings.h, these are only for a writer
 * whose sink has a commentary, and are called just before the clauses are written. */
#pragma once

#include "encode/rules/writer.h"

/* Of the writer's current constraint, or of a primitive in one of its options. */
void explain_primitive(Writer *writer, const Primitive *primitive);

/* Of the digits that an option leaves the cells of its choice. */
void explain_option(Writer *writer);
