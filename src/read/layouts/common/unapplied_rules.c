#include "read/layouts/common/unapplied_rules.h"

#include "base/escape.h"
#include "read/formats/iss_text.h"
#include "read/rule_switches.h"
#include "read/tokens/rules.h"
#include "read/tokens/scan.h"

#include <stdlib.h>

/* The one of --rules that a name such as "anti_knight" speaks of, or -1. */
static int switch_of(Piece name) {
  char letters[64] = "";
  for (size_t i = 0, size = 0; i < name.size && size + 1 < sizeof letters; i++)
    if (is_letter(name.text[i]))
      letters[size++] = (char)(name.text[i] | 0x20);
  for (int i = 0; switch_names[i]; i++)
    if (strstr(letters, switch_names[i]))
      return i;
  return -1;
}

static KeyKind unapplied_rule(const Reader *reader, Piece name) {
  KeyKind kind = rule_of_name(name);
  int which = kind == KEY_SWITCH ? switch_of(name) : -1;
  return which >= 0 && reader->options.switches >> which & 1 ? KEY_NONE : kind;
}

static bool text_sets_rule(Reader *reader, KeyKind kind, const json_t *value) {
  if (json_is_string(value))
    return sets_rule(kind, piece_of_text(json_string_value(value)), reader->options.box);
  char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
  reader->chunk->out_of_memory |= !text;
  if (!text)
    return false;
  for (char *point = text; (point = strstr(point, ".0"));) /* every number was read as a real */
    point[0] = point[1] = ' ';
  bool sets = sets_rule(kind, piece_of_text(text), reader->options.box);
  free(text);
  return sets;
}

static const char *find_in_object(Reader *reader, json_t *object, bool is_record);

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited before parsing */
static const char *find_in_value(Reader *reader, const char *key, KeyKind kind, json_t *value) {
  if (kind == KEY_SWITCH && json_is_false(json_object_get(value, "enabled")))
    return NULL;
  if (kind < KEY_VARIANT || !(json_is_object(value) || json_is_array(value)))
    return text_sets_rule(reader, kind, value) ? key : NULL;
  const char *found = find_in_object(reader, value, false);
  for (size_t i = 0; !found && i < json_array_size(value); i++)
    found = find_in_value(reader, key, kind, json_array_get(value, i));
  return found;
}

/* ISS text is applied only where the record itself has it, and not deeper within. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static const char *find_in_object(Reader *reader, json_t *object, bool is_record) {
  const char *key;
  json_t *value;
  json_object_foreach(object, key, value) {
    KeyKind kind = unapplied_rule(reader, piece_of_text(key));
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    if (is_record && (!strcmp(key, "rules") || !strcmp(key, "iss")) && begins_iss(text))
      continue;
    if (begins_iss(text) && find_iss_item(text))
      return key;
    const char *found = kind ? find_in_value(reader, key, kind, value) : NULL;
    if (found)
      return found;
  }
  return NULL;
}

const char *find_rule_key(Reader *reader, json_t *object) {
  return find_in_object(reader, object, true);
}

static void reject_rule(Reader *reader, Origin origin, Place place, Piece name) {
  reader->problem.size = 0;
  print_visible(&reader->problem, name.text, name.size);
  int which = switch_of(name);
  reject(reader, origin, place,
         "\"%s\" sets a rule that satdoku does not apply; remove it to solve as classic Sudoku%s%s",
         buffer_string(&reader->problem), which < 0 ? "" : ", or give --rules ",
         which < 0 ? "" : switch_names[which]);
}

bool may_have_rules(const Reader *reader, uint64_t before) {
  return reader->entries > before && !reader->in_answer && !reader->options.holds_answers &&
         !reader->chunk->out_of_memory;
}

void reject_since(Reader *reader, uint64_t before, Origin origin, Piece name) {
  uint64_t count = reader->entries - before;
  while (reader->entries > before)
    drop_entry(reader);
  while (count--)
    reject_rule(reader, origin, name.place, name);
}

static bool is_in_key(char glyph) {
  return is_letter(glyph) || is_digit(glyph) || glyph == '_' || glyph == '-';
}

/* A list in brackets, a string, or a word. An object's own keys speak for it. */
static Piece leading_value(Piece text, KeyKind kind) {
  enum { LONGEST_VALUE = 1 << 14 };
  if (!is_one_of(*text.text, "[{")) {
    bool quoted = is_one_of(*text.text, "\"'");
    return piece_slice(text, quoted, strcspn(text.text + quoted, quoted ? "\"'" : " ,]}>"));
  }
  size_t size = 0, depth = 0;
  do {
    if (text.text[size] == '{' && kind >= KEY_VARIANT)
      return piece_slice(text, 0, 0);
    depth += is_one_of(text.text[size], "[{");
    depth -= is_one_of(text.text[size], "]}");
  } while (++size < text.size && size < LONGEST_VALUE && depth);
  return piece_slice(text, 0, size);
}

void reject_if_text_sets_rule(Reader *reader, uint64_t before, Mark first) {
  if (!may_have_rules(reader, before))
    return;
  Origin origin = origin_since(reader, first, LAYOUT_OTHER);
  Piece rest = piece_of_text(to_glyphs(&reader->spare, lines_at(&reader->lines, first.offset),
                                       origin.end_byte - first.offset));
  for (Piece key; next_word(&rest, is_in_key, &key);) {
    const char *sign = skip_spaces(rest.text + is_one_of(*rest.text, "\"'"));
    KeyKind kind = is_one_of(*sign, ":=") ? unapplied_rule(reader, key) : KEY_NONE;
    if (!kind)
      continue;
    size_t start = (size_t)(skip_spaces(sign + 1) - rest.text);
    Piece value = leading_value(piece_slice(rest, start, rest.size - start), kind);
    if (begins_iss(value.text) || sets_rule(kind, value, reader->options.box)) {
      reject_since(reader, before, origin, (Piece){key.text, key.size, {first, 0}});
      return;
    }
  }
}

bool has_rule_column(Piece names, char delimiter) {
  for (Piece name; next_field(&names, delimiter, &name);)
    if (rule_of_name(name) || piece_is(name, "iss"))
      return true;
  return false;
}

bool reject_if_variant(Reader *reader, Origin origin, Piece fields, Piece *rules) {
  const Table *table = &reader->table;
  Piece names = piece_of_text(to_glyphs(&reader->spare, table->header.data, table->header.size));
  Piece name, field;
  bool has_rules = false;
  for (size_t column = 0;
       next_field(&names, table->delimiter, &name) && next_field(&fields, table->delimiter, &field);
       column++)
    if (is_among(name, "rules iss") && field.size && begins_iss(field.text) &&
        !(has_rules && piece_is(name, "rules"))) {
      *rules = has_rules ? *rules : field; /* generate repeats `rules` in `iss` */
      has_rules |= piece_is(name, "rules");
    } else if (column != table->column &&
               sets_rule(unapplied_rule(reader, name), field, reader->options.box)) {
      reject_rule(reader, origin, field.place, name);
      return true;
    }
  return false;
}
