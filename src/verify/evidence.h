/* Decides whether one claim is proved. Its evidence is the solutions on its line, and its parts:
 * the files that bear its index in a folder, or the lines below it in a bundle. */
#pragma once

#include "cnf.h"
#include "listener.h"
#include "manifest.h"

enum { NAME_BYTES = 32 }; /* a slash, and an index with its extension */

/* A folder or a bundle that is being read. */
typedef struct {
  Manifest manifest;
  char *path; /* of the file that is being checked */
  char *name; /* its end, where there is room for the name of a folder's file */
} Source;

/* The way through all claims. */
typedef struct {
  const Listener *listener;
  Findings findings;
  bool stopped; /* by the listener, or for lack of memory */
  Claim claim;  /* the current one */
  Cnf cnf;
} Walk;

/* Checks the claim that has just been read from the source. If it fails, the listener is told. */
bool is_proved(Walk *walk, Source *source);

/* These take the result of a check. If that is a cause, they tell the listener and return false.
 * The second blames the manifest's last line. */
bool passes(Walk *walk, const char *path, uint64_t line, const char *cause);
bool manifest_passes(Walk *walk, Source *source, const char *cause);

const char *manifest_path(Source *source);

/* NULL after a rejection. */
FILE *open_file(Walk *walk, const char *path);

/* What the listener has against the current claim, or against the manifest's end. */
const char *objection(const Walk *walk, const Source *source);
