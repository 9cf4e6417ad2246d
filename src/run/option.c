#include "run/option.h"

#include "base/parse.h"
#include "base/process/process.h"
#include "read/alphabet.h"

#include <assert.h>
#include <ctype.h>

static bool parse_flag(const char *text, bool *flag) {
  *flag = !strcmp(text, "true");
  return *flag || !strcmp(text, "false");
}

static bool parse_optional(const char *text, OptionalNumber *number) {
  number->given = true;
  return parse_number(text, &number->value);
}

/* Case does not matter, and a hyphen may stand for a space, as in "hidden-pair". */
static int plain_letter(char letter) {
  return letter == ' ' ? '-' : tolower((unsigned char)letter);
}

static int find_choice(const Option *option, const char *name, size_t size) {
  for (int i = 0; option->choices[i]; i++) {
    const char *choice = option->choices[i];
    size_t same = 0;
    while (same < size && plain_letter(name[same]) == plain_letter(choice[same]))
      same++;
    if (same == size && !choice[size] && !(option->lacking >> i & 1))
      return i;
  }
  return UNSET;
}

static bool parse_choice(const char *text, const Option *option, int *choice) {
  *choice = find_choice(option, text, strlen(text));
  return *choice != UNSET;
}

static bool parse_choices(const char *text, const Option *option, unsigned *chosen) {
  do {
    size_t size = strcspn(text, ",");
    int choice = find_choice(option, text, size);
    if (choice == UNSET)
      return false;
    assert(choice < 31); /* the last bit is for results without a word */
    *chosen |= 1U << choice;
    text += size;
  } while (*text++);
  return true;
}

/* Quotes, commas and the like would break the records and rows that it goes into. */
static bool parse_blank(const char *text, char *blank) {
  *blank = text[0];
  return *blank >= ' ' && *blank <= '~' && !text[1] && !strchr("123456789\"',;\\", *blank);
}

static bool parse_shard(const char *text, Shard *shard) {
  return parse_pair(text, "/", &shard->number, &shard->count) && shard->number >= 1 &&
         shard->number <= shard->count;
}

static bool parse_definition(const char *text, Definitions *definitions) {
  size_t name = strcspn(text, "=,:");
  if (!name || text[name] != '=' || definitions->count == COUNT_OF(definitions->items))
    return false;
  definitions->items[definitions->count++] = text;
  return true;
}

static bool parse_value(const Option *option, const char *text, void *field) {
  switch (option->kind) {
  case VALUE_FLAG:
    return parse_flag(text, field);
  case VALUE_TEXT:
  case VALUE_FILE:
  case VALUE_INPUT:
  case VALUE_COMMAND:
    *(const char **)field = text;
    return option->kind == VALUE_COMMAND ? is_command(text) : *text;
  case VALUE_DEFINITION:
    return parse_definition(text, field);
  case VALUE_NUMBER:
    return parse_number(text, field);
  case VALUE_POSITIVE:
    return parse_number(text, field) && *(uint64_t *)field;
  case VALUE_OPTIONAL:
    return parse_optional(text, field);
  case VALUE_SECONDS:
    return parse_seconds(text, field);
  case VALUE_PERCENT:
    return parse_decimal(text, field) && *(double *)field <= 100;
  case VALUE_CHOICE:
    return parse_choice(text, option, field);
  case VALUE_CHOICES:
    return parse_choices(text, option, field);
  case VALUE_BOX:
    return parse_box(text, field);
  case VALUE_SYMBOLS:
    return expand_symbols(text, field);
  case VALUE_BLANK:
    return parse_blank(text, field);
  case VALUE_SHARD:
    return parse_shard(text, field);
  }
  return false;
}

void print_choices(Buffer *text, const Option *option, const char *separator) {
  for (unsigned i = 0, printed = 0; option->choices && option->choices[i]; i++) {
    if (option->lacking >> i & 1)
      continue;
    buffer_print(text, printed++ ? separator : "");
    for (const char *letter = option->choices[i]; *letter; letter++)
      buffer_put(text, (char)(*separator == ' ' ? plain_letter(*letter) : *letter));
  }
}

bool option_parse(const Option *option, const char *value, void *field, Buffer *problem) {
  static const char *const expected[] = {
      [VALUE_FLAG] = "true or false",
      [VALUE_TEXT] = "some text",
      [VALUE_COMMAND] = "a command whose quotes are closed",
      [VALUE_DEFINITION] = "a name without comma or colon, then = and what it stands for",
      [VALUE_FILE] = "a name",
      [VALUE_INPUT] = "a name",
      [VALUE_NUMBER] = "a whole number",
      [VALUE_POSITIVE] = "a whole number from 1",
      [VALUE_OPTIONAL] = "a whole number",
      [VALUE_SECONDS] = "a number of seconds above 0",
      [VALUE_PERCENT] = "a percentage from 0 to 100",
      [VALUE_CHOICE] = "one of ",
      [VALUE_CHOICES] = "some of ",
      [VALUE_BOX] = "a height and a width such as 2x3, each from 2, for a side of at most 49",
      [VALUE_SYMBOLS] = "4 to 49 different letters and digits, such as 1-9A-G, or 'numbers'",
      [VALUE_BLANK] = "one ASCII character such as 0 or _, but no other digit, quote or delimiter",
      [VALUE_SHARD] = "I/N with I from 1 to N",
  };
  if (parse_value(option, value, field))
    return true;
  buffer_printf(problem, "%s takes %s", option->name, expected[option->kind]);
  print_choices(problem, option, ", ");
  buffer_printf(problem, ", not '%s'", value);
  return false;
}

bool option_accepts(const Option *option, const char *value, Buffer *problem) {
  union {
    Definitions definitions; /* the largest kind of field */
    char symbols[MAX_SIDE + 1];
    double seconds;
  } field = {0};
  return option_parse(option, value, &field, problem);
}
