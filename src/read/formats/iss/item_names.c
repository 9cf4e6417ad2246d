#include "read/formats/iss/item_names.h"

enum { LONGEST_NAME = 30 };

const IssItem *iss_item_named(Piece name) {
  for (const IssItem *item = iss_items; item->name; item++)
    if (piece_equals(name, item->name))
      return item;
  return NULL;
}

/* Lower case, and without the signs that people put between words. */
static void simplify(Piece name, char simple[LONGEST_NAME + 1]) {
  size_t size = 0;
  for (size_t i = 0; i < name.size && size < LONGEST_NAME; i++)
    if (!is_one_of(name.text[i], " -_"))
      simple[size++] = (char)(name.text[i] | 0x20);
  simple[size] = '\0';
}

const IssItem *iss_item_meant(Piece name) {
  enum { SHORTEST_WITH_SLIP = 6 }; /* a shorter name is one slip away from too many words */
  char written[LONGEST_NAME + 1], known[LONGEST_NAME + 1];
  simplify(name, written);
  for (const IssItem *item = iss_items; item->name && *written; item++) {
    simplify(piece_of(item->name), known);
    if (!strcmp(written, known) ||
        (strlen(known) >= SHORTEST_WITH_SLIP && is_misspelling(piece_of(written), piece_of(known))))
      return item;
  }
  return NULL;
}

bool is_iss_group(Piece name) {
  return piece_equals(name, "Or") || piece_equals(name, "And") || piece_equals(name, "Replicate");
}
