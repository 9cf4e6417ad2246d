#include "verify/refutation.h"

#include "verify/axioms.h"
#include "verify/rup.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
  FILE *file;
  uint64_t line;
  int variables;
  int *clause, size; /* the last one read */
} Scanner;

/* The next character that is no white space and in no comment, left unread. */
static int peek(Scanner *scanner) {
  int next;
  uint64_t line = scanner->line;
  for (bool comment = false; (next = getc_unlocked(scanner->file)) != EOF;) {
    comment = next != '\n' && (comment || next == 'c');
    line += next == '\n';
    if (!comment && !isspace(next))
      break;
  }
  if (next != EOF)
    scanner->line = line;
  return ungetc(next, scanner->file);
}

static bool skip_word(Scanner *scanner, const char *word) {
  if (peek(scanner) != *word)
    return false;
  for (; *word; word++)
    if (getc_unlocked(scanner->file) != *word)
      return false;
  return true;
}

static bool read_number(Scanner *scanner, int *number) {
  bool negative = skip_word(scanner, "-");
  int next, digits = 0;
  for (*number = 0; isdigit(next = getc_unlocked(scanner->file)) && digits < 9; digits++)
    *number = 10 * *number + (next - '0');
  ungetc(next, scanner->file);
  *number = negative ? -*number : *number;
  return digits && (next == EOF || isspace(next));
}

static int by_variable(const void *a, const void *b) {
  return abs(*(const int *)a) - abs(*(const int *)b);
}

static const char *read_clause(Scanner *scanner) {
  scanner->size = 0;
  for (int literal;; scanner->clause[scanner->size++] = literal) {
    if (!read_number(scanner, &literal))
      return "expected a literal, or the 0 that ends a clause";
    if (!literal)
      break;
    if (abs(literal) > scanner->variables || scanner->size == scanner->variables)
      return "a variable that is no digit of a cell, or too many of them";
  }
  qsort(scanner->clause, (size_t)scanner->size, sizeof(int), by_variable);
  for (int i = 1; i < scanner->size; i++)
    if (abs(scanner->clause[i - 1]) == abs(scanner->clause[i]))
      return "a variable twice in one clause";
  return NULL;
}

static const char *check_formula(const Claim *claim, Scanner *scanner, Clauses *clauses) {
  int variables, count;
  bool may_negate = claim->kind == CLAIM_UNIQUE;
  if (!skip_word(scanner, "p cnf") || !read_number(scanner, &variables) ||
      !read_number(scanner, &count) || variables != scanner->variables || count < 0)
    return "expected the line 'p cnf', with one variable for each digit of each cell";
  for (; count; count--) {
    const char *problem = read_clause(scanner);
    if (problem)
      return problem;
    if (may_negate && negates_solution(claim, scanner->clause, scanner->size))
      may_negate = false;
    else if (!is_axiom(claim, scanner->clause, scanner->size))
      return scanner->size == 1
                 ? "a unit clause that is no given or pencil mark of the stated puzzle"
                 : "a clause that is no rule of Sudoku, nor the one negation of the stated "
                   "solution";
    if (!clauses_add(clauses, scanner->clause, scanner->size))
      return "out of memory";
  }
  return peek(scanner) == EOF ? NULL : "more clauses than the line 'p cnf' announces";
}

/* Deletions are read and ignored: keeping a clause that was implied is always sound. */
static const char *check_proof(Scanner *scanner, Clauses *clauses) {
  while (peek(scanner) != EOF) {
    bool deletion = skip_word(scanner, "d");
    const char *problem = read_clause(scanner);
    if (problem)
      return problem;
    if (deletion)
      continue;
    if (!clauses_imply(clauses, scanner->clause, scanner->size))
      return "this lemma does not follow by unit propagation";
    if (!scanner->size)
      return NULL;
    if (!clauses_add(clauses, scanner->clause, scanner->size))
      return "out of memory";
  }
  return "the proof ends without the empty clause";
}

Rejection check_refutation(const Claim *claim, FILE *formula, FILE *proof) {
  int variables = claim->cells * claim->side;
  Scanner scanner = {formula, 1, variables, malloc((size_t)variables * sizeof(int)), 0};
  Clauses *clauses = clauses_new(variables);
  Rejection rejection = {.cause = "out of memory", .out_of_memory = true};
  if (scanner.clause && clauses) {
    rejection.cause = check_formula(claim, &scanner, clauses);
    if (!rejection.cause) {
      scanner.file = proof;
      scanner.line = 1;
      rejection.in_proof = true;
      rejection.cause = check_proof(&scanner, clauses);
    }
    rejection.out_of_memory = clauses_out_of_memory(clauses);
  }
  rejection.line = scanner.line;
  clauses_free(clauses);
  free(scanner.clause);
  return rejection;
}
