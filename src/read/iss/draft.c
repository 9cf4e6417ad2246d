#include "read/iss/draft.h"

#include "puzzle/rules/rules.h"

void draft_free(Draft *draft) {
  buffer_free(&draft->rules);
  buffer_free(&draft->problem);
}

bool note_fault(Draft *draft, Piece where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&draft->problem, format, arguments);
  va_end(arguments);
  draft->problem_offset = where.place.column;
  return false;
}

bool note_expected(Draft *draft, Piece where, const char *what) {
  return note_fault(draft, where, "expected %s here, as in .%s%s", what, draft->type->name,
                    draft->type->example);
}

static Piece take_before(Piece *rest, char separator) {
  const char *end = memchr(rest->text, separator, rest->size);
  Piece taken = piece_slice(*rest, 0, end ? (size_t)(end - rest->text) : rest->size);
  *rest = piece_slice(*rest, taken.size, rest->size - taken.size);
  return taken;
}

Piece take_part(Piece *rest, char separator) {
  if (rest->size)
    *rest = piece_slice(*rest, 1, rest->size - 1);
  return take_before(rest, separator);
}

Piece take_head(Piece *word) { return take_before(word, '_'); }

bool piece_equals(Piece piece, const char *text) {
  return piece.size == strlen(text) && !memcmp(piece.text, text, piece.size);
}

bool parse_integer(Draft *draft, Piece word, int32_t *number) {
  bool negative = word.size && word.text[0] == '-';
  Piece digits = piece_slice(word, negative, word.size - negative);
  if (!digits.size || piece_count(digits, "0123456789") < digits.size)
    return note_expected(draft, word, "a number");
  *number = 0;
  for (size_t i = 0; i < digits.size; i++) {
    *number = 10 * *number + digits.text[i] - '0';
    if (*number > MAX_RULE_VALUE)
      return note_fault(draft, word, "this number is beyond a million");
  }
  *number *= negative ? -1 : 1;
  return true;
}

bool parse_digit(Draft *draft, Piece word, int32_t *digit) {
  if (!parse_integer(draft, word, digit))
    return false;
  return (*digit >= 1 && *digit <= (int)draft->shape.side) ||
         note_fault(draft, word, "%d is no digit from 1 to %u", *digit, draft->shape.side);
}

/* From 0. What is no coordinate lies beyond every grid. */
static unsigned coordinate(char glyph) {
  const char *found = strchr(iss_coordinates, glyph | 0x20);
  return found ? (unsigned)(found - iss_coordinates) : MAX_VARIANT_SIDE;
}

static bool note_off_grid(Draft *draft, Piece word) {
  return note_fault(draft, word, "%.*s is off the %ux%u grid", (int)word.size, word.text,
                    draft->shape.side, draft->shape.side);
}

static bool names_line(const char *text, const char *letters) {
  return is_one_of(text[0], letters) && (is_digit(text[1]) || is_letter(text[1]));
}

bool parse_iss_cell(Draft *draft, Piece word, unsigned *cell) {
  if (word.size > 4 && word.size <= 6 && is_one_of(word.text[0], "Rr") &&
      piece_count(word, "Cc") == 1 && piece_count(word, "0123456789") == word.size - 2)
    return draft->shape.side <= 9
               ? note_off_grid(draft, word)
               : note_fault(draft, word, "rows and columns 10 to 16 are a to g, as in RaC1");
  if (word.size < 4 || !names_line(word.text, "Rr") || !names_line(word.text + 2, "Cc"))
    return note_expected(draft, word, "a cell");
  if (word.size > 4)
    return note_expected(draft, piece_slice(word, 4, 0), "a \"~\" or the \".\" of the next item");
  unsigned row = coordinate(word.text[1]), column = coordinate(word.text[3]);
  *cell = row * draft->shape.side + column;
  return (row < draft->shape.side && column < draft->shape.side) || note_off_grid(draft, word);
}

bool append_cell(Draft *draft, Piece word, Rule *rule) {
  unsigned cell = 0;
  if (!parse_iss_cell(draft, word, &cell))
    return false;
  if (rule->size == MAX_RULE_CELLS)
    return note_fault(draft, word, "a rule has at most %d cells", MAX_RULE_CELLS);
  rule->cells[rule->size++] = (uint8_t)cell;
  return true;
}

bool parse_row_or_column(Draft *draft, Piece word, Rule *rule) {
  if (word.size < 2 || word.size > 3 || !names_line(word.text, "RrCc") ||
      (word.size == 3 && (word.text[1] != '1' || !is_digit(word.text[2]))))
    return note_expected(draft, word, "a row or a column");
  unsigned side = draft->shape.side;
  unsigned line = word.size == 2 ? coordinate(word.text[1]) : 9U + (unsigned)(word.text[2] - '0');
  if (line >= side)
    return note_off_grid(draft, word);
  for (unsigned i = 0; i < side; i++)
    rule->cells[rule->size++] =
        (uint8_t)(is_one_of(word.text[0], "Rr") ? line * side + i : i * side + line);
  return true;
}

bool take_cells(Draft *draft, Rule *rule) {
  do {
    if (!append_cell(draft, next_argument(draft), rule))
      return false;
  } while (draft->rest.size);
  return true;
}

bool add_rule(Draft *draft, const Rule *rule) {
  const char *fault = rule_fault(rule, draft->shape);
  if (fault)
    return note_fault(draft, draft->item, "this %s makes no sense: %s", rule_name(rule->kind),
                      fault);
  if (draft_rules(draft).count == MAX_RULES)
    return note_fault(draft, draft->item, "a puzzle has at most %d rules", MAX_RULES);
  buffer_append(&draft->rules, rule, sizeof *rule);
  return true;
}
