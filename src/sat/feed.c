#include "sat/feed.h"

/* Also the place to notice a deadline: a large formula takes seconds to load, and a run of short
 * calls never reaches the solver's own poll. */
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
  formula_forbid(formula, solution, &feed->sink);
  return feed->refusal;
}
