/* SIGINT (Ctrl-C), SIGTERM and SIGHUP first wind the run down, and then end the program by their
 * signal. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* Set by a signal, or by a run that has failed. Every loop that may take long watches it. */
extern atomic_bool cancelled;

/* Makes a closed pipe or a file size limit fail the write, instead of ending the program. */
void catch_write_signals(void);

/* For commands that watch `cancelled`. The others may just be ended. */
void catch_interrupts(void);

/* For a closed pipe: winds down as if SIGPIPE had arrived. */
void cancel_by_signal(int number);

/* Does not return if a signal was caught. */
void end_by_caught_signal(void);
