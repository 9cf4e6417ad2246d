/* A manifest, a formula, a proof, rules and solutions, with @ between them. Whatever the checker
 * accepts on a small grid is counted again by search. */
#include "backtrack/naive.h"
#include "verify/checker.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum { PROOF = 2, FILES = 5 };
static const char *const names[FILES] = {"manifest.txt", "1.cnf", "1.drup", "1.rules",
                                         "1.solutions"};
static char folder[] = "/tmp/satdoku-fuzz-XXXXXX";

static const char *path_of(const char *name) {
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

static bool confirm(void *context, const Claim *claim) {
  (void)context;
  free(describe_proved(claim));
  bool is_classic = !claim->is_variant && claim->box_height > 1;
  if (claim->side > (is_classic ? 6 : 4))
    return true;
  uint64_t found = is_classic ? count_classic(claim) : count_variant(claim, (int[16]){0}, 0);
  if (claim->kind == CLAIM_MULTIPLE ? found < 2 : found != claim->count)
    abort();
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
  for (size_t i = 0; i < FILES; i++)
    write_next(path_of(names[i]), &data, end);
  verify_paths((char *[]){folder}, 1, &(Listener){.proved = confirm, .rejected = ignore});
  return 0;
}
