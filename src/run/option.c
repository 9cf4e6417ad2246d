#include "run/option.h"

#include "base/parse.h"
#include "base/process/process.h"
#include "read/alphabet.h"
#include "read/shard.h"

bool setting_applies(const Setting *setting, const char *command) {
  for (const char *at = setting->commands; at && *at; at += strspn(at, " ")) {
    size_t size = strcspn(at, " ");
    if (size == strlen(command) && !memcmp(at, command, size))
      return true;
    at += size;
  }
  return !setting->commands;
}

static bool parse_flag(const char *text, bool *flag) {
  *flag = !strcmp(text, "true");
  return *flag || !strcmp(text, "false");
}

static bool parse_optional(const char *text, OptionalNumber *number) {
  number->given = true;
  return parse_number(text, &number->value);
}

static bool parse_choice(const char *text, const char *const *choices, int *choice) {
  *choice = find_name(choices, text, strlen(text));
  return *choice != UNSET;
}

static bool parse_choices(const char *text, const char *const *choices, unsigned *chosen) {
  do {
    size_t size = strcspn(text, ",");
    int choice = find_name(choices, text, size);
    if (choice == UNSET)
      return false;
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

static bool parse_value(const Setting *setting, const char *text, void *field) {
  switch (setting->kind) {
  case VALUE_FLAG:
    return parse_flag(text, field);
  case VALUE_TEXT:
  case VALUE_FILE:
  case VALUE_COMMAND:
    *(const char **)field = text;
    return setting->kind == VALUE_COMMAND ? is_command(text) : *text;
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
    return parse_choice(text, setting->choices, field);
  case VALUE_CHOICES:
    return parse_choices(text, setting->choices, field);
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

void print_choices(Buffer *text, const Setting *setting, const char *separator) {
  for (const char *const *choice = setting->choices; choice && *choice; choice++)
    buffer_printf(text, "%s%s", choice == setting->choices ? "" : separator, *choice);
}

bool setting_assign(const Setting *setting, const char *value, void *fields, Buffer *problem) {
  static const char *const expected[] = {
      [VALUE_FLAG] = "true or false",
      [VALUE_TEXT] = "some text",
      [VALUE_COMMAND] = "a command whose quotes are closed",
      [VALUE_DEFINITION] = "a name without comma or colon, then = and what it stands for",
      [VALUE_FILE] = "a name",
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
  if (parse_value(setting, value, (char *)fields + setting->offset))
    return true;
  buffer_printf(problem, "%s takes %s", setting->name, expected[setting->kind]);
  print_choices(problem, setting, ", ");
  buffer_printf(problem, ", not '%s'", value);
  return false;
}
