#include "cli/commands/job.h"

#include "cli/files/input.h"
#include "cli/render/printer.h"
#include "cli/render/summary.h"
#include "cli/terminal/progress.h"
#include "cli/terminal/signals.h"
#include "cli/terminal/typing.h"
#include "run/entries.h"

enum { PAGE_ITEMS = 1024, SPILL_BYTES = 1 << 20 };

struct Run {
  const Job *job;
  const Options *options;
  Inputs inputs;
  Typing typing;
  Printer printer;
  Progress progress;
  Tally total;
  bool cut, out_of_memory, too_many;
};

/* Reads to the end, so that a second puzzle is refused before the first is printed. */
static void expect_no_more(Run *run, Chunk *chunk, bool more) {
  Chunk rest = {0};
  while (more && run->inputs.index < 2)
    more = inputs_read(&run->inputs, chunk_size(chunk) ? &rest : chunk, 2);
  chunk_free(&rest);
  run->too_many = run->inputs.index > 1;
  if (run->too_many)
    chunk_clear(chunk);
}

static Load fill_with_blanks(void *context, void *state, size_t wanted) {
  Run *run = context;
  Chunk *chunk = &((Page *)state)->chunk;
  uint64_t *made = &run->inputs.index, total = run->job->blank_count;
  make_blanks(chunk, &run->options->settings, *run->job->blank, made, total, wanted);
  run->progress.expected = total;
  progress_watch(&run->progress);
  return (Load){chunk_size(chunk), chunk_bytes(chunk), *made == total};
}

/* The thread that shows progress would be a tenth of such a run. */
static bool is_over_at_once(const Job *job, const Chunk *chunk) {
  const Entry *only = chunk_size(chunk) == 1 ? chunk_entry(chunk, 0) : NULL;
  return job->brief && only && is_9x9(only->shape) && !only->symbols.pencil_marks;
}

static bool was_typed(Run *run, const Chunk *chunk) {
  size_t size = chunk_size(chunk);
  return size && chunk->file && !strcmp(chunk->file, input_name("-")) &&
         typing_next_puzzle(&run->typing, chunk_entry(chunk, size - 1)->shape.side);
}

static Load fill(void *context, void *state, size_t wanted) {
  Run *run = context;
  Chunk *chunk = &((Page *)state)->chunk;
  Shard shard = run->options->settings.shard;
  uint64_t shards = shard.count ? shard.count : 1;
  chunk->answers = run->job->pair ? &((Page *)state)->answers : NULL;
  bool more = inputs_read(&run->inputs, chunk, shards < PAGE_ITEMS ? wanted * shards : PAGE_ITEMS);
  ((Page *)state)->typed = was_typed(run, chunk);
  if (run->job->pair && !run->job->pair(run->job->context, chunk, more))
    more = false;
  if (run->job->only_one)
    expect_no_more(run, chunk, more);
  if (shard.count)
    keep_shard(chunk, shard);
  refuse_variants(chunk, &run->options->settings, run->job->only_classic);
  if (more || !is_over_at_once(run->job, chunk))
    progress_watch(&run->progress);
  run->progress.expected = inputs_estimate(&run->inputs) / shards;
  return (Load){chunk_size(chunk), chunk_bytes(chunk), !more || run->job->only_one};
}

static void answer_chunk(const Job *job, Page *page) {
  const Chunk *chunk = &page->chunk;
  worker_take(page->worker, chunk, chunk_size(chunk));
  for (size_t i = 0; i < chunk_size(chunk) && !page->cut; i++) {
    const Entry *entry = chunk_entry(chunk, i);
    if (entry->problem.size)
      page_note_error(page, chunk, entry);
    if (entry->warning.size)
      page_note(page, NOTE_WARNING, entry, "warning: %s", chunk_text(chunk, entry->warning));
    if (!entry->index) {
      page->tally.faults++;
      continue;
    }
    job->answer(page, entry);
    if (!page->cut)
      page->tally.puzzles++;
  }
}

static void work(void *context, void *worker, void *state, Ticket *ticket) {
  Run *run = context;
  Page *page = state;
  page->options = run->options;
  page->context = run->job->context;
  page->worker = worker;
  page->run = run;
  page->ticket = ticket;
  page->cut = false;
  buffer_clear(&page->header);
  if (run->job->begin && chunk_size(&page->chunk) && chunk_entry(&page->chunk, 0)->index)
    run->job->begin(run->options, &page->header);
  run->progress.working++;
  if (!page->chunk.out_of_memory)
    answer_chunk(run->job, page);
  run->progress.working--;
}

