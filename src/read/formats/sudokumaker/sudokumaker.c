#include "read/formats/sudokumaker/sudokumaker.h"

#include "read/formats/facts.h"
#include "read/formats/labelled_parts.h"
#include "read/formats/sudokumaker/constraints.h"

static bool is_bare_puzzle(const json_t *puzzle) {
  const json_t *constraints = json_object_get(puzzle, "constraints");
  return json_is_array(json_object_get(puzzle, "cells")) &&
         json_is_number(json_object_get(json_array_get(constraints, 0), "type"));
}

bool is_sudokumaker(const json_t *object) {
  const json_t *puzzle = json_object_get(object, "puzzle");
  return is_bare_puzzle(object) || is_bare_puzzle(puzzle) ||
         (json_object_get(object, "formatVersion") && json_object_get(puzzle, "cells"));
}

static bool has_constraint(const json_t *puzzle, int type) {
  const json_t *constraints = json_object_get(puzzle, "constraints");
  for (size_t i = 0; i < json_array_size(constraints); i++)
    if (constraint_type(json_array_get(constraints, i)) == type)
      return true;
  return false;
}

static int number_or(const json_t *puzzle, const char *key, int usual) {
  const json_t *value = json_object_get(puzzle, key);
  return !value || json_whole_number(value, &usual) ? usual : -1;
}

/* A "custom" puzzle has any sides and digits, and rows and columns only if it asks for them. */
static bool read_shape(Draft *draft, const json_t *puzzle) {
  bool is_custom = !strcmp(json_text(json_object_get(puzzle, "type")), "custom");
  int size = number_or(puzzle, "size", 9);
  int width = number_or(puzzle, "width", size), height = number_or(puzzle, "height", size);
  int lowest = number_or(puzzle, "minDigit", 1);
  int highest = number_or(puzzle, "maxDigit", is_custom ? 9 : lowest + width - 1);
  if (width != height || width < MIN_SIDE || width > MAX_VARIANT_SIDE || lowest != 1 ||
      highest != width || (is_custom && !has_constraint(puzzle, TYPE_ROWS_AND_COLUMNS)))
    return note_problem(draft, 0,
                        "this SudokuMaker puzzle is no square from 4x4 to 16x16 with each digit "
                        "from 1 in each row and column; write it as ISS text");
  start_draft(draft, usual_shape((unsigned)width));
  size_t cells = json_array_size(json_object_get(puzzle, "cells"));
  return cells == draft->shape.cells ||
         note_problem(draft, 0, "SudokuMaker's \"cells\": expected %u, not %zu", draft->shape.cells,
                      cells);
}

/* A value that is not given is somebody's entry, or the solution. */
static bool read_cell(Draft *draft, unsigned cell, const json_t *object) {
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (!is_listed_word(key, " value given candidates cornerPencilMarks colors "))
      note_unread(draft, "the key \"%.60s\" of a cell", key);
  }
  if (!json_is_object(object) && !json_is_null(object))
    return note_problem(draft, 0, "SudokuMaker's \"cells\", item %u: expected an object", cell + 1);
  value = json_object_get(object, "value");
  if (json_is_unset(json_object_get(object, "given")) || json_is_unset(value))
    return true;
  draft->cells[cell] = (uint16_t)json_digit(value, draft->shape);
  return draft->cells[cell] ||
         note_problem(draft, 0, "SudokuMaker's \"cells\", item %u: expected a digit of the grid",
                      cell + 1);
}

static bool read_givens(Draft *draft, const json_t *puzzle) {
  for (unsigned cell = 0; cell < draft->shape.cells; cell++)
    if (!read_cell(draft, cell, json_array_get(json_object_get(puzzle, "cells"), cell)))
      return false;
  if (count_givens(draft_grid(draft)) && !has_constraint(puzzle, TYPE_GIVENS)) {
    note_unread(draft, "the givens, which are switched off");
    grid_fill(draft_grid(draft), all_digits(draft->shape));
  }
  return true;
}

/* A number for each cell, and -1 for one that is in no region. */
static bool read_region_map(Draft *draft, const json_t *map) {
  PartCell cells[MAX_RULE_CELLS] = {{0}};
  for (unsigned cell = 0; cell < draft->shape.cells; cell++) {
    const json_t *region = json_array_get(map, cell);
    cells[cell].label = NO_PART;
    if (json_number_value(region) != -1 && !json_whole_number(region, &cells[cell].label))
      return note_problem(draft, 0, "SudokuMaker's \"regions\": expected a number for each cell");
  }
  return add_parts(draft, RULE_JIGSAW, cells);
}

/* Every grid is read as a jigsaw first. Without regions it is a Latin square. */
static bool read_regions(Draft *draft, const json_t *constraints) {
  if (!add_rule(draft, 0, &(Rule){.kind = RULE_NO_BOXES}))
    return false;
  for (size_t i = 0; i < json_array_size(constraints); i++) {
    const json_t *constraint = json_array_get(constraints, i);
    if (constraint_type(constraint) == TYPE_REGIONS &&
        !read_region_map(draft, json_object_get(constraint, "regions")))
      return false;
  }
  turn_regions_into_boxes(draft);
  return true;
}

/* Setters mostly save the puzzle with its solution filled in. */
static void check_values(Draft *draft, const json_t *cells) {
  json_t *values = json_array();
  for (size_t i = 0; i < json_array_size(cells); i++) {
    json_t *value = json_object_get(json_array_get(cells, i), "value");
    draft->out_of_memory |= json_array_append(values, value ? value : json_null()) != 0;
  }
  check_stored_solution(draft, values);
  json_decref(values);
}

static void read_facts(Draft *draft, const json_t *puzzle) {
  static const char known[] = " name author comment cells constraints type size width height "
                              "minDigit maxDigit id export exportSettings creationTimestamp iss ";
  const char *key;
  json_t *value;
  read_fact(draft, "title", json_object_get(puzzle, "name"));
  read_fact(draft, "author", json_object_get(puzzle, "author"));
  read_fact(draft, "rules", json_object_get(puzzle, "comment"));
  FOR_EACH_KEY(puzzle, key, value) {
    if (!is_listed_word(key, known) && !json_is_unset(value))
      note_unknown_rule(draft, 0, "the key \"%.60s\"", key);
  }
  check_values(draft, json_object_get(puzzle, "cells"));
  doubt_title(draft);
}

static void note_outer_keys(Draft *draft, const json_t *object) {
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (!is_listed_word(key, " formatVersion puzzle iss ") && !json_is_unset(value))
      note_unread(draft, "the key \"%.60s\"", key);
  }
}

void read_sudokumaker(Draft *draft, const json_t *object) {
  const json_t *puzzle = is_bare_puzzle(object) ? object : json_object_get(object, "puzzle");
  const json_t *constraints = json_object_get(puzzle, "constraints");
  if (puzzle != object)
    note_outer_keys(draft, object);
  if (!json_is_array(constraints))
    note_problem(draft, 0, "SudokuMaker's \"constraints\": expected a list");
  else if (read_shape(draft, puzzle) && read_givens(draft, puzzle) &&
           read_regions(draft, constraints) && read_constraints(draft, constraints) &&
           read_added_iss(draft, object))
    read_facts(draft, puzzle);
}
