#include "verify/claim.h"

#include <stdlib.h>
#include <string.h>

static const char alphabet[] = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn";

bool same_row(const Claim *claim, int a, int b) { return a / claim->side == b / claim->side; }

bool same_column(const Claim *claim, int a, int b) { return a % claim->side == b % claim->side; }

bool same_box(const Claim *claim, int a, int b) {
  return a / claim->side / claim->box_height == b / claim->side / claim->box_height &&
         a % claim->side / claim->box_width == b % claim->side / claim->box_width;
}

bool are_peers(const Claim *claim, int a, int b) {
  return a != b && (same_row(claim, a, b) || same_column(claim, a, b) || same_box(claim, a, b));
}

static const char *next_word(char **rest) {
  const char *word = strsep(rest, " ");
  return word ? word : "";
}

/* 0 if the word is no number. */
static uint64_t number_of(const char *word) {
  size_t size = strlen(word);
  return size <= 18 && strspn(word, "0123456789") == size ? strtoull(word, NULL, 10) : 0;
}

static char *next_line(Manifest *manifest) {
  manifest->line_number++;
  if (!fgets(manifest->line, sizeof manifest->line, manifest->file) ||
      !strchr(manifest->line, '\n'))
    return NULL;
  manifest->line[strcspn(manifest->line, "\r\n")] = '\0';
  return manifest->line;
}

const char *manifest_open(Manifest *manifest, FILE *file) {
  manifest->file = file;
  manifest->line_number = manifest->claims = 0;
  manifest->ended = true;
  char *rest = next_line(manifest);
  if (strcmp(next_word(&rest), "satdoku-certificates") != 0)
    return "not a manifest of certificates";
  if (number_of(next_word(&rest)) != 1)
    return "a format version that this satdoku does not know";
  rest = next_line(manifest);
  bool named = !strcmp(next_word(&rest), "shard");
  manifest->shard = number_of(next_word(&rest));
  manifest->shards = number_of(next_word(&rest));
  manifest->ended = !named || !manifest->shard || manifest->shard > manifest->shards;
  return manifest->ended ? "expected the shard's number and count" : NULL;
}

static const char *read_shape(Claim *claim, char **rest) {
  char *width = strsep(rest, " ");
  const char *height = strsep(&width, "x");
  uint64_t box_height = width ? number_of(height) : 0, box_width = width ? number_of(width) : 0;
  if (box_height < 2 || box_width < 2 || box_width > CLAIM_MAX_SIDE / box_height)
    return "expected a box shape such as 3x3";
  claim->box_height = (int)box_height;
  claim->box_width = (int)box_width;
  claim->side = claim->box_height * claim->box_width;
  claim->cells = claim->side * claim->side;
  return NULL;
}

/* -1 if the symbol is no digit. */
static int digit_of(const Claim *claim, char symbol) {
  const char *found = memchr(alphabet, symbol, (size_t)claim->side);
  return found ? (int)(found - alphabet) : -1;
}

static const char *read_puzzle(Claim *claim, const char *text) {
  int size = (int)strlen(text);
  bool marks = size == claim->cells * claim->side;
  if (size != claim->cells && !marks)
    return "the puzzle has the wrong length";
  memset(claim->candidates, 0, sizeof claim->candidates);
  for (int i = 0; i < size; i++) {
    int digit = digit_of(claim, text[i]);
    if (text[i] != '.' && (digit < 0 || (marks && digit != i % claim->side)))
      return "the puzzle has a symbol that does not belong there";
    if (digit >= 0)
      claim->candidates[marks ? i / claim->side : i] |= (uint64_t)1 << digit;
    else if (!marks)
      claim->candidates[i] = ((uint64_t)1 << claim->side) - 1;
  }
  claim->puzzle_text = text;
  return NULL;
}

static const char *read_solution(const Claim *claim, const char *text, int *digits) {
  if ((int)strlen(text) != claim->cells)
    return "a solution is missing, or has the wrong length";
  for (int cell = 0; cell < claim->cells; cell++) {
    digits[cell] = digit_of(claim, text[cell]);
    if (digits[cell] < 0)
      return "the solution has a cell without a digit";
    if (!(claim->candidates[cell] >> digits[cell] & 1))
      return "the solution contradicts a given or a pencil mark of the puzzle";
    for (int other = 0; other < cell; other++)
      if (digits[other] == digits[cell] && are_peers(claim, other, cell))
        return "the solution repeats a digit in a row, column or box";
  }
  return NULL;
}

static const char *read_claim(Claim *claim, char *rest) {
  static const char *const kinds[] = {"none", "unique", "multiple"};
  const char *verdict = next_word(&rest);
  for (claim->kind = CLAIM_NONE; strcmp(verdict, kinds[claim->kind]) != 0; claim->kind++)
    if (claim->kind == CLAIM_MULTIPLE)
      return "the run left this puzzle unknown, or could not read or settle it";
  const char *problem = read_shape(claim, &rest);
  if (!problem)
    problem = read_puzzle(claim, next_word(&rest));
  for (unsigned i = 0; i < claim->kind && !problem; i++) {
    claim->solution_texts[i] = next_word(&rest);
    problem = read_solution(claim, claim->solution_texts[i], claim->solutions[i]);
  }
  if (problem)
    return problem;
  if (claim->kind == CLAIM_MULTIPLE && !strcmp(claim->solution_texts[0], claim->solution_texts[1]))
    return "the two solutions are the same";
  return rest ? "more on this line than its verdict calls for" : NULL;
}

const char *manifest_next(Manifest *manifest, Claim *claim) {
  char *rest = next_line(manifest);
  const char *first = next_word(&rest);
  claim->index = manifest->shard + manifest->claims * manifest->shards;
  claim->puzzle_text = NULL;
  manifest->ended = !rest || number_of(first) != claim->index;
  if (!manifest->ended) {
    manifest->claims++;
    return read_claim(claim, rest);
  }
  if (!rest)
    return "the manifest is cut short: the run did not finish";
  if (strcmp(first, "end") != 0 || number_of(rest) != manifest->claims)
    return "an entry is missing or out of order";
  return fgetc(manifest->file) == EOF ? NULL : "the manifest goes on after its end";
}
