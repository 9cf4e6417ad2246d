/* A setter may tell a rule in words, or draw it. satdoku applies neither, and notes each place
 * where such a rule may hide. A stored solution can then prove that one was missed. */
#include "puzzle/rule_check.h"
#include "read/formats/fpuzzles/parser.h"
#include "read/formats/prose.h"
#include "read/text/piece.h"

enum { LONGEST_TITLE = 200, SQUARES_ACROSS = MAX_VARIANT_SIDE + 2 };

static const char drawing_keys[] = " line circle rectangle text cage ";

bool is_doubtful_key(const char *key) {
  return is_listed_word(key, drawing_keys) ||
         is_listed_word(key, " title ruleset solution metadata ");
}

static void keep_title(Draft *draft, const char *title) {
  size_t size = strnlen(title, LONGEST_TITLE);
  while (size && (title[size] & 0xc0) == 0x80) /* amid a character */
    size--;
  if (!draft->title.size)
    buffer_append(&draft->title, title, size);
}

/* Only a full solution says anything. It is a list, or a string with a digit for each cell. */
static void check_solution(Draft *draft, const json_t *solution) {
  uint16_t cells[MAX_RULE_CELLS];
  const char *text = json_string_value(solution);
  if ((text ? strlen(text) : json_array_size(solution)) != draft->shape.cells)
    return;
  for (unsigned cell = 0; cell < draft->shape.cells; cell++) {
    int digit = text && is_digit(text[cell]) ? text[cell] - '0' : 0;
    json_whole_number(json_array_get(solution, cell), &digit);
    if (digit < 1 || digit > (int)draft->shape.side)
      return;
    cells[cell] = (uint16_t)digit_bit((unsigned)digit - 1);
  }
  draft->contradicts_solution |= !is_solution(draft_puzzle(draft), (Grid){draft->shape, cells});
}

/* One fact about the puzzle. SudokuPad takes rules from some, such as "antiknight". */
static void read_fact(Draft *draft, const char *name, const json_t *value) {
  static const char harmless[] = " author source msgcorrect msgincorrect msgvalid msginvalid "
                                 "msgunknown foglight foganim id date difficulty ";
  if (json_is_unset(value) || is_listed_word(name, harmless))
    return;
  if (!strcmp(name, "title"))
    keep_title(draft, json_text(value));
  else if (!strcmp(name, "solution"))
    check_solution(draft, value);
  else if (!is_listed_word(name, " rules ruleset "))
    note_unread(draft, "the metadata \"%.60s\"", name);
  else if (!json_is_string(value) ||
           !is_plain_rules_text(json_text(value), json_string_length(value)))
    note_unread(draft, "the rules text");
}

static void read_metadata(Draft *draft, const json_t *metadata) {
  const char *name;
  json_t *value;
  if (!json_is_object(metadata) && !json_is_unset(metadata))
    note_unread(draft, "the metadata");
  FOR_EACH_KEY(metadata, name, value) { read_fact(draft, name, value); }
}

/* A "cage" may carry a fact as its value, as in "title: Dots", or switch the fog on. False if it
 * does neither, and so is a drawing. */
static bool read_data_cage(Draft *draft, const json_t *cage) {
  const char *text = json_text(json_object_get(cage, "value"));
  char name[32] = "";
  size_t size = strspn(text, "abcdefghijklmnopqrstuvwxyz");
  if (!size || size >= sizeof name || text[size] != ':')
    return is_listed_word(text, " FOW FOGLIGHT ") ||
           (!*text && json_is_unset(json_object_get(cage, "cells")));
  memcpy(name, text, size);
  json_t *value = json_string(skip_spaces(text + size + 1));
  draft->out_of_memory |= !value;
  read_fact(draft, name, value);
  json_decref(value);
  return true;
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
  FOR_EACH_KEY(value, field, inner) { mark_squares(map, inner, key_bit); }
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
    harmless &= is_picture_of_rule(map, drawing) ||
                (!strcmp(key, "cage") && read_data_cage(draft, drawing));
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
  if (draft->rules.size)
    return;
  const char *variant = names_variant(draft->title.data, draft->title.size);
  if (variant)
    note_unread(draft, "the title, which names a variant (%s)", variant);
  if (!count_givens(draft_grid(draft)))
    note_warning(draft, "the grid is empty: a value counts only with \"given\": true");
}
