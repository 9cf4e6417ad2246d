#include "certify/drat.h"

#include "certify/replay.h"
#include "verify/scanner.h"

#include <inttypes.h>

#define ONLY_RUP "; only RUP steps are checked, so give Kissat --factor=false"

typedef struct {
  Scanner scanner;
  bool is_binary, is_deletion;
} Drat;

/* A literal's code is twice its variable, plus one if it is negated. Each byte holds seven bits of
 * that, the lowest first, and its top bit says that more follow. So -100 is 201, or 0xc9 0x01. */
static bool read_binary_literal(FILE *file, int *literal) {
  int code = 0;
  for (int shift = 0, byte; shift < 28 && (byte = getc_unlocked(file)) != EOF; shift += 7) {
    code |= (byte & 0x7f) << shift;
    if (byte < 0x80) {
      *literal = code & 1 ? -(code >> 1) : code >> 1;
      return true;
    }
  }
  return false;
}

static bool read_binary_step(Drat *drat) {
  int mark = getc_unlocked(drat->scanner.file), literal;
  drat->is_deletion = mark == 'd';
  drat->scanner.numbers.size = 0;
  while ((mark == 'a' || mark == 'd') && read_binary_literal(drat->scanner.file, &literal)) {
    if (!literal)
      return true;
    list_push(&drat->scanner.numbers, literal);
  }
  return false;
}

static bool read_step(Drat *drat) {
  if (drat->is_binary)
    return read_binary_step(drat);
  drat->is_deletion = scan_word(&drat->scanner, "d");
  return !scan_list(&drat->scanner);
}

static bool is_over(Drat *drat) {
  FILE *file = drat->scanner.file;
  return drat->is_binary ? ungetc(getc_unlocked(file), file) == EOF : scan_is_over(&drat->scanner);
}

/* Returns what is wrong with the step, or NULL. */
static const char *take_step(Drat *drat, Replay *replay, int variables) {
  if (is_over(drat))
    return "is missing: the proof ends without the empty clause";
  if (!read_step(drat))
    return "is not DRAT, as text or binary";
  List clause = drat->scanner.numbers;
  if (drat->is_deletion) {
    replay_delete(replay, clause);
    return NULL;
  }
  for (int i = 0; i < clause.size; i++)
    if (abs(clause.items[i]) > variables)
      return "is a RAT step that brings in a new variable" ONLY_RUP;
  return replay_add(replay, clause) ? NULL : "is a RAT step, or wrong" ONLY_RUP;
}

static Stop follow(Drat *drat, Replay *replay, int variables, const atomic_bool *cancel,
                   Buffer *complaint) {
  for (uint64_t step = 1; replay_state(replay) == REPLAY_OPEN; step++) {
    const char *fault = take_step(drat, replay, variables);
    if (drat->scanner.numbers.failed || drat->scanner.fault)
      return STOP_MEMORY;
    if (fault) {
      buffer_printf(complaint, "step %" PRIu64 " %s", step, fault);
      return STOP_BAD_PROOF;
    }
    if (is_cancelled(cancel))
      return STOP_CANCELLED;
  }
  return replay_state(replay) == REPLAY_REFUTED ? STOP_NONE : STOP_MEMORY;
}

Stop derive_from_drat(const Cnf *formula, Buffer *proof, const atomic_bool *cancel,
                      Derivation *derivation, Buffer *complaint) {
  char *bytes = (char *)buffer_string(proof);
  Drat drat = {.scanner.file = proof->failed ? NULL : fmemopen(bytes, proof->size, "r")};
  if (!drat.scanner.file)
    return STOP_MEMORY;
  drat.is_binary = memchr(bytes, 0, proof->size); /* a zero byte ends each binary step */
  Replay *replay = replay_open(formula, derivation);
  Stop stop = replay ? follow(&drat, replay, formula->variables, cancel, complaint) : STOP_MEMORY;
  if (replay)
    replay_close(replay);
  scanner_free(&drat.scanner);
  fclose(drat.scanner.file);
  return stop;
}
