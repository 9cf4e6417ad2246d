/* What is behind satdoku.h. */
#pragma once

#include "run/worker.h"
#include "satdoku.h"

typedef struct {
  satdoku_result result;
  char *solution_room, *reason; /* the latter is its own allocation, or NULL */
} Slot;

typedef struct {
  const char *name;
  char *value; /* its own allocation, which settings may point to; NULL for the default */
} Option;

/* What satdoku_run leaves. */
typedef struct {
  Buffer jsonl, warnings;
  Buffer starts; /* each record's offset in `jsonl` */
  Buffer values; /* as large as `jsonl`: a field's plain text goes where its JSON stands there */
} Records;

struct satdoku {
  Buffer options;    /* an Option for each that was ever set */
  Settings settings; /* what they come to, whatever the command */
  atomic_bool cancel;
  char error[512];

  Chunk puzzles; /* its text holds the results' strings */
  Buffer slots;
  char parsed_symbols[MAX_SIDE + 1]; /* which the puzzles may point to */

  Records records;

  Worker worker; /* of the caller's thread, so that a call for one puzzle sets nothing up */
  Buffer scratch;
};

static inline Slot *slot_at(const satdoku *handle, size_t index) {
  return (Slot *)(void *)handle->slots.data + index;
}

static inline size_t option_count(const satdoku *handle) {
  return handle->options.size / sizeof(Option);
}

static inline Option *option_at(const satdoku *handle, size_t index) {
  return (Option *)(void *)handle->options.data + index;
}

/* Without any option. */
Settings initial_settings(satdoku *handle);

PRINTF_LIKE(3, 4)
satdoku_status fail(satdoku *handle, satdoku_status status, const char *format, ...);

static inline satdoku_status no_memory(satdoku *handle) {
  return fail(handle, SATDOKU_NO_MEMORY, "out of memory");
}

/* The status at the end of a call. It uses up a cancel. */
satdoku_status conclude(satdoku *handle, bool enough_memory, bool refused);

void drop_puzzles(satdoku *handle);
void records_free(Records *records);
