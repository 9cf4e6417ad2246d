/* A set of canonical forms. It holds the forms themselves, so it never takes one for another, and
 * needs 44 to 52 bytes for each. */
#pragma once

#include "base/array.h"
#include "puzzle/grid.h"

/* Each row as a number of nine decimal digits, with 0 for a blank. */
typedef struct {
  uint32_t rows[9];
} PackedForm;

/* Zeroed is empty. */
typedef struct {
  ARRAY(PackedForm) forms; /* in the order that they came */
  uint32_t *slots;         /* a hash table of their numbers, from 1 */
  size_t slot_count;
  bool failed; /* memory ran out, and nothing is added any more */
} FormSet;

/* Each takes a 9×9 grid without pencil marks. Adding returns whether it was added. */
bool form_set_has(const FormSet *set, Grid form);
bool form_set_add(FormSet *set, Grid form);

void form_set_free(FormSet *set);
