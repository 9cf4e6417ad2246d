#include "read/layouts/variants/fpuzzles_board.h"

#include "base/escape.h"
#include "puzzle/rules/rules.h"

#include <stdlib.h>

enum { LONGEST_MESSAGE = 400 };

bool board_fail(Board *board, const char *format, ...) {
  char text[LONGEST_MESSAGE];
  int size =
      snprintf(text, sizeof text, board->item ? "\"%.60s\", item %zu: " : "\"%.60s\": ", board->key,
               board->item);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text + size, sizeof text - (size_t)size, format, arguments);
  va_end(arguments);
  print_visible(&board->problem, text, strlen(text));
  return false;
}

void board_warn(Board *board, const char *format, ...) {
  char text[LONGEST_MESSAGE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  if (strstr(buffer_string(&board->warning), text))
    return;
  buffer_print(&board->warning, board->warning.size ? "; " : "");
  print_visible(&board->warning, text, strlen(text));
}

bool board_add(Board *board, const Rule *rule) {
  const char *fault = rule_fault(rule, board->shape);
  if (fault)
    return board_fail(board, "%s", fault);
  if (board_puzzle(board).rules.count == MAX_RULES)
    return board_fail(board, "the puzzle has more rules than the limit of %d", MAX_RULES);
  buffer_append(&board->rules, rule, sizeof *rule);
  return true;
}

bool is_unset(const json_t *value) {
  return !json_is_true(value) && !json_is_number(value) && !json_string_length(value) &&
         !json_array_size(value) && !json_object_size(value);
}

bool whole_number(const json_t *value, int *number) {
  double real = json_is_number(value) ? json_number_value(value) : -1;
  const char *text = json_string_value(value);
  if (text && *text && strspn(text, "0123456789") == json_string_length(value))
    real = strtod(text, NULL);
  if (real > MAX_RULE_VALUE) /* which is too much for any rule */
    real = MAX_RULE_VALUE + 1;
  if (real < 0 || real != (int)real)
    return false;
  *number = (int)real;
  return true;
}

bool is_listed(const char *word, const char *list) {
  size_t size = strlen(word);
  if (!size || strchr(word, ' '))
    return false;
  for (const char *at = list; (at = strstr(at, word)); at++)
    if (at[-1] == ' ' && at[size] == ' ')
      return true;
  return false;
}
