#include "read/formats/sudokupad.h"

#include "read/formats/facts.h"
#include "read/text/piece.h"

/* Appends the string that begins at the quote, and returns where it ends. */
static const char *lengthen_string(Buffer *json, const char *text) {
  char quote = *text++;
  buffer_put(json, '"');
  for (; *text && *text != quote; text++) {
    bool is_escape = *text == '\\' && text[1];
    text += is_escape;
    if (is_escape ? *text != '\'' : *text == '"')
      buffer_put(json, '\\');
    buffer_put(json, *text);
  }
  buffer_put(json, '"');
  return *text ? text + 1 : text;
}

/* Keys, colours and numbers all become strings, which the reader takes for numbers where it needs
 * them. */
static const char *lengthen_word(Buffer *json, const char *text) {
  Piece word = {text, strcspn(text, "{}[],:'\""), 0};
  if (text[word.size] != ':' && is_among(word, "t true f false null"))
    buffer_print(json, *text == 't' ? "true" : *text == 'f' ? "false" : "null");
  else
    buffer_printf(json, "\"%.*s\"", (int)word.size, text);
  return text + word.size;
}

void lengthen_sudokupad(Buffer *json, const char *text) {
  while (*text) {
    if (is_one_of(*text, "'\"")) {
      text = lengthen_string(json, text);
    } else if (!is_one_of(*text, "{}[],:")) {
      text = lengthen_word(json, text);
    } else {
      bool omits_object = is_one_of(text[1], *text == ',' ? ",]" : *text == '[' ? "," : "");
      buffer_put(json, *text++);
      buffer_print(json, omits_object ? "{}" : "");
    }
  }
}

static const char *const short_keys[][2] = {
    {"ce", "cells"},    {"ca", "cages"},       {"re", "regions"},         {"v", "value"},
    {"t", "title"},     {"l", "lines"},        {"a", "arrows"},           {"o", "overlays"},
    {"u", "underlays"}, {"cs", "cellSize"},    {"vd", "videos"},          {"d", "duration"},
    {"c", "color"},     {"c1", "borderColor"}, {"c2", "backgroundColor"}, {"metaData", "metadata"}};

static const char *long_key(const char *key) {
  for (size_t i = 0; i < COUNT_OF(short_keys); i++)
    if (!strcmp(short_keys[i][0], key))
      return short_keys[i][1];
  return key;
}

/* The value of a key in its long or its short form. */
static const json_t *field(const json_t *object, const char *wanted) {
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (!strcmp(long_key(key), wanted))
      return value;
  }
  return NULL;
}

/* Rows of cells, and something that only a drawing of a puzzle has. */
bool is_sudokupad(const json_t *object) {
  static const char *const keys[] = {"regions",  "cages",     "lines",    "arrows",
                                     "overlays", "underlays", "cellSize", "global"};
  if (!json_is_object(json_array_get(json_array_get(field(object, "cells"), 0), 0)))
    return false;
  for (size_t i = 0; i < COUNT_OF(keys); i++)
    if (field(object, keys[i]))
      return true;
  return field(object, "metadata") && field(field(object, "metadata"), "rules");
}

static bool read_cell(Draft *draft, unsigned cell, const json_t *object) {
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (strcmp(long_key(key), "value") != 0 && !json_is_unset(value))
      note_unread(draft, "the key \"%.60s\" of a cell", key);
  }
  if (json_is_object(object) && json_is_unset(field(object, "value")))
    return true;
  draft->cells[cell] = (uint16_t)json_digit(field(object, "value"), draft->shape);
  return draft->cells[cell] ||
         note_problem(draft, 0, "SudokuPad's \"cells\": expected a digit from 1 to %u in r%uc%u",
                      draft->shape.side, cell / draft->shape.side + 1,
                      cell % draft->shape.side + 1);
}

static bool read_cells(Draft *draft, const json_t *rows) {
  size_t side = json_array_size(rows);
  bool fits = side >= MIN_SIDE && side <= MAX_VARIANT_SIDE;
  for (size_t row = 0; row < side; row++)
    fits &= json_array_size(json_array_get(rows, row)) == side;
  if (!fits)
    return note_problem(draft, 0, "this SudokuPad puzzle is no square from 4x4 to 16x16");
  start_draft(draft, usual_shape((unsigned)side));
  for (unsigned cell = 0; cell < draft->shape.cells; cell++)
    if (!read_cell(draft, cell, json_array_get(json_array_get(rows, cell / side), cell % side)))
      return false;
  return true;
}

/* Each cell is a row and a column, from 0. */
static bool add_on_cells(Draft *draft, const json_t *cells, Rule rule) {
  for (size_t i = 0; i < json_array_size(cells); i++) {
    const json_t *pair = json_array_get(cells, i);
    int row, column;
    if (i == MAX_RULE_CELLS || !json_whole_number(json_array_get(pair, 0), &row) ||
        !json_whole_number(json_array_get(pair, 1), &column) ||
        cell_at(draft->shape, row, column) == NO_CELL)
      return note_problem(draft, 0, "SudokuPad's regions and cages: expected cells of the grid");
    rule.numbers[rule.size] = (int8_t)(rule.kind == RULE_SUM);
    rule.cells[rule.size++] = (uint16_t)cell_at(draft->shape, row, column);
  }
  return add_rule(draft, 0, &rule);
}

