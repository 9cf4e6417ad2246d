/* explain: why a puzzle has no solution or several, and what would mend it. */
#include "commands/explain.h"
#include "commands/common/verdicts.h"
#include "puzzle/breach.h"
#include "read/rule_switches.h"
#include "run/show.h"

/* Beyond this, the exact number of solutions does not help anybody to mend a puzzle. */
enum { USUAL_LIMIT = 1000 };

typedef struct {
  Oracle oracle;
  Explanation explanation;
  Chunk switched;
} Explainer;

static void free_explainer(void *memory) {
  Explainer *explainer = memory;
  oracle_free(&explainer->oracle);
  chunk_free(&explainer->switched);
  explanation_free(&explainer->explanation);
}

/* Would one of the rules of --rules, such as diagonal, make the puzzle unique? Most givens break
 * each of those rules at once, and then no engine is asked. */
static Stop try_switches(Explainer *explainer, const Comparer *comparer, Explained *explained) {
  Oracle *oracle = &explainer->oracle;
  Grid givens = explained->puzzle.grid;
  for (unsigned i = 0; switch_names[i]; i++) {
    Puzzle variant = {givens, switched_rules(&explainer->switched, givens.shape, 1U << i)};
    Breach breach;
    if (explainer->switched.out_of_memory)
      return STOP_MEMORY;
    if (is_classic(variant) || find_breach(variant, &breach))
      continue;
    oracle_start(oracle, comparer, variant);
    oracle_ration(oracle, UNLIMITED);
    if (oracle_count(oracle, givens, 2) == 1)
      explained->unique_under |= 1U << i;
    if (ends_the_run(oracle->stop))
      return oracle->stop;
    explainer->explanation.cut_short |= oracle->cut_short || oracle->stop;
  }
  return STOP_NONE;
}

Stop explain_entry(Worker *worker, const Entry *entry, Explained *explained) {
  static const ScratchKind kind = {sizeof(Explainer), free_explainer};
  uint64_t limit = limit_of(worker->settings, USUAL_LIMIT);
  *explained =
      (Explained){puzzle_of(worker, entry), entry->symbols, .limit = limit < 2 ? 2 : limit};
  Explainer *explainer = worker_scratch(worker, &kind);
  Stop stop = explainer ? prove_entry(worker, entry, &explained->result) : STOP_MEMORY;
  if (stop || !explained->result.answered_by)
    return stop;
  oracle_start(&explainer->oracle, &worker->comparer, explained->puzzle);
  explain(&explainer->oracle, explained->puzzle, &explained->result, explained->limit,
          &explainer->explanation);
  explained->stop = explainer->oracle.stop;
  if (!explained->stop && is_classic(explained->puzzle) &&
      explained->result.verdict == VERDICT_MULTIPLE)
    explained->stop = try_switches(explainer, &worker->comparer, explained);
  if (!explained->stop)
    explained->explanation = &explainer->explanation;
  return ends_the_run(explained->stop) ? explained->stop : STOP_NONE;
}

static const NoteKind note_unexplained = {TONE_WARNING, "puzzles without an explanation"};

static void print_explained(Page *page, const Entry *entry, const void *result) {
  const Explained *explained = result;
  page_begin_result(page, true);
  if (explained->explanation)
    print_explanation(&page->out, explained, page->settings->colour);
  else
    buffer_printf(&page->out, "%s\n", verdict_names[explained->result.verdict]);
  if (explained->explanation && page->settings->terminal)
    print_candidates_table(&page->out, explained);
  note_caveats(page, entry, &explained->result);
}

static void explain_one(Page *page, const Entry *entry) {
  Explained explained;
  if (page_stopped(page, explain_entry(page->worker, entry, &explained)))
    return;
  if (explained.stop) {
    page_note(page, &note_unexplained, entry, "no explanation: the search %s",
              stop_phrase(explained.stop));
    raise_status(&page->tally.status, STATUS_UNKNOWN);
  }
  tally_result(page, entry, &explained.result);
  page_print(page, entry, &explained);
}

static const Option options[] = {
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "Count up to N solutions. Default 1000; 0 for no limit", .changes_answer = true},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle, and again for its explanation",
     .changes_answer = true},
    {0},
};

const Command explain_command = {
    .name = "explain",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Say why a puzzle has no solution, or several",
    .description =
        "Finds out why a puzzle is not unique. It draws the grid with the suspect cells in "
        "<angles>, and names the likely cause: a typo, a digit that slipped by one cell, or a "
        "missing clue. For a unique puzzle, it names the givens that are not needed.",
    .examples = "satdoku generate --seed 1 | sed s/5/6/ | satdoku explain\n"
                "satdoku explain --format jsonl 1.....2..3......\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_RECORDS,
    .plan = {.uses_engines = true},
    .work = explain_one,
    .record = record_explanation,
    .text = print_explained,
};
