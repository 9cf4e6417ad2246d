#include "run/stream.h"

#include "run/chunks.h"
#include "run/doubts.h"
#include "run/output.h"
#include "run/printer.h"
#include "run/summary.h"

enum { PAGE_ENTRIES = 1024, SPILL_BYTES = 1 << 20 };

static const NoteKind note_warning = {TONE_WARNING,
                                      "puzzles that may have a rule that was not applied"};

struct Stream {
  Run *run;
  Printer printer;
  bool cut;      /* a page broke off, so those behind it are dropped */
  bool too_many; /* puzzles, for a plan that takes only one */
};

/* Reads to the end, so that a second puzzle is refused before the first is printed. */
static void expect_no_more(Stream *stream, Chunk *chunk, bool more) {
  Inputs *inputs = &stream->run->inputs;
  Chunk rest = {0};
  while (more && inputs->index < 2)
    more = inputs_read(inputs, chunk_size(chunk) ? &rest : chunk, 2);
  chunk_free(&rest);
  stream->too_many = inputs->index > 1;
  if (stream->too_many)
    chunk_clear(chunk);
}

static bool was_typed(RunSink *sink, const Chunk *chunk) {
  size_t size = chunk_size(chunk);
  return sink->was_typed && size && chunk->file && !strcmp(chunk->file, input_name("-")) &&
         sink->was_typed(sink, chunk_entry(chunk, size - 1)->shape.side);
}

/* Both of these return whether more entries may follow. */
static bool read_entries(Stream *stream, Page *page, size_t wanted) {
  Run *run = stream->run;
  Chunk *chunk = &page->chunk;
  Shard shard = run->settings.shard;
  uint64_t shards = shard.count ? shard.count : 1;
  chunk->answers = run->plan.reads_answers ? &page->answers : NULL;
  bool more =
      inputs_read(&run->inputs, chunk, shards < PAGE_ENTRIES ? wanted * shards : PAGE_ENTRIES);
  page->typed = was_typed(run->sink, chunk);
  if (run->plan.pair && !run->plan.pair(page, more))
    more = false;
  if (run->plan.only_one)
    expect_no_more(stream, chunk, more);
  if (shard.count)
    keep_shard(chunk, shard);
  run->progress.expected = inputs_estimate(&run->inputs) / shards;
  return more && !run->plan.only_one;
}

static bool make_entries(Run *run, Page *page, size_t wanted) {
  uint64_t *made = &run->inputs.index, total = run->plan.blank_count;
  make_blanks(&page->chunk, &run->settings, *run->plan.blank, made, total, wanted);
  run->progress.expected = total;
  return *made < total;
}

/* Starting the thread that shows progress would take a tenth of such a run. */
static bool is_over_at_once(const Plan *plan, const Chunk *chunk) {
  const Entry *only = chunk_size(chunk) == 1 ? chunk_entry(chunk, 0) : NULL;
  return plan->brief && only && is_9x9(only->shape) && !only->symbols.pencil_marks &&
         !only->rule_count;
}

static Load fill(void *context, void *state, size_t wanted) {
  Stream *stream = context;
  Run *run = stream->run;
  Page *page = state;
  page->run = run;
  page->settings = &run->settings;
  page->stream = stream;
  bool more =
      run->plan.blank ? make_entries(run, page, wanted) : read_entries(stream, page, wanted);
  if (more || !is_over_at_once(&run->plan, &page->chunk))
    progress_show(run);
  return (Load){chunk_size(&page->chunk), chunk_bytes(&page->chunk), !more};
}

/* Turns each puzzle that the command must not see into an error. This happens on the page's own
 * thread, so it may take time, and may use the worker. */
static void screen_entries(Page *page) {
  refuse_variants(&page->chunk, page->settings, page->run->plan.only_classic);
  if (page->run->plan.refusal)
    refuse_by(&page->chunk, page->run->plan.refusal);
  if (!page->run->plan.keeps_doubts)
    refuse_doubtful(&page->chunk, page->settings);
}

static void note_warning_of(Page *page, const Entry *entry) {
  page->scratch.size = 0;
  print_warning(&page->scratch, &page->chunk, entry);
  page_note(page, &note_warning, entry, "%s", buffer_string(&page->scratch));
}

static void work_on_entries(Page *page) {
  const Chunk *chunk = &page->chunk;
  const Command *command = page->run->command;
  worker_take(page->worker, chunk, chunk_size(chunk));
  for (size_t i = 0; i < chunk_size(chunk) && !page->cut; i++) {
    const Entry *entry = chunk_entry(chunk, i);
    if (entry->problem.size)
      page_note(page, &note_error, entry, "%s%s%s", chunk_text(chunk, entry->problem),
                entry->excerpt.size ? "\n" : "", chunk_text(chunk, entry->excerpt));
    if (has_warning(entry, &page->run->inputs.options))
      note_warning_of(page, entry);
    if (!entry->index) {
      page->tally.faults++;
      continue;
    }
    command->work(page, entry);
    if (!page->cut)
      page->tally.puzzles++;
  }
}

