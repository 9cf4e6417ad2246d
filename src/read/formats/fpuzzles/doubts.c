/* A setter may tell a rule in words, or draw it. satdoku applies neither, and notes each place
 * where such a rule may hide. A stored solution can then prove that one was missed. */
#include "read/formats/facts.h"
#include "read/formats/fpuzzles/parser.h"
#include "read/text/piece.h"

enum { SQUARES_ACROSS = MAX_VARIANT_SIDE + 2 };

static const char drawing_keys[] = " line circle rectangle text cage ";

bool is_doubtful_key(const char *key) {
  return is_listed_word(key, drawing_keys) ||
         is_listed_word(key, " title author ruleset solution metadata ");
}

static void read_metadata(Draft *draft, const json_t *metadata) {
  const char *name;
  json_t *value;
  if (!json_is_object(metadata) && !json_is_unset(metadata))
    note_unread(draft, "the metadata");
  FOR_EACH_KEY(metadata, name, value) {
    read_fact(draft, name, value);
  }
}

static bool is_data_cage(Draft *draft, const json_t *cage) {
  const char *text = json_text(json_object_get(cage, "value"));
  return read_fact_of_cage(draft, text) ||
         (!*text && json_is_unset(json_object_get(cage, "cells")));
}

/* For each square, a bit for each rule key that names it. */
typedef struct {
  uint64_t keys[SQUARES_ACROSS][SQUARES_ACROSS];
} KeyMap;

static uint64_t *keys_at(KeyMap *map, const json_t *name) {
  Square square;
  if (!parse_square(json_text(name), &square) || square.row + 1 >= SQUARES_ACROSS ||
      square.column + 1 >= SQUARES_ACROSS)
    return NULL;
  assert(square.row >= -1 && square.column >= -1);
  return &map->keys[square.row + 1][square.column + 1];
}

/* NOLINTNEXTLINE(misc-no-recursion): jansson limits the depth */
static void mark_squares(KeyMap *map, const json_t *value, uint64_t key_bit) {
  const char *field;
  json_t *inner;
  uint64_t *keys = keys_at(map, value);
  if (keys)
    *keys |= key_bit;
  for (size_t i = 0; i < json_array_size(value); i++)
    mark_squares(map, json_array_get(value, i), key_bit);
  FOR_EACH_KEY(value, field, inner) {
    mark_squares(map, inner, key_bit);
  }
}

/* The rule keys that name all the squares in a list, or in a list of lists. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static uint64_t keys_at_all(KeyMap *map, const json_t *value) {
  if (json_is_string(value))
    return keys_at(map, value) ? *keys_at(map, value) : 0;
  uint64_t keys = UINT64_MAX;
  for (size_t i = 0; i < json_array_size(value); i++)
    keys &= keys_at_all(map, json_array_get(value, i));
  return keys;
}

static uint64_t bit_of_key(const char *key) {
  int index = find_rule_key_index(key);
  return index == NO_RULE_KEY ? 0 : (uint64_t)1 << index;
}

/* The keys that a drawing claims to be the picture of. "Region Sum Line" is "regionsumline". Old
 * files only say that there is one. */
static uint64_t claimed_keys(const json_t *drawing) {
  const char *name = json_text(json_object_get(drawing, "fromConstraint"));
  if (!*name)
    return json_is_unset(json_object_get(drawing, "isNewConstraint")) ? 0 : UINT64_MAX;
  char key[32] = "";
  for (size_t size = 0; *name && size + 1 < sizeof key; name++)
    if (is_letter(*name))
      key[size++] = (char)(*name | 0x20);
  if (strstr(key, "whispers"))
    return bit_of_key("whispers");
  return bit_of_key(strcmp(key, "entropic") ? key : "entropicline");
}

/* A tool that adds a rule to f-puzzles saves a drawing of it too, for those who lack the tool. */
static bool is_picture_of_rule(KeyMap *map, const json_t *drawing) {
  return claimed_keys(drawing) & keys_at_all(map, json_object_get(drawing, "cells")) &
         keys_at_all(map, json_object_get(drawing, "lines"));
}

static void note_drawings(Draft *draft, KeyMap *map, const char *key, const json_t *list) {
  bool harmless = json_is_array(list) || json_is_unset(list);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *drawing = json_array_get(list, i);
    harmless &=
        is_picture_of_rule(map, drawing) || (!strcmp(key, "cage") && is_data_cage(draft, drawing));
  }
  if (!harmless)
    note_unread(draft, "the drawings under \"%s\"", key);
}

void note_fpuzzles_doubts(Draft *draft, const json_t *object) {
  KeyMap map = {{{0}}};
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (bit_of_key(key))
      mark_squares(&map, value, bit_of_key(key));
  }
  FOR_EACH_KEY(object, key, value) {
    if (is_listed_word(key, drawing_keys))
      note_drawings(draft, &map, key, value);
    else if (!strcmp(key, "metadata"))
      read_metadata(draft, value);
    else if (is_doubtful_key(key))
      read_fact(draft, key, value);
  }
  doubt_title(draft);
  if (!draft->rules.size && !count_givens(draft_grid(draft)))
    note_warning(draft, "the grid is empty: a value counts only with \"given\": true");
}
