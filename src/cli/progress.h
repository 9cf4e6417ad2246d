/* Signs of life on standard error, from a thread of their own: a bar at a terminal, and in a log a
 * line now and then while no result comes. */
#pragma once

#include "run/sink.h"

#include <pthread.h>

typedef struct {
  Progress *progress; /* NULL unless the thread is running */
  pthread_t thread;
  pthread_mutex_t lock; /* guards standard error, and the two below */
  pthread_cond_t wake;
  bool stopping, visible;
} ProgressBar;

#define IDLE_BAR                                                                                   \
  { .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER }

/* Each does nothing if it has been done already. */
void bar_start(ProgressBar *bar, Progress *progress);
void bar_stop(ProgressBar *bar);

/* Between these two the caller may print. If that will be to the screen, the bar makes way. */
void bar_pause(ProgressBar *bar, bool to_screen);
void bar_resume(ProgressBar *bar);
