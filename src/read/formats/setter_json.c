#include "read/formats/setter_json.h"

#include "read/formats/fpuzzles/fpuzzles.h"

#include <ctype.h>
#include <stdlib.h>

static bool is_grid_of_objects(const json_t *rows) {
  return json_is_object(json_array_get(json_array_get(rows, 0), 0));
}

/* A flat list of cells, and constraints that each have a number for their type. */
static bool is_sudokumaker_puzzle(const json_t *puzzle) {
  const json_t *constraints = json_object_get(puzzle, "constraints");
  return json_is_array(json_object_get(puzzle, "cells")) &&
         json_is_number(json_object_get(json_array_get(constraints, 0), "type"));
}

static bool is_sudokumaker(const json_t *object) {
  const json_t *puzzle = json_object_get(object, "puzzle");
  return is_sudokumaker_puzzle(object) || is_sudokumaker_puzzle(puzzle) ||
         (json_object_get(object, "formatVersion") && json_object_get(puzzle, "cells"));
}

/* Rows of cells, and something that only a drawing of a puzzle has. "ce" is short for "cells". */
static bool is_sudokupad(const json_t *object) {
  static const char *const keys[] = {"regions",  "cages",     "lines",    "arrows",
                                     "overlays", "underlays", "cellSize", "global"};
  if (!is_grid_of_objects(json_object_get(object, "cells")))
    return is_grid_of_objects(json_object_get(object, "ce"));
  for (size_t i = 0; i < COUNT_OF(keys); i++)
    if (json_object_get(object, keys[i]))
      return true;
  return json_object_get(json_object_get(object, "metadata"), "rules");
}

bool read_setter_json(Draft *draft, const json_t *object) {
  if (is_sudokumaker(object))
    note_problem(draft, 0,
                 "this is SudokuMaker's JSON, which satdoku cannot read; " SETTER_WAY_OUT);
  else if (is_sudokupad(object))
    note_problem(draft, 0,
                 "this is SudokuPad's JSON, whose rules are drawings and prose; " SETTER_WAY_OUT);
  else if (is_fpuzzles(object))
    read_fpuzzles(draft, object);
  else
    return false;
  return true;
}

enum { ESCAPE_SIZE = 6, FIRST_HALF = 0xd800, SECOND_HALF = 0xdc00 };

/* FIRST_HALF or SECOND_HALF if the text begins with the escape of one. */
static long half_at(const char *text, const char *end) {
  if (end - text < ESCAPE_SIZE || text[0] != '\\' || text[1] != 'u')
    return 0;
  char hex[5] = {0};
  memcpy(hex, text + 2, 4);
  long half = isxdigit((uint8_t)hex[0]) ? strtol(hex, NULL, 16) & 0xfc00 : 0;
  return half == FIRST_HALF || half == SECOND_HALF ? half : 0;
}

void mend_half_surrogates(char *json, size_t size) {
  static const char replacement[4] = {'f', 'f', 'f', 'd'};
  for (size_t at = 0; at < size; at++) {
    if (json[at] != '\\')
      continue;
    long half = half_at(json + at, json + size);
    if (half == FIRST_HALF && half_at(json + at + ESCAPE_SIZE, json + size) == SECOND_HALF)
      at += ESCAPE_SIZE;
    else if (half)
      memcpy(json + at + 2, replacement, sizeof replacement);
    at++; /* what a backslash escapes may be another one */
  }
}
