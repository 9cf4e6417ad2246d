/* Solving, counting and listing. Each result has been held against its entry's puzzle. */
#pragma once

#include "run/worker.h"

/* None, unique or multiple; with the setting `any`, none or solved. */
Stop solve_entry(Worker *worker, const Entry *entry, Result *result);

/* None, unique or multiple, whatever `any` says: for commands that build on the verdict. */
Stop prove_entry(Worker *worker, const Entry *entry, Result *result);

/* A short cut that saves building a Result. If a single engine is at work, and has already found
 * the entry unique as part of its batch, this is the solution. If it has no cells, ask solve_entry.
 */
Grid solution_at_hand(const Worker *worker, const Entry *entry);

/* Up to the setting `limit`. Without `show`, no time is spent on picking a solution. */
Stop count_entry(Worker *worker, const Entry *entry, bool show, Result *result);

/* The count that comes before a list, and is its cross-check. With `to_the_limit`, the result says
 * whether the list will be complete. */
Stop count_before_listing(Worker *worker, const Entry *entry, bool to_the_limit, Result *result);

/* Visits the solutions, smallest first, and brings that count's result up to date. */
Stop list_entry(Worker *worker, const Entry *entry, Result *result, VisitSolution *visit,
                void *visitor);

/* STOP_CANCELLED if an interrupt left the result unfinished. */
Stop interruption_of(const Result *result);
