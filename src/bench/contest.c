#include "bench/contest.h"

#include "base/threads/pipeline.h"
#include "run/read_back.h"
#include "sat/pico.h"

#include <inttypes.h>

typedef struct {
  const Selection *selection;
  Terms terms;
  BenchRun *run;
  Row model; /* what all rows have in common */
  Text engines[MAX_CONTESTANTS], verdicts[VERDICTS + 1];
  size_t next, batch_size;
  Buffer scratch;
} Contest;

/* One batch, as a thread works on it. */
typedef struct {
  size_t first;
  Timings timings;
  ARRAY(Row) rows;
  ARRAY(Verdict) verdicts;
  Stop stop;
} Heat;

static void print_processor(Buffer *text) {
  char line[256];
  FILE *file = fopen("/proc/cpuinfo", "re");
  while (file && !text->size && fgets(line, sizeof line, file))
    if (!strncmp(line, "model name", 10) && strchr(line, ':'))
      buffer_printf(text, "%.*s", (int)strcspn(strchr(line, ':') + 2, "\n"), strchr(line, ':') + 2);
  if (file)
    fclose(file);
  if (!text->size)
    buffer_print(text, "unknown");
}

static Text take_scratch(Contest *contest, Text likely) {
  Text text = bench_run_text(contest->run, buffer_string(&contest->scratch), likely);
  contest->scratch.size = 0;
  return text;
}

static void describe_run(Contest *contest) {
  const Terms *terms = &contest->terms;
  BenchRun *run = contest->run;
  Row *model = &contest->model;
  *model = (Row){.version = RUN_FORMAT_VERSION,
                 .revision = RUN_FORMAT_REVISION,
                 .startup_seconds = NAN,
                 .timeout = terms->referee.timeout,
                 .planned = (double)contest->selection->chosen,
                 .task = bench_run_text(run, terms->uniqueness ? "uniqueness" : "first", 0),
                 .satdoku = bench_run_text(run, SATDOKU_VERSION, 0),
                 .picosat = bench_run_text(run, pico_version(), 0),
                 .kernel = bench_run_text(run, terms->referee.kernel->name, 0)};
  print_processor(&contest->scratch);
  model->cpu = take_scratch(contest, 0);
  buffer_number(&contest->scratch, terms->seed);
  model->seed = take_scratch(contest, 0);
  buffer_printf(&contest->scratch,
                "timeout=%g repeat=%u threads=%u seed=%" PRIu64 " input=%" PRIu64
                " fingerprint=%016" PRIx64 ";%s",
                model->timeout, terms->repetitions, terms->threads, terms->seed,
                contest->selection->seen, contest->selection->fingerprint, terms->replay);
  model->options = take_scratch(contest, 0);
  for (size_t i = 0; i < terms->lineup->count; i++)
    contest->engines[i] = bench_run_text(run, terms->lineup->contestants[i].name, 0);
  for (size_t i = 0; i <= VERDICTS; i++)
    contest->verdicts[i] = bench_run_text(run, i < VERDICTS ? verdict_names[i] : "wrong", 0);
}

/* Where a batch has to end. Its time is shared out among its puzzles, and each input file gets its
 * own tables, so a batch stays within one file. The exception is a series of files with one puzzle
 * each, which a report also treats as one input. */
static size_t batch_limit(const Selection *selection, size_t first, size_t most) {
  size_t count = chunk_size(&selection->chunk), end = first + 1;
  while (end < count && end - first < most && file_of(selection, end) == file_of(selection, first))
    end++;
  if (end - first > 1 || (first && file_of(selection, first - 1) == file_of(selection, first)))
    return end;
  while (end < count && end - first < most &&
         (end + 1 == count || file_of(selection, end + 1) != file_of(selection, end)))
    end++;
  return end;
}

static Load fill(void *context, void *state, size_t wanted) {
  (void)wanted; /* batches are as large as can be, or their batch times would depend on luck */
  Contest *contest = context;
  Heat *heat = state;
  const Chunk *chunk = &contest->selection->chunk;
  const Entry *first = chunk_entry(chunk, heat->first = contest->next);
  size_t count, contestants = contest->terms.lineup->count;
  size_t limit = batch_limit(contest->selection, heat->first, contest->batch_size);
  contest->next = chunk_batch_end(chunk, heat->first, limit, &count);
  heat->timings =
      (Timings){chunk_puzzle(chunk, first), count, ZEROED(heat->rows, count * contestants),
                ZEROED(heat->verdicts, count * contestants)};
  return (Load){count, 0, contest->next == chunk_size(chunk)};
}

