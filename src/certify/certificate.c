/* We do not encode the puzzle here. We write the claim as text, let the checker read that text, and
 * take the formula that the checker builds from it. So the solver refutes the very clauses that its
 * proof will be checked against. To "restate" a part of the claim is to hand it over
 * in this way. */
#include "certify/certificate.h"

#include "certify/drat.h"
#include "certify/rules_text.h"
#include "puzzle/standard_text.h"
#include "verify/claim_formula.h"
#include "verify/fact_reader.h"

static const char *restate_rules(Claim *claim, Buffer *rules) {
  FILE *file = fmemopen((char *)buffer_string(rules), rules->size, "r");
  if (!file)
    return NO_MEMORY;
  uint64_t line = 1;
  const char *problem = read_rules(claim, file, &line);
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

/* If the checker finds fault with a solution, an engine was wrong: that is STOP_WRONG. */
static Stop build_formula(Certificate *certificate) {
  ClaimFormula *formula = &certificate->formula;
  Claim claim = {0};
  Buffer line = {0};
  Stop stop = stop_for(restate(&claim, certificate, &line), STOP_WRONG);
  if (!stop)
    stop = stop_for(build_formula_of(&formula->clauses, &claim), STOP_TOO_LARGE);
  claim_clear(&claim);
  buffer_free(&line);
  formula_prepare(&formula->numbering, TEXTBOOK_ENCODING,
                  classic_puzzle(certificate->statement->puzzle.grid));
  formula->numbering.variables = formula->clauses.variables;
  return stop;
}

static Stop prove(Certificate *certificate, Buffer *complaint) {
  Buffer proof = {0};
  Stop stop = find_proof(&certificate->formula, certificate->style.solver, &certificate->budget,
                         &proof, complaint);
  certificate->derivation.has_all_hints = certificate->style.format == PROOF_LRAT;
  if (!stop)
    stop = derive_from_drat(&certificate->formula.clauses, &proof, certificate->budget.cancel,
                            &certificate->derivation, complaint);
  buffer_free(&proof);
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
  if (certificate->rules.failed)
    return STOP_MEMORY;
  if (!refutes)
    return STOP_NONE;
  Stop stop = build_formula(certificate);
  return stop ? stop : prove(certificate, complaint);
}

void certificate_free(Certificate *certificate) {
  buffer_free(&certificate->rules);
  buffer_free(&certificate->solutions);
  free(certificate->formula.clauses.literals.items);
  formula_free(&certificate->formula.numbering);
  derivation_free(&certificate->derivation);
}