static void drain(void *context, void *state) {
  Run *run = context;
  Page *page = state;
  if (page->chunk.out_of_memory || page->out.failed || page->header.failed || page->notes.failed ||
      page->scratch.failed || page->appendix.failed || run->printer.header.failed) {
    run->cut = run->out_of_memory = true;
    atomic_store(&cancelled, true);
  }
  if (!run->cut) {
    progress_pause(&run->progress, page->notes.size || (page->out.size && run->options->terminal));
    print_page(&run->printer, page);
    add_tally(&run->total, &page->tally);
    run->progress.done = run->total.puzzles;
    progress_resume(&run->progress);
  }
  raise_status(&run->total.status, page->failure); /* even if an earlier page cut this one off */
  run->cut |= page->cut || run->printer.output.error;
  page->tally = (Tally){0};
  page->out.size = page->notes.size = page->appendix.size = 0;
  page->starts_with_block = page->ends_with_block = false;
}

bool page_spill(Page *page) {
  if (page->out.size >= SPILL_BYTES || page->out.failed) {
    pipeline_await_turn(page->ticket);
    drain(page->run, page);
  }
  return !is_cancelled(&cancelled);
}

static void free_page(void *page) { page_free(page); }

static bool open_worker(void *context, void *state, Crew *crew) {
  Run *run = context;
  Worker *worker = state;
  *worker = (Worker){
      .settings = &run->options->settings, .crew = crew, .activity = &run->progress.activity};
  return !run->job->uses_engines || worker_comparer(worker); /* else do without this thread */
}

static void close_worker(void *context, void *worker) {
  (void)context;
  worker_close(worker);
}

static void write_ending(Run *run) {
  Page page = {.options = run->options};
  if (run->job->begin && !run->total.faults)
    run->job->begin(run->options, &page.header);
  run->job->end(run->job->context, run->options, &run->total, &page.out);
  drain(run, &page);
  page_free(&page);
}

static Status run_pipeline(Run *run) {
  const Job *job = run->job;
  Pipeline pipeline = {.context = run,
                       .threads = run->options->threads,
                       .most_items = job->most_items ? job->most_items : PAGE_ITEMS,
                       .cancel = &cancelled,
                       .page_size = sizeof(Page),
                       .worker_size = sizeof(Worker),
                       .free_page = free_page,
                       .open_worker = open_worker,
                       .close_worker = close_worker,
                       .fill = job->blank ? fill_with_blanks : fill,
                       .work = work,
                       .drain = drain};
  catch_interrupts();
  progress_start(&run->progress, "puzzles");
  bool finished = pipeline_run(&pipeline);
  progress_stop(&run->progress);
  if (!run->printer.output.error)
    print_summary(run->options, &run->total, now() - run->progress.started);
  if (job->end && finished && !is_cancelled(&cancelled))
    write_ending(run);
  if (!finished || run->out_of_memory)
    return out_of_memory();
  return run->too_many ? complain(STATUS_BAD_INPUT, "%s", job->only_one) : run->total.status;
}

Status open_results(Output *output, const Options *options) {
  for (size_t i = 0; options->output && i < options->argument_count; i++) {
    Status status = expect_readable(options->arguments[i], &options->read);
    if (status)
      return status;
  }

  return output_open(output, options->output, options->arguments,
                     options->argument_count + !!further_input(options));
}

static bool reads_stdin(const Job *job, const Options *options) {
  for (size_t i = 0; !job->blank && i < options->argument_count; i++)
    if (!strcmp(options->arguments[i], "-"))
      return true;
  return false;
}

Status run_job(const Job *job, const Options *options) {
  Run run = {.job = job,
             .options = options,
             .inputs = {.arguments = options->arguments,
                        .count = options->argument_count,
                        .options = options->read}};
  Status status = job->blank ? output_open(&run.printer.output, options->output, NULL, 0)
                             : open_results(&run.printer.output, options);
  if (status)
    return status;
  if (reads_stdin(job, options))
    typing_start(&run.typing, &run.inputs.options, "a puzzle");
  status = printer_close(&run.printer, run_pipeline(&run));
  inputs_close(&run.inputs);
  return status;
}
