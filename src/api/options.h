/* A handle keeps its options as they were given, since what they mean depends on the command. */
#pragma once

#include "api/handle.h"

bool is_set(const satdoku *handle, const char *name);

/* Opens a run of a command, with the handle's options. One that the command does not take is an
 * error. Close the run either way, and before the next satdoku_set. */
satdoku_status open_run(satdoku *handle, Run *run, const Command *command, RunSink *sink);
