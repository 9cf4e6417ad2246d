#include "read/formats/json_values.h"

#include "puzzle/rules/rules.h"
#include "read/text/piece.h"

bool json_is_unset(const json_t *value) {
  return !json_is_true(value) && !json_is_number(value) && !json_string_length(value) &&
         !json_array_size(value) && !json_object_size(value);
}

const char *json_text(const json_t *value) {
  return json_is_string(value) ? json_string_value(value) : "";
}

bool json_whole_number(const json_t *value, int *number) {
  double real = json_is_number(value) ? json_number_value(value) : -1;
  if (json_is_string(value))
    real = piece_number(piece_trim((Piece){json_text(value), json_string_length(value), 0}));
  if (real > MAX_RULE_VALUE) /* fits an int, and is still too much for any rule */
    real = MAX_RULE_VALUE + 1;
  if (real < 0 || real != (int)real)
    return false;
  *number = (int)real;
  return true;
}

Digits json_digit(const json_t *value, Shape shape) {
  int digit;
  if (!json_whole_number(value, &digit) || digit < lowest_value(shape) ||
      digit > highest_value(shape))
    return 0;
  return digit_bit((unsigned)(digit - lowest_value(shape)));
}

bool is_listed_word(const char *word, const char *list) {
  assert(list[0] == ' ');
  size_t size = strlen(word);
  if (!size || strchr(word, ' '))
    return false;
  for (const char *at = list; (at = strstr(at, word)); at++)
    if (at[-1] == ' ' && at[size] == ' ')
      return true;
  return false;
}
