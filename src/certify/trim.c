/* We go through the steps twice. Backwards from the empty clause, we mark each step that a needed
 * step has as a hint. Then forwards, we print the marked ones. The backward pass also meets each
 * step's last use first, so the proof can delete the step right after that use.
 *
 * In LRAT, an obvious step gets a line of its own only if that makes the proof shorter. Otherwise
 * it is spliced into the lines that use it: its hints stand there in its place. So a puzzle that
 * singles solve takes one line. */
#include "certify/trim.h"

#include "encode/dimacs.h"

enum {
  FEW_STEPS = 2000, /* a proof this short is checked quickly without deletions, and is smaller */
  LINE_COST = 3,    /* besides its hints, a line has about so many numbers */
  BLOCK_BYTES = 1 << 16,
};

typedef struct {
  int last_use; /* the last step whose line has it as a hint; 0 if it is not needed */
  int uses;     /* how many lines have it as a hint, at most */
  int number;   /* in the trimmed proof */
  bool is_spliced;
} Fate;

typedef struct {
  const Derivation *derivation;
  ProofFormat format;
  Fate *fates;    /* of the steps */
  int *listed_by; /* for each clause, the last step whose hints were listed with it */
  List hints;     /* of the line that is being printed */
  List pending;   /* a stack of hints that are yet to be listed */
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

static const int *hints_of(const Trimmer *trimmer, const ProofStep *step) {
  return trimmer->derivation->hints.items + step->hints;
}

/* So many lines need this step, of which the last is that of `user`. */
static void mark_uses(Fate *fate, int uses, int user) {
  bool is_known = uses == 1 && fate->last_use == user;
  if (!is_known)
    fate->uses += uses;
  if (fate->last_use < user)
    fate->last_use = user;
}

static bool is_worth_splicing(const ProofStep *step, int64_t uses) {
  return step->is_obvious && uses * step->hint_count <= LINE_COST + step->hint_count + uses;
}

/* Returns how many steps are needed, and not spliced. */
static int mark_needed(const Trimmer *trimmer) {
  int last = last_clause(trimmer->derivation), needed = 0;
  fate_of(trimmer, last)->last_use = last;
  for (int clause = last; is_step(trimmer, clause); clause--) {
    Fate *fate = fate_of(trimmer, clause);
    if (!fate->last_use)
      continue;
    const ProofStep *step = step_of(trimmer->derivation, clause);
    fate->is_spliced = trimmer->format == PROOF_LRAT && is_worth_splicing(step, fate->uses);
    needed += !fate->is_spliced;
    int uses = fate->is_spliced ? fate->uses : 1, user = fate->is_spliced ? fate->last_use : clause;
    for (int i = 0; i < step->hint_count; i++) {
      int hint = hints_of(trimmer, step)[i];
      assert(hint > 0 && hint < clause);
      if (is_step(trimmer, hint))
        mark_uses(fate_of(trimmer, hint), uses, user);
    }
  }
  return needed;
}

/* Hints are stored backwards, so they leave the stack in the order in which they propagate. */
static void stack_hints(Trimmer *trimmer, int clause) {
  const ProofStep *step = step_of(trimmer->derivation, clause);
  for (int i = 0; i < step->hint_count; i++)
    list_push(&trimmer->pending, hints_of(trimmer, step)[i]);
}

/* Lists the hints of a step's line, each once. */
static void list_hints(Trimmer *trimmer, int clause) {
  trimmer->hints.size = 0;
  stack_hints(trimmer, clause);
  while (trimmer->pending.size) {
    int hint = trimmer->pending.items[--trimmer->pending.size];
    if (trimmer->listed_by[hint] == clause)
      continue;
    trimmer->listed_by[hint] = clause;
    if (is_step(trimmer, hint) && fate_of(trimmer, hint)->is_spliced)
      stack_hints(trimmer, hint);
    else
      list_push(&trimmer->hints, hint);
  }
  trimmer->text.failed |= trimmer->pending.failed || trimmer->hints.failed;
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
  if (!step_of(trimmer->derivation, clause)->is_obvious)
    print_literals(trimmer, clause, "0\n");
  for (int i = 0; deletes && i < trimmer->hints.size; i++) {
    int hint = trimmer->hints.items[i];
    if (dies_with(trimmer, hint, clause) && !step_of(trimmer->derivation, hint)->is_obvious) {
      buffer_print(&trimmer->text, "d ");
      print_literals(trimmer, hint, "0\n");
    }
  }
}

/* Lemma 101 with the hints 7 and 12 is "101 3 -5 0 7 12 0". Deleting 12 then is "101 d 12 0". */
static void print_lrat_step(Trimmer *trimmer, int clause, bool deletes) {
  print_number(trimmer, clause);
  print_literals(trimmer, clause, "0 ");
  for (int i = 0; i < trimmer->hints.size; i++)
    print_number(trimmer, trimmer->hints.items[i]);
  bool has_deleted = false;
  for (int i = 0; deletes && i < trimmer->hints.size; i++) {
    int hint = trimmer->hints.items[i];
    if (!dies_with(trimmer, hint, clause))
      continue;
    if (!has_deleted)
      buffer_printf(&trimmer->text, "0\n%d d ", fate_of(trimmer, clause)->number);
    has_deleted = true;
    print_number(trimmer, hint);
  }
  buffer_print(&trimmer->text, "0\n");
}

static Stop send_steps(Trimmer *trimmer, ReceiveText *receive, void *receiver) {
  int number = trimmer->derivation->formula_clauses, last = last_clause(trimmer->derivation);
  bool is_long = mark_needed(trimmer) > FEW_STEPS, taken = true;
  Buffer *text = &trimmer->text;
  for (int clause = number + 1; clause <= last && taken; clause++) {
    Fate *fate = fate_of(trimmer, clause);
    if (!fate->last_use || fate->is_spliced)
      continue;
    fate->number = ++number;
    list_hints(trimmer, clause);
    bool deletes = is_long && clause < last;
    (trimmer->format == PROOF_LRAT ? print_lrat_step : print_drup_step)(trimmer, clause, deletes);
    if (text->size >= BLOCK_BYTES || clause == last) {
      taken = !text->failed && receive(receiver, text->data, text->size);
      text->size = 0;
    }
  }
  if (taken)
    return STOP_NONE;
  return text->failed ? STOP_MEMORY : STOP_CANCELLED;
}

Stop send_trimmed(const Derivation *derivation, ProofFormat format, ReceiveText *receive,
                  void *receiver) {
  assert(format != PROOF_LRAT || derivation->has_all_hints);
  Trimmer trimmer = {derivation, format, .fates = calloc(derivation->steps.size, sizeof(Fate)),
                     .listed_by = calloc((size_t)last_clause(derivation), sizeof(int))};
  Stop stop =
      trimmer.fates && trimmer.listed_by ? send_steps(&trimmer, receive, receiver) : STOP_MEMORY;
  buffer_free(&trimmer.text);
  free(trimmer.fates);
  free(trimmer.listed_by);
  free(trimmer.hints.items);
  free(trimmer.pending.items);
  return stop;
}
