/* A setting is one row of a table: its name, the kind of its value, and the field that gets it.
 * Parsing, help and completion all follow from the rows. */
#pragma once

#include "base/buffer.h"

/* For a choice that was not made. */
enum { UNSET = -1 };

/* A number whose default depends on the operation. */
typedef struct {
  uint64_t value;
  bool given;
} OptionalNumber;

enum { MAX_DEFINITIONS = 32 };

/* NAME=WHAT, given any number of times. */
typedef struct {
  const char *items[MAX_DEFINITIONS];
  size_t count;
} Definitions;

/* With the type of the field. Text is not copied. */
typedef enum {
  VALUE_FLAG,       /* bool */
  VALUE_TEXT,       /* const char * */
  VALUE_FILE,       /* const char * */
  VALUE_COMMAND,    /* const char * */
  VALUE_DEFINITION, /* Definitions */
  VALUE_NUMBER,     /* uint64_t */
  VALUE_POSITIVE,   /* uint64_t */
  VALUE_OPTIONAL,   /* OptionalNumber */
  VALUE_SECONDS,    /* double */
  VALUE_PERCENT,    /* double */
  VALUE_CHOICE,     /* int */
  VALUE_CHOICES,    /* unsigned, with a bit for each */
  VALUE_BOX,        /* Shape */
  VALUE_SYMBOLS,    /* char[MAX_SIDE + 1] */
  VALUE_BLANK,      /* char */
  VALUE_SHARD,      /* Shard */
} ValueKind;

typedef struct {
  const char *name, *value_name;
  ValueKind kind;
  size_t offset, size;  /* of its field */
  const char *commands; /* those that take it, with spaces between; NULL for all */
  const char *help;
  const char *const *choices;
  bool changes_answer;
} Setting;

#define FIELD_OF(type, field) offsetof(type, field), sizeof(((type *)NULL)->field)

/* Groups of commands, for the tables. */
#define SEARCHING "solve count "
#define READING SEARCHING "check explain hint rate grade convert encode certify "

bool setting_applies(const Setting *setting, const char *command);

/* Stores a value in `fields`, the struct that the setting's table describes. A flag's value is
 * "true" or "false". Returns false after appending what was expected to `problem`. */
bool setting_assign(const Setting *setting, const char *value, void *fields, Buffer *problem);

void print_choices(Buffer *text, const Setting *setting, const char *separator);
