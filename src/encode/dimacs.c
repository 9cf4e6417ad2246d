#include "encode/dimacs.h"

#include <inttypes.h>
#include <stdlib.h>

static bool discard(void *receiver, const int *literals, size_t count) {
  (void)receiver, (void)literals, (void)count;
  return true;
}

void dimacs_header(Buffer *text, Formula *formula, unsigned extra_clauses) {
  Shape shape = formula->puzzle.shape;
  Sink counter;
  sink_start(&counter, discard, NULL);
  formula_emit(formula, &counter);
  Encoding encoding = formula->encoding;
  buffer_printf(text, "c options: --box %ux%u --encoding %s --amo %s%s\n", shape.box_height,
                shape.box_width, rules_names[encoding.rules],
                at_most_one_names[encoding.at_most_one],
                encoding.form == FORM_PLAIN ? "" : " --simplify");
  buffer_printf(text,
                "c variable %u(r-1) + %u(c-1) + d, from 1 to %u: row r, column c holds digit d\n",
                shape.cells, shape.side, shape.cells * shape.side);
  if (formula->variables > formula->cell_variables)
    buffer_printf(text, "c variables %d to %d are helpers\n", formula->cell_variables + 1,
                  formula->variables);
  buffer_printf(text, "p cnf %d %" PRIu64 "\n", formula->variables,
                counter.clauses + extra_clauses);
}

bool dimacs_append(void *receiver, const int *literals, size_t count) {
  Buffer *text = receiver;
  for (size_t i = 0; i < count; i++) {
    if (literals[i] < 0)
      buffer_put(text, '-');
    buffer_number(text, (uint64_t)abs(literals[i]));
    buffer_put(text, literals[i] ? ' ' : '\n');
  }
  return !text->failed;
}
