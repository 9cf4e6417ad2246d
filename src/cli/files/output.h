/* A file of results. An existing one keeps its contents until there is something to write,
 * and room for it: a text that is written in one call replaces the file whole, or not at all.
 *
 * A pipe may be fed from that very file, as in "cat f | satdoku convert --output f". So while an
 * input is a pipe, the results gather in a draft, which replaces the file once the run succeeds. */
#pragma once

#include "cli/terminal/log.h"

typedef struct {
  const char *path; /* NULL for standard output */
  int descriptor;
  bool created, written;
  int error; /* of the first failed write; later ones are skipped */

  char *draft_path; /* NULL if there is no draft */
  int draft;
} Output;

/* Refuses a file that is one of the inputs, in which "-" is standard input, and a file that
 * another run has open. Complains itself. */
Status output_open(Output *output, const char *path, char *const *inputs, size_t input_count);

/* A failure cancels the run. */
bool output_write(Output *output, const char *bytes, size_t size);

/* Returns `status`, or the failure that it has complained of. If nothing was written and the status
 * is an error, the file is left as it was. */
Status output_close(Output *output, Status status);

/* Writes a whole text, which may have run out of memory, to a file or standard output. The inputs
 * have been read to their end. */
Status output_text(const char *path, const Buffer *text, char *const *inputs, size_t input_count);
