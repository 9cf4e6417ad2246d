/* Who takes part in a benchmark, from names such as sat:triad:commander:simplify. */
#pragma once

#include "bench/rows.h"
#include "judge/exchange.h"
#include "run/settings.h"

enum { MOST_NAME_BYTES = 128 };

typedef struct {
  char name[MOST_NAME_BYTES];
  Family family;
  Setup setup;
  const char *library; /* for FAMILY_NATIVE */
  const char *program; /* for FAMILY_PROGRAM */
  InputFormat format;
} Contestant;

typedef struct {
  Contestant contestants[MAX_CONTESTANTS];
  size_t count;
} Lineup;

/* The contestants that the user has named. */
typedef struct {
  const Definitions *solvers, *libraries, *programs;
  InputFormat format; /* of all the programs */
} Guests;

/* A NULL list is the default one. Returns false after appending the cause to `problem`. */
bool lineup_parse(Lineup *lineup, const char *list, const Guests *guests, const Setup *base,
                  Buffer *problem);

/* Appends the definitions that no contestant uses. */
void list_absent_guests(Buffer *list, const Lineup *lineup, const Guests *guests);

bool has_program(const Lineup *lineup);

/* Returns NULL after appending the cause to `problem`. */
Engine *contestant_open(const Contestant *contestant, Buffer *problem);

/* Tries the contestant's command, if any. Appends to `problem` why it cannot be started. */
void check_start(const Contestant *contestant, Engine *engine, Buffer *problem);

/* What the name of a SAT contestant tells, which is all that a run file keeps of it. */
bool names_outside_solver(const char *name);
Setup setup_in_name(const char *name);
