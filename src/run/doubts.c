#include "run/doubts.h"

static Stop find_verdict(Puzzle puzzle, const Settings *settings, Verdict *verdict) {
  Setup setup = setup_of(settings);
  setup.engine = setup.engine == ENGINE_SAT ? ENGINE_SAT : ENGINE_BACKTRACK;
  Comparer comparer;
  Stop stop = STOP_MEMORY;
  if (comparer_open(&comparer, &setup) &&
      comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_NOTHING, 0}, puzzle, 1)) {
    Result result;
    comparer_result(&comparer, 0, puzzle, &result);
    *verdict = result.verdict;
    stop = stopped_by(&result, STOP_MEMORY) ? STOP_MEMORY : STOP_NONE;
  }
  comparer_close(&comparer);
  return is_cancelled(settings->cancel) ? STOP_CANCELLED : stop;
}

static const char *describe(Verdict verdict, bool contradicts_solution) {
  if (verdict == VERDICT_UNIQUE)
    return contradicts_solution ? "unique, but with another solution than the file stores" : NULL;
  if (verdict == VERDICT_NONE)
    return "none";
  return verdict == VERDICT_MULTIPLE ? "multiple" : "unknown within the limits";
}

Stop weigh_doubt(const Chunk *chunk, const Entry *entry, const Settings *settings,
                 Buffer *refusal) {
  assert(is_in_doubt(entry, settings));
  Verdict verdict = VERDICT_UNKNOWN;
  Stop stop = find_verdict(chunk_puzzle(chunk, entry), settings, &verdict);
  const char *without = describe(verdict, entry->contradicts_solution);
  if (without)
    buffer_printf(refusal,
                  "this may be a rule, and was not read: %s. Without it the verdict is %s. Add the "
                  "rule as a line of ISS text, such as .Renban~R1C1~R1C2~R1C3, below the link or "
                  "the grid (in JSON, under \"iss\"), or give --as-read to take it as it was read",
                  chunk_text(chunk, entry->unread), without);
  return refusal->failed ? STOP_MEMORY : stop;
}

void refuse_doubtful(Chunk *chunk, const void *settings) {
  Buffer refusal = {0};
  for (size_t i = 0; i < chunk_size(chunk) && !chunk->out_of_memory; i++) {
    Entry *entry = chunk_entry(chunk, i);
    if (!is_in_doubt(entry, settings))
      continue;
    refusal.size = 0;
    Stop stop = weigh_doubt(chunk, entry, settings, &refusal);
    chunk->out_of_memory |= stop == STOP_MEMORY;
    if (stop == STOP_CANCELLED)
      chunk->entries.size = i * sizeof *entry;
    else if (refusal.size)
      chunk_refuse(chunk, entry, buffer_string(&refusal));
  }
  buffer_free(&refusal);
}
