#include "sat/feed.h"

/* Passes a block of literals to the solver, and also checks for a timeout or Ctrl-C. The solver's
 * own check is not enough: it does not run while a large formula loads, or within a short search.
 */
static bool pass_on(void *receiver, const int *literals, size_t count) {
  Feed *feed = receiver;
  feed->refusal = meter_poll(feed->meter);
  double started = now();
  if (!feed->refusal)
    feed->refusal = feed->solver->add(feed->solver, literals, count);
  feed->seconds += now() - started;
  return !feed->refusal;
}

Stop feed_formula(Feed *feed, Solver *solver, Formula *formula, const Meter *meter) {
  feed->solver = solver;
  feed->meter = meter;
  double started = now();
  feed->refusal = solver->restart(solver, formula);
  feed->seconds = now() - started;
  sink_start(&feed->sink, pass_on, feed);
  if (!feed->refusal)
    formula_emit(formula, &feed->sink);
  return feed->refusal;
}

Stop feed_forbidden(Feed *feed, const Formula *formula, Grid solution) {
  assert(!feed->refusal && !feed->sink.size); /* the solver has the whole formula */
  formula_forbid(formula, solution, &feed->sink);
  return feed->refusal;
}
