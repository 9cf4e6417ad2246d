/* The reader does not say where each cell stood, so the cells are found again, in any layout that
 * has one character for each. Text is words with signs between them. A grid is a run of words of
 * one length that hold nothing but its cells:
 *
 *     7,1..4..1..1..4..1,2.5       [[1, 0, 0, 4], [0, 0, 1, 0], ...       "1..4", "..1.", ...
 *       ^^^^^^^^^^^^^^^^             ^  ^  ^  ^    ^  ^  ^  ^              ^^^^    ^^^^
 *
 * A grid that resembles the puzzle is changed. Any other may be a mask or a score for each cell,
 * which relabelling would spoil, and so a text that has one is refused. */
#include "write/in_place.h"

#include <assert.h>
#include <ctype.h>

/* A character's meaning is a digit from 0, or one of these. A LETTER is part of a word but no cell.
 */
enum { BLANK = MAX_SIDE, LETTER, SIGN };

typedef struct {
  const Rewrite *rewrite;
  Shape shape;
  uint8_t meanings[256];
  unsigned givens;
} Scan;

typedef struct {
  size_t start, end;
  bool only_cells;
} Word;

/* A grid that was found in the text. */
typedef struct {
  uint32_t places[MAX_CELLS]; /* of its cells in the text */
  uint8_t digits[MAX_CELLS];
} Sighting;

static void learn_characters(Scan *scan, const char *blanks) {
  memset(scan->meanings, SIGN, sizeof scan->meanings);
  memset(&scan->meanings['a'], LETTER, 26);
  memset(&scan->meanings['A'], LETTER, 26);
  memset(&scan->meanings['0'], LETTER, 10);
  for (; *blanks; blanks++)
    scan->meanings[(uint8_t)*blanks] = BLANK;
  const Symbols *symbols = &scan->rewrite->symbols;
  for (unsigned digit = 0; digit < scan->shape.side; digit++)
    scan->meanings[(uint8_t)symbols->alphabet[digit]] = (uint8_t)digit;
}

static uint8_t meaning_at(const Scan *scan, size_t place) {
  return scan->meanings[(uint8_t)scan->rewrite->text[place]];
}

/* Empty at the end of the text. The "n" of "\n" in a string is no part of a word. */
static Word word_from(const Scan *scan, size_t place) {
  const char *text = scan->rewrite->text;
  size_t size = scan->rewrite->size;
  while (place < size && meaning_at(scan, place) == SIGN)
    place += text[place] == '\\' && place + 1 < size && islower((uint8_t)text[place + 1]) ? 2 : 1;
  Word word = {place, place, true};
  for (; word.end < size && meaning_at(scan, word.end) != SIGN; word.end++)
    word.only_cells &= meaning_at(scan, word.end) != LETTER;
  return word;
}

/* Where the grid that begins with this word ends, or 0 if none does. */
static size_t sight_grid(const Scan *scan, Word word, Sighting *grid) {
  size_t width = word.end - word.start;
  for (size_t cell = 0;
       word.only_cells && word.end - word.start == width && cell + width <= scan->shape.cells;
       word = word_from(scan, word.end)) {
    for (size_t place = word.start; place < word.end; place++, cell++) {
      grid->places[cell] = (uint32_t)place;
      grid->digits[cell] = meaning_at(scan, place);
    }
    if (cell == scan->shape.cells)
      return word.end;
  }
  return 0;
}

typedef enum { UNRELATED, ANSWER, PUZZLE } Likeness;

/* An answer may be wrong, so the test is loose. A grid counts as one if it keeps half of the
 * givens, or if it is a single word with every digit and no blank. */
static Likeness likeness_of(const Scan *scan, const Sighting *grid) {
  unsigned cells = scan->shape.cells, kept = 0, filled = 0;
  Digits used = 0;
  for (unsigned cell = 0; cell < cells; cell++) {
    Digits digit = digit_bit(grid->digits[cell]);
    kept += digit == grid_get(scan->rewrite->puzzle, cell);
    filled += grid->digits[cell] != BLANK;
    used |= digit;
  }
  if (kept == scan->givens && filled == kept)
    return PUZZLE;
  bool one_word = grid->places[cells - 1] - grid->places[0] == cells - 1;
  return 2 * kept >= scan->givens || (one_word && used == all_digits(scan->shape)) ? ANSWER
                                                                                   : UNRELATED;
}

static char own_blank(const Scan *scan, const Sighting *grid) {
  const uint8_t *blank = memchr(grid->digits, BLANK, scan->shape.cells);
  return (char)(blank ? scan->rewrite->text[grid->places[blank - grid->digits]] : '\0');
}

