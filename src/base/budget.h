/* What an engine may spend on one puzzle, and the meter that tells it when to stop. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define UNLIMITED UINT64_MAX

/* Why an engine gave up, if it did. */
typedef enum {
  STOP_NONE,
  STOP_BUDGET,
  STOP_TIMEOUT,
  STOP_CANCELLED,
  STOP_MEMORY,
  STOP_PAUSED,     /* its turn is over, and it can go on where it is */
  STOP_HELPED,     /* it found part of the answer itself, so it is no independent check */
  STOP_NO_HEADWAY, /* the lanes leave the puzzle to the general search; no engine ends so */
  STOP_DECLINED,   /* it takes no variant rules */
  STOP_WRONG,      /* it was caught with a grid that is no solution, or with the same one twice */

  /* The SAT engine's ways to fail, most of them an outside solver's. */
  STOP_NO_SOLVER,
  STOP_NO_FILE,
  STOP_CRASHED,
  STOP_NONSENSE,
  STOP_GAVE_UP,
  STOP_BAD_PROOF,
  STOP_TOO_LARGE, /* a variant's formula would pass its limit */
} Stop;

static inline bool is_solver_failure(Stop stop) { return stop >= STOP_NO_SOLVER; }

typedef struct {
  uint64_t steps;            /* decisions or guesses; UNLIMITED for no limit */
  double seconds;            /* 0 for no limit */
  const atomic_bool *cancel; /* may be NULL */
  uint64_t ticks;            /* it pauses soon after its effort has reached these; 0 for never */
} Budget;

/* Lets an effort that holds `spent` ticks grow by `more`, which may be UNLIMITED. */
static inline void limit_ticks(Budget *budget, uint64_t spent, uint64_t more) {
  budget->ticks = more == UNLIMITED ? 0 : spent + more;
}

/* Effort adds up over all the calls made for one puzzle, and the budget is for the total. */
typedef struct {
  uint64_t steps;
  uint64_t free_steps; /* by lanes that were idle. No budget counts them, since they depend on the
                          batch. */
  /* Work, counted so that a tick takes about 50 ns in any engine. Unlike time, it is the same on
   * every run, so engines can take turns by it. */
  uint64_t ticks;
  double seconds;
} Effort;

typedef struct {
  const Budget *budget;
  Effort *effort;
  double started;
} Meter;

/* Seconds on a clock that only goes forward. */
double now(void);

static inline bool is_cancelled(const atomic_bool *cancel) {
  return cancel && atomic_load_explicit(cancel, memory_order_relaxed);
}

static inline Meter meter_start(const Budget *budget, Effort *effort) {
  return (Meter){budget, effort, now()};
}

static inline void meter_finish(const Meter *meter) {
  meter->effort->seconds += now() - meter->started;
}

static inline bool turn_is_over(const Meter *meter) {
  return meter->budget->ticks && meter->effort->ticks >= meter->budget->ticks;
}

/* Looks at the cancel flag and the clock. */
Stop meter_poll(const Meter *meter);

/* Pays for one step. The clock is too slow to read at each. */
static inline Stop meter_step(const Meter *meter) {
  if (meter->effort->steps >= meter->budget->steps)
    return STOP_BUDGET;
  return ++meter->effort->steps % 256 ? STOP_NONE : meter_poll(meter);
}

/* Ends the sentence "The engine ...". */
const char *stop_phrase(Stop stop);
