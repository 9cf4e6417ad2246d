/* A folder of certificates takes begin_certificates, and then certify_entry for each entry. The
 * caller writes the file MANIFEST_NAME there: print_manifest_start, the entries' lines in their
 * order, and manifest_end. */
#pragma once

#include "base/status.h"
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
