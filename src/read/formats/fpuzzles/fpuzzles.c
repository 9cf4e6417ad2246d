#include "read/formats/fpuzzles/fpuzzles.h"

#include "read/formats/facts.h"
#include "read/formats/fpuzzles/parser.h"

static bool is_negative_key(const char *key) {
  return is_listed_word(key, " negative nonconsecutive ");
}

/* A key with a rule, a drawing or a rules text, unless it is one that any program might have. */
static bool has_telling_key(const json_t *object) {
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    bool tells = find_rule_key_index(key) != NO_RULE_KEY || is_negative_key(key) ||
                 (is_doubtful_key(key) && !is_listed_word(key, " title author solution metadata "));
    if (tells && !json_is_unset(value))
      return true;
  }
  return false;
}

/* How many cells there are, and how many of them are so. */
typedef struct {
  size_t all, empty, with_value, with_given, with_region, with_rule, with_foreign_key;
} CellCensus;

static void count_cell(CellCensus *census, const json_t *cell) {
  const char *key;
  json_t *value;
  census->all++;
  census->empty += !json_object_size(cell);
  FOR_EACH_KEY(cell, key, value) {
    census->with_value += !strcmp(key, "value");
    census->with_given += !strcmp(key, "given");
    census->with_region += !strcmp(key, "region");
    census->with_rule += is_listed_word(key, " parity givenPencilMarks ");
    census->with_foreign_key += !is_cell_key(key);
  }
}

/* Other programs save a size and a grid of objects too, but write the same keys for every cell.
 * There each value is a given. f-puzzles leaves out what a cell lacks, and marks its givens. */
bool is_fpuzzles(const json_t *object) {
  const json_t *rows = json_object_get(object, "grid");
  if (!json_object_get(object, "size") ||
      !json_is_object(json_array_get(json_array_get(rows, 0), 0)))
    return false;
  CellCensus cells = {0};
  for (size_t row = 0; row < json_array_size(rows); row++)
    for (size_t column = 0; column < json_array_size(json_array_get(rows, row)); column++)
      count_cell(&cells, json_array_get(json_array_get(rows, row), column));
  if (has_telling_key(object) || cells.empty || cells.with_rule ||
      (cells.with_region && cells.with_region < cells.all))
    return true;
  return !cells.with_foreign_key && (cells.with_given || cells.with_value < cells.all);
}

static bool read_keys(FpuzzlesParser *parser, const json_t *object) {
  static const char harmless[] =
      " size grid iss disabledlogic truecandidatesoptions "
      "successMessage highlightConflicts fogofwar foglight triggereffect ";
  const char *key;
  json_t *value;
  FOR_EACH_KEY(object, key, value) {
    if (json_is_unset(value) || is_listed_word(key, harmless) || is_negative_key(key) ||
        is_doubtful_key(key))
      continue;
    parser->key = key;
    if (find_rule_key_index(key) == NO_RULE_KEY)
      note_unknown_rule(parser->draft, 0, "the key \"%.60s\"", key);
    else if (!read_fpuzzles_rule(parser, value))
      return false;
  }
  Puzzle puzzle = draft_puzzle(parser->draft);
  parser->key = "disjointgroups";
  if (has_rule(puzzle.rules, RULE_DISJOINT) && !has_boxes(puzzle))
    return fpuzzles_fail(parser, "it needs regions that are boxes");
  return read_negative_rules(parser, object);
}

void read_fpuzzles(Draft *draft, const json_t *object) {
  FpuzzlesParser parser = {.draft = draft};
  if (read_fpuzzles_cells(&parser, object) && read_keys(&parser, object) &&
      read_added_iss(draft, object))
    note_fpuzzles_doubts(draft, object);
}
