/* We go through the steps twice. Backwards from the empty clause, we mark each step that a needed
 * step has as a hint. Then forwards, we print the marked ones. The backward pass also meets each
 * step's last use first, so the proof can delete the step right after that use. */
#include "certify/trim.h"

#include "encode/dimacs.h"

enum {
  FEW_STEPS = 2000, /* a proof this short is checked quickly without deletions, and is smaller */
  BLOCK_BYTES = 1 << 16,
};

typedef struct {
  int last_use; /* the last needed step that has it as a hint; 0 if it is not needed */
  int number;   /* in the trimmed proof */
} Fate;

typedef struct {
  const Derivation *derivation;
  Fate *fates; /* of the steps */
  Buffer text;
} Trimmer;

static bool is_step(const Trimmer *trimmer, int clause) {
  return clause > trimmer->derivation->formula_clauses;
}

static Fate *fate_of(const Trimmer *trimmer, int clause) {
  assert(is_step(trimmer, clause) && clause <= last_clause(trimmer->derivation));
  return &trimmer->fates[clause - trimmer->derivation->formula_clauses - 1];
}

static const int *literals_of(const Trimmer *trimmer, int clause) {
  return trimmer->derivation->literals.items + step_of(trimmer->derivation, clause)->literals;
}

/* A checker wants the hints in the order in which they propagate, and they are stored backwards. */
static int hint_of(const Trimmer *trimmer, const ProofStep *step, int index) {
  return trimmer->derivation->hints.items[step->hints + step->hint_count - 1 - index];
}

/* Returns how many steps are needed. */
static int mark_needed(const Trimmer *trimmer) {
  int last = last_clause(trimmer->derivation), needed = 0;
  fate_of(trimmer, last)->last_use = last;
  for (int clause = last; is_step(trimmer, clause); clause--) {
    if (!fate_of(trimmer, clause)->last_use)
      continue;
    needed++;
    const ProofStep *step = step_of(trimmer->derivation, clause);
    for (int i = 0; i < step->hint_count; i++) {
      int hint = hint_of(trimmer, step, i);
      assert(hint > 0 && hint < clause);
      if (is_step(trimmer, hint) && !fate_of(trimmer, hint)->last_use)
        fate_of(trimmer, hint)->last_use = clause;
    }
  }
  return needed;
}

/* Is this clause the hint's last use? A unit is never deleted, because checkers differ on whether
 * its literal then stays true. */
static bool dies_with(const Trimmer *trimmer, int hint, int clause) {
  return is_step(trimmer, hint) && fate_of(trimmer, hint)->last_use == clause &&
         literals_of(trimmer, hint)[1];
}

static void print_literals(Trimmer *trimmer, int clause, const char *ending) {
  for (const int *literal = literals_of(trimmer, clause); *literal; literal++)
    dimacs_append(&trimmer->text, literal, 1);
  buffer_print(&trimmer->text, ending);
}

static void print_number(Trimmer *trimmer, int clause) {
  int number = is_step(trimmer, clause) ? fate_of(trimmer, clause)->number : clause;
  assert(number > 0); /* a needed step was printed before its first use */
  dimacs_append(&trimmer->text, &number, 1);
}

/* A lemma is "3 -5 0", and a deletion "d 3 -5 0". */
static void print_drup_step(Trimmer *trimmer, int clause, bool deletes) {
  const ProofStep *step = step_of(trimmer->derivation, clause);
  if (!step->is_obvious)
    print_literals(trimmer, clause, "0\n");
  for (int i = 0; deletes && i < step->hint_count; i++) {
    int hint = hint_of(trimmer, step, i);
    if (dies_with(trimmer, hint, clause) && !step_of(trimmer->derivation, hint)->is_obvious) {
      buffer_print(&trimmer->text, "d ");
      print_literals(trimmer, hint, "0\n");
    }
  }
}

/* Lemma 101 with the hints 7 and 12 is "101 3 -5 0 7 12 0". Deleting 12 then is "101 d 12 0". */
static void print_lrat_step(Trimmer *trimmer, int clause, bool deletes) {
  const ProofStep *step = step_of(trimmer->derivation, clause);
  print_number(trimmer, clause);
  print_literals(trimmer, clause, "0 ");
  for (int i = 0; i < step->hint_count; i++)
    print_number(trimmer, hint_of(trimmer, step, i));
  bool has_deleted = false;
  for (int i = 0; deletes && i < step->hint_count; i++) {
    int hint = hint_of(trimmer, step, i);
    if (!dies_with(trimmer, hint, clause))
      continue;
    if (!has_deleted)
      buffer_printf(&trimmer->text, "0\n%d d ", fate_of(trimmer, clause)->number);
    has_deleted = true;
    print_number(trimmer, hint);
  }
  buffer_print(&trimmer->text, "0\n");
}

Stop send_trimmed(const Derivation *derivation, ProofFormat format, ReceiveText *receive,
                  void *receiver) {
  assert(format != PROOF_LRAT || derivation->has_all_hints);
  int number = derivation->formula_clauses, last = last_clause(derivation);
  Trimmer trimmer = {.derivation = derivation,
                     .fates = calloc((size_t)(last - number), sizeof(Fate))};
  if (!trimmer.fates)
    return STOP_MEMORY;
  bool is_long = mark_needed(&trimmer) > FEW_STEPS, taken = true;
  Buffer *text = &trimmer.text;
  for (int clause = number + 1; clause <= last && taken; clause++) {
    if (!fate_of(&trimmer, clause)->last_use)
      continue;
    fate_of(&trimmer, clause)->number = ++number;
    bool deletes = is_long && clause < last;
    (format == PROOF_LRAT ? print_lrat_step : print_drup_step)(&trimmer, clause, deletes);
    if (text->size >= BLOCK_BYTES || clause == last) {
      taken = !text->failed && receive(receiver, text->data, text->size);
      text->size = 0;
    }
  }
  Stop failure = text->failed ? STOP_MEMORY : STOP_CANCELLED;
  buffer_free(text);
  free(trimmer.fates);
  return taken ? STOP_NONE : failure;
}