static void work(void *context, void *race, void *state, Ticket *ticket) {
  (void)ticket;
  Contest *contest = context;
  Heat *heat = state;
  size_t contestants = contest->terms.lineup->count;
  heat->stop = heat->timings.rows && heat->timings.verdicts ? STOP_NONE : STOP_MEMORY;
  for (size_t i = 0; !heat->stop && i < heat->timings.count * contestants; i++) {
    const Entry *entry = chunk_entry(&contest->selection->chunk, heat->first + i / contestants);
    heat->timings.rows[i] = contest->model;
    heat->timings.rows[i].index = (double)entry->index;
  }
  if (!heat->stop)
    heat->stop = race_run(race, &heat->timings);
}

static void add_rows(Contest *contest, size_t index, Row *rows, const Verdict *verdicts) {
  BenchRun *run = contest->run;
  const Entry *entry = chunk_entry(&contest->selection->chunk, index);
  Grid puzzle = chunk_grid(&contest->selection->chunk, entry);
  Text file = bench_run_text(run, file_of(contest->selection, index),
                             row_count(run) ? row_at(run, row_count(run) - 1)->file : 0);
  print_to_read_back(&contest->scratch, chunk_puzzle(&contest->selection->chunk, entry),
                     entry->symbols);
  Text text = take_scratch(contest, 0);
  unsigned givens = count_givens(puzzle);
  for (size_t i = 0; i < contest->terms.lineup->count; i++) {
    Row *row = &rows[i];
    row->file = file;
    row->line = (double)entry->line;
    row->puzzle = text;
    row->side = puzzle.shape.side;
    row->givens = givens;
    row->engine = contest->engines[i];
    row->family = (int)contest->terms.lineup->contestants[i].family;
    row->verdict = contest->verdicts[row->ending == ENDING_WRONG ? VERDICTS : verdicts[i]];
    PUSH(run->rows, *row);
  }
}

static void drain(void *context, void *state) {
  Contest *contest = context;
  Heat *heat = state;
  size_t contestants = contest->terms.lineup->count;
  contest->run->rows.failed |= heat->stop == STOP_MEMORY;
  for (size_t i = 0; !heat->stop && i < heat->timings.count; i++)
    add_rows(contest, heat->first + i, heat->timings.rows + i * contestants,
             heat->timings.verdicts + i * contestants);
}

static void free_heat(void *state) {
  Heat *heat = state;
  RELEASE(heat->rows);
  RELEASE(heat->verdicts);
}

static bool open_race(void *context, void *race, Crew *crew) {
  (void)crew; /* each contestant is timed on one thread */
  Buffer problem = {0};
  bool opened = race_open(race, &((Contest *)context)->terms, &problem);
  buffer_free(&problem);
  return opened;
}

static void close_race(void *context, void *race) {
  (void)context;
  race_close(race);
}

bool hold_contest(BenchRun *run, Terms terms, const Selection *selection) {
  size_t puzzles = chunk_size(&selection->chunk),
         batches = (puzzles + MOST_TIMED_TOGETHER - 1) / MOST_TIMED_TOGETHER;
  batches = batches < terms.threads ? terms.threads : batches;
  Contest contest = {selection, terms, run, .batch_size = (puzzles + batches - 1) / batches};
  describe_run(&contest);
  Pipeline pipeline = {.context = &contest,
                       .threads = terms.threads,
                       .most_items = MOST_TIMED_TOGETHER,
                       .cancel = terms.referee.cancel,
                       .page_size = sizeof(Heat),
                       .worker_size = sizeof(Race),
                       .free_page = free_heat,
                       .open_worker = open_race,
                       .close_worker = close_race,
                       .fill = fill,
                       .work = work,
                       .drain = drain};
  bool finished = pipeline_run(&pipeline) && !contest.scratch.failed && !bench_run_failed(run);
  assert(!finished || row_count(run) % terms.lineup->count == 0);
  size_t done = row_count(run) / terms.lineup->count;
  for (size_t i = 0; i < row_count(run); i++)
    row_at(run, i)->puzzles = (double)done;
  buffer_free(&contest.scratch);
  return finished;
}
