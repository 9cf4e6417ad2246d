#include "read/layouts/data/json.h"

#include "read/formats/iss_text.h"
#include "read/formats/setter_json.h"
#include "read/layouts/common/answer_choice.h"
#include "read/layouts/common/givens.h"
#include "read/layouts/common/json_syntax.h"
#include "read/layouts/common/unapplied_rules.h"
#include "read/layouts/lines/inline.h"
#include "read/layouts/lines/plain.h"
#include "read/layouts/variants/drafts.h"
#include "read/layouts/variants/iss.h"
#include "read/tokens/cells.h"
#include "read/tokens/evidence.h"
#include "read/tokens/names.h"
#include "read/tokens/scan.h"
#include "read/tokens/stretch.h"

#include <stdio.h>

/* jansson keeps no positions, so all that an object holds stands where the object begins. */
typedef struct {
  Reader *reader;
  Spot spot;
  Origin origin;
} Walk;

static void walk_value(const Walk *walk, json_t *value, bool named_puzzle);

static Piece piece_of(const Walk *walk, const char *text, size_t size) {
  const char *glyphs = to_glyphs(&walk->reader->glyphs, text, size);
  return (Piece){glyphs, strlen(glyphs), walk->spot.place};
}

static NameKind kind_of(const Walk *walk, const char *key) {
  return is_chosen_name(&walk->reader->options, piece_of_text(key))
             ? NAME_SOLUTION
             : classify_name(piece_of_text(key));
}

/* Text, cells or rows, of a size that a grid could have. */
static bool could_be_grid(const Walk *walk, json_t *value) {
  if (json_is_string(value))
    return holds_grid(piece_of(walk, json_string_value(value), json_string_length(value)));
  size_t size = json_array_size(value);
  return is_puzzle_size(size) ||
         (size >= MIN_SIDE && json_array_size(json_array_get(value, 0)) == size);
}

static bool has_grid_within(const Walk *walk, json_t *value) { /* NOLINT(misc-no-recursion) */
  const char *key;
  json_t *member;
  json_object_foreach(value, key, member) {
    if (has_grid_within(walk, member))
      return true;
  }
  for (size_t i = 0; i < json_array_size(value); i++)
    if (has_grid_within(walk, json_array_get(value, i)))
      return true;
  return could_be_grid(walk, value);
}

static void note_answer_key(const Walk *walk, json_t *object, const json_t *puzzle,
                            const char *used) {
  Choice choice = {0};
  const char *key;
  json_t *value;
  json_object_foreach(object, key, value) {
    if (used && !strcmp(key, used))
      list_name(&choice.used, piece_of_text(key));
    else if ((is_answer_heading(&walk->reader->options, piece_of_text(key)) &&
              json_is_string(value)) ||
             (value != puzzle && kind_of(walk, key) < NAME_GRID && has_grid_within(walk, value)))
      list_name(&choice.passed_over, piece_of_text(key));
  }
  note_choice(walk->reader, "key", &choice);
}

static bool holds_placeholder(const json_t *value) {
  if (json_is_string(value))
    return is_placeholder(piece_of_text(json_string_value(value)));
  return !json_array_size(value) && json_number_value(value) < 1e6;
}

/* The chosen key, or else the first that sounds like an answer and has one. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk_answer(const Walk *walk, json_t *object, const json_t *puzzle) {
  Reader *reader = walk->reader;
  const char *chosen = reader->options.answer_name, *key, *used = NULL;
  json_t *value;
  Aside aside;
  if (!begin_answer(reader, &aside))
    return;
  json_object_foreach(object, key, value) {
    if (!used && (chosen ? !strcmp(key, chosen) : kind_of(walk, key) == NAME_SOLUTION)) {
      walk_value(walk, value, true);
      used = reader->entries > aside.entries ? key : NULL;
    }
  }
  key = chosen ? chosen : "solution";
  if (!used && json_object_get(object, key)) {
    used = key;
    reject(reader, walk->origin, walk->spot.place, "the \"%s\" of this record is no grid", key);
  }
  if (used && holds_placeholder(json_object_get(object, used)))
    mark_placeholder(reader, &aside);
  if (reader->entries > aside.entries + 1)
    note_once(reader, "answers from the first grid of a list; passed over the others");
  end_answer(reader, &aside);
  note_answer_key(walk, object, puzzle, used);
}

/* In a file of answers, a record needs no puzzle. */
static bool is_lone_answer(const Walk *walk, json_t *object) {
  const ReadOptions *options = &walk->reader->options;
  const char *key;
  json_t *value;
  json_object_foreach(object, key, value) {
    if (options->holds_answers &&
        (is_answer_heading(options, piece_of_text(key)) ||
         (sounds_like_answer(piece_of_text(key)) && could_be_grid(walk, value))))
      return true;
  }
  return false;
}

