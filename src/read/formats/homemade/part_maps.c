#include "read/formats/homemade/homemade.h"

#include "read/cells/patches.h"
#include "read/cells/sizes.h"
#include "read/formats/labelled_parts.h"

enum { FIRST_LETTER = 1000, LETTERS = 26, LABELS = FIRST_LETTER + 2 * LETTERS };

/* Labels rise in the order of the names: numbers, then the letters of the first cell's case, and
 * then the others. */
static int label_of(Piece name, bool lower_is_first) {
  if (name.size != 1 || !is_letter(*name.text))
    return name.size < 4 ? piece_number(name) : NO_PART;
  bool is_lower = *name.text >= 'a';
  return FIRST_LETTER + (*name.text | 0x20) - 'a' + (is_lower == lower_is_first ? 0 : LETTERS);
}

typedef struct {
  PartCell cells[MAX_RULE_CELLS];
  size_t size, parts;
  bool lower_is_first;
  bool has_label[LABELS];
} Map;

static bool fill_map(Draft *draft, Tokens names, Map *map) {
  unsigned side = names.count <= MAX_RULE_CELLS ? side_of(names.count) : 0;
  if (side < MIN_SIDE || (draft->shape.side && draft->shape.side != side))
    return note_problem(draft, 0, "its %zu names do not fit the grid", names.count);
  if (!draft->shape.side)
    start_draft(draft, usual_shape(side));
  *map = (Map){.size = names.count, .lower_is_first = names.items->text[0] >= 'a'};
  for (size_t cell = 0; cell < names.count; cell++) {
    int label = label_of(piece_of(names.items[cell].text), map->lower_is_first);
    if (label == NO_PART)
      return note_problem(draft, 0, "a name in it is neither a letter nor a number");
    map->cells[cell].label = label;
    map->parts += !map->has_label[label];
    map->has_label[label] = true;
  }
  return true;
}

static bool read_map(Draft *draft, Piece text, Map *map) {
  TokenList names = {0};
  push_names(&names, text);
  bool is_read = fill_map(draft, tokens_of(&names), map);
  draft->out_of_memory |= names.failed;
  RELEASE(names);
  return is_read;
}

bool read_jigsaw_map(Draft *draft, Piece text) {
  Map map = {0};
  if (!read_map(draft, text, &map) || !add_rule(draft, 0, &(Rule){.kind = RULE_NO_BOXES}) ||
      !add_parts(draft, RULE_JIGSAW, map.cells))
    return false;
  turn_regions_into_boxes(draft);
  return true;
}

/* A longer word is a label, such as "sums". */
static bool next_short_word(Piece *rest, Piece *word) {
  while (next_word(rest, is_in_sum, word))
    if (word->size < 4 || !is_letter(*word->text) || is_among(*word, "null none"))
      return true;
  return false;
}

static void give_sum(Map *map, int label, Piece sum) {
  for (size_t cell = 0; cell < map->size; cell++)
    if (map->cells[cell].label == label)
      map->cells[cell].sum = piece_number(sum);
}

static void read_sum_grid(Map *map, Piece sums) {
  Piece word;
  for (size_t cell = 0; cell < map->size && next_short_word(&sums, &word); cell++)
    map->cells[cell].sum = is_digit(*word.text) ? piece_number(word) : 0;
}

static void read_sum_list(Map *map, Piece sums) {
  Piece word;
  for (int label = 0; label < LABELS; label++)
    if (map->has_label[label] && next_short_word(&sums, &word))
      give_sum(map, label, word);
}

static void read_named_sums(Map *map, Piece sums) {
  for (Piece name, sum; next_short_word(&sums, &name) && next_short_word(&sums, &sum);)
    give_sum(map, label_of(name, map->lower_is_first), sum);
}

/* 0 unless each cage has one sum. */
static size_t total_of(const Map *map) {
  int sums[LABELS] = {0};
  size_t total = 0, cages = 0;
  for (const PartCell *cell = map->cells; cell < map->cells + map->size; cell++) {
    if (cell->sum < 0 || (cell->sum && sums[cell->label] && sums[cell->label] != cell->sum))
      return 0;
    if (cell->sum && !sums[cell->label]) {
      total += (size_t)(sums[cell->label] = cell->sum);
      cages++;
    }
  }
  return cages == map->parts ? total : 0;
}

/* The number of cages may stand before their sums. Where each cage has two cells, the count of
 * words does not tell a grid from names and sums. */
static size_t read_sums(Map *map, Piece sums) {
  Piece rest = sums, word;
  size_t words = 0;
  while (next_short_word(&rest, &word))
    words++;
  rest = sums;
  if (words != map->size && (words == map->parts + 1 || words == 2 * map->parts + 1) &&
      next_short_word(&rest, &word) && piece_number(word) == (int)map->parts) {
    sums = rest;
    words--;
  }
  if (words == map->size)
    read_sum_grid(map, sums);
  if (words == 2 * map->parts && !total_of(map))
    read_named_sums(map, sums);
  else if (words == map->parts)
    read_sum_list(map, sums);
  return total_of(map);
}

bool read_cage_map(Draft *draft, Piece text, Piece sums) {
  Map map = {0};
  if (!read_map(draft, text, &map))
    return false;
  size_t total = read_sums(&map, sums), wanted = grid_total(draft->shape.side);
  if (!total)
    return note_problem(draft, 0, "found no sum for each of its %zu cages", map.parts);
  if (total != wanted)
    return note_problem(draft, 0, "its sums add up to %zu, and not to %zu", total, wanted);
  return add_parts(draft, RULE_CAGE, map.cells);
}
