/* What is behind satdoku.h. */
#pragma once

#include "run/run.h"
#include "run/worker.h"
#include "satdoku.h"

typedef struct {
  satdoku_result result;
  char *solution_room, *reason; /* the latter is its own allocation, or NULL */
} Slot;

typedef struct {
  const char *name;
  char *value; /* its own allocation, which settings may point to; NULL for the default */
} GivenOption;

/* What satdoku_run leaves. */
typedef struct {
  Buffer jsonl, warnings;
  ARRAY(size_t) starts; /* each record's offset in `jsonl` */
  Buffer values; /* as large as `jsonl`: a field's plain text goes where its JSON stands there */
} Records;

struct satdoku {
  ARRAY(GivenOption) options; /* each that was ever set */
  Settings settings;      /* what they come to for solve, and so for all calls on parsed puzzles */
  const char *unsolvable; /* why solve refuses them, or NULL */
  atomic_bool cancel;
  char error[512];

  Chunk puzzles; /* its text holds the results' strings */
  ARRAY(Slot) slots;
  char parsed_symbols[MAX_SIDE + 1]; /* which the puzzles may point to */

  Records records;

  Worker worker; /* of the caller's thread, so that a call for one puzzle sets nothing up */
  Buffer scratch;
};

PRINTF_LIKE(3, 4)
satdoku_status fail(satdoku *handle, satdoku_status status, const char *format, ...);

static inline satdoku_status no_memory(satdoku *handle) {
  return fail(handle, SATDOKU_NO_MEMORY, "out of memory");
}

/* The status at the end of a call. It uses up a cancel. */
satdoku_status conclude(satdoku *handle, bool enough_memory, bool refused);

void drop_puzzles(satdoku *handle);
void records_free(Records *records);
