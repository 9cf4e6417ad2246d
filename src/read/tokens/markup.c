#include "read/tokens/markup.h"

#include "read/tokens/token.h"

static char *skip_letters(char *glyphs) {
  while (is_letter(*glyphs))
    glyphs++;
  return glyphs;
}

static void blank_tag(char *tag, const char *end) {
  for (char *at = tag; at <= end; at++) {
    size_t value = is_one_of(*at, "\"'") ? strcspn(at + 1, "\"'>") : 0;
    bool stays = at > tag && value >= 9 &&
                 2 * piece_count((Piece){.text = at + 1, .size = value}, "0123456789.,-_*") > value;
    *at = ' ';
    at += stays ? value : 0;
  }
}

/* Without an end tag on the line, "<A>" is a cell in brackets. */
void strip_tags(char *glyphs) {
  int shortest_name = strstr(glyphs, "</") ? 1 : 2;
  for (char *tag = glyphs; (tag = strchr(tag, '<')); tag++) {
    char *name = tag + 1 + (tag[1] == '/'), *after = skip_letters(name);
    const char *end = after + strcspn(after, "<>");
    if (after - name >= shortest_name && is_one_of(*after, " />") && *end == '>')
      blank_tag(tag, end);
  }
}

/* Stars that are blanks do not all come as "**5**" between gaps. */
static void strip_bold(char *glyphs, Piece line) {
  size_t stars = 0;
  for (char *at = glyphs; (at = strstr(at, "**")); at += 2) {
    size_t size = strcspn(at + 2, "* |");
    if (size && size <= 2 && !strncmp(at + 2 + size, "**", 2) &&
        (at == glyphs || !is_cell_glyph(at[-1])) && !is_cell_glyph(at[size + 4]))
      stars += 4;
  }
  if (!stars || stars != piece_count(line, "*") || piece_count(line, " |") < MIN_SIDE - 1)
    return;
  for (char *star = glyphs; (star = strchr(star, '*'));)
    *star = ' ';
}

/* A row of a tabular becomes one of CSV, and a rule becomes an empty line. */
static void strip_tabular(char *glyphs) {
  for (char *at = glyphs; *at; at++) {
    if (*at == '\\') {
      char *end = skip_letters(at + 1);
      if (!strncmp(at, "\\cline{", 7) || !strncmp(at, "\\textcolor{", 11) ||
          !strncmp(at, "\\color{", 7) || !strncmp(at, "\\cellcolor{", 11))
        end += strcspn(end, "}");
      end += end == at + 1 && *end && *end != '&';
      memset(at, ' ', (size_t)(end - at));
    } else if (is_one_of(*at, "{}$~&")) {
      *at = *at == '&' ? ',' : ' ';
    }
  }
}

/* In .sdx, a "u" stands before a digit that the player has placed. */
static void strip_placed_marks(char *glyphs) {
  if (glyphs[strspn(glyphs, "u123456789 ")])
    return;
  Piece rest = {.text = glyphs, .size = strlen(glyphs)}, word;
  size_t words = 0;
  while (next_word(&rest, is_cell_glyph, &word))
    words++;
  for (char *mark = glyphs; words <= 10 && (mark = strchr(mark, 'u')); mark++)
    if (is_digit(mark[1]) && !is_digit(mark[2]) && (mark == glyphs || mark[-1] == ' '))
      *mark = ' ';
}

void strip_markup(char *glyphs) {
  strip_placed_marks(glyphs);
  if (!strpbrk(glyphs, "<*&\\|"))
    return;
  Piece line = {.text = glyphs, .size = strlen(glyphs)};
  const char *start = skip_spaces(glyphs);
  strip_tags(glyphs);
  strip_bold(glyphs, line);
  if (piece_count(line, "&") >= MIN_SIDE - 1 || !strncmp(start, "\\hline", 6) ||
      !strncmp(start, "\\cline", 6))
    strip_tabular(glyphs);
  char *stop = strchr(glyphs, '.'); /* ends a row of LaTeX's sudoku environments */
  if (*start == '|' && stop && stop[-1] == '|' && !*skip_spaces(stop + 1) &&
      piece_count(line, "|") > MIN_SIDE)
    *stop = ' ';
}
