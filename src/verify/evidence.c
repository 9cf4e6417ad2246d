#include "evidence.h"

#include "claim_formula.h"
#include "fact_reader.h"
#include "lrat.h"
#include "refutation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

bool passes(Walk *walk, const char *path, uint64_t line, const char *cause) {
  if (cause && strcmp(cause, NO_MEMORY) == 0) {
    walk->findings.out_of_memory = walk->stopped = true;
  } else if (cause) {
    walk->findings.rejected++;
    walk->listener->rejected(walk->listener->context, path, line, cause);
  }
  return !cause;
}

const char *manifest_path(Source *source) {
  snprintf(source->name, NAME_BYTES, "%s", source->manifest.is_bundle ? "" : "/manifest.txt");
  return source->path;
}

bool manifest_passes(Walk *walk, Source *source, const char *cause) {
  return !cause || passes(walk, manifest_path(source), source->manifest.line_number, cause);
}

FILE *open_file(Walk *walk, const char *path) {
  FILE *file = fopen(path, "re");
  if (!file)
    passes(walk, path, 0, errno == ENOENT ? "this file is missing" : strerror(errno));
  return file;
}

const char *objection(const Walk *walk, const Source *source) {
  const Listener *listener = walk->listener;
  if (!listener->object_to_claim)
    return NULL;
  return listener->object_to_claim(listener->context, &walk->claim, source->manifest.ended);
}

typedef const char *Check(Walk *walk, Scanner *scanner);

static bool text_passes(Walk *walk, const char *path, Scanner *scanner, Check *check) {
  const char *cause = check(walk, scanner);
  if (scanner->fault)
    return passes(walk, path, scanner->line + 1, scanner->fault);
  return passes(walk, path, scanner->line, cause);
}

static const char *path_of_part(const Walk *walk, Source *source, const char *extension) {
  snprintf(source->name, NAME_BYTES, "/%" PRIu64 ".%s", walk->claim.index, extension);
  return source->path;
}

static bool file_passes(Walk *walk, const char *path, Check *check) {
  Scanner scanner = {.file = open_file(walk, path)};
  if (!scanner.file)
    return false;
  bool passed = text_passes(walk, path, &scanner, check);
  fclose(scanner.file);
  scanner_free(&scanner);
  return passed;
}

/* Runs a check on one of the claim's parts: its lines in a bundle, or its file in a folder. */
static bool part_passes(Walk *walk, Source *source, LineKind part, const char *extension,
                        Check *check) {
  Manifest *manifest = &source->manifest;
  if (!manifest->is_bundle)
    return file_passes(walk, path_of_part(walk, source, extension), check);
  manifest->scanner.part = part;
  return text_passes(walk, source->path, &manifest->scanner, check);
}

static const char *check_rules(Walk *walk, Scanner *scanner) {
  return read_rules(&walk->claim, scanner);
}

/* Checks the solutions of a count. They must be in rising order, so that none is counted twice. */
static const char *check_solutions(Walk *walk, Scanner *scanner) {
  char last[CLAIM_MAX_CELLS + 1] = "";
  uint64_t count = 0;
  for (const char *text; (text = scan_line(scanner)); count++) {
    const char *problem = claim_solution(&walk->claim, text);
    if (problem)
      return problem;
    if (strcmp(text, last) <= 0)
      return "this solution is repeated, or out of rising order";
    memcpy(last, text, (size_t)walk->claim.cells + 1);
  }
  return count == walk->claim.count ? NULL : "the solutions are not as many as the claim states";
}

/* A puzzle is minimal if it has another solution without any one clue. They come in reading order.
 */
static const char *check_others(Walk *walk, Scanner *scanner) {
  for (int cell = 0; cell < walk->claim.cells; cell++) {
    if (!is_clue(&walk->claim, cell))
      continue;
    const char *text = scan_line(scanner);
    const char *problem = text ? check_other(&walk->claim, cell, text)
                               : "the other solutions are fewer than the clues";
    if (problem)
      return problem;
  }
  return scan_line(scanner) ? "the other solutions are more than the clues" : NULL;
}

static const char *check_axioms(Walk *walk, Scanner *scanner) {
  return read_axioms(scanner, &walk->claim, &walk->cnf);
}

static const char *check_copy(Walk *walk, Scanner *scanner) {
  return compare_formula(scanner, &walk->cnf);
}

/* We build the formula from the claim, except in version 1. A bundle has no copy of it, and a
 * compact folder may have none. But if N.cnf is there it is checked, because other checkers would
 * believe it. */
static bool formula_passes(Walk *walk, Source *source) {
  const Manifest *manifest = &source->manifest;
  if (manifest->version == 1)
    return file_passes(walk, path_of_part(walk, source, "cnf"), check_axioms);
  if (!manifest_passes(walk, source, build_formula_of(&walk->cnf, &walk->claim)))
    return false;
  if (manifest->is_bundle)
    return true;
  const char *path = path_of_part(walk, source, "cnf");
  return (manifest->compact && access(path, F_OK) != 0) || file_passes(walk, path, check_copy);
}

static const char *follow_lrat(Walk *walk, Scanner *scanner) {
  return check_lrat(scanner, &walk->cnf);
}

static const char *follow_drup(Walk *walk, Scanner *scanner) {
  return check_drup(scanner, &walk->cnf);
}

/* The stated solutions must obey the rules. Two of them prove "multiple". For any other verdict, a
 * refutation must show that there is no further one. */
bool is_proved(Walk *walk, Source *source) {
  Claim *claim = &walk->claim;
  if (claim->is_variant && !part_passes(walk, source, PART_RULES, "rules", check_rules))
    return false;
  for (int i = 0; i < 2 && claim->solution_texts[i]; i++)
    if (!manifest_passes(walk, source, claim_solution(claim, claim->solution_texts[i])))
      return false;
  if (claim->kind == CLAIM_COUNT &&
      !part_passes(walk, source, PART_SOLUTIONS, "solutions", check_solutions))
    return false;
  if (claim->is_minimal && !part_passes(walk, source, PART_OTHERS, "others", check_others))
    return false;
  if (!manifest_passes(walk, source, objection(walk, source)))
    return false;
  if (claim->kind == CLAIM_MULTIPLE)
    return true;
  if (!formula_passes(walk, source))
    return false;
  return source->manifest.lrat ? part_passes(walk, source, PART_PROOF, "lrat", follow_lrat)
                               : part_passes(walk, source, PART_PROOF, "drup", follow_drup);
}