/* [0, 0, 3] would no longer be JSON with any other blank. */
static bool is_array_of_numbers(const Scan *scan, const Sighting *grid) {
  const char *text = scan->rewrite->text;
  size_t place = grid->places[0];
  while (place && isspace((uint8_t)text[place - 1]))
    place--;
  return place && text[place - 1] == '[' && own_blank(scan, grid) == '0';
}

static void write_grid(const Scan *scan, const Sighting *grid, char *copy) {
  const Symmetry *symmetry = scan->rewrite->symmetry;
  Symbols symbols = scan->rewrite->symbols;
  unsigned side = scan->shape.side;
  if (!symbols.blank)
    symbols.blank = own_blank(scan, grid);
  for (unsigned cell = 0; cell < scan->shape.cells; cell++) {
    unsigned source = symmetry ? source_cell(symmetry, side, cell / side, cell % side) : cell;
    unsigned digit = grid->digits[source];
    if (digit != BLANK && symmetry)
      digit = symmetry->labels[digit];
    assert(digit < side || (digit == BLANK && symbols.blank));
    copy[grid->places[cell]] = (char)(digit == BLANK ? symbols.blank : symbols.alphabet[digit]);
  }
}

/* A cell's name such as r4c7, or a grid with some cells too many or too few. */
static bool speaks_of_cells(const Scan *scan, Word word) {
  const char *text = scan->rewrite->text + word.start;
  size_t size = word.end - word.start;
  if (word.only_cells)
    return 4 * size > 3 * (size_t)scan->shape.cells;
  return size == 4 && tolower((uint8_t)text[0]) == 'r' && isdigit((uint8_t)text[1]) &&
         tolower((uint8_t)text[2]) == 'c' && isdigit((uint8_t)text[3]);
}

typedef struct {
  bool puzzle;
  bool numbers;  /* a grid is an array of numbers */
  bool stranger; /* the text says something else about the cells */
} Findings;

/* In "7,1,0,0,4,..." the row's id and the cells after it look like a grid too, shifted by one. So
 * an unrelated grid counts only once its end is reached without a related one having begun inside
 * it. */
static Findings rewrite_grids(const Scan *scan, char *copy) {
  Findings found = {0};
  Sighting grid;
  size_t unrelated_end = 0;
  for (Word word = word_from(scan, 0); word.start < word.end; word = word_from(scan, word.end)) {
    size_t end = sight_grid(scan, word, &grid);
    Likeness likeness = end ? likeness_of(scan, &grid) : UNRELATED;
    if (likeness == UNRELATED) {
      unrelated_end = unrelated_end ? unrelated_end : end;
      found.stranger |= word.end == unrelated_end || speaks_of_cells(scan, word);
      continue;
    }
    write_grid(scan, &grid, copy);
    found.puzzle |= likeness == PUZZLE;
    found.numbers |= is_array_of_numbers(scan, &grid);
    unrelated_end = 0;
    word.end = end;
  }
  return found;
}

/* Dashes draw frames more often than they are blanks, so they are blanks only in a second try. */
static Findings rewrite_copy(const Rewrite *rewrite, char *copy) {
  static const char *const blanks[] = {".0_*x?", ".0_*x?-"};
  Scan scan = {rewrite, rewrite->puzzle.shape, .givens = count_givens(rewrite->puzzle)};
  Findings found = {0};
  for (size_t i = 0; i < COUNT_OF(blanks) && !found.puzzle; i++) {
    memcpy(copy, rewrite->text, rewrite->size);
    learn_characters(&scan, blanks[i]);
    found = rewrite_grids(&scan, copy);
  }
  return found;
}

const char *rewrite_in_place(Buffer *out, const Rewrite *rewrite) {
  char *copy = buffer_extend(out, rewrite->size), blank = rewrite->symbols.blank;
  if (!copy)
    return NULL;
  Findings found = {0};
  if (rewrite->symbols.alphabet && !rewrite->symbols.pencil_marks)
    found = rewrite_copy(rewrite, copy);
  if (!found.puzzle)
    return "this puzzle cannot be changed within its text, which does not have one character for "
           "each cell; choose another --format";
  if (found.stranger && rewrite->symmetry)
    return "beside this puzzle is something about its cells that is no answer to it, and would no "
           "longer fit; remove that column, or choose another --format";
  if (found.numbers && blank && blank != '0')
    return "this puzzle is an array of numbers, so its blanks must stay 0; choose another --format";
  return NULL;
}
