/* Signs of life on standard error: a bar at a terminal, and in a log a line now and then while no
 * result comes. */
#pragma once

#include "run/worker.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const char *noun; /* what is counted, in the plural */
  _Atomic uint64_t done;
  _Atomic uint64_t expected; /* an estimate; 0 if there is none */
  atomic_int working;        /* threads that are computing, rather than waiting for input */
  Activity activity;

  pthread_mutex_t lock;
  pthread_cond_t wake;
  pthread_t thread;
  bool running, stopping, terminal, visible;
  double started;
} Progress;

/* Nothing shows before the first progress_watch, which one thread at a time may call. */
void progress_start(Progress *progress, const char *noun);
void progress_watch(Progress *progress);
void progress_stop(Progress *progress);

/* Between these two the caller may print. If that will be to the screen, the bar makes way. */
void progress_pause(Progress *progress, bool to_screen);
void progress_resume(Progress *progress);
