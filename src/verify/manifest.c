#include "manifest.h"

#include <string.h>

/* NULL if there is no whole line. */
static char *next_line(Manifest *manifest) {
  char *line = manifest->line;
  manifest->line_number++;
  if (!fgets(line, sizeof manifest->line, manifest->file) || !strchr(line, '\n'))
    return NULL;
  line[strcspn(line, "\r\n")] = '\0';
  return line;
}

/* The rest of the next line, if that starts with the keyword; else NULL. */
static char *next_line_after(Manifest *manifest, const char *keyword) {
  char *rest = next_line(manifest);
  return strcmp(take_word(&rest), keyword) == 0 ? rest : NULL;
}

static const char *read_version_2(Manifest *manifest) {
  if (!next_line_after(manifest, "written-by"))
    return "expected the versions that wrote this folder";
  char *rest = next_line_after(manifest, "proofs");
  const char *format = take_word(&rest);
  manifest->lrat = strcmp(format, "lrat") == 0;
  manifest->compact = rest && strcmp(rest, "compact") == 0;
  if ((!manifest->lrat && strcmp(format, "drup") != 0) || (rest && !manifest->compact))
    return "expected 'proofs drup' or 'proofs lrat', and at most 'compact' after that";
  return NULL;
}

const char *manifest_open(Manifest *manifest, FILE *file) {
  manifest->file = file;
  manifest->ended = true;
  char *rest = next_line(manifest);
  if (strcmp(take_word(&rest), "satdoku-certificates") != 0)
    return "not a manifest of certificates";
  int64_t version = number_in(take_word(&rest));
  if (version != 1 && version != 2)
    return "a format version that this satdoku does not know";
  manifest->version = (int)version;

  rest = next_line_after(manifest, "shard");
  int64_t shard = number_in(take_word(&rest)), shards = number_in(take_word(&rest));
  if (shard < 1 || shard > shards)
    return "expected the shard's number and count";
  manifest->shard = (uint64_t)shard;
  manifest->shards = (uint64_t)shards;
  const char *problem = version == 2 ? read_version_2(manifest) : NULL;
  manifest->ended = problem != NULL;
  return problem;
}

const char *manifest_next(Manifest *manifest, Claim *claim) {
  assert(!manifest->ended);
  char *rest = next_line(manifest);
  const char *first = take_word(&rest);
  claim->index = manifest->shard + manifest->claims * manifest->shards;
  if (rest && number_in(first) == (int64_t)claim->index) {
    manifest->claims++;
    return read_claim(claim, rest, manifest->version);
  }
  manifest->ended = true;
  if (!rest)
    return "the manifest is cut short: the run did not finish";
  if (strcmp(first, "end") != 0 || number_in(rest) != (int64_t)manifest->claims)
    return "an entry is missing or out of order";
  if (fgetc(manifest->file) != EOF)
    return "the manifest goes on after its end";
  return NULL;
}
