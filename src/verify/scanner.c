#include "scanner.h"

#include <errno.h>
#include <string.h>

static bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
static bool is_space(char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); }

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

static bool make_room(Scanner *scanner) {
  size_t room = scanner->room ? 2 * scanner->room : 1024;
  char *text = room <= MOST_TEXT_BYTES ? realloc(scanner->text, room) : NULL;
  if (!text) {
    scanner->fault = room <= MOST_TEXT_BYTES ? NO_MEMORY : "a line of more than 256 MB";
    return false;
  }
  scanner->text = text;
  scanner->room = room;
  return true;
}

/* False at the end of the file, and after a fault. */
static bool read_line(Scanner *scanner) {
  size_t size = 0;
  bool is_whole = false;
  while (!is_whole && !scanner->fault && (size + 1 < scanner->room || make_room(scanner))) {
    char *text = scanner->text;
    if (fgets(text + size, (int)(scanner->room - size), scanner->file))
      size += strlen(text + size);
    is_whole = feof(scanner->file) || (size > 0 && text[size - 1] == '\n');
    if (ferror(scanner->file))
      scanner->fault = strerror(errno);
    else if (!is_whole && size + 1 < scanner->room)
      scanner->fault = "this is not text: it has a zero byte";
  }
  if (scanner->fault || size == 0)
    return false;
  while (size > 0 && (scanner->text[size - 1] == '\n' || scanner->text[size - 1] == '\r'))
    scanner->text[--size] = '\0';
  return true;
}

/* A claim and a step of a proof both start with a number, but a claim goes on with a verdict. */
static LineKind part_of(const char *line) {
  if (is_digit(*line) || *line == '-' || starts_with(line, "d ")) {
    const char *gap = line + strcspn(line, " ");
    bool has_verdict = *gap && gap[1] >= 'a' && gap[1] <= 'z' && !starts_with(gap, " d ");
    return has_verdict ? PART_MANIFEST : PART_PROOF;
  }
  if (starts_with(line, "solution "))
    return PART_SOLUTIONS;
  if (starts_with(line, "other "))
    return PART_OTHERS;
  return starts_with(line, "end ") ? PART_MANIFEST : PART_RULES;
}

void scanner_free(Scanner *scanner) {
  free(scanner->numbers.items);
  free(scanner->text);
}

char *scan_line(Scanner *scanner) {
  scanner->rest = NULL;
  if (!scanner->is_waiting && !read_line(scanner))
    return NULL;
  scanner->is_waiting = scanner->part != WHOLE_FILE && scanner->part != part_of(scanner->text);
  if (scanner->is_waiting)
    return NULL;
  scanner->line++;
  bool has_keyword = scanner->part == PART_SOLUTIONS || scanner->part == PART_OTHERS;
  return has_keyword ? strchr(scanner->text, ' ') + 1 : scanner->text;
}

uint64_t skip_parts(Scanner *scanner) {
  uint64_t before = scanner->line;
  while (scanner->is_waiting || read_line(scanner)) {
    scanner->is_waiting = part_of(scanner->text) == PART_MANIFEST;
    if (scanner->is_waiting)
      break;
    scanner->line++;
  }
  return scanner->line > before ? before + 1 : 0;
}

/* Also moves on to that next number or word. */
bool scan_is_over(Scanner *scanner) {
  const char *rest = scanner->rest ? scanner->rest : "";
  for (; rest; rest = scan_line(scanner)) {
    while (is_space(*rest))
      rest++;
    if (*rest && *rest != 'c')
      break;
  }
  scanner->rest = rest;
  return !rest;
}

bool scan_word(Scanner *scanner, const char *word) {
  if (scan_is_over(scanner) || !starts_with(scanner->rest, word))
    return false;
  scanner->rest += strlen(word);
  return true;
}

bool scan_number(Scanner *scanner, int *number) {
  if (scan_is_over(scanner))
    return false;
  bool negative = *scanner->rest == '-';
  const char *first = scanner->rest + negative, *next = first;
  int value = 0;
  for (; is_digit(*next) && next - first < 9; next++) /* a tenth could overflow */
    value = 10 * value + (*next - '0');
  scanner->rest = next;
  *number = negative ? -value : value;
  return next > first && (!*next || is_space(*next));
}

const char *scan_list(Scanner *scanner) {
  scanner->numbers.size = 0;
  for (int number; scan_number(scanner, &number); list_push(&scanner->numbers, number))
    if (number == 0)
      return scanner->numbers.failed ? NO_MEMORY : NULL;
  return "expected a literal, or the 0 that ends a clause";
}

const char *scan_lemma(Scanner *scanner, int variables) {
  const char *problem = scan_list(scanner);
  for (int i = 0; !problem && i < scanner->numbers.size; i++)
    if (abs(scanner->numbers.items[i]) > variables)
      return "a new variable, as in a RAT step; only RUP steps are checked";
  return problem;
}
