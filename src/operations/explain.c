#include "operations/explain.h"

#include "puzzle/breach.h"
#include "read/rule_switches.h"

/* A person needs "thousands" no more exactly than this. */
enum { USUAL_LIMIT = 1000 };

typedef struct {
  Oracle oracle;
  Explanation explanation;
  Chunk switched;
} Scratch;

static void free_scratch(void *memory) {
  Scratch *scratch = memory;
  oracle_free(&scratch->oracle);
  chunk_free(&scratch->switched);
  explanation_free(&scratch->explanation);
}

/* The givens of most classic puzzles break each of these rules, and then no engine is asked. */
static Stop try_switches(Scratch *scratch, const Comparer *comparer, Explained *explained) {
  Oracle *oracle = &scratch->oracle;
  Grid givens = explained->puzzle.grid;
  for (unsigned i = 0; switch_names[i]; i++) {
    Puzzle variant = {givens, switched_rules(&scratch->switched, givens.shape, 1U << i)};
    Breach breach;
    if (scratch->switched.out_of_memory)
      return STOP_MEMORY;
    if (is_classic(variant) || find_breach(variant, &breach))
      continue;
    oracle_start(oracle, comparer, variant);
    oracle_ration(oracle, UNLIMITED);
    if (oracle_count(oracle, givens, 2) == 1)
      explained->unique_under |= 1U << i;
    if (ends_the_run(oracle->stop))
      return oracle->stop;
    scratch->explanation.cut_short |= oracle->cut_short || oracle->stop;
  }
  return STOP_NONE;
}

Stop explain_entry(Worker *worker, const Entry *entry, Explained *explained) {
  static const ScratchKind kind = {sizeof(Scratch), free_scratch};
  uint64_t limit = limit_of(worker->settings, USUAL_LIMIT);
  *explained =
      (Explained){puzzle_of(worker, entry), entry->symbols, .limit = limit < 2 ? 2 : limit};
  Scratch *scratch = worker_scratch(worker, &kind);
  Stop stop = scratch ? prove_entry(worker, entry, &explained->result) : STOP_MEMORY;
  if (stop || !explained->result.answered_by)
    return stop;
  oracle_start(&scratch->oracle, &worker->comparer, explained->puzzle);
  explain(&scratch->oracle, explained->puzzle, &explained->result, explained->limit,
          &scratch->explanation);
  explained->stop = scratch->oracle.stop;
  if (!explained->stop && is_classic(explained->puzzle) &&
      explained->result.verdict == VERDICT_MULTIPLE)
    explained->stop = try_switches(scratch, &worker->comparer, explained);
  if (!explained->stop)
    explained->explanation = &scratch->explanation;
  return ends_the_run(explained->stop) ? explained->stop : STOP_NONE;
}
