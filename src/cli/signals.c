#include "cli/signals.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

/* A write to a pipe that nobody reads never returns, so winding down has a deadline. */
enum { GRACE_SECONDS = 2 };

atomic_bool cancelled;
static atomic_int caught;

void cancel_by_signal(int number) {
  int none = 0;
  if (atomic_compare_exchange_strong(&caught, &none, number))
    alarm(GRACE_SECONDS);
  atomic_store(&cancelled, true);
}

void end_by_caught_signal(void) {
  int number = atomic_load(&caught);
  if (!number)
    return;
  signal(number, SIG_DFL);
  raise(number);
  _exit(128 + number);
}

static void on_alarm(int number) {
  cancel_by_signal(number);
  end_by_caught_signal();
}

/* Does nothing, so the write that raised the signal just fails, and is reported there. SIG_IGN
 * would do the same, but outside solvers would inherit it. */
static void on_failed_write(int number) { (void)number; }

/* A signal that the parent ignores, as nohup does, stays ignored. */
static void handle(int number, void (*handler)(int)) {
  struct sigaction old, action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  if (!sigaction(number, NULL, &old) && old.sa_handler != SIG_IGN)
    sigaction(number, &action, NULL);
}

void catch_interrupts(void) {
  handle(SIGINT, cancel_by_signal);
  handle(SIGTERM, cancel_by_signal);
  handle(SIGHUP, cancel_by_signal);
}

void catch_write_signals(void) {
  handle(SIGALRM, on_alarm);
  handle(SIGPIPE, on_failed_write);
  handle(SIGXFSZ, on_failed_write);
}