/* In a file of answers, {"solution": …, "model": {"output": …}} is not searched for a puzzle. */
static bool has_own_answer(const Walk *walk, json_t *object) {
  const ReadOptions *options = &walk->reader->options;
  json_t *value = json_object_get(object, options->answer_name ? options->answer_name : "solution");
  return options->holds_answers && json_is_string(value) && could_be_grid(walk, value);
}

static const char *iss_under(json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text && begins_iss(text) ? text : "";
}

/* The ISS text of a record as satdoku writes it, or nothing. generate repeats `rules` in `iss`. */
static Piece rules_of(const Walk *walk, json_t *object) {
  const char *text = iss_under(object, *iss_under(object, "rules") ? "rules" : "iss");
  return piece_of(walk, text, strlen(text));
}

static bool reject_variants(const Walk *walk, json_t *object, uint64_t before) {
  Reader *reader = walk->reader;
  const char *key = may_have_rules(reader, before) ? find_rule_key(reader, object) : NULL;
  if (key)
    reject_since(reader, before, walk->origin, (Piece){key, strlen(key), walk->spot.place});
  Piece rules = rules_of(walk, object);
  if (!key && rules.size && may_have_rules(reader, before)) {
    if (reader->entries == before + 1)
      apply_iss_field(reader, walk->origin, rules);
    else
      reject_since(reader, before, walk->origin, (Piece){"rules", 5, walk->spot.place});
  }
  return key;
}

static bool add_triple(const Walk *walk, Givens *givens, const double parts[PARTS]) {
  Given given = {.place = walk->spot.place};
  for (Part part = PART_ROW; part < PARTS; part++) {
    if (parts[part] < 0 || parts[part] > MAX_SIDE || parts[part] != (int)parts[part])
      return false;
    given.parts[part] = (int)parts[part];
  }
  add_given(givens, given);
  return true;
}

/* A key such as "1,2" or "r1c2", and its value. */
static bool add_member(const Walk *walk, Givens *givens, Piece key, const json_t *value) {
  Piece row, column;
  if (!next_word(&key, is_digit, &row) || !next_word(&key, is_digit, &column) ||
      !json_is_number(value))
    return false;
  return add_triple(walk, givens,
                    (double[]){number_of(row), number_of(column), json_number_value(value)});
}

/* As in "givens": [[0, 0, 5], [0, 1, 3], …] or "clues": {"1,1": 5, …}. */
static void read_triples_under(const Walk *walk, const char *key, json_t *list) {
  static const char names[] = "clues cells hints data entries values fixed known prefilled triples";
  if (kind_of(walk, key) <= NAME_OTHER && !is_among(piece_of_text(key), names))
    return;
  Given room[MAX_CELLS];
  Givens givens = {.items = room};
  json_t *value;
  json_object_foreach(list, key, value) {
    if (!add_member(walk, &givens, piece_of_text(key), value))
      return;
  }
  for (size_t i = 0; i < json_array_size(list); i++) {
    double parts[PARTS];
    if (json_unpack(json_array_get(list, i), "[FFF!]", &parts[0], &parts[1], &parts[2]) ||
        !add_triple(walk, &givens, parts))
      return;
  }
  if (givens.count >= MIN_SIDE)
    accept_givens(walk->reader, walk->origin, &givens);
}

