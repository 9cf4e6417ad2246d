#include "read/cells/decoration.h"

#include "puzzle/grid.h"

static char *skip_letters(char *glyphs) {
  while (is_letter(*glyphs))
    glyphs++;
  return glyphs;
}

/* Without an end tag on the line, "<A>" is a cell in brackets. */
static void strip_tags(char *line) {
  int shortest_name = strstr(line, "</") ? 1 : 2;
  for (char *tag = line; (tag = strchr(tag, '<')); tag++) {
    char *name = tag + 1 + (tag[1] == '/'), *after = skip_letters(name);
    const char *end = after + strcspn(after, "<>");
    if (after - name >= shortest_name && is_one_of(*after, " />") && *end == '>')
      memset(tag, ' ', (size_t)(end + 1 - tag));
  }
}

/* Stars are Markdown's bold only if all of them come as "**5**". Else they are blanks. */
static void strip_bold(char *line) {
  size_t stars = 0;
  for (char *at = line; (at = strstr(at, "**")); at += 2) {
    size_t size = strcspn(at + 2, "* |");
    if (size && size <= 2 && !strncmp(at + 2 + size, "**", 2) &&
        (at == line || !is_cell_glyph(at[-1])) && !is_cell_glyph(at[size + 4]))
      stars += 4;
  }
  if (!stars || stars != piece_count(piece_of(line), "*") ||
      piece_count(piece_of(line), " |") < MIN_SIDE - 1)
    return;
  for (char *star = line; (star = strchr(star, '*'));)
    *star = ' ';
}

/* A row of LaTeX's tabular becomes one of CSV, and a rule becomes an empty line. */
static void strip_tabular(char *line) {
  for (char *at = line; *at; at++) {
    if (*at == '\\') {
      char *end = skip_letters(at + 1);
      if (is_among((Piece){at + 1, (size_t)(end - at - 1), 0}, "cline textcolor color cellcolor"))
        end += strcspn(end, "}");
      end += end == at + 1 && *end && *end != '&';
      memset(at, ' ', (size_t)(end - at));
    } else if (is_one_of(*at, "{}$~&")) {
      *at = *at == '&' ? ',' : ' ';
    }
  }
}

static void strip_latex(char *line) {
  Piece text = piece_trim(piece_of(line));
  if (piece_count(text, "&") >= MIN_SIDE - 1 || piece_begins(text, "\\hline") ||
      piece_begins(text, "\\cline"))
    strip_tabular(line);
  char *stop = strchr(line, '.'); /* ends a row of the sudoku environment: "|5||3|." */
  if (piece_at(text, 0) == '|' && stop && stop[-1] == '|' && !*skip_spaces(stop + 1) &&
      piece_count(text, "|") > MIN_SIDE)
    *stop = ' ';
}

/* ":=" is no comment, but likewise ends the column labels of an AMPL table. */
static void cut_comment(char *line) {
  static const char *const openings[] = {"#", "//", " /* ", ":="};
  for (size_t i = 0; i < COUNT_OF(openings); i++) {
    char *comment = strstr(line, openings[i]);
    if (comment && (*comment != ':' || !*skip_spaces(comment + 2)))
      *comment = '\0';
  }
}

static void strip_brackets(char *line) {
  for (char *at = line; (at = strpbrk(at, "[]{}()<>\"'`")); at++) {
    if (is_one_of(*at, "]})") && at[1] == ',')
      at[1] = ' ';
    *at = ' ';
  }
}

/* How much of the line only leads up to its cells: "Row 3:", or code before a bracket or a quote,
 * as in `rows.append([`, `text = """` and YAML's `- [`. */
static size_t size_of_lead(Piece line) {
  Piece label = piece_slice(line, 0, piece_find(line, ":="));
  Piece code = piece_slice(line, 0, piece_find(line, "[\""));
  Piece name = piece_trim(label), call = piece_trim(code);
  if (label.size < line.size && piece_begins(name, "row") &&
      piece_number(piece_trim(piece_from(name, strlen("row")))) >= 0)
    return label.size + 1;
  bool leads = piece_is(call, "-") || is_one_of(piece_at(call, call.size - 1), "=(");
  return leads && code.size < line.size ? code.size : 0;
}

/* After the cells, a program may join its strings with `" +` or with a backslash. */
static void strip_code(char *line) {
  memset(line, ' ', size_of_lead(piece_of(line)));
  Piece text = piece_trim(piece_of(line));
  char last = piece_at(text, text.size - 1);
  if ((last == '\\' && piece_count(text, "\\") == 1) || (last == '+' && *text.text == '"'))
    *strrchr(line, last) = ' ';
}

static void strip_forum_tags(char *line) {
  for (char *tag; (tag = strcasestr(line, "[code]")) || (tag = strcasestr(line, "[/code]"));)
    memset(tag, ' ', strcspn(tag, "]") + 1);
}

void strip_decoration(char *line) {
  if (strpbrk(line, "[\":=\\")) {
    strip_forum_tags(line);
    strip_code(line);
  }
  if (strpbrk(line, "<*&\\|")) {
    strip_tags(line);
    strip_bold(line);
    strip_latex(line);
  }
  if (strpbrk(line, "#/:"))
    cut_comment(line);
  strip_brackets(line);
}
