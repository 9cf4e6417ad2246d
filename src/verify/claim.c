#include "claim.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NO_CELL = -1 };

static const char alphabet[] = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn";

bool same_row(const Claim *claim, int a, int b) { return a / claim->side == b / claim->side; }

bool same_column(const Claim *claim, int a, int b) { return a % claim->side == b % claim->side; }

static int band_of(const Claim *claim, int cell) { return cell / claim->side / claim->box_height; }
static int stack_of(const Claim *claim, int cell) { return cell % claim->side / claim->box_width; }

bool same_box(const Claim *claim, int a, int b) {
  return band_of(claim, a) == band_of(claim, b) && stack_of(claim, a) == stack_of(claim, b);
}

bool are_peers(const Claim *claim, int a, int b) {
  return a != b && (same_row(claim, a, b) || same_column(claim, a, b) || same_box(claim, a, b));
}

int claim_units(const Claim *claim) { return (claim->box_height > 1 ? 3 : 2) * claim->side; }

int cell_of_unit(const Claim *claim, int unit, int place) {
  assert(unit >= 0 && unit < claim_units(claim) && place >= 0 && place < claim->side);
  int side = claim->side, height = claim->box_height, width = claim->box_width, nth = unit % side;
  if (unit < 2 * side)
    return unit < side ? side * nth + place : side * place + nth;
  int top = nth / height * height, left = nth % height * width;
  return side * (top + place / width) + left + place % width;
}

char *take_word(char **rest) { return *rest ? strsep(rest, " ") : ""; }

int64_t number_in(const char *word) {
  size_t size = strlen(word);
  if (size == 0 || size > 18 || strspn(word, "0123456789") != size)
    return -1;
  return strtoll(word, NULL, 10);
}

int digit_in(const Claim *claim, char symbol) {
  const char *found = memchr(alphabet, symbol, (size_t)claim->side);
  return found ? (int)(found - alphabet) : -1;
}

static bool read_kind(Claim *claim, const char *verdict, int version) {
  static const char *const verdicts[] = {"none", "unique", "multiple", "count"};
  for (claim->kind = CLAIM_NONE; claim->kind <= CLAIM_COUNT; claim->kind++)
    if (strcmp(verdict, verdicts[claim->kind]) == 0)
      return version > 1 || claim->kind != CLAIM_COUNT;
  return false;
}

static bool read_shape(Claim *claim, char *text, int version) {
  char *cross = strchr(text, 'x');
  if (!cross)
    return false;
  *cross = '\0';
  int64_t height = number_in(text), width = number_in(cross + 1);
  if (height < (version > 1 ? 1 : 2) || width < 2 || width > CLAIM_MAX_SIDE / height)
    return false;
  claim->box_height = (int)height;
  claim->box_width = (int)width;
  claim->side = claim->box_height * claim->box_width;
  claim->cells = claim->side * claim->side;
  return true;
}

/* A symbol for each cell: its given, or a dot. */
static bool read_givens(Claim *claim, const char *text) {
  for (int cell = 0; cell < claim->cells; cell++) {
    int digit = digit_in(claim, text[cell]);
    if (digit >= 0)
      claim->candidates[cell] = (uint64_t)1 << digit;
    else if (text[cell] == '.')
      claim->candidates[cell] = ((uint64_t)1 << claim->side) - 1;
    else
      return false;
  }
  return true;
}

/* A symbol for each digit of each cell: that digit if the cell may hold it, or a dot. */
static bool read_pencil_marks(Claim *claim, const char *text) {
  for (int cell = 0; cell < claim->cells; cell++) {
    claim->candidates[cell] = 0;
    for (int digit = 0; digit < claim->side; digit++) {
      char symbol = text[claim->side * cell + digit];
      if (symbol == alphabet[digit])
        claim->candidates[cell] |= (uint64_t)1 << digit;
      else if (symbol != '.')
        return false;
    }
  }
  return true;
}

static const char *read_puzzle(Claim *claim, const char *text) {
  int size = (int)strlen(text);
  bool valid;
  if (size == claim->cells)
    valid = read_givens(claim, text);
  else if (size == claim->cells * claim->side)
    valid = read_pencil_marks(claim, text);
  else
    return "the puzzle has the wrong length";
  if (!valid)
    return "the puzzle has a symbol that does not belong there";
  claim->puzzle_text = text;
  return NULL;
}