/* A record may keep an editor's grid beside its puzzle. */
static bool accept_setter_json(const Walk *walk, json_t *object) {
  const char *key;
  json_t *value;
  json_object_foreach(object, key, value) {
    if (!json_is_object(value) && strcmp(key, "grid") != 0 && strcmp(key, "cells") != 0 &&
        kind_of(walk, key) >= NAME_GRID && could_be_grid(walk, value))
      return false;
  }
  Draft draft = {0};
  if (!read_setter_json(&draft, object))
    return false;
  accept_draft(walk->reader, walk->origin, walk->spot.place, &draft);
  return true;
}

/* Tries the likeliest keys first, and stops at the first kind that gives anything. */
static void walk_object(const Walk *walk, json_t *object) { /* NOLINT(misc-no-recursion) */
  Reader *reader = walk->reader;
  if (accept_setter_json(walk, object))
    return;
  uint64_t before = reader->entries;
  const char *key;
  json_t *value;
  const json_t *puzzle = NULL;
  NameKind least = has_own_answer(walk, object) ? NAME_GRID : NAME_OTHER;
  for (NameKind kind = NAME_PUZZLE; kind >= least && !puzzle; kind--) {
    json_object_foreach(object, key, value) {
      if (kind_of(walk, key) == kind)
        walk_value(walk, value, kind >= NAME_GRID);
      if (!puzzle && reader->entries > before)
        puzzle = value;
    }
  }
  json_object_foreach(object, key, value) {
    if (reader->entries == before)
      read_triples_under(walk, key, value);
    if (reader->entries == before && kind_of(walk, key) == NAME_PUZZLE)
      reject(reader, walk->origin, walk->spot.place, "the \"puzzle\" of this record is no puzzle");
  }
  if (reader->entries == before && is_lone_answer(walk, object)) /* an answer beside it prevails */
    reject(reader, walk->origin, walk->spot.place, "this record has no answer");
  if (!reject_variants(walk, object, before) && reader->entries == before + 1)
    walk_answer(walk, object, puzzle);
}

/* Only its rules tell that a record's grid has a prime side. */
static void walk_record(const Walk *walk, json_t *object) { /* NOLINT(misc-no-recursion) */
  Shape box = walk->reader->options.box;
  walk->reader->options.box = shape_of_iss_field(walk->reader, rules_of(walk, object));
  walk_object(walk, object);
  walk->reader->options.box = box;
}

static bool read_as_rows(const Walk *walk, const json_t *string) {
  return nest_text(
      walk->reader, walk->origin,
      (Piece){json_string_value(string), json_string_length(string), walk->spot.place});
}

static void walk_element(const Walk *walk, json_t *element) { /* NOLINT(misc-no-recursion) */
  char number[32] = "null";
  if (json_is_string(element)) {
    if (!read_as_rows(walk, element))
      nest_string(walk->reader,
                  piece_of(walk, json_string_value(element), json_string_length(element)));
  } else if (json_is_array(element) || json_is_object(element)) {
    walk_value(walk, element, false);
  } else {
    if (!json_is_null(element))
      snprintf(number, sizeof number, json_is_number(element) ? "%g" : "?",
               json_number_value(element));
    nest_cell(walk->reader, (Piece){number, strlen(number), walk->spot.place});
  }
}

/* As in {"results": [GRID, null, GRID]}. With one grid, it may be a record: ["id7", GRID]. */
static bool is_list_of_answers(const Walk *walk, json_t *value) {
  if (!walk->reader->options.holds_answers || walk->reader->in_answer)
    return false;
  size_t grids = 0;
  for (size_t i = 0; i < json_array_size(value); i++) {
    json_t *item = json_array_get(value, i);
    Piece text = piece_of(walk, json_is_string(item) ? json_string_value(item) : "",
                          json_string_length(item));
    if (find_stretches(text, LONGEST_ROW).puzzle.cells)
      grids++;
  }
  return grids > 1;
}

