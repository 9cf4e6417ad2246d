/* The checker of certificates. It uses nothing else of satdoku, and is all that a reader has to
 * trust. For classic puzzles, that is:
 *
 *   folder.c       walks a folder, and says when a claim is proved
 *   manifest.c     reads the list of claims
 *   claim.c        reads one, and checks its solutions by the rules
 *   axioms.c       version 1: says which clauses are true of every solution but the stated one
 *   claim_formula.c      version 2: builds the formula, with cnf.c
 *   refutation.c   reads formulas, and DRUP proofs for rup.c to check by unit propagation
 *   lrat.c         checks LRAT proofs; like the last, it reads through scanner.c
 *   main.c         is the program satdoku-verify, and the only file that prints
 *
 * For variants, fact_reader.c reads the facts that fact.c defines, and fact_clauses.c,
 * group_clauses.c and sum_clauses.c make their clauses. */
#pragma once

#include "claim.h"

typedef struct {
  void *context;
  /* Returns false to stop the walk. */
  bool (*proved)(void *context, const Claim *claim);
  /* The line is 0 if there is none to blame. The path is the caller's text, unescaped. */
  void (*rejected)(void *context, const char *path, uint64_t line, const char *cause);

  /* The caller's own demands; either may be NULL. They return a cause for rejection or NULL, and
   * so cannot make a claim pass. The second sees each claim before its refutation is checked, and
   * the manifest's end, where the claim holds only the index that would have come next. */
  const char *(*object_to_shard)(void *context, uint64_t shard, uint64_t shards);
  const char *(*object_to_claim)(void *context, const Claim *claim, bool ended);
} Listener;

typedef struct {
  uint64_t proved, rejected;
  uint64_t none, unique, multiple; /* of those proved */
  uint64_t shard, shards;          /* as the manifest states them */
  bool has_manifest, out_of_memory;
} Findings;

/* Checks each claim in a folder of certificates, and tells the listener. */
Findings verify_folder(const char *folder, const Listener *listener);
