/* A temporary folder for another program's files. */
#pragma once

#include "base/budget.h"
#include "base/buffer.h"

#include <limits.h>

/* TMPDIR, or else /tmp. */
const char *temporary_folder(void);

/* Makes a private folder there. */
bool scratch_create(char folder[static PATH_MAX]);

/* Removes it with all that it holds, and follows no link. */
void scratch_remove(const char *folder);

/* Replaces `text` with a file that a program left, unless there is none or it is empty.
 * STOP_NONSENSE if it is too large, or no plain file: a FIFO or a device might block for ever. */
Stop scratch_read(const char *path, Buffer *text, size_t most_bytes);