static void walk_answers(const Walk *walk, json_t *list) { /* NOLINT(misc-no-recursion) */
  for (size_t i = 0; i < json_array_size(list); i++) {
    uint64_t before = walk->reader->entries;
    walk_value(walk, json_array_get(list, i), true);
    if (walk->reader->entries == before)
      reject(walk->reader, walk->origin, walk->spot.place, "expected an answer in item %zu", i + 1);
  }
}

/* "1..4..1..1..4" is a damaged puzzle under the key "puzzle", and nothing under "id". */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited before parsing */
static void walk_value(const Walk *walk, json_t *value, bool named_puzzle) {
  if (json_is_object(value)) {
    walk_record(walk, value);
  } else if (is_list_of_answers(walk, value)) {
    walk_answers(walk, value);
  } else if (json_is_array(value)) {
    nest_open(walk->reader, walk->spot);
    for (size_t i = 0; i < json_array_size(value); i++)
      walk_element(walk, json_array_get(value, i));
    nest_close(walk->reader, walk->spot);
  } else if (json_is_string(value) && !read_as_rows(walk, value)) {
    Piece text = piece_trim(piece_of(walk, json_string_value(value), json_string_length(value)));
    if (text.size == 81 && read_plain_puzzle(walk->reader, walk->origin, text.text))
      return;
    if (find_stretches(text, named_puzzle ? 12 : LONGEST_ROW).puzzle.cells ||
        (walk->reader->options.holds_answers && is_prime_sided_answer(text)))
      read_field(walk->reader, walk->origin, text);
  }
}

/* The object is the text of its puzzle only if it has just one. */
static void describe_entries(const Walk *walk, size_t first_entry, Origin whole) {
  Reader *reader = walk->reader;
  Chunk *chunk = reader->chunk;
  for (size_t i = first_entry; i < chunk_size(chunk); i++) {
    chunk_entry(chunk, i)->layout = whole.layout;
    chunk_entry(chunk, i)->shares_object = chunk_size(chunk) > first_entry + 1;
    chunk_entry(chunk, i)->column =
        lines_indent(&reader->lines, walk->spot.place.line) + walk->spot.place.column + 1;
  }
  if (reader->options.keep_text && chunk_size(chunk) == first_entry + 1)
    chunk_entry(chunk, first_entry)->text = chunk_keep(
        chunk, lines_at(&reader->lines, whole.first_byte), whole.end_byte - whole.first_byte);
}

/* A dict of settings in a program or a log is no record that has lost its puzzle. */
static bool is_other_code(Reader *reader, Piece text) {
  const Literal *literal = &reader->literal;
  bool among_records =
      literal->nest.depth && (literal->outer_bracket == '[' || literal->names_puzzle ||
                              reader->entries > literal->entries_before);
  if (!literal->in_code || among_records || reader->options.holds_answers)
    return false;
  if (!holds_grid(text))
    return true;
  Stretch stretch = find_stretches(text, 16).puzzle;
  return stretch.letters > stretch.cells / 2 &&
         !line_shows_puzzle(stretch_tokens(&reader->tokens, &stretch));
}

void read_json_object(Reader *reader, Spot first, Spot after) {
  uint64_t line = first.place.line.number, before = reader->entries;
  Origin whole = {line, first.byte, after.byte,
                  line == after.place.line.number ? LAYOUT_LINE : LAYOUT_OTHER};
  json_error_t error;
  Piece text = {lines_at(&reader->lines, first.byte), after.byte - first.byte, first.place};
  json_t *object = parse_any_dialect(reader, text, &error);
  if (!object && !reader->chunk->out_of_memory && !is_other_code(reader, text))
    reject_json_syntax(reader, whole, first, &error);
  if (!object)
    return;
  size_t first_entry = chunk_size(reader->chunk);
  Walk walk = {reader, first, {line, first.byte, first.byte, whole.layout}};
  walk_record(&walk, object);
  json_decref(object);
  if (reader->entries == before && !is_other_code(reader, text))
    reject(reader, whole, first.place, "no puzzle in this JSON object; call its key \"puzzle\"");
  describe_entries(&walk, first_entry, whole);
}
