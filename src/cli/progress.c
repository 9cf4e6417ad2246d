#include "cli/progress.h"

#include "base/budget.h"
#include "base/threads/thread.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, TICKS_A_SECOND = 5, TICKS_BEFORE_BAR = 3, TICKS_BEFORE_LOG = 50 };

/* Without a result for so long, the bar gives way to what the engines are doing. */
enum { TICKS_BEFORE_ENGINES = 10 };

typedef struct {
  char text[24];
} Duration;

static Duration duration_of(double seconds) {
  Duration duration;
  unsigned whole = seconds < 1e9 ? (unsigned)seconds : 1000000000;
  if (whole < 3600)
    snprintf(duration.text, sizeof duration.text, "%u:%02u", whole / 60, whole % 60);
  else
    snprintf(duration.text, sizeof duration.text, "%u:%02u:%02u", whole / 3600, whole / 60 % 60,
             whole % 60);
  return duration;
}

static int terminal_columns(void) {
  struct winsize size;
  return !ioctl(STDERR_FILENO, TIOCGWINSZ, &size) && size.ws_col ? size.ws_col : 80;
}

/* `engines` is what they are doing on a long puzzle, or empty. */
static void draw_bar(ProgressBar *bar, unsigned tick, const char *engines) {
  Progress *progress = bar->progress;
  uint64_t done = progress->done, expected = progress->expected;
  double elapsed = now() - progress->started, rate = (double)done / elapsed;
  char line[200];
  if (*engines && done) {
    snprintf(line, sizeof line, "%c %" PRIu64 " done  %s", "|/-\\"[tick % 4], done, engines);
  } else if (*engines) {
    snprintf(line, sizeof line, "%c %s  %s", "|/-\\"[tick % 4], duration_of(elapsed).text, engines);
  } else if (done && expected > done) {
    double share = (double)done / (double)expected;
    int filled = (int)(share * BAR_WIDTH);
    assert(filled >= 0 && filled <= BAR_WIDTH);
    snprintf(line, sizeof line, "[%.*s%*s] %2.0f%%  %" PRIu64 " %s  %.*f/s  %s left", filled,
             "####################", BAR_WIDTH - filled, "", 100 * share, done, progress->noun,
             rate < 10 ? 2 : 0, rate, duration_of((double)(expected - done) / rate).text);
  } else if (done) {
    snprintf(line, sizeof line, "%c %" PRIu64 " %s  %.*f/s  %s elapsed", "|/-\\"[tick % 4], done,
             progress -> noun, rate < 10 ? 2 : 0, rate, duration_of(elapsed).text);
  } else {
    snprintf(line, sizeof line, "%c working  %s elapsed  (Ctrl-C stops)", "|/-\\"[tick % 4],
             duration_of(elapsed).text);
  }
  fprintf(stderr, "\r%.*s\033[K", terminal_columns() - 1, line);
  bar->visible = true;
}

static void await_tick(ProgressBar *bar) {
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  until.tv_nsec += 1000000000 / TICKS_A_SECOND;
  until.tv_sec += until.tv_nsec / 1000000000;
  until.tv_nsec %= 1000000000;
  if (!bar->stopping)
    pthread_cond_timedwait(&bar->wake, &bar->lock, &until);
}

static bool can_draw(void) {
  const char *kind = getenv("TERM");
  return isatty(STDERR_FILENO) && !(kind && !strcmp(kind, "dumb"));
}

static void *watch(void *shared) {
  ProgressBar *bar = shared;
  Progress *progress = bar->progress;
  bool terminal = can_draw();
  unsigned busy_ticks = 0, silent_ticks = 0, next_log = TICKS_BEFORE_LOG;
  uint64_t seen = 0;
  Buffer engines = {0};
  pthread_mutex_lock(&bar->lock);
  while (await_tick(bar), !bar->stopping) {
    bool idle = !progress->working, silent = progress->done == seen;
    seen = progress->done;
    busy_ticks = idle && silent ? 0 : busy_ticks + 1;
    silent_ticks = silent && !idle ? silent_ticks + 1 : 0;
    buffer_clear(&engines);
    if (silent_ticks >= (seen ? TICKS_BEFORE_ENGINES : 1))
      print_activity(&engines, &progress->activity);
    if (terminal && busy_ticks >= TICKS_BEFORE_BAR) {
      draw_bar(bar, busy_ticks, buffer_string(&engines));
    } else if (!terminal && silent_ticks >= next_log) {
      fprintf(stderr, "satdoku: still working after %s; %" PRIu64 " %s done%s%s\n",
              duration_of(now() - progress->started).text, seen, progress->noun,
              engines.size ? "; " : "", buffer_string(&engines));
      next_log = 2 * silent_ticks;
    }
  }
  pthread_mutex_unlock(&bar->lock);
  buffer_free(&engines);
  return NULL;
}

void bar_start(ProgressBar *bar, Progress *progress) {
  if (bar->progress)
    return;
  bar->progress = progress;
  bar->stopping = false;
  if (!thread_start(&bar->thread, watch, bar))
    bar->progress = NULL;
}

void bar_pause(ProgressBar *bar, bool to_screen) {
  pthread_mutex_lock(&bar->lock);
  if (bar->visible && to_screen) {
    fputs("\r\033[K", stderr);
    bar->visible = false;
  }
}

void bar_resume(ProgressBar *bar) { pthread_mutex_unlock(&bar->lock); }

void bar_stop(ProgressBar *bar) {
  if (!bar->progress)
    return;
  bar_pause(bar, true);
  bar->stopping = true;
  pthread_cond_signal(&bar->wake);
  bar_resume(bar);
  pthread_join(bar->thread, NULL);
  bar->progress = NULL;
}