const char *read_claim(Claim *claim, char *line, int version) {
  if (!read_kind(claim, take_word(&line), version))
    return "the run left this puzzle unknown, or could not read or settle it";
  if (!read_shape(claim, take_word(&line), version))
    return "expected a box shape such as 3x3";
  const char *problem = read_puzzle(claim, take_word(&line));
  if (problem)
    return problem;
  int64_t count = claim->kind == CLAIM_COUNT ? number_in(take_word(&line)) : claim->kind;
  if (count < 0)
    return "expected the number of solutions";
  claim->count = (uint64_t)count;
  for (int i = 0; i < 2; i++)
    claim->solution_texts[i] = claim->kind != CLAIM_COUNT && i < count ? take_word(&line) : NULL;
  if (claim->kind == CLAIM_MULTIPLE && *claim->solution_texts[0] &&
      strcmp(claim->solution_texts[0], claim->solution_texts[1]) == 0)
    return "the two solutions are the same";
  claim->is_minimal = version > 2 && claim->kind == CLAIM_UNIQUE && line &&
                      (strcmp(line, "minimal") == 0 || strcmp(line, "minimal rules") == 0);
  if (claim->is_minimal)
    take_word(&line);
  claim->is_variant = version > 1 && line && strcmp(line, "rules") == 0;
  if (line && !claim->is_variant)
    return "more on this line than its verdict calls for";
  return NULL;
}

/* Reads a grid into `digits`, and checks it by the rules. The puzzle has no say in `free_cell`. */
static const char *check_grid(const Claim *claim, const char *text, int free_cell, int *digits) {
  if (strlen(text) != (size_t)claim->cells)
    return "a solution is missing, or has the wrong length";
  for (int cell = 0; cell < claim->cells; cell++) {
    digits[cell] = digit_in(claim, text[cell]);
    if (digits[cell] < 0)
      return "the solution has a cell without a digit";
    if (cell != free_cell && !(claim->candidates[cell] & ((uint64_t)1 << digits[cell])))
      return "the solution contradicts a given or a pencil mark of the puzzle";
    for (int other = 0; other < cell; other++)
      if (digits[other] == digits[cell] && are_peers(claim, other, cell))
        return "the solution repeats a digit in a row, column or box";
  }
  for (int i = 0; i < claim->fact_count; i++)
    if (!fact_holds(&claim->facts[i], digits))
      return "the solution breaks a stated rule";
  return NULL;
}

const char *claim_solution(Claim *claim, const char *text) {
  int digits[CLAIM_MAX_CELLS];
  const char *problem = check_grid(claim, text, NO_CELL, digits);
  for (int cell = 0; !problem && cell < claim->cells; cell++)
    list_push(&claim->solutions, digits[cell]);
  return claim->solutions.failed ? NO_MEMORY : problem;
}

bool is_clue(const Claim *claim, int cell) {
  return claim->candidates[cell] != ((uint64_t)1 << claim->side) - 1;
}

const char *check_other(const Claim *claim, int clue, const char *text) {
  int digits[CLAIM_MAX_CELLS];
  if (strcmp(text, claim->solution_texts[0]) == 0)
    return "this is the claim's own solution, and no other";
  return check_grid(claim, text, clue, digits);
}

void claim_clear(Claim *claim) {
  for (int i = 0; i < claim->fact_count; i++) {
    free(claim->facts[i].cells.items);
    free(claim->facts[i].data.items);
  }
  free(claim->facts);
  free(claim->rules_text);
  free(claim->solutions.items);
  claim->fact_count = 0;
  claim->facts = NULL;
  claim->rules_text = NULL;
  claim->solutions = (List){0};
}

char *describe_proved(const Claim *claim) {
  char *text = NULL;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  if (!out)
    return NULL;
  fprintf(out, "%" PRIu64 " %s (", claim->index, claim->puzzle_text);
  if (claim->box_height > 1)
    fprintf(out, "boxes %dx%d", claim->box_height, claim->box_width);
  else
    fputs("no boxes", out);
  fputs(claim->is_variant ? ", and the rules below) proved " : ") proved ", out);
  const char *const *solutions = claim->solution_texts;
  if (claim->kind == CLAIM_NONE)
    fputs("none: has no solution\n", out);
  else if (claim->kind == CLAIM_UNIQUE)
    fprintf(out, "unique%s: has only the solution %s\n", claim->is_minimal ? " and minimal" : "",
            solutions[0]);
  else if (claim->kind == CLAIM_MULTIPLE)
    fprintf(out, "multiple: has the solutions %s %s\n", solutions[0], solutions[1]);
  else
    fprintf(out, "count: has exactly %" PRIu64 " solutions\n", claim->count);
  for (const char *rule = claim->rules_text; rule && *rule; rule += strcspn(rule, "\n") + 1)
    fprintf(out, "  %.*s\n", (int)strcspn(rule, "\n"), rule);
  bool failed = ferror(out);
  if (fclose(out) == 0 && !failed)
    return text;
  free(text);
  return NULL;
}
