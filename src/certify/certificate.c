/* We do not encode the puzzle here. We write the claim as text, let the checker read that text, and
 * take the formula that the checker builds from it. So the solver refutes the very clauses that its
 * proof will be checked against. To "restate" a part of the claim is to hand it over
 * in this way.
 *
 * A classic puzzle seldom needs a solver: see direct/direct.h. */
#include "certify/certificate.h"

#include "certify/direct/direct.h"
#include "certify/drat.h"
#include "certify/rules_text.h"
#include "puzzle/standard_text.h"
#include "verify/claim_formula.h"
#include "verify/fact_reader.h"

static const char *restate_rules(Claim *claim, Buffer *rules) {
  FILE *file = fmemopen((char *)buffer_string(rules), rules->size, "r");
  if (!file)
    return NO_MEMORY;
  Scanner scanner = {.file = file};
  const char *problem = read_rules(claim, &scanner);
  problem = scanner.fault ? scanner.fault : problem;
  scanner_free(&scanner);
  fclose(file);
  return problem;
}

/* Restates the solutions of an exact count, and keeps their text for the file N.solutions. */
static const char *restate_counted(Claim *claim, Certificate *certificate) {
  Buffer *text = &certificate->solutions;
  const char *problem = NULL;
  for (size_t i = 0; i < certificate->statement->count && !problem; i++) {
    size_t start = text->size;
    print_standard_text(text, grid_at(certificate->statement->counted, i));
    const char *all = buffer_string(text);
    problem = text->failed ? NO_MEMORY : claim_solution(claim, all + start);
    buffer_put(text, '\n');
  }
  return text->failed ? NO_MEMORY : problem;
}

/* The claim will point into `line`. */
static const char *restate(Claim *claim, Certificate *certificate, Buffer *line) {
  manifest_claim(line, certificate->statement);
  if (line->failed)
    return NO_MEMORY;
  assert(line->data[line->size - 1] == '\n');
  line->data[line->size - 1] = '\0';
  const char *problem = read_claim(claim, strchr(line->data, ' ') + 1, MANIFEST_VERSION);
  if (!problem && claim->is_variant)
    problem = restate_rules(claim, &certificate->rules);
  if (!problem && claim->kind == CLAIM_UNIQUE)
    problem = claim_solution(claim, claim->solution_texts[0]);
  return problem ? problem : restate_counted(claim, certificate);
}

static Stop stop_for(const char *problem, Stop usual) {
  if (!problem)
    return STOP_NONE;
  return strcmp(problem, NO_MEMORY) == 0 ? STOP_MEMORY : usual;
}

static Stop build_formula(Certificate *certificate, const Claim *claim) {
  ClaimFormula *formula = &certificate->formula;
  Stop stop = stop_for(build_formula_of(&formula->clauses, claim), STOP_TOO_LARGE);
  formula_prepare(&formula->numbering, TEXTBOOK_ENCODING,
                  classic_puzzle(certificate->statement->puzzle.grid));
  formula->numbering.variables = formula->clauses.variables;
  return stop;
}

static Stop derive_by_solver(Certificate *certificate, const Meter *meter, Buffer *complaint) {
  Buffer proof = {0};
  Stop stop =
      find_proof(&certificate->formula, certificate->style.solver, meter, &proof, complaint);
  certificate->derivation.has_all_hints = certificate->style.format == PROOF_LRAT;
  if (!stop)
    stop = derive_from_drat(&certificate->formula.clauses, &proof, certificate->budget.cancel,
                            &certificate->derivation, complaint);
  buffer_free(&proof);
  return stop;
}

/* It shares the solver's clock, but has guesses of its own. STOP_BUDGET if those ran out. */
static Stop try_directly(Certificate *certificate, const Claim *claim, const Meter *meter) {
  if (claim->count > MOST_DIRECT_GUESSES / 2) /* each solution costs a guess or two */
    return STOP_BUDGET;
  Budget budget = certificate->budget;
  if (budget.steps > MOST_DIRECT_GUESSES)
    budget.steps = MOST_DIRECT_GUESSES;
  Effort effort = {0};
  return derive_directly(claim, &(Meter){&budget, &effort, meter->started},
                         &certificate->derivation);
}

/* The direct search has the first try. The formula is built only for a solver, or for its file. */
static Stop prove_claim(Certificate *certificate, const Claim *claim, Buffer *complaint) {
  Effort effort = {0};
  Meter meter = meter_start(&certificate->budget, &effort);
  if (!claim->is_variant && !certificate->style.solver) {
    Stop stop = try_directly(certificate, claim, &meter);
    if (!stop && writes_formulas(certificate->style))
      return build_formula(certificate, claim);
    if (stop != STOP_BUDGET)
      return stop;
    derivation_free(&certificate->derivation);
  }
  Stop stop = build_formula(certificate, claim);
  return stop ? stop : derive_by_solver(certificate, &meter, complaint);
}

/* If the checker finds fault with a solution, an engine was wrong: that is STOP_WRONG. */
static Stop prove(Certificate *certificate, Buffer *complaint) {
  Claim claim = {0};
  Buffer line = {0};
  Stop stop = stop_for(restate(&claim, certificate, &line), STOP_WRONG);
  if (!stop)
    stop = prove_claim(certificate, &claim, complaint);
  claim_clear(&claim);
  buffer_free(&line);
  return stop;
}

Stop certificate_make(Certificate *certificate, Buffer *complaint) {
  Puzzle puzzle = certificate->statement->puzzle;
  assert(certificate->statement->verdict == VERDICT_NONE ||
         certificate->statement->verdict == VERDICT_UNIQUE ||
         certificate->statement->verdict == VERDICT_MULTIPLE);
  bool refutes = needs_refutation(certificate->statement);
  if (!is_classic(puzzle) &&
      !(refutes ? print_primitives_and_sums : print_primitives)(&certificate->rules, puzzle))
    return STOP_TOO_LARGE;
  for (size_t i = 0; i < certificate->statement->clues; i++) {
    print_standard_text(&certificate->others, grid_at(certificate->statement->others, i));
    buffer_put(&certificate->others, '\n');
  }
  if (certificate->rules.failed || certificate->others.failed)
    return STOP_MEMORY;
  return refutes ? prove(certificate, complaint) : STOP_NONE;
}

void certificate_free(Certificate *certificate) {
  buffer_free(&certificate->rules);
  buffer_free(&certificate->solutions);
  buffer_free(&certificate->others);
  cnf_clear(&certificate->formula.clauses);
  formula_free(&certificate->formula.numbering);
  derivation_free(&certificate->derivation);
}
