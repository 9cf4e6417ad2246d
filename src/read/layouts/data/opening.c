#include "read/layouts/data/opening.h"

#include "read/tokens/cells.h"
#include "read/tokens/stretch.h"

/* Each bracket that is tried costs a walk along the line. */
enum { MOST_TRIES = 8 };

Piece cell_of_word(Piece word) {
  static const char *const blanks[] = {"undefined", "missing", "nothing", "NA_integer_", "NA_real_",
                                       "np.nan",    "nullptr", "#f",      "<>"};
  if (word.size < 2)
    return word;
  if (is_digit(word.text[0]))
    return piece_slice(word, 0, word.size - (word.text[word.size - 1] == 'L'));     /* R's 5L */
  bool blank = word.text[0] == '_' && word.size < 9 && piece_count(word, "_") == 1; /* _G12 */
  for (size_t i = 0; i < COUNT_OF(blanks); i++)
    blank |= piece_is(word, blanks[i]);
  return blank ? (Piece){".", 1, word.place} : word;
}

/* One short list on a line is left to be a row, and brackets in prose are left alone. "[5, 3, 0,
 * 0," and `["53..7....",` open one; "[5, 3, 0, 0]" and "[see 12" do not. */
static bool opens_literal(Piece rest) {
  const char *inside = skip_spaces(rest.text + 1);
  if (!*inside || is_one_of(*inside, "[{(#") || !strncmp(inside, "//", 2))
    return true;
  size_t closers = piece_count(rest, "]}"), first_item = strcspn(inside + 1, "\"'");
  if (is_one_of(*inside, "\"'"))
    return first_item > 2 || rest.text[0] == '{' || !closers;
  return !closers && piece_count(rest, "0123456789") >= MIN_SIDE;
}

/* A list of answers may begin with one that is missing: [null, "1234341221434321"]. */
static bool opens_answer_list(Piece rest) {
  Piece inside = piece_slice(rest, 1, rest.size - 1);
  const char *first = skip_spaces(inside.text);
  if (!is_letter(*first) && !is_one_of(*first, "\"'"))
    return false;
  return piece_count(inside, "[{") ||
         (piece_count(inside, "\"'") && find_stretches(inside, SHORTEST_PUZZLE).puzzle.packed);
}

/* The first bracket that is no index or size, as those of "int grid[9][9] = {" are. */
static const char *find_opening(const char *text) {
  const char *opening = strpbrk(text, "[{=");
  const char *equals = opening && opening > text ? strchr(text, '=') : NULL;
  if (equals && strcspn(text, "\"'{,") > (size_t)(equals - text))
    opening = strpbrk(equals, "[{(");
  while (opening && *opening == '[' && opening[1 + strspn(opening + 1, "0123456789")] == ']')
    opening = strpbrk(opening + 1, "[{");
  return opening && *opening != '=' ? opening : NULL;
}

/* What a bracket holds, up to its partner or the end of the line. */
typedef struct {
  size_t cells, depth;
  bool has_rows, has_other_words;
} Contents;

/* A name at a parenthesis only says what kind of list it is: "c(1, 2)" or "(list 1 2)". */
static const char *weigh_word(const char *text, Contents *contents) {
  Piece word = {text, strcspn(text, " \t,;|[]{}()"), {{0}, 0}};
  Token token = token_of(cell_of_word(word));
  if (contents->cells == 1 && *text == '\'' && is_letter(text[-2])) /* the name in (setq p '(…)) */
    contents->has_other_words = true;
  if (text[word.size] == '(' || piece_is(word, "..."))
    return text + word.size;
  if (token_is_cell(&token))
    contents->cells++;
  else if (text[-1] != '(' || !is_letter(*text))
    contents->has_other_words = true;
  return text + word.size;
}

static Contents weigh_contents(const char *bracket) {
  Contents contents = {.depth = 1};
  const char *text = bracket + 1;
  char last = *bracket;
  while (*text && contents.depth && !contents.has_other_words && *text != '%' &&
         (*text != '#' || text[1] == 'f')) {
    char glyph = *text;
    if (glyph == ';' && *bracket == '(') /* a comment of Lisp */
      break;
    text = is_one_of(glyph, " \t,;|[]{}()") ? text + 1 : weigh_word(text, &contents);
    contents.cells += glyph == ',' && is_one_of(last, ",[");
    contents.has_rows |= is_one_of(glyph, ";|[{(");
    contents.depth += is_one_of(glyph, "[{(");
    contents.depth -= is_one_of(glyph, "]})");
    last = (char)(is_space(glyph) ? last : glyph);
  }
  return contents;
}

/* A list that closes on its line is left to the other layouts, if they see the same cells. */
static bool opens_cells(Piece line, const char *bracket) {
  Contents contents = weigh_contents(bracket);
  bool after_code = bracket > skip_spaces(line.text);
  if (contents.has_other_words)
    return false;
  if (contents.depth && !contents.cells)
    return !strchr(bracket, '{') &&
           (*bracket == '[' || contents.has_rows || (after_code && bracket[-1] != ':'));
  if (contents.depth)
    return contents.cells >= MIN_SIDE;
  if (contents.cells >= 16 && piece_has(line, "matrix(") && strstr(line.text, "c("))
    return true;
  if (contents.cells <= LONGEST_ROW)
    return after_code && contents.has_rows && is_puzzle_size(contents.cells);
  return is_puzzle_size(contents.cells) && find_stretches(line, 16).puzzle.cells != contents.cells;
}

/* The parenthesis of "solve([" or "matrix(c(" holds arguments, and the list is the first. */
static bool wraps_list(Piece line, const char *bracket) {
  size_t column = (size_t)(bracket - line.text);
  if (*bracket != '(' || !column || !(is_letter(bracket[-1]) || is_digit(bracket[-1])))
    return false;
  return is_one_of(bracket[1], "[{(") ||
         (column >= 6 && piece_is(piece_slice(line, column - 6, 6), "matrix"));
}

/* Whatever code comes first, a bracket with only cells after it opens a literal. Quotes, or a
 * delimiter outside parentheses, show a record of fields instead. */
static const char *find_list_of_cells(Piece line) {
  size_t parentheses = 0, tries = 0, lead = strspn(line.text, "0123456789. ");
  if (piece_count(piece_slice(line, 0, lead), "0123456789") > 1 && line.text[lead] == '(' &&
      !strchr(line.text, ')')) /* a row with a stray bracket */
    return NULL;
  for (const char *at = skip_spaces(line.text); *at && tries < MOST_TRIES; at++) {
    if (*at == '"' || (*at == '\'' && !is_one_of(at[1], "([")) ||
        (!parentheses && is_one_of(*at, ",;\t|")))
      return NULL;
    parentheses += *at == '(';
    parentheses -= *at == ')' && parentheses;
    if (!is_one_of(*at, "[{(") || wraps_list(line, at))
      continue;
    if (opens_cells(line, at))
      return at;
    if (*at != '(' && at[1 + strspn(at + 1, "0123456789")] != ']')
      return NULL;
    tries++;
  }
  return NULL;
}

const char *find_literal(Piece line, bool may_list_answers) {
  const char *text = skip_spaces(line.text), *opening = find_list_of_cells(line);
  if (opening)
    return opening;
  opening = find_opening(text);
  if (!opening || strcspn(text, ",;\t|") < (size_t)(opening - text))
    return NULL;
  size_t column = (size_t)(opening - line.text);
  Piece rest = piece_slice(line, column, line.size - column);
  bool lists_answers = may_list_answers && opening == text && opens_answer_list(rest);
  return opens_literal(rest) || lists_answers ? opening : NULL;
}
