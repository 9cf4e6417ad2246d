#include "certify/proof.h"

#include "sat/feed.h"
#include "sat/pico.h"

/* PicoSAT writes a header line that DRUP does not have, and may go on after the empty clause. */
typedef struct {
  ReceiveText *receive;
  void *receiver;
  bool in_header, at_line_start, complete;
} Filter;

static ssize_t filter_text(void *cookie, const char *text, size_t size) {
  Filter *filter = cookie;
  size_t first = 0, end = 0;
  for (; end < size && !filter->complete; end++) {
    filter->in_header |= filter->at_line_start && text[end] == '%';
    filter->complete = filter->at_line_start && text[end] == '0';
    filter->at_line_start = text[end] == '\n';
    if (filter->in_header)
      first = end + 1;
    filter->in_header &= !filter->at_line_start;
    if (filter->complete)
      break;
  }
  return first >= end || filter->receive(filter->receiver, text + first, end - first)
             ? (ssize_t)size
             : 0;
}

static Stop refute(Solver *solver, Formula *formula, Grid solution, const Budget *budget) {
  Effort effort = {0};
  Meter meter = meter_start(budget, &effort);
  Feed feed;
  bool satisfiable = false;
  Stop stop = feed_formula(&feed, solver, formula, &meter);
  if (!stop && solution.cells)
    stop = feed_forbidden(&feed, formula, solution);
  if (!stop)
    stop = solver->solve(solver, &meter, &satisfiable);
  return !stop && satisfiable ? STOP_WRONG : stop;
}

Stop write_proof(Formula *formula, Grid solution, const Budget *budget, ReceiveText *receive,
                 void *receiver) {
  Filter filter = {receive, receiver, .at_line_start = true};
  FILE *stream = fopencookie(&filter, "w", (cookie_io_functions_t){.write = filter_text});
  if (!stream)
    return STOP_MEMORY;
  Solver *solver = pico_open((PicoOptions){.proof = stream});
  Stop stop = solver ? refute(solver, formula, solution, budget) : STOP_MEMORY;
  if (solver)
    solver->close(solver);
  bool written = !ferror(stream);
  written = !fclose(stream) && written;
  if (!stop && !(written && receive(receiver, "0\n", 2)))
    return STOP_CANCELLED;
  return stop;
}
