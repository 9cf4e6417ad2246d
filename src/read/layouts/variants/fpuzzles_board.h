/* An f-puzzles object on its way to becoming a puzzle. Whatever returns false has set `problem`. */
#pragma once

#include "puzzle/puzzle.h"

#include <jansson.h>

typedef struct {
  Shape shape;
  uint16_t cells[MAX_RULE_CELLS];
  Buffer rules, problem, warning;
  const char *key; /* being read */
  size_t item;     /* of its list, from 1; 0 for the key as a whole */
} Board;

static inline Puzzle board_puzzle(Board *board) {
  return (Puzzle){{board->shape, board->cells},
                  {(const Rule *)(void *)board->rules.data, board->rules.size / sizeof(Rule)}};
}

/* The message begins with the key and the item. Text from the file is safe in it. */
PRINTF_LIKE(2, 3) bool board_fail(Board *board, const char *format, ...);

/* Warnings are joined with semicolons. */
PRINTF_LIKE(2, 3) void board_warn(Board *board, const char *format, ...);

bool board_add(Board *board, const Rule *rule);

/* Absent, null, false, "", [] or {}. */
bool is_unset(const json_t *value);

/* From a number or a string of digits. False if it is neither, or no whole number from 0. */
bool whole_number(const json_t *value, int *number);

/* Is the word in a list that has a space before and after each? */
bool is_listed(const char *word, const char *list);

/* Reads the board's key as a rule. One that is no rule is an error. */
bool read_rule_key(Board *board, const json_t *value);

/* The rules about neighbours without a mark, which depend on the marks that were read. */
bool read_negative_rules(Board *board, const json_t *object);

/* Warns of each rule without a drawing that the prose names, and that neither the board nor the
 * switches of --rules have. The prose may be NULL. */
void warn_of_prose(Board *board, const char *prose, unsigned switches);
