#include "lrat.h"

#include <string.h>

enum { DELETED = -1 };

typedef struct {
  Cnf *cnf;
  int formula_clauses;
  List lemma_numbers; /* in rising order */
  List starts; /* where the literals of each clause and then of each lemma start, or DELETED */
  /* For each literal, the last lemma whose check made it false. A new lemma thus starts with no
   * literal false, and nothing needs clearing. */
  int *false_in;
} Checker;

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* NULL if there never was such a clause. Clauses count from 1. */
static int *start_of(const Checker *checker, int number) {
  List lemmas = checker->lemma_numbers;
  if (number <= checker->formula_clauses)
    return number > 0 ? checker->starts.items + number - 1 : NULL;
  if (!lemmas.size)
    return NULL;
  int place = number - checker->formula_clauses - 1; /* unless the numbers have gaps */
  if (place >= lemmas.size || lemmas.items[place] != number) {
    const int *found = bsearch(&number, lemmas.items, (size_t)lemmas.size, sizeof number, by_value);
    if (!found)
      return NULL;
    place = (int)(found - lemmas.items);
  }
  return checker->starts.items + checker->formula_clauses + place;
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
  List lemmas = checker->lemma_numbers;
  if (number <= (lemmas.size ? lemmas.items[lemmas.size - 1] : checker->formula_clauses))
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
  list_push(&checker->lemma_numbers, number); /* only now, or it could be its own hint */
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
  while (!checker->lemma_numbers.failed && !checker->starts.failed && !literals->failed) {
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

/* Deletions go into a copy of the formula's starts, since the next claim uses its clauses too. */
const char *check_lrat(Scanner *scanner, Cnf *cnf) {
  size_t bytes = (size_t)cnf->clauses * sizeof(int);
  Checker checker = {cnf, cnf->clauses,
                     .starts = {malloc(bytes), cnf->clauses, cnf->clauses, false}};
  int *marks = calloc(2 * (size_t)cnf->variables + 1, sizeof *marks);
  const char *problem = NO_MEMORY;
  if (marks && checker.starts.items) {
    memcpy(checker.starts.items, cnf->starts.items, bytes);
    checker.false_in = marks + cnf->variables;
    problem = follow_lrat(&checker, scanner);
  }
  free(checker.lemma_numbers.items);
  free(checker.starts.items);
  free(marks);
  return problem;
}
