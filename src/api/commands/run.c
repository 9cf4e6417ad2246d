#include "api/commands/run.h"

#include "api/workers.h"
#include "run/entries.h"

#include <inttypes.h>

static bool is_graver(satdoku_status status, satdoku_status than) {
  static const int gravity[] = {
      [SATDOKU_BAD_INPUT] = 1, [SATDOKU_FAILED] = 2, [SATDOKU_NO_MEMORY] = 3};
  return gravity[status] > gravity[than];
}

void raise_failure(Failure *failure, satdoku_status status, const char *format, ...) {
  if (!is_graver(status, failure->status))
    return;
  va_list arguments;
  va_start(arguments, format);
  buffer_clear(&failure->cause);
  buffer_vprintf(&failure->cause, format, arguments);
  va_end(arguments);
  buffer_string(&failure->cause);
  failure->status = failure->cause.failed ? SATDOKU_NO_MEMORY : status;
}

static void print_line_of(Buffer *text, const Chunk *chunk, const Entry *entry) {
  if (entry->line)
    buffer_printf(text, "line %" PRIu64 " of %s: ", entry->line, chunk->file);
}

void refuse_entry(Failure *failure, const Chunk *chunk, const Entry *entry, const char *cause) {
  Buffer problem = {0};
  print_line_of(&problem, chunk, entry);
  buffer_print(&problem, cause);
  note_status(failure, STATUS_BAD_INPUT, &problem);
}

void note_status(Failure *failure, Status status, Buffer *problem) {
  const char *cause = buffer_string(problem);
  if (status && problem->failed)
    failure->status = SATDOKU_NO_MEMORY;
  else if (status)
    raise_failure(failure, status == STATUS_BAD_INPUT ? SATDOKU_BAD_INPUT : SATDOKU_FAILED, "%.*s",
                  (int)strcspn(cause, "\n"), cause);
  buffer_free(problem);
}

void warn_of(Page *page, const Entry *entry, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line_of(&page->warnings, &page->chunk, entry);
  buffer_vprintf(&page->warnings, format, arguments);
  buffer_put(&page->warnings, '\n');
  va_end(arguments);
}

static bool read_page(Run *run, Page *page, size_t wanted) {
  Chunk *chunk = &page->chunk;
  Shard shard = run->settings->shard;
  chunk->answers = run->keeps_answers ? &page->answers : NULL;
  bool more = inputs_read(&run->inputs, chunk, shard.count ? PAGE_ITEMS : wanted);
  if (run->pairing) {
    more &= pair_answers(run->pairing, chunk, more);
    Buffer *fault = &run->pairing->fault;
    note_status(&page->failure, fault->size ? STATUS_BAD_INPUT : STATUS_OK, fault);
  }
  if (shard.count)
    keep_shard(chunk, shard);
  refuse_variants(chunk, run->settings, run->only_classic);
  return more;
}

static Load fill(void *context, void *state, size_t wanted) {
  Run *run = context;
  Page *page = state;
  uint64_t *made = &run->inputs.index, total = run->settings->count;
  if (run->blank)
    make_blanks(&page->chunk, run->settings, *run->blank, made, total, wanted);
  bool more = run->blank ? *made < total : read_page(run, page, wanted);
  return (Load){chunk_size(&page->chunk), chunk_bytes(&page->chunk), !more || run->cut};
}

static void answer_entry(Page *page, const Entry *entry) {
  Chunk *chunk = &page->chunk;
  if (entry->problem.size)
    refuse_entry(&page->failure, chunk, entry, chunk_text(chunk, entry->problem));
  if (entry->warning.size)
    warn_of(page, entry, "%s", chunk_text(chunk, entry->warning));
  Stop stop = entry->index ? page->run->answer(page, entry) : STOP_NONE;
  chunk->out_of_memory |= stop == STOP_MEMORY;
  page->cut |= ends_the_run(stop) || is_cancelled(page->run->settings->cancel) || page->run->cut;
}

static void work(void *context, void *worker, void *state, Ticket *ticket) {
  Page *page = state;
  page->run = context;
  page->worker = worker;
  page->ticket = ticket;
  page->cut = page->chunk.out_of_memory;
  worker_take(worker, &page->chunk, chunk_size(&page->chunk));
  for (size_t i = 0; i < chunk_size(&page->chunk) && !page->cut; i++)
    answer_entry(page, chunk_entry(&page->chunk, i));
}

/* False if memory ran out. */
static bool move_text(Buffer *to, Buffer *from) {
  buffer_append(to, from->data, from->size);
  to->failed |= from->failed;
  from->size = 0;
  return !to->failed;
}

static void drain(void *context, void *state) {
  Run *run = context;
  Page *page = state;
  if (run->cut)
    return;
  for (size_t i = 0; i < chunk_size(&page->chunk); i++) {
    bool is_puzzle = chunk_entry(&page->chunk, i)->index;
    run->puzzles += is_puzzle;
    run->faulty |= !is_puzzle;
  }
  raise_failure(&run->failure, page->failure.status, "%s", buffer_string(&page->failure.cause));
  page->failure.status = SATDOKU_OK;
  if (!move_text(&run->records->jsonl, &page->jsonl) ||
      !move_text(&run->records->warnings, &page->warnings) ||
      !move_text(&run->claims, &page->claims) || page->chunk.out_of_memory ||
      page->answers.out_of_memory)
    run->failure.status = SATDOKU_NO_MEMORY;
  run->cut = page->cut || run->failure.status == SATDOKU_NO_MEMORY;
}

static void free_page(void *state) {
  Page *page = state;
  chunk_free(&page->chunk);
  chunk_free(&page->answers);
  buffer_free(&page->jsonl);
  buffer_free(&page->warnings);
  buffer_free(&page->scratch);
  buffer_free(&page->claims);
  buffer_free(&page->failure.cause);
}

void run_entries(Run *run, AnswerEntry *answer) {
  run->answer = answer;
  Pipeline pipeline = {.context = run,
                       .most_items = run->settings->stats ? 1 : PAGE_ITEMS, /* 1 times each alone */
                       .page_size = sizeof(Page),
                       .free_page = free_page,
                       .fill = fill,
                       .work = work,
                       .drain = drain};
  if (!run_on_workers(pipeline))
    run->failure.status = SATDOKU_NO_MEMORY;
}
