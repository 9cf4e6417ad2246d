/* Inputs outside a job's stream. Each of these complains itself. */
#pragma once

#include "cli/terminal/log.h"
#include "read/inputs.h"

/* For a caller about to replace an output file. */
Status expect_readable(const char *argument, const ReadOptions *options);

/* Appends a file that holds no puzzles, or standard input. */
Status read_whole(const char *argument, Buffer *text, size_t most_bytes);
