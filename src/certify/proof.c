#include "certify/proof.h"

#include "sat/outside.h"
#include "sat/pico.h"

static ssize_t append_to_proof(void *proof, const char *text, size_t size) {
  buffer_append(proof, text, size);
  return (ssize_t)size;
}

/* PicoSAT opens with a line "%RUPD32 ..." that DRUP does not have, and may leave out the empty
 * clause. That line becomes a comment. */
static void make_standard(Buffer *proof) {
  buffer_print(proof, "0\n");
  if (!proof->failed && proof->data[0] == '%')
    proof->data[0] = 'c';
}

/* A large formula takes seconds to load, so we look at the clock after each block. */
static Stop load(Solver *solver, List literals, const Meter *meter) {
  Stop stop = STOP_NONE;
  for (int at = 0; at < literals.size && !stop; at += SINK_BLOCK) {
    int size = literals.size - at < SINK_BLOCK ? literals.size - at : SINK_BLOCK;
    stop = meter_poll(meter);
    if (!stop)
      stop = solver->add(solver, literals.items + at, (size_t)size);
  }
  return stop;
}

/* Takes a solver that was just opened, or NULL if that ran out of memory, and closes it. */
static Stop refute(Solver *solver, ClaimFormula *formula, const Meter *meter, Buffer *complaint) {
  if (!solver)
    return STOP_MEMORY;
  bool satisfiable = false;
  Stop stop = solver->restart(solver, &formula->numbering);
  if (!stop)
    stop = load(solver, formula->clauses.literals, meter);
  if (!stop)
    stop = solver->solve(solver, meter, &satisfiable);
  if (solver->complaint)
    buffer_print(complaint, solver->complaint);
  solver->close(solver);
  return !stop && satisfiable ? STOP_WRONG : stop;
}

Stop find_proof(ClaimFormula *formula, const char *command, const Meter *meter, Buffer *proof,
                Buffer *complaint) {
  if (command)
    return refute(outside_open(command, proof), formula, meter, complaint);
  FILE *stream = fopencookie(proof, "w", (cookie_io_functions_t){.write = append_to_proof});
  if (!stream)
    return STOP_MEMORY;
  Stop stop = refute(pico_open((PicoOptions){.proof = stream}), formula, meter, complaint);
  fclose(stream);
  make_standard(proof);
  return !stop && proof->failed ? STOP_MEMORY : stop;
}
