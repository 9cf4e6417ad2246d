#include "commands/convert/form_set.h"

#include "base/random.h"

#include <assert.h>
#include <stdlib.h>

enum { SIDE = 9, FIRST_SLOTS = 1024 };

static PackedForm pack(Grid form) {
  assert(is_9x9(form.shape) && !has_pencil_marks(form));
  PackedForm packed = {0};
  for (unsigned row = 0; row < SIDE; row++)
    for (unsigned column = 0; column < SIDE; column++) {
      Digits digits = grid_get(form, row * SIDE + column);
      packed.rows[row] = 10 * packed.rows[row] + lowest_digit(digits) + !several_digits(digits);
    }
  return packed;
}

static const PackedForm *form_number(const FormSet *set, size_t number) {
  assert(number >= 1 && number <= set->forms.size);
  return &set->forms.items[number - 1];
}

static uint64_t hash_of(const PackedForm *form) {
  uint64_t hash = 0;
  for (unsigned row = 0; row < SIDE; row++)
    hash = random_next(&(Random){hash ^ form->rows[row]});
  return hash;
}

/* The slot that has the form, or else the empty one where it belongs. */
static uint32_t *slot_for(const FormSet *set, const PackedForm *form) {
  assert(set->forms.size < set->slot_count); /* so there is an empty one */
  for (uint64_t at = hash_of(form);; at++) {
    uint32_t *slot = &set->slots[at & (set->slot_count - 1)];
    if (!*slot || !memcmp(form_number(set, *slot), form, sizeof *form))
      return slot;
  }
}

/* The table follows from the forms, so the old one goes before the new one takes memory. */
static bool double_slots(FormSet *set) {
  free(set->slots);
  set->slot_count = set->slot_count ? 2 * set->slot_count : FIRST_SLOTS;
  set->slots = set->forms.size < INT32_MAX ? calloc(set->slot_count, sizeof *set->slots) : NULL;
  for (size_t number = 1; set->slots && number <= set->forms.size; number++)
    *slot_for(set, form_number(set, number)) = (uint32_t)number;
  return set->slots;
}

bool form_set_has(const FormSet *set, Grid form) {
  PackedForm packed = pack(form);
  return set->slots && *slot_for(set, &packed);
}

bool form_set_add(FormSet *set, Grid form) {
  if (!set->failed && 2 * set->forms.size >= set->slot_count)
    set->failed = !double_slots(set);
  if (set->failed)
    return false;
  PackedForm packed = pack(form);
  uint32_t *slot = slot_for(set, &packed);
  if (*slot)
    return false;
  set->failed = !PUSH(set->forms, packed);
  if (!set->failed)
    *slot = (uint32_t)set->forms.size;
  return !set->failed;
}

void form_set_free(FormSet *set) {
  RELEASE(set->forms);
  free(set->slots);
  *set = (FormSet){0};
}
