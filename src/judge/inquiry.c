#include "judge/inquiry.h"

#include "sat/pico.h"

enum { HARD_QUESTIONS_IN_A_BUDGET = 10 };

void inquiry_new_series(Inquiry *inquiry) {
  inquiry->spent = 0;
  inquiry->undecided = false;
}

void inquiry_load(Inquiry *inquiry, const Cnf *cnf, Shape shape) {
  int cell_variables = (int)(shape.cells * shape.side);
  if (!inquiry->solver)
    inquiry->solver = pico_open((PicoOptions){0});
  Solver *solver = inquiry->solver;
  inquiry_new_series(inquiry);
  inquiry->stop = solver && !cnf_failed(cnf) ? STOP_NONE : STOP_MEMORY;
  if (!inquiry->stop)
    inquiry->stop =
        pico_start(solver, cnf->variables > cell_variables ? cnf->variables : cell_variables);
  if (!inquiry->stop)
    inquiry->stop = solver->add(solver, cnf->literals.items, cnf->literals.size);
}

void inquiry_free(Inquiry *inquiry) {
  if (inquiry->solver)
    inquiry->solver->close(inquiry->solver);
  RELEASE(inquiry->assumed);
}

/* With the budget gone, a question is still asked: propagation settles most of them. */
static bool has_model(Inquiry *inquiry) {
  uint64_t left = inquiry->budget > inquiry->spent ? inquiry->budget - inquiry->spent : 0;
  uint64_t share = inquiry->budget / HARD_QUESTIONS_IN_A_BUDGET;
  Budget budget = {.steps = left < share ? left : share, .cancel = inquiry->cancel};
  Effort effort = {0};
  Meter meter = {&budget, &effort, 0};
  bool satisfiable = false;
  Stop stop = inquiry->assumed.failed ? STOP_MEMORY : inquiry->stop;
  if (!stop)
    stop = meter_poll(&meter);
  if (!stop)
    stop = pico_solve_assuming(inquiry->solver, inquiry->assumed.items, inquiry->assumed.size,
                               &meter, &satisfiable);
  CLEAR(inquiry->assumed);
  inquiry->spent += effort.steps;
  inquiry->undecided |= stop == STOP_BUDGET;
  inquiry->stop = stop == STOP_BUDGET ? STOP_NONE : stop;
  return !stop && satisfiable;
}

bool has_model_of(Inquiry *inquiry, Grid grid) {
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    for (unsigned digit = 0; digit < grid.shape.side; digit++) {
      int variable = plain_variable(grid.shape, cell, digit);
      PUSH(inquiry->assumed, grid_get(grid, cell) & digit_bit(digit) ? variable : -variable);
    }
  return has_model(inquiry);
}

bool has_model_against(Inquiry *inquiry, const int *clause) {
  for (; *clause; clause++)
    PUSH(inquiry->assumed, -*clause);
  return has_model(inquiry);
}

void read_model(const Inquiry *inquiry, Grid grid) {
  assert(!inquiry->stop);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digits = 0;
    for (unsigned digit = 0; digit < grid.shape.side; digit++)
      if (inquiry->solver->holds(inquiry->solver, plain_variable(grid.shape, cell, digit)))
        digits |= digit_bit(digit);
    grid_set(grid, cell, digits);
  }
}
