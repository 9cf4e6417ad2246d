#include "report/entrants.h"

#include "bench/contestant.h"

size_t list_engines(const BenchRun *run, const Row *rows[MAX_CONTESTANTS]) {
  size_t count = 0;
  for (size_t i = row_count(run); i--;) {
    const Row *row = row_at(run, i);
    assert(row->entrant < MAX_CONTESTANTS);
    rows[row->entrant] = row;
    count = row->entrant < count ? count : row->entrant + 1;
  }
  return count;
}

bool is_users_engine(const BenchRun *run, const Row *row) {
  if (row->family == FAMILY_SAT)
    return names_outside_solver(text_of(run, row->engine));
  return row->family != FAMILY_BACKTRACKING;
}

static void describe_formula(Buffer *text, Encoding encoding) {
  if (encoding.form == FORM_TUNED) {
    buffer_print(text, "only the clauses that are left after satdoku has simplified the puzzle");
    return;
  }
  buffer_printf(text, "the %s %s encoding, with %s at-most-one clauses",
                encoding.form == FORM_PLAIN ? "full" : "simplified", scheme_names[encoding.scheme],
                at_most_one_names[encoding.at_most_one]);
}

static void describe_sat(Buffer *text, const BenchRun *run, const Row *row) {
  const char *name = text_of(run, row->engine);
  if (names_outside_solver(name))
    buffer_printf(text, "An outside SAT solver (%s), started for each call",
                  text_of(run, row->definition));
  else if (!strncmp(name, "ipasir", strlen("ipasir")))
    buffer_print(text, "The SAT solver that was linked in through IPASIR");
  else
    buffer_printf(text, "The SAT solver PicoSAT %s", text_of(run, row->picosat));
  buffer_print(text, ". It gets ");
  describe_formula(text, setup_in_name(name).encoding);
  buffer_put(text, '.');
}

void describe_engine(Buffer *text, const BenchRun *run, const Row *row) {
  const char *definition = text_of(run, row->definition);
  if (row->family == FAMILY_SAT)
    describe_sat(text, run, row);
  else if (row->family == FAMILY_NATIVE)
    buffer_printf(text, "A function in a shared library (%s), called within satdoku.", definition);
  else if (row->family == FAMILY_PROGRAM)
    buffer_printf(text, "A program (%s), started anew for each puzzle.", definition);
  else if (!strcmp(text_of(run, row->engine), "naive"))
    buffer_print(text, "Textbook backtracking: it tries the digits in order, row by row.");
  else
    buffer_print(text, "satdoku's backtracker, which propagates after each guess: in SIMD lanes on "
                       "a classic 9×9, and elsewhere by a failure-weighted search.");
}
