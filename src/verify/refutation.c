#include "refutation.h"

#include "axioms.h"
#include "rup.h"

static int by_variable(const void *a, const void *b) {
  return abs(*(const int *)a) - abs(*(const int *)b);
}

static const char *read_sorted_clause(Scanner *scanner, int variables) {
  const char *problem = scan_list(scanner);
  List clause = scanner->numbers;
  if (problem || clause.size == 0)
    return problem;
  qsort(clause.items, (size_t)clause.size, sizeof(int), by_variable);
  if (abs(clause.items[clause.size - 1]) > variables || clause.size > variables)
    return "a variable that is no digit of a cell, or too many of them";
  for (int i = 1; i < clause.size; i++)
    if (abs(clause.items[i - 1]) == abs(clause.items[i]))
      return "a variable twice in one clause";
  return NULL;
}

/* Reads the line "p cnf". Returns its number of clauses, or -1 unless it has so many variables. */
static int read_header(Scanner *scanner, int variables) {
  int stated, count;
  bool whole =
      scan_word(scanner, "p cnf") && scan_number(scanner, &stated) && scan_number(scanner, &count);
  return whole && stated == variables ? count : -1;
}

static const char *expect_end(Scanner *scanner) {
  if (!scan_is_over(scanner))
    return "more clauses than the line 'p cnf' announces";
  return NULL;
}

const char *read_axioms(Scanner *scanner, const Claim *claim, Cnf *cnf) {
  cnf_clear(cnf);
  cnf->variables = claim->cells * claim->side;
  int count = read_header(scanner, cnf->variables);
  if (count < 0)
    return "expected the line 'p cnf', with one variable for each digit of each cell";
  bool may_negate = claim->kind == CLAIM_UNIQUE;
  while (cnf->clauses < count) {
    const char *problem = read_sorted_clause(scanner, cnf->variables);
    if (problem)
      return problem;
    List clause = scanner->numbers;
    if (may_negate && negates_solution(claim, clause.items, clause.size))
      may_negate = false;
    else if (clause.size == 1 && !is_axiom(claim, clause.items, 1))
      return "a unit clause that is no given or pencil mark of the stated puzzle";
    else if (!is_axiom(claim, clause.items, clause.size))
      return "a clause that is no rule of Sudoku, nor the one negation of the stated solution";
    for (int i = 0; i < clause.size; i++)
      cnf_put(cnf, clause.items[i]);
    cnf_put(cnf, 0);
  }
  return cnf->literals.failed ? NO_MEMORY : expect_end(scanner);
}

const char *compare_formula(Scanner *scanner, const Cnf *cnf) {
  if (read_header(scanner, cnf->variables) != cnf->clauses)
    return "expected the line 'p cnf', with the size of the formula that the claim gives";
  for (int i = 0, literal; i < cnf->literals.size; i++)
    if (!scan_number(scanner, &literal) || literal != cnf->literals.items[i])
      return "this is not the clause that the stated puzzle, rules and solutions give";
  return expect_end(scanner);
}

static const char *follow_drup(Scanner *scanner, Clauses *clauses, int variables) {
  while (!scan_is_over(scanner)) {
    bool deletion = scan_word(scanner, "d");
    const char *problem = scan_lemma(scanner, variables);
    if (problem)
      return problem;
    List lemma = scanner->numbers;
    if (deletion)
      clauses_delete(clauses, lemma.items, lemma.size);
    else if (!clauses_imply(clauses, lemma.items, lemma.size))
      return "this lemma does not follow by unit propagation, and RAT steps are not checked";
    else if (lemma.size == 0)
      return NULL;
    else
      clauses_add(clauses, lemma.items, lemma.size);
  }
  return "the proof ends without the empty clause";
}

const char *check_drup(Scanner *scanner, const Cnf *cnf) {
  Clauses *clauses = clauses_new(cnf->variables);
  if (!clauses)
    return NO_MEMORY;
  const int *literals = cnf->literals.items;
  /* The unit clauses go first. They satisfy most of the others, which then need not be stored. */
  for (int end = 1; end < cnf->literals.size; end++)
    if (literals[end - 1] && !literals[end] && (end == 1 || !literals[end - 2]))
      clauses_add(clauses, literals + end - 1, 1);
  for (int start = 0, end = 0; end < cnf->literals.size; end++)
    if (literals[end] == 0) {
      clauses_add(clauses, literals + start, end - start);
      start = end + 1;
    }
  const char *problem = follow_drup(scanner, clauses, cnf->variables);
  if (clauses_out_of_memory(clauses))
    problem = NO_MEMORY;
  clauses_free(clauses);
  return problem;
}