static void work(void *context, void *worker, void *state, Ticket *ticket) {
  Progress *progress = &((Stream *)context)->run->progress;
  Page *page = state;
  page->worker = worker;
  page->ticket = ticket;
  page->cut = false;
  buffer_clear(&page->header);
  progress->working++;
  if (!page->chunk.out_of_memory)
    screen_entries(page);
  if (!page->chunk.out_of_memory)
    work_on_entries(page);
  progress->working--;
}

static void deliver(Stream *stream, Page *page) {
  Run *run = stream->run;
  print_page(&stream->printer, page);
  if (page->aside.size)
    run->plan.collect(run, &page->aside);
  if (page->cause.size)
    run_fail_with(run, page->failure, &page->cause);
  add_tally(&run->total, &page->tally);
  run->progress.done = run->total.puzzles;
}

/* A failure stops the other threads only now, so all that stands before it has been printed. */
static void drain(void *context, void *state) {
  Stream *stream = context;
  Run *run = stream->run;
  Page *page = state;
  if (page_lacks_memory(page))
    page_fail(page, run_out_of_memory(run));
  else if (!stream->cut)
    deliver(stream, page);
  raise_status(&run->total.status, page->failure);
  if (page->failure)
    run_stop(run);
  stream->cut |= page->cut || run->write_failed;
  page_wipe(page);
}

void page_flush(Page *page) {
  pipeline_await_turn(page->ticket);
  drain(page->stream, page);
}

bool page_spill(Page *page) {
  if (page->out.size >= SPILL_BYTES || page->out.failed)
    page_flush(page);
  return !is_cancelled(page->settings->cancel);
}

static void free_page(void *page) { page_free(page); }

static bool open_worker(void *context, void *state, Crew *crew) {
  Run *run = ((Stream *)context)->run;
  Worker *worker = state;
  *worker = (Worker){.settings = &run->settings, .crew = crew, .activity = &run->progress.activity};
  return !run->plan.uses_engines || worker_comparer(worker);
}

static void close_worker(void *context, void *worker) {
  (void)context;
  worker_close(worker);
}

/* Records give each puzzle's times under --stats, so each is then solved alone. */
static size_t most_entries(const Run *run) {
  if (run->settings.stats && prints_records(&run->settings))
    return 1;
  return run->plan.most_entries ? run->plan.most_entries : PAGE_ENTRIES;
}

static void stream_pages(Stream *stream) {
  Run *run = stream->run;
  Pipeline pipeline = {.context = stream,
                       .threads = run_threads(run),
                       .most_items = most_entries(run),
                       .cancel = run->settings.cancel,
                       .page_size = sizeof(Page),
                       .worker_size = sizeof(Worker),
                       .free_page = free_page,
                       .open_worker = open_worker,
                       .close_worker = close_worker,
                       .fill = fill,
                       .work = work,
                       .drain = drain};
  progress_begin(run, "puzzles");
  if (!pipeline_run(&pipeline))
    run_out_of_memory(run);
  progress_end(run);
  printer_close(&stream->printer, run);
}

Status run_entries(Run *run) {
  /* Half a run is not worth the file that it would replace. */
  Status status = run->settings.output ? expect_readable(run, &run->inputs) : STATUS_OK;
  if (status)
    return status;
  if (run->sink->prompt && reads_standard_input(&run->inputs))
    run->sink->prompt(run->sink, PROMPT_PUZZLE, &run->inputs.options);
  run->inputs.options.keep_text = run->settings.format == FORMAT_INPUT;
  run->total = (Tally){0};
  Stream stream = {.run = run};
  stream_pages(&stream);
  if (!run->write_failed)
    say_summary(run);
  run->finished = !run->out_of_memory && !is_cancelled(run->settings.cancel);
  if (stream.too_many)
    return run_fail(run, STATUS_BAD_INPUT, "%s", run->plan.only_one);
  return run->out_of_memory ? STATUS_FAILED : run->total.status;
}

Status execute(Run *run) {
  Status status = run->command->run ? run->command->run(run) : run_entries(run);
  if (!run->out_of_memory)
    return status;
  run_tell(run, &(Message){.tone = TONE_ERROR, .status = STATUS_FAILED, .text = "out of memory"});
  return STATUS_FAILED;
}