/* Every grid is read as a jigsaw first. */
static bool read_regions(Draft *draft, const json_t *regions) {
  if (!json_array_size(regions))
    note_unread(draft, "the boxes, if there are any, since it lists no \"regions\"");
  if (!add_rule(draft, 0, &(Rule){.kind = RULE_NO_BOXES}))
    return false;
  for (size_t i = 0; i < json_array_size(regions); i++)
    if (!add_on_cells(draft, json_array_get(regions, i), (Rule){.kind = RULE_JIGSAW}))
      return false;
  turn_regions_into_boxes(draft);
  return true;
}

static bool holds_fact(const json_t *cage) {
  const char *text = json_text(field(cage, "value"));
  return json_is_unset(field(cage, "cells")) || is_listed_word(text, " FOW FOGLIGHT ");
}

/* The "value" is only the text in a cage's corner. Newer files add "sum" and "unique", and in older
 * ones the rules text says what the cages mean, which is nearly always a killer's. */
static bool read_cage(Draft *draft, const json_t *cage) {
  const json_t *value = field(cage, "value"), *unique = field(cage, "unique");
  int sum = 0;
  bool has_sum = json_whole_number(field(cage, "sum"), &sum) ||
                 (!json_is_false(unique) && json_whole_number(value, &sum));
  bool is_distinct = unique ? json_is_true(unique) : has_sum;
  if (has_sum && !unique)
    note_unread(draft, "whether digits may repeat in the cages, which were taken as a killer's");
  else if (!has_sum && (!json_is_unset(value) || (!is_distinct && !field(cage, "hidden"))))
    note_unread(draft, "the drawings under \"cages\"");
  return (!has_sum && !is_distinct) ||
         add_on_cells(draft, field(cage, "cells"),
                      (Rule){.kind = is_distinct ? RULE_CAGE : RULE_SUM, .value = sum});
}

static bool read_cages(Draft *draft, const json_t *cages) {
  for (size_t i = 0; i < json_array_size(cages); i++)
    if (!holds_fact(json_array_get(cages, i)) && !read_cage(draft, json_array_get(cages, i)))
      return false;
  return true;
}

/* False if the name is no switch. One may stand both in "global" and in the metadata. */
static bool read_switch(Draft *draft, const char *name) {
  static const struct {
    const char *name;
    RuleKind kind;
  } switches[] = {{"antiknight", RULE_ANTI_KNIGHT},
                  {"antiking", RULE_ANTI_KING},
                  {"nonconsecutive", RULE_NONCONSECUTIVE},
                  {"disjoint", RULE_DISJOINT}};
  for (size_t i = 0; i < COUNT_OF(switches); i++) {
    RuleKind kind = switches[i].kind;
    if (strcmp(name, switches[i].name) != 0 ||
        (kind == RULE_DISJOINT && !has_boxes(draft_puzzle(draft))))
      continue;
    if (!has_rule(draft_rules(draft), kind))
      add_rule(draft, 0, &(Rule){.kind = (uint16_t)kind});
    return true;
  }
  return false;
}

static void read_key(Draft *draft, const char *key, const json_t *value) {
  const char *name;
  json_t *inner;
  if (is_listed_word(key, " lines arrows overlays underlays ")) {
    note_unread(draft, "the drawings under \"%s\"", key);
  } else if (is_listed_word(key, " title author rules solution ")) {
    read_fact(draft, key, value);
  } else if (!strcmp(key, "metadata") && json_is_object(value)) {
    FOR_EACH_KEY(value, name, inner) {
      if (!json_is_true(inner) || !read_switch(draft, name))
        read_fact(draft, long_key(name), inner);
    }
  } else if (!strcmp(key, "global") && json_is_array(value)) {
    for (size_t i = 0; i < json_array_size(value); i++)
      if (!read_switch(draft, name = json_text(json_array_get(value, i))))
        note_unknown_rule(draft, 0, "the global rule \"%.60s\"", name);
  } else if (!strcmp(key, "cages") && json_is_array(value)) {
    for (size_t i = 0; i < json_array_size(value); i++) {
      const json_t *cage = json_array_get(value, i);
      if (holds_fact(cage) && !json_is_unset(cage) &&
          !read_fact_of_cage(draft, json_text(field(cage, "value"))))
        note_unread(draft, "the drawings under \"cages\"");
    }
  } else if (!is_listed_word(key, " id cells regions cellSize source videos duration foglight "
                                  "fogofwar triggereffect iss ")) {
    note_unknown_rule(draft, 0, "the key \"%.60s\"", key);
  }
}

void read_sudokupad(Draft *draft, const json_t *object) {
  const char *key;
  json_t *value;
  if (!read_cells(draft, field(object, "cells")) ||
      !read_regions(draft, field(object, "regions")) ||
      !read_cages(draft, field(object, "cages")) || !read_added_iss(draft, object))
    return;
  FOR_EACH_KEY(object, key, value) {
    if (!json_is_unset(value))
      read_key(draft, long_key(key), value);
  }
  doubt_title(draft);
}
