#include "manifest.h"

#include <string.h>

/* A copy, since a claim points into its line while the scanner goes on to its parts. */
static char *next_line(Manifest *manifest) {
  Scanner *scanner = &manifest->scanner;
  scanner->part = WHOLE_FILE;
  manifest->line_number = scanner->line + 1;
  const char *line = scan_line(scanner);
  free(manifest->line);
  manifest->line = line ? strdup(line) : NULL;
  if (line && !manifest->line)
    scanner->fault = NO_MEMORY;
  return manifest->line;
}

/* The rest of the next line, if that starts with the keyword; else NULL. */
static char *next_line_after(Manifest *manifest, const char *keyword) {
  char *rest = next_line(manifest);
  return strcmp(take_word(&rest), keyword) == 0 ? rest : NULL;
}

static const char *read_style(Manifest *manifest) {
  if (!next_line_after(manifest, "written-by"))
    return "expected the versions that wrote these certificates";
  char *rest = next_line_after(manifest, "proofs");
  const char *format = take_word(&rest);
  manifest->lrat = strcmp(format, "lrat") == 0;
  manifest->compact = rest && strcmp(rest, "compact") == 0;
  if ((!manifest->lrat && strcmp(format, "drup") != 0) || (rest && !manifest->compact))
    return "expected 'proofs drup' or 'proofs lrat', and at most 'compact' after that";
  return NULL;
}

static const char *read_header(Manifest *manifest) {
  char *rest = next_line(manifest);
  if (!rest)
    return "it is empty: the run did not finish";
  if (strcmp(take_word(&rest), "satdoku-certificates") != 0)
    return "expected the line 'satdoku-certificates', which starts what certify writes";
  int64_t version = number_in(take_word(&rest));
  if (version < 1 || version > 3)
    return "a format version that this satdoku does not know";
  if (manifest->is_bundle && version < 3)
    return "a bundle has format version 3; if this is a folder's manifest, name the folder";
  manifest->version = (int)version;

  rest = next_line_after(manifest, "shard");
  int64_t shard = number_in(take_word(&rest)), shards = number_in(take_word(&rest));
  if (shard < 1 || shard > shards)
    return "expected the shard's number and count";
  manifest->shard = (uint64_t)shard;
  manifest->shards = (uint64_t)shards;
  return version > 1 ? read_style(manifest) : NULL;
}

const char *manifest_open(Manifest *manifest) {
  const char *problem = read_header(manifest);
  return manifest->scanner.fault ? manifest->scanner.fault : problem;
}

static const char *read_end(Manifest *manifest, const char *first, const char *rest) {
  if (!rest)
    return "the certificates are cut short: the run or a copy of it did not finish";
  if (strcmp(first, "end") != 0 || number_in(rest) != (int64_t)manifest->claims)
    return "an entry is missing or out of order";
  if (scan_line(&manifest->scanner))
    return "the text goes on after this end; each run or shard needs a path of its own";
  return NULL;
}

const char *manifest_next(Manifest *manifest, Claim *claim) {
  assert(!manifest->ended);
  char *rest = next_line(manifest);
  const char *first = take_word(&rest);
  claim->index = next_index(manifest);
  if (rest && number_in(first) == (int64_t)claim->index) {
    manifest->claims++;
    return read_claim(claim, rest, manifest->version);
  }
  manifest->ended = true;
  const char *problem = read_end(manifest, first, rest);
  return manifest->scanner.fault ? manifest->scanner.fault : problem;
}

void manifest_free(Manifest *manifest) {
  scanner_free(&manifest->scanner);
  free(manifest->line);
}
