/* A folder of certificates takes begin_certificates, then certify_entry for each entry, and
 * end_certificates. In between, the caller writes the file MANIFEST_NAME there:
 * print_manifest_start first, and then the entries' lines in their order. */
#pragma once

#include "certify/manifest.h"
#include "run/solving.h"

/* Checks the settings, and makes their `output_dir`. */
Status begin_certificates(const Settings *settings, Buffer *problem);

void print_manifest_start(Buffer *text, const Settings *settings);

/* Writes the entry's files, and appends its line of the manifest to `claims`. If a file cannot be
 * written, it appends the cause to `problem` instead. A result of "multiple" is `complete` if its
 * exact count was proved. */
Stop certify_entry(Worker *worker, const Entry *entry, Result *result, Buffer *claims,
                   Buffer *problem);

/* Once the manifest is closed, and only after a run that saw all of its input. */
Status end_certificates(const Settings *settings, uint64_t entries, Buffer *problem);
