#include "read/formats/prose.h"

#include "read/text/piece.h"

/* Words for the rules that everybody knows. None of them can deny, restrict or point at a mark. */
static const char plain_words[] =
    "normal standard classic classical regular usual ordinary basic traditional sudoku rule rules "
    "apply applies place put fill enter complete the a grid empty cell cells with in into of from "
    "to through so such that and each every all digit digits number numbers must appear appears "
    "occur occurs contain contains exactly once";

/* Whoever lists the units must list all three, since a puzzle may do without its boxes. */
static const char *const unit_words[] = {"row rows", "column columns", "box boxes block blocks"};

static bool note_plain_word(Piece word, unsigned *units) {
  for (unsigned unit = 0; unit < COUNT_OF(unit_words); unit++)
    if (is_among(word, unit_words[unit])) {
      *units |= 1U << unit;
      return true;
    }
  return !word.size || is_among(word, plain_words);
}

bool is_plain_rules_text(const char *text, size_t size) {
  char word[16], last = ' ';
  size_t letters = 0;
  unsigned units = 0;
  bool has_numbers = false;
  for (const char *end = text + size; text < end || letters;) {
    char glyphs[4] = " ";
    if (text < end && !next_glyphs(&text, end, glyphs))
      continue;
    char glyph = (char)(is_white(*glyphs) ? ' ' : *glyphs);
    if (glyph == 'x' && is_digit(last)) /* as in "3x3" */
      glyph = ' ';
    if (is_letter(glyph) && letters < sizeof word) {
      word[letters++] = glyph;
    } else {
      bool is_number = is_digit(glyph) && (glyph != '0' || is_digit(last));
      if (!note_plain_word((Piece){word, letters, 0}, &units) ||
          (!is_number && !is_one_of(glyph, " .,:;!-()*#")))
        return false;
      has_numbers |= is_number;
      letters = 0;
    }
    last = glyph;
  }
  return units == (1U << COUNT_OF(unit_words)) - 1 || (!units && !has_numbers);
}

typedef struct {
  const char *letters; /* in lower case, and without what may stand between its words */
  const char *variant;
  bool is_everyday_word;
} VariantName;

static const VariantName variant_names[] = {
    {"antiknight", "antiknight", false},
    {"knightmove", "antiknight", false},
    {"knightsmove", "antiknight", false},
    {"knight", "antiknight", true},
    {"antiking", "antiking", false},
    {"kingmove", "antiking", false},
    {"kingsmove", "antiking", false},
    {"nonconsecutive", "nonconsecutive", false},
    {"anticonsecutive", "nonconsecutive", false},
    {"disjoint", "disjoint", false},
    {"windoku", "windoku", false},
    {"hyper", "windoku", true},
    {"xsudoku", "diagonal", false},
    {"sudokux", "diagonal", false},
    {"diagonal", "diagonal", true},
    {"killer", "killer", false},
    {"sumdoku", "killer", false},
    {"jigsaw", "jigsaw", false},
    {"squiggly", "jigsaw", false},
    {"irregular", "jigsaw", true},
    {"samurai", "samurai", false},
    {"thermo", "thermometer", false},
    {"thermometer", "thermometer", false},
    {"kropki", "kropki", false},
    {"renban", "renban", false},
    {"germanwhisper", "whisper", false},
    {"whisper", "whisper", true},
    {"antiqueen", "anti-queen", false},
    {"extraregion", "extra region", false},
    {"oddeven", "odd and even", false},
    {"evenodd", "odd and even", false},
    {"greaterthan", "greater than", true},
    {"inequality", "greater than", true},
    {"consecutive", "consecutive", true},
    {"arrow", "arrow", true},
    {"sandwich", "sandwich", true},
    {"skyscraper", "skyscraper", true},
    {"palindrome", "palindrome", true},
    {"miracle", "miracle", true},
    {"xv", "XV", true},
};

/* Does a word begin or end between two characters? It does within "SudokuX" and "XSudoku". */
static bool is_word_edge(Piece text, size_t at) {
  char before = piece_at(text, at - 1), after = piece_at(text, at);
  if (!at || !is_letter(before) || !is_letter(after))
    return true;
  return !is_lower(after) && (is_lower(before) || is_lower(piece_at(text, at + 1)));
}

/* Skips a sign between two words of a name. "%20" and "+" are spaces in a link. */
static size_t skip_joint(Piece text, size_t at) {
  if (piece_begins(piece_from(text, at), "%20"))
    return at + 3;
  return at + is_one_of(piece_at(text, at), " -_+'");
}

/* People also write "Sudoko" and "Soduku". */
static bool begins_sudoku(Piece text, size_t at) {
  return piece_begins(piece_from(text, at), "sudo") || piece_begins(piece_from(text, at), "sodu");
}

/* Where the letters end if they stand at `at` as whole words, perhaps in the plural or joined to
 * "sudoku". Else 0. */
static size_t match_words(Piece text, size_t at, const char *letters) {
  for (size_t i = 0; letters[i]; i++, at++) {
    at = i ? skip_joint(text, at) : at;
    if ((piece_at(text, at) | 0x20) != letters[i])
      return 0;
  }
  if (begins_sudoku(text, at))
    return at;
  at += piece_at(text, at) == 's';
  return is_word_edge(text, at) ? at : 0;
}

/* As in "Sudoku X-Wing", and where cells follow that have x for a blank. */
static bool ends_in_other_x(Piece text, size_t end) {
  size_t next = skip_joint(text, end);
  return (text.text[end - 1] | 0x20) == 'x' &&
         (is_digit(piece_at(text, end)) || match_words(text, next, "wing") ||
          match_words(text, next, "cycle") || match_words(text, next, "chain"));
}

static bool has_letter(Piece text) { return piece_count_if(text, is_letter); }

static bool is_named_at(Piece text, size_t at, bool follows_sudoku, const VariantName *name) {
  size_t end = match_words(text, at, name->letters);
  if (!end || ends_in_other_x(text, end))
    return false;
  if (!name->is_everyday_word || begins_sudoku(text, skip_joint(text, end)))
    return true;
  return (follows_sudoku || !has_letter(piece_slice(text, 0, at))) &&
         !has_letter(piece_from(text, end));
}

const char *names_variant(const char *text, size_t size) {
  Piece all = {text, size, 0};
  size_t after_sudoku = SIZE_MAX;
  for (size_t at = 0; at < size; at++) {
    if (!is_letter(text[at]) || !is_word_edge(all, at))
      continue;
    for (size_t i = 0; i < COUNT_OF(variant_names); i++)
      if (is_named_at(all, at, at == after_sudoku, &variant_names[i]))
        return variant_names[i].variant;
    size_t end = match_words(all, at, "sudoku");
    after_sudoku = end ? skip_joint(all, end) : after_sudoku;
  }
  return NULL;
}
