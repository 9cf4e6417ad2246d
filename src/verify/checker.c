#include "checker.h"

#include "evidence.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_files(DIR *folder) {
  const struct dirent *entry = readdir(folder);
  while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0))
    entry = readdir(folder);
  return entry != NULL;
}

bool may_hold_certificates(const char *path) {
  if (strcmp(path, "-") == 0)
    return true;
  DIR *folder = opendir(path);
  if (!folder)
    return access(path, F_OK) == 0;
  bool found = has_files(folder);
  closedir(folder);
  return found;
}

static bool is_folder(const char *path) {
  struct stat status;
  return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void close_source(Source *source) {
  FILE *file = source->manifest.scanner.file;
  if (file && file != stdin)
    fclose(file);
  manifest_free(&source->manifest);
  free(source->path);
}

/* Reads the header. False if that is rejected. Close the source either way. */
static bool open_source(Walk *walk, Source *source, const char *path) {
  bool is_input = strcmp(path, "-") == 0;
  const char *shown = is_input ? "<stdin>" : path;
  *source = (Source){.path = malloc(strlen(shown) + NAME_BYTES)};
  if (!source->path)
    return passes(walk, shown, 0, NO_MEMORY);
  source->name = stpcpy(source->path, shown);
  Manifest *manifest = &source->manifest;
  manifest->is_bundle = !is_folder(path);
  manifest->scanner.file = is_input ? stdin : open_file(walk, manifest_path(source));
  if (!manifest->scanner.file)
    return false;
  walk->findings.has_manifest = true;
  return manifest_passes(walk, source, manifest_open(manifest));
}

static void count_proved(Findings *findings, const Claim *claim) {
  findings->proved++;
  findings->none += claim->count == 0;
  findings->unique += claim->count == 1;
  findings->multiple += claim->count > 1;
  findings->minimal += claim->is_minimal;
}

/* Checks a claim with its parts, or the manifest's end. */
static void check_next_line(Walk *walk, Source *source) {
  Manifest *manifest = &source->manifest;
  const char *problem = manifest_next(manifest, &walk->claim);
  bool proved = false;
  if (problem || manifest->ended)
    manifest_passes(walk, source, problem ? problem : objection(walk, source));
  else
    proved = is_proved(walk, source);
  if (proved) {
    count_proved(&walk->findings, &walk->claim);
    walk->stopped |= !walk->listener->proved(walk->listener->context, &walk->claim);
  }
  claim_clear(&walk->claim);
  uint64_t stray = manifest->is_bundle && !manifest->ended ? skip_parts(&manifest->scanner) : 0;
  if (proved && stray)
    passes(walk, source->path, stray, "this line is no part of the claim above it");
}

/* The shards of a run take turns, so that its claims come in the order of their indices. */
static void check_together(Walk *walk, Source *sources, size_t count) {
  while (!walk->stopped) {
    Source *next = NULL;
    for (Source *source = sources; source < sources + count; source++)
      if (!source->manifest.ended &&
          (!next || next_index(&source->manifest) < next_index(&next->manifest)))
        next = source;
    if (!next)
      return;
    check_next_line(walk, next);
  }
}

static bool has_shard(const Source *shards, size_t count, uint64_t shard) {
  for (size_t i = 0; i < count; i++)
    if (shards[i].manifest.shard == shard)
      return true;
  return false;
}

/* Does the source go with the shards that came before it, and with what the listener demands? */
static bool fits_in(Walk *walk, Source *source, const Source *shards, size_t count) {
  const Listener *listener = walk->listener;
  uint64_t shard = source->manifest.shard, of = source->manifest.shards;
  char text[200];
  const char *cause = NULL;
  if (of > 1 && count > 0 && of != shards->manifest.shards)
    cause = "is from another split than the shards before it";
  else if (of > 1 && has_shard(shards, count, shard))
    cause = "is given twice";
  else if (listener->object_to_shard)
    cause = listener->object_to_shard(listener->context, shard, of);
  if (!cause)
    return true;
  snprintf(text, sizeof text, "shard %" PRIu64 "/%" PRIu64 " %s", shard, of, cause);
  return passes(walk, manifest_path(source), 2, text);
}

static void describe_gap(Findings *findings, const Source *shards, size_t count) {
  uint64_t of = count ? shards->manifest.shards : 0, missing = 1;
  while (has_shard(shards, count, missing))
    missing++;
  if (count == 1)
    snprintf(findings->gap, sizeof findings->gap,
             "this is only shard %" PRIu64 "/%" PRIu64 " of its run", shards->manifest.shard, of);
  else if (count < of)
    snprintf(findings->gap, sizeof findings->gap,
             "only %zu of %" PRIu64 " shards are given, and shard %" PRIu64 "/%" PRIu64
             " is missing",
             count, of, missing, of);
}

/* A whole run is checked at once. A shard stays open until the others have come. */
static void check_paths(Walk *walk, char *const *paths, size_t count, Source *shards) {
  size_t open = 0;
  for (size_t i = 0; i < count && !walk->stopped; i++) {
    Source *source = &shards[open];
    bool fits = open_source(walk, source, paths[i]) && fits_in(walk, source, shards, open);
    if (fits && source->manifest.shards > 1) {
      open++;
      continue;
    }
    if (fits)
      check_together(walk, source, 1);
    close_source(source);
  }
  check_together(walk, shards, open);
  describe_gap(&walk->findings, shards, open);
  while (open > 0)
    close_source(&shards[--open]);
}

Findings verify_paths(char *const *paths, size_t count, const Listener *listener) {
  Walk walk = {.listener = listener};
  Source *shards = calloc(count, sizeof *shards);
  if (!shards)
    return (Findings){.out_of_memory = true};
  check_paths(&walk, paths, count, shards);
  cnf_clear(&walk.cnf);
  free(shards);
  return walk.findings;
}
