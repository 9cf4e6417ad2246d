/* Tells ISS text from other lines. Both an item and a row of a grid may begin with a dot and
 * letters, but only an item has a "~", or letters that read as a word. */
#include "read/formats/iss/item_names.h"
#include "read/formats/iss_text.h"
#include "read/formats/prose.h"

static Piece without_comment(const char *line) { return (Piece){line, strcspn(line, "#"), 0}; }

static bool is_in_name(char glyph) { return is_letter(glyph) || is_one_of(glyph, "-_ "); }

static Piece leading_name(const char *text) {
  Piece name = {text, 0, 0};
  while (is_letter(*text) && is_in_name(text[name.size]))
    name.size++;
  while (name.size && text[name.size - 1] == ' ')
    name.size--;
  return name;
}

/* As ".Cage~" and ".AntiKing" do wherever they stand, and "Cage~" even without its dot. */
static bool shows_known_item(Piece name, bool has_dot) {
  bool has_arguments = name.text[name.size] == '~';
  const IssItem *item = has_dot || has_arguments ? iss_item_named(name) : NULL;
  if (!item)
    return false;
  return has_arguments ? has_dot || name.size > 3 : !*item->example;
}

const char *find_iss_item(const char *line) {
  Piece rest = {line, strlen(line), 0};
  for (Piece name; next_word(&rest, is_letter, &name);)
    if (shows_known_item(name, name.at && name.text[-1] == '.'))
      return name.text;
  return NULL;
}

/* A capital and three small letters, as in "Lockout". An x would be a blank. */
static bool begins_like_a_name(Piece name) {
  return name.size > 3 && !is_lower(name.text[0]) && !memchr(name.text, ' ', name.size) &&
         piece_span(piece_slice(name, 1, 3), "abcdefghijklmnopqrstuvwyz") == 3;
}

static bool opens_or_closes(Piece name) { return is_iss_group(name) || piece_equals(name, "End"); }

static bool is_bare_item(Piece name, const char *after) {
  if (name.size > 3 && (iss_item_named(name) || (name.size > 6 && iss_item_meant(name))))
    return true;
  if (opens_or_closes(name))
    return strchr(after, '~') || !*after || *after == '#' ||
           (*after == '.' &&
            (!after[1] || opens_or_closes(leading_name(after + 1)) || find_iss_item(after)));
  if (*after == '.') /* the next item, or the next blank of a row such as ".Abcd.E..5" */
    return begins_like_a_name(name) && (strchr(after, '~') || find_iss_item(after) || !after[1] ||
                                        begins_like_a_name(leading_name(after + 1)));
  return (!*after || *after == '#') &&
         (begins_like_a_name(name) || names_variant(name.text, name.size));
}

bool begins_iss(const char *line) {
  line = skip_spaces(line);
  if (*line != '.')
    return is_letter(*line) && shows_known_item(leading_name(line), false);
  size_t dots = strspn(line, ".");
  Piece name = leading_name(line + dots);
  const char *after = skip_spaces(name.text + name.size);
  if (*after == '~')
    return name.size || is_one_of(*skip_spaces(after + 1), "Rr");
  if (dots > 1) /* empty items are allowed, but "...And so on" is prose */
    return name.size > 3 && iss_item_named(name);
  return name.size && is_bare_item(name, after);
}

/* An item may be broken anywhere. Then a "~" is at the break, or somewhere after it. */
bool continues_iss(const char *last, const char *line) {
  Piece before = without_comment(last);
  while (before.size && is_space(before.text[before.size - 1]))
    before.size--;
  return begins_iss(line) || piece_count(without_comment(line), "~") ||
         (before.size && before.text[before.size - 1] == '~');
}

bool begins_with_iss_shape(const char *line) { return !strncmp(skip_spaces(line), ".Shape", 6); }

bool is_whole_iss_puzzle(const char *line) {
  return begins_with_iss_shape(line) && (strstr(line, ".~") || line[strlen(line) - 1] == '.');
}
