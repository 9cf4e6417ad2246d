#include "encode/dimacs.h"

#include "puzzle/standard_text.h"

#include <inttypes.h>
#include <stdlib.h>

/* lrat-check cannot skip a comment line of more than 1,024 characters. */
enum { SYMBOLS_PER_COMMENT = 1000 };

static bool discard(void *receiver, const int *literals, size_t count) {
  (void)receiver, (void)literals, (void)count;
  return true;
}

uint64_t count_clauses(Formula *formula, Commentary *commentary) {
  Sink counter;
  sink_start(&counter, discard, NULL);
  counter.commentary = commentary;
  formula_emit(formula, &counter);
  return counter.clauses;
}

static void print_puzzle_comment(Buffer *text, Grid puzzle) {
  Buffer symbols = {0};
  print_standard_text(&symbols, puzzle);
  const char *whole = buffer_string(&symbols);
  text->failed |= symbols.failed;
  for (size_t at = 0; at < symbols.size && !text->failed; at += SYMBOLS_PER_COMMENT)
    buffer_printf(text, "c puzzle: %.*s\n", SYMBOLS_PER_COMMENT, whole + at);
  buffer_free(&symbols);
}

static void print_variable_map(Buffer *text, const Formula *formula) {
  Shape shape = formula->units.shape;
  Encoding encoding = formula->encoding;
  buffer_print(text, "c options:");
  if (is_classic_shape(shape))
    buffer_printf(text, " --box %ux%u", shape.box_height, shape.box_width);
  buffer_printf(text, " --encoding %s --amo %s%s\n", scheme_names[encoding.scheme],
                at_most_one_names[encoding.at_most_one],
                encoding.form == FORM_PLAIN ? "" : " --simplify");
  if (!is_classic_shape(shape)) {
    buffer_printf(text,
                  "c variable %u(i-1) + d, from 1 to %d: the i-th cell holds the d-th digit\n",
                  shape.side, formula->cell_variables);
    return;
  }
  buffer_printf(text,
                "c variable %u(r-1) + %u(c-1) + d, from 1 to %d: row r, column c holds digit d\n",
                shape.cells, shape.side, formula->cell_variables);
}

void dimacs_header(Buffer *text, const Formula *formula, uint64_t clauses) {
  print_puzzle_comment(text, formula->puzzle.grid);
  size_t rules = formula->puzzle.rules.count;
  if (rules)
    buffer_printf(text, "c rules: a variant with %zu rule%s, which the clauses include%s\n", rules,
                  rules == 1 ? "" : "s", has_boxes(formula->puzzle) ? "" : "; it has no boxes");
  if (formula->encoding.form == FORM_TUNED)
    buffer_print(text, "c variables: the open candidates, in row-major order\n");
  else
    print_variable_map(text, formula);
  if (formula->variables > formula->cell_variables)
    buffer_printf(text, "c variables %d to %d are helpers\n", formula->cell_variables + 1,
                  formula->variables);
  buffer_printf(text, "p cnf %d %" PRIu64 "\n", formula->variables, clauses);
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
