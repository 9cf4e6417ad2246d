/* A bundle, or with @ between them a folder's manifest, formula, proof, rules, solutions and other
 * solutions. Whatever the checker accepts on a small grid is counted again by search. */
#include "backtrack/naive.h"
#include "verify/checker.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum { PROOF = 2, FILES = 6 };
static const char *const names[FILES] = {"manifest.txt", "1.cnf",       "1.drup",
                                         "1.rules",      "1.solutions", "1.others"};
static char folder[] = "/tmp/satdoku-fuzz-XXXXXX";

static char *path_of(const char *name) {
  static char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return path;
}

static void remove_folder(void) {
  for (size_t i = 0; i < FILES; i++)
    unlink(path_of(names[i]));
  unlink(path_of("1.lrat"));
  rmdir(folder);
}

static void write_next(const char *path, const uint8_t **data, const uint8_t *end) {
  const uint8_t *first = *data, *stop = memchr(first, '@', (size_t)(end - first));
  size_t size = (size_t)((stop ? stop : end) - first);
  *data = stop ? stop + 1 : end;
  unlink(path); /* some file systems flush a file that is cut short */
  FILE *file = fopen(path, "we");
  if (!file || fwrite(first, 1, size, file) != size || fclose(file))
    abort();
}

static bool is_plain(const Claim *claim) { return !claim->is_variant && claim->box_height > 1; }

static uint64_t count_classic(const Claim *claim) {
  uint16_t cells[36];
  Outcome outcome = {0};
  Grid puzzle = {shape_of((unsigned)claim->box_height, (unsigned)claim->box_width), cells};
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    grid_set(puzzle, cell, claim->candidates[cell]);
  Engine *naive = naive_open();
  naive->solve(naive, &(Task){.limit = claim->count + 1, .budget.steps = UNLIMITED},
               (Batch){1, classic_puzzle(puzzle), &outcome, puzzle});
  engine_close(naive);
  return outcome.found;
}

/* By the meaning of the primitives, and so without their clauses. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cells */
static uint64_t count_variant(const Claim *claim, int *digits, int cell) {
  if (cell == claim->cells) {
    bool obeys = true;
    for (int i = 0; i < claim->fact_count; i++)
      obeys &= fact_holds(&claim->facts[i], digits);
    return obeys;
  }
  uint64_t count = 0;
  for (digits[cell] = 0; digits[cell] < claim->side; digits[cell]++) {
    bool fits = claim->candidates[cell] >> digits[cell] & 1;
    for (int other = 0; other < cell; other++)
      fits &= digits[other] != digits[cell] || !are_peers(claim, other, cell);
    if (fits)
      count += count_variant(claim, digits, cell + 1);
  }
  return count;
}

static uint64_t count_solutions(const Claim *claim) {
  return is_plain(claim) ? count_classic(claim) : count_variant(claim, (int[16]){0}, 0);
}

static void confirm_minimal(const Claim *claim) {
  uint64_t all = ((uint64_t)1 << claim->side) - 1;
  for (int cell = 0; cell < claim->cells; cell++) {
    Claim freed = *claim;
    freed.candidates[cell] = all;
    if (claim->candidates[cell] != all && count_solutions(&freed) < 2)
      abort();
  }
}

static bool confirm(void *context, const Claim *claim) {
  (void)context;
  free(describe_proved(claim));
  if (claim->side > (is_plain(claim) ? 6 : 4))
    return true;
  uint64_t found = count_solutions(claim);
  if (claim->kind == CLAIM_MULTIPLE ? found < 2 : found != claim->count)
    abort();
  if (claim->is_minimal)
    confirm_minimal(claim);
  return true;
}

static void ignore(void *context, const char *path, uint64_t line, const char *cause) {
  (void)context, (void)path, (void)line, (void)cause;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static bool has_folder;
  if (!has_folder &&
      (!mkdtemp(folder) || atexit(remove_folder) || symlink(names[PROOF], path_of("1.lrat"))))
    abort();
  has_folder = true;
  const uint8_t *end = data + size;
  bool is_bundle = !memchr(data, '@', size);
  for (size_t i = 0; i < (is_bundle ? 1 : FILES); i++)
    write_next(path_of(names[i]), &data, end);
  char *path = is_bundle ? path_of(names[0]) : folder;
  verify_paths(&path, 1, &(Listener){.proved = confirm, .rejected = ignore});
  return 0;
}
