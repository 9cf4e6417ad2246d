/* Has one engine answer and the other confirm, and checks every grid by the rules.
 *
 * SAT leads, except in counts, where it would take far too long. The lead answers unless it gives
 * up, or the other overtakes it in the rounds. */
#pragma once

#include "compare/order.h"
#include "compare/pair.h"
#include "compare/result.h"

/* The most solutions that a count or a list goes to, unless --limit says otherwise. */
enum { DEFAULT_LIMIT = 1000000 };

typedef struct {
  Engine *engine; /* may be NULL for one of the two */
  Budget budget;
  ARRAY(Outcome) outcome_storage;
  Buffer solution_storage;
  Batch batch;
} Party;

/* Lets a person see an answer while the engines are still at work on it. If confirming an answer or
 * finding the smallest solution takes a while, `show` gets the result so far, which is audited
 * against `puzzle`. It is called again from time to time until it returns true. Only a run of one
 * puzzle has a preview. */
typedef struct {
  bool (*show)(void *viewer, const Result *so_far); /* NULL for no preview */
  void *viewer;
  Puzzle puzzle;
} Preview;

/* Set the first group, and zero the rest. It owns the engines from then on. */
typedef struct {
  Party sat, backtrack;
  bool takes_turns;       /* there are two engines, and both can pause */
  bool require_confirmed; /* the second has no budget but its own */
  Crew *crew;             /* may be NULL */
  Activity *activity;     /* may be NULL */
  Preview preview;        /* may be set anew for each run */

  Party *lead, *other;
  const Party *answering; /* the one whose answer a preview shows */
  ARRAY(bool) overtaken;  /* for each puzzle, whether the other answered before the lead */
  Pair pair;
  Goal goal;
  Task task;
  Ordering ordering;
  Buffer listed;
} Comparer;

void comparer_close(Comparer *comparer);

/* Returns false if memory ran out. */
bool comparer_run(Comparer *comparer, Goal goal, Puzzle puzzles, size_t count);

/* The result for one puzzle of the last run, valid until the next run. It is audited against
 * `shown`, the puzzle that will be printed with it. The caller should take that from its own entry
 * and not from the batch, so that the audit notices a mix-up. */
void comparer_result(const Comparer *comparer, size_t index, Puzzle shown, Result *result);

/* A shortcut for the commonest result: one engine worked alone, and found the puzzle unique. Then
 * there is nothing to judge, and this is the solution, checked against `shown`. Else no cells. */
Grid comparer_lone_solution(const Comparer *comparer, size_t index, Puzzle shown);

/* Before solutions are listed, both engines count them, and that is the list's cross-check. The
 * count stops after CONFIRMED_SOLUTIONS, or with `to_the_limit` once it shows whether the list will
 * be complete. */
Goal goal_before_listing(uint64_t limit, bool to_the_limit);

/* Visits up to `limit` solutions, smallest first, of a puzzle that the last run counted. `result`
 * comes from that count. Before the first visit it says whether the list is expected to be
 * complete. At the end it has the number visited and whether that was all, or else the failure. */
void comparer_list(Comparer *comparer, Puzzle puzzle, uint64_t limit, Result *result,
                   VisitSolution *visit, void *visitor);

/* The task of one party, without a limit on its ticks. */
Task party_task(const Comparer *comparer, const Party *party);

/* How many ticks a party gets to confirm what took the other so much effort. May be UNLIMITED. */
uint64_t ticks_to_confirm(const Comparer *comparer, const Party *party, Effort answering);

/* NULL if there is only one engine. */
Party *other_party(Comparer *comparer, const Party *party);

/* What a party orders solutions with: its engine, with the other's help where that is allowed. */
Engine *helped_engine(Comparer *comparer, const Party *party);

/* NULL without an activity. */
Gauge *gauge_of(const Comparer *comparer, const Party *party, Activity *activity);
