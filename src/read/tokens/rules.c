#include "read/tokens/rules.h"

#include "read/tokens/cells.h"

enum { LONGEST_NAME = 40 };

/* Lower case, singular and run together, each between spaces. */
static const char *const rule_names[] = {
    [KEY_SWITCH] = " antiknight antiking antiqueen knight king knightmove kingmove killer cage "
                   "killercage littlekiller diagonal antidiagonal diagonalpositive "
                   "diagonalnegative xsudoku sudokux thermo thermometer arrow sandwich kropki xv "
                   "nonconsecutive consecutive renban whisper germanwhisper palindrome windoku "
                   "hyper disjoint disjointgroup jigsaw irregular extraregion inequality "
                   "inequalitie greaterthan evenodd oddeven quadruple skyscraper samurai ",
    [KEY_REGIONS] = " region regionmap regionid ",
    [KEY_VARIANT] = " variant ",
    [KEY_WITHIN] = " rule ruleset constraint type kind mode option setting config meta metadata ",
};

/* Words that change nothing in a name such as "hasKillerCages" or "thermo_lines". */
static const char fillers[] = " is has use enable enabled extra additional special puzzle game "
                              "sudoku rule constraint variant mode type line cell sum clue dot ";

static bool is_listed(const char *list, const char *word) {
  size_t size = strlen(word), singular = size - (size > 2 && word[size - 1] == 's');
  char padded[LONGEST_NAME + 3] = " ";
  memcpy(padded + 1, word, singular);
  padded[singular + 1] = ' ';
  return strstr(list, padded);
}

static KeyKind look_up(const char *word) {
  for (KeyKind kind = KEY_SWITCH; kind <= KEY_WITHIN; kind++)
    if (is_listed(rule_names[kind], word))
      return kind;
  return KEY_NONE;
}

static bool is_alphanumeric(char glyph) { return is_letter(glyph) || is_digit(glyph); }

/* Takes the next word of snake_case, camelCase or prose, and writes it in lower case. */
static bool next_name_word(Piece *rest, char word[LONGEST_NAME + 1]) {
  size_t size = 0, at = 0;
  while (at < rest->size && !is_alphanumeric(rest->text[at]))
    at++;
  for (; at < rest->size && is_alphanumeric(rest->text[at]) && size < LONGEST_NAME; at++) {
    if (size && is_lower(rest->text[at - 1]) && !is_lower(rest->text[at]))
      break;
    word[size++] = (char)(rest->text[at] | 0x20);
  }
  word[size] = '\0';
  *rest = piece_slice(*rest, at, rest->size - at);
  return size;
}

/* The whole name must fit, so that "diagonal_symmetry" and "arrow_colour" are harmless. */
KeyKind rule_of_name(Piece name) {
  char word[LONGEST_NAME + 1], whole[LONGEST_NAME + 1] = "", core[LONGEST_NAME + 1] = "";
  KeyKind of_fillers = KEY_NONE;
  if (name.size > LONGEST_NAME)
    return KEY_NONE;
  while (next_name_word(&name, word)) {
    memcpy(whole + strlen(whole), word, strlen(word) + 1);
    if (!is_listed(fillers, word))
      memcpy(core + strlen(core), word, strlen(word) + 1);
    else if (!of_fillers)
      of_fillers = look_up(word);
  }
  if (!*core)
    return of_fillers;
  return look_up(whole) ? look_up(whole) : look_up(core);
}

static bool has_only(Piece value, const char *list) {
  for (char word[LONGEST_NAME + 1]; next_name_word(&value, word);)
    if (!is_listed(list, word))
      return false;
  return true;
}

static bool mentions(Piece value, const char *list) {
  for (char word[LONGEST_NAME + 1]; next_name_word(&value, word);)
    if (is_listed(list, word))
      return true;
  return false;
}

static bool mentions_rule(Piece value) {
  return mentions(value, rule_names[KEY_SWITCH]) || rule_of_name(value) == KEY_SWITCH ||
         piece_is(piece_trim(value), "x");
}

/* A number or a letter only tells versions of a puzzle apart. */
static bool names_variant(Piece value) {
  Piece rest = value, word;
  bool has_name = false;
  while (next_word(&rest, is_letter, &word))
    has_name |= word.size > 3;
  return mentions_rule(value) ||
         (has_name && !has_only(value, " sudoku null none false ") &&
          !mentions(value, " classic classical standard normal regular vanilla plain default basic "
                           "original traditional base mini easy medium hard expert "));
}

/* Numbers, or the glyphs of long words as numbers. Returns how many, up to `room`. */
static size_t read_labels(Piece value, unsigned *labels, size_t room) {
  size_t count = 0;
  for (Piece word; next_word(&value, is_alphanumeric, &word) && count < room;) {
    if (word.size > 3 || !is_digit(word.text[0])) {
      for (size_t i = 0; i < word.size && count < room; i++)
        labels[count++] = (unsigned char)word.text[i];
      continue;
    }
    labels[count] = 0;
    for (size_t i = 0; i < word.size; i++)
      labels[count] = 10 * labels[count] + (unsigned)(word.text[i] - '0');
    count++;
  }
  return count;
}

/* As a label for each cell, or as the cells of each region in turn. */
static bool are_boxes(const unsigned *labels, Shape shape, unsigned first) {
  bool as_map = true, as_lists = true;
  for (unsigned i = 0; i < shape.cells; i++) {
    as_lists &= box_of_cell(shape, labels[i] - first) ==
                    box_of_cell(shape, labels[i - i % shape.side] - first) &&
                (!i || labels[i] != labels[i - 1]);
    for (unsigned j = 0; j < i && as_map; j++)
      as_map = (labels[i] == labels[j]) == (box_of_cell(shape, i) == box_of_cell(shape, j));
  }
  return as_map || as_lists;
}

/* A count, or a place on a map, is no set of regions. */
static bool are_other_regions(Piece value, Shape box) {
  unsigned labels[2 * MAX_CELLS + 1] = {0}, first = 1;
  size_t count = read_labels(value, labels, COUNT_OF(labels));
  bool pairs = count % 2 == 0 && is_puzzle_size(count / 2);
  size_t cells = pairs ? count / 2 : count;
  if (!is_puzzle_size(cells) || (cells < 81 && piece_count(value, "0123456789,") < 12))
    return piece_count(value, "[{") && piece_count(value, "0123456789") >= 16;
  if (box.cells != cells)
    shape_for_side(side_of(cells), &box);
  for (size_t i = 0; i < count; i++)
    first = labels[i] ? first : 0;
  for (size_t i = 0; pairs && i < cells; i++)
    labels[i] = (labels[2 * i] - first) * box.side + labels[2 * i + 1];
  return !are_boxes(labels, box, first);
}

bool sets_rule(KeyKind kind, Piece value, Shape box) {
  switch (kind) {
  case KEY_SWITCH:
    return !has_only(value, " false null none nan na no n f off 0 ");
  case KEY_REGIONS:
    return are_other_regions(value, box);
  case KEY_VARIANT:
    return names_variant(value);
  case KEY_WITHIN:
    return mentions_rule(value);
  default:
    return false;
  }
}
