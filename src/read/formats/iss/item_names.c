#include "read/formats/iss/item_names.h"

enum { LONGEST_NAME = 30 };

const IssItem *iss_item_named(Slice name) {
  for (const IssItem *item = iss_items; item->name; item++)
    if (slice_equals(name, item->name))
      return item;
  return NULL;
}

/* Lower case, and without the signs that people put between words. */
static void simplify(Slice name, char simple[LONGEST_NAME + 1]) {
  size_t size = 0;
  for (size_t i = 0; i < name.size && size < LONGEST_NAME; i++)
    if (!is_one_of(name.text[i], " -_"))
      simple[size++] = (char)(name.text[i] | 0x20);
  simple[size] = '\0';
}

/* Is one letter wrong, missing or extra, or are two neighbours swapped? */
static bool differ_by_a_slip(const char *a, const char *b) {
  for (; *a && *a == *b; a++)
    b++;
  if (!*a || !*b)
    return strlen(a) + strlen(b) == 1;
  return !strcmp(a + 1, b + 1) || !strcmp(a + 1, b) || !strcmp(a, b + 1) ||
         (a[0] == b[1] && a[1] == b[0] && !strcmp(a + 2, b + 2));
}

const IssItem *iss_item_meant(Slice name) {
  enum { SHORTEST_WITH_SLIP = 6 }; /* a shorter name is one slip away from too many words */
  char written[LONGEST_NAME + 1], known[LONGEST_NAME + 1];
  simplify(name, written);
  for (const IssItem *item = iss_items; item->name && *written; item++) {
    simplify((Slice){item->name, strlen(item->name), 0}, known);
    if (!strcmp(written, known) ||
        (strlen(known) >= SHORTEST_WITH_SLIP && differ_by_a_slip(written, known)))
      return item;
  }
  return NULL;
}

bool is_iss_group(Slice name) {
  return slice_equals(name, "Or") || slice_equals(name, "And") || slice_equals(name, "Replicate");
}
