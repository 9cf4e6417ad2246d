/* A file of results. An existing one keeps its contents until there is something to write,
 * and room for it: a text that is written in one call replaces the file whole, or not at all.
 *
 * A pipe may be fed from that very file, as in "cat f | satdoku convert --output f". So while an
 * input is a pipe, the results gather in a draft, which replaces the file once the run succeeds.
 *
 * Each function here says itself why it failed. */
#pragma once

#include "run/run.h"

typedef struct {
  Run *run;
  const char *path; /* NULL for standard output */
  int descriptor;
  bool created, written;
  int error; /* of the first failed write; later ones are skipped */

  char *draft_path; /* NULL if there is no draft */
  int draft;
} Output;

/* Refuses a file that is one of the run's inputs, and one that another run has open. The paths NULL
 * and "-" stand for standard output. */
Status output_open(Output *output, Run *run, const char *path);

/* The same for a run that writes a file for each puzzle. Comparing each of those with each of very
 * many inputs would take quadratic time, so this looks at only the first hundred. */
Status output_open_one_of_many(Output *output, Run *run, const char *path);

/* A failure stops the run. */
bool output_write(Output *output, const char *bytes, size_t size);

/* Returns `status`, or that of its own failure. If nothing was written and the status is an error,
 * the file is left as it was. */
Status output_close(Output *output, Status status);

/* Writes a whole text, which may have run out of memory. The inputs have been read to their end. */
Status output_text(Run *run, const char *path, const Buffer *text);

/* For a run that is about to replace a file: fails unless all of these inputs can be read. */
Status expect_readable(Run *run, const Inputs *inputs);
