#include "checker.h"

#include "claim_formula.h"
#include "fact_reader.h"
#include "lrat.h"
#include "manifest.h"
#include "refutation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { NAME_BYTES = 32 }; /* a slash, and an index with its extension */

typedef struct {
  const Listener *listener;
  Findings findings;
  Manifest manifest;
  Claim claim;
  Cnf cnf;
  char *name;  /* the part of `path` after the folder */
  char path[]; /* of the file that is being checked */
} Walk;

/* Takes the result of a check on the file in `path`. If that is a cause, it tells the listener and
 * returns false. */
static bool passes(Walk *walk, uint64_t line, const char *cause) {
  if (cause && strcmp(cause, NO_MEMORY) == 0) {
    walk->findings.out_of_memory = true;
  } else if (cause) {
    walk->findings.rejected++;
    walk->listener->rejected(walk->listener->context, walk->path, line, cause);
  }
  return !cause;
}

static bool manifest_passes(Walk *walk, const char *cause) {
  snprintf(walk->name, NAME_BYTES, "/manifest.txt");
  return passes(walk, walk->manifest.line_number, cause);
}

static FILE *open_named(Walk *walk) {
  FILE *file = fopen(walk->path, "re");
  if (!file)
    passes(walk, 0, errno == ENOENT ? "this file is missing" : strerror(errno));
  return file;
}

/* Runs a check on one of the claim's files. A compact folder may lack N.cnf. But if that is there
 * it is checked, because other checkers would believe it. */
static bool part_passes(Walk *walk, const char *extension, const char *check(Walk *, Scanner *)) {
  snprintf(walk->name, NAME_BYTES, "/%" PRIu64 ".%s", walk->claim.index, extension);
  if (walk->manifest.compact && strcmp(extension, "cnf") == 0 && access(walk->path, F_OK) != 0)
    return true;
  Scanner scanner = {.file = open_named(walk), .line = 1};
  if (!scanner.file)
    return false;
  const char *cause = check(walk, &scanner);
  fclose(scanner.file);
  free(scanner.numbers.items);
  return passes(walk, scanner.line, cause);
}

static const char *check_rules(Walk *walk, Scanner *scanner) {
  return read_rules(&walk->claim, scanner->file, &scanner->line);
}

/* Checks the solutions of a count. They must be in rising order, so that none is counted twice. */
static const char *check_solutions(Walk *walk, Scanner *scanner) {
  char text[CLAIM_MAX_CELLS + 2], last[sizeof text] = "";
  for (; fgets(text, sizeof text, scanner->file); scanner->line++) {
    text[strcspn(text, "\n")] = '\0';
    const char *problem = claim_solution(&walk->claim, text);
    if (problem)
      return problem;
    if (strcmp(text, last) <= 0)
      return "this solution is repeated, or out of rising order";
    memcpy(last, text, (size_t)walk->claim.cells + 1);
  }
  if (scanner->line - 1 != walk->claim.count)
    return "the solutions are not as many as the manifest states";
  return NULL;
}

static const char *check_formula(Walk *walk, Scanner *scanner) {
  return walk->manifest.version == 1 ? read_axioms(scanner, &walk->claim, &walk->cnf)
                                     : compare_formula(scanner, &walk->cnf);
}

static const char *check_proof(Walk *walk, Scanner *scanner) {
  return walk->manifest.lrat ? check_lrat(scanner, &walk->cnf) : check_drup(scanner, &walk->cnf);
}

static const char *objection(const Walk *walk) {
  const Listener *listener = walk->listener;
  if (!listener->object_to_claim)
    return NULL;
  return listener->object_to_claim(listener->context, &walk->claim, walk->manifest.ended);
}

/* The stated solutions must obey the rules. Two of them prove "multiple". For any other verdict, a
 * refutation must show that there is no further one. */
static bool is_proved(Walk *walk) {
  Claim *claim = &walk->claim;
  if (claim->is_variant && !part_passes(walk, "rules", check_rules))
    return false;
  for (int i = 0; i < 2 && claim->solution_texts[i]; i++)
    if (!manifest_passes(walk, claim_solution(claim, claim->solution_texts[i])))
      return false;
  if (claim->kind == CLAIM_COUNT && !part_passes(walk, "solutions", check_solutions))
    return false;
  if (!manifest_passes(walk, objection(walk)))
    return false;
  if (claim->kind == CLAIM_MULTIPLE)
    return true;
  if (walk->manifest.version > 1 && !manifest_passes(walk, build_formula_of(&walk->cnf, claim)))
    return false;
  return part_passes(walk, "cnf", check_formula) &&
         part_passes(walk, walk->manifest.lrat ? "lrat" : "drup", check_proof);
}

static void check_header(Walk *walk, FILE *file) {
  const Listener *listener = walk->listener;
  const char *problem = manifest_open(&walk->manifest, file);
  Findings *findings = &walk->findings;
  findings->shard = walk->manifest.shard;
  findings->shards = walk->manifest.shards;
  if (manifest_passes(walk, problem) && listener->object_to_shard)
    passes(walk, 2,
           listener->object_to_shard(listener->context, findings->shard, findings->shards));
}

static void count_proved(Findings *findings, const Claim *claim) {
  findings->proved++;
  findings->none += claim->count == 0;
  findings->unique += claim->count == 1;
  findings->multiple += claim->count > 1;
}

/* Returns false if the listener wants no more. */
static bool check_next_line(Walk *walk) {
  bool wanted = true;
  const char *problem = manifest_next(&walk->manifest, &walk->claim);
  if (problem || walk->manifest.ended) {
    manifest_passes(walk, problem ? problem : objection(walk));
  } else if (is_proved(walk)) {
    count_proved(&walk->findings, &walk->claim);
    wanted = walk->listener->proved(walk->listener->context, &walk->claim);
  }
  claim_clear(&walk->claim);
  return wanted;
}

Findings verify_folder(const char *folder, const Listener *listener) {
  size_t size = strlen(folder);
  Walk *walk = calloc(1, sizeof *walk + size + NAME_BYTES);
  if (!walk)
    return (Findings){.out_of_memory = true};
  walk->listener = listener;
  snprintf(walk->path, size + NAME_BYTES, "%s/manifest.txt", folder);
  walk->name = walk->path + size;

  FILE *file = open_named(walk);
  if (file) {
    walk->findings.has_manifest = true;
    check_header(walk, file);
    while (!walk->manifest.ended && !walk->findings.out_of_memory && check_next_line(walk))
      continue;
    fclose(file);
  }
  Findings findings = walk->findings;
  cnf_clear(&walk->cnf);
  free(walk);
  return findings;
}
