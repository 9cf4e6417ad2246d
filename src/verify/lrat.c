#include "lrat.h"

enum { DELETED = -1 };

typedef struct {
  Cnf *cnf;
  List clause_numbers; /* in rising order */
  List starts;         /* where the literals of each start, or DELETED */
  /* For each literal, the last lemma whose check made it false. A new lemma thus starts with no
   * literal false, and nothing needs clearing. */
  int *false_in;
} Checker;

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* NULL if there never was such a clause. */
static int *start_of(const Checker *checker, int number) {
  List numbers = checker->clause_numbers;
  if (number > 0 && number < numbers.size &&
      numbers.items[number] == number) /* the usual case: no gaps */
    return checker->starts.items + number;
  const int *found = bsearch(&number, numbers.items, (size_t)numbers.size, sizeof number, by_value);
  return found ? checker->starts.items + (found - numbers.items) : NULL;
}

/* The lemma's literals have been made false. Each hint must have just one literal that is not
 * false, which then becomes true, until a hint has none: that is the conflict. */
static const char *follow_hints(Checker *checker, int lemma, List hints) {
  assert(lemma > 0); /* in a lemma numbered 0, every literal would count as false */
  for (int i = 0; i < hints.size; i++) {
    if (hints.items[i] < 0)
      return "a negative hint, as in a RAT step; only RUP steps are checked";
    const int *start = start_of(checker, hints.items[i]);
    if (!start || *start == DELETED)
      return "a hint that names no clause, or a deleted one";
    int open = 0;
    for (const int *literal = checker->cnf->literals.items + *start; *literal; literal++) {
      if (checker->false_in[*literal] == lemma)
        continue;
      if (open && open != *literal)
        return "a hint that is neither a unit nor a conflict";
      open = *literal;
    }
    if (!open)
      return NULL;
    checker->false_in[-open] = lemma;
  }
  return "the hints end without a conflict";
}

static const char *add_lemma(Checker *checker, Scanner *scanner, int number) {
  if (number <= checker->clause_numbers.items[checker->clause_numbers.size - 1])
    return "a lemma's number must be above all earlier ones";
  Cnf *cnf = checker->cnf;
  int start = cnf->literals.size;
  const char *problem = scan_lemma(scanner, cnf->variables);
  for (int i = 0; !problem && i < scanner->numbers.size; i++) {
    checker->false_in[scanner->numbers.items[i]] = number;
    cnf_put(cnf, scanner->numbers.items[i]);
  }
  cnf_put(cnf, 0);
  problem = problem ? problem : scan_list(scanner);
  problem = problem ? problem : follow_hints(checker, number, scanner->numbers);
  list_push(&checker->clause_numbers, number); /* only now, or it could be its own hint */
  list_push(&checker->starts, start);
  return problem;
}

static const char *delete_clauses(const Checker *checker, Scanner *scanner) {
  const char *problem = scan_list(scanner);
  for (int i = 0; !problem && i < scanner->numbers.size; i++) {
    int *start = start_of(checker, scanner->numbers.items[i]);
    if (start)
      *start = DELETED;
  }
  return problem;
}

static const char *follow_lrat(Checker *checker, Scanner *scanner) {
  const List *literals = &checker->cnf->literals;
  while (!checker->clause_numbers.failed && !checker->starts.failed && !literals->failed) {
    int number, before = literals->size;
    if (scan_is_over(scanner))
      return "the proof ends without the empty clause";
    if (!scan_number(scanner, &number))
      return "expected the number of a lemma";
    const char *problem = scan_word(scanner, "d") ? delete_clauses(checker, scanner)
                                                  : add_lemma(checker, scanner, number);
    bool is_empty = literals->size == before + 1 && !literals->failed;
    if (problem || is_empty)
      return problem;
  }
  return NO_MEMORY;
}

const char *check_lrat(Scanner *scanner, Cnf *cnf) {
  int *marks = calloc(2 * (size_t)cnf->variables + 1, sizeof *marks);
  if (!marks)
    return NO_MEMORY;
  Checker checker = {.cnf = cnf, .false_in = marks + cnf->variables};
  list_push(&checker.clause_numbers, 0); /* clauses count from 1 */
  list_push(&checker.starts, DELETED);
  for (int i = 0; i < cnf->literals.size; i++)
    if (i == 0 || cnf->literals.items[i - 1] == 0) {
      list_push(&checker.clause_numbers, checker.clause_numbers.size);
      list_push(&checker.starts, i);
    }
  const char *problem = follow_lrat(&checker, scanner);
  free(checker.clause_numbers.items);
  free(checker.starts.items);
  free(marks);
  return problem;
}
