#include "cnf.h"

void cnf_put(Cnf *cnf, int literal) {
  cnf->work++;
  cnf->satisfied |= literal == CNF_TRUE;
  if (literal != CNF_FALSE)
    list_push(&cnf->literals, literal);
  if (literal != 0)
    return;
  if (cnf->satisfied) {
    cnf->literals.size = cnf->finished;
  } else {
    cnf->clauses++;
    list_push(&cnf->starts, cnf->finished);
    cnf->literals.failed |= cnf->starts.failed;
  }
  cnf->finished = cnf->literals.size;
  cnf->satisfied = false;
}

void cnf_cut(Cnf *cnf, int clauses) {
  assert(clauses <= cnf->clauses);
  if (clauses < cnf->clauses)
    cnf->finished = cnf->starts.items[clauses];
  cnf->literals.size = cnf->finished;
  cnf->clauses = cnf->starts.size = clauses;
  cnf->satisfied = false;
  cnf->work = 0;
}

void cnf_clear(Cnf *cnf) {
  free(cnf->literals.items);
  free(cnf->starts.items);
  *cnf = (Cnf){0};
}

void cnf_ternary(Cnf *cnf, int a, int b, int c) {
  cnf_put(cnf, a);
  cnf_put(cnf, b);
  cnf_put(cnf, c);
  cnf_put(cnf, 0);
}

void cnf_exactly_one(Cnf *cnf, const int *literals, int size) {
  for (int i = 0; i < size; i++)
    cnf_put(cnf, literals[i]);
  cnf_put(cnf, 0);
  for (int i = 0; i < size; i++)
    for (int j = i + 1; j < size; j++)
      cnf_binary(cnf, -literals[i], -literals[j]);
}
