/* An option is one row of a table: its name, the kind of its value, and the field that gets it.
 * Parsing, help and completion all follow from the rows. */
#pragma once

#include "base/buffer.h"
#include "puzzle/grid.h"
#include "read/shard.h"

/* For a choice that was not made. */
enum { UNSET = -1 };

/* A number whose default depends on the command, or on other options. */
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
  VALUE_INPUT,      /* const char *: a file of puzzles, or in the library their text */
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
  bool own; /* it is in the command's own struct, and not in Settings */
  size_t offset;
} Field;

/* The field of a row. For the second, a command's file calls its struct Own. */
#define SETTING(name)                                                                              \
  { false, offsetof(Settings, name) }
#define OWN(name)                                                                                  \
  { true, offsetof(Own, name) }

typedef struct {
  const char *name, *value_name; /* a flag's value has no name */
  ValueKind kind;
  Field field;
  const char *help;
  const char *const *choices;
  unsigned lacking;    /* a bit for each of the choices that this command does not have */
  unsigned group;      /* of a row that commands share: see run/settings.h */
  bool changes_answer; /* so it belongs in the command that reproduces a disagreement */
  bool program_only;   /* the library does not offer it */
} Option;

/* Stores a value in the option's field. A flag's value is "true" or "false". Returns false after
 * appending what was expected to `problem`. */
bool option_parse(const Option *option, const char *value, void *field, Buffer *problem);

/* The same, but it only looks at the value. */
bool option_accepts(const Option *option, const char *value, Buffer *problem);

/* With a space as the separator, each choice is spelled as one word, for a shell to complete. */
void print_choices(Buffer *text, const Option *option, const char *separator);
