#include "api/each.h"

#include "api/slot.h"
#include "api/workers.h"

typedef struct {
  const Settings *settings;
  satdoku *handle;
  AnswerPuzzle *answer;
  size_t next;
  atomic_bool out_of_memory;
} Call;

typedef struct {
  size_t first, end; /* of the handle's puzzles */
  Buffer scratch;
} Stretch;

static Load fill(void *context, void *state, size_t wanted) {
  Call *call = context;
  Stretch *stretch = state;
  size_t left = satdoku_size(call->handle) - call->next;
  stretch->first = call->next;
  stretch->end = stretch->first + (wanted < left ? wanted : left);
  call->next = stretch->end;
  return (Load){.items = stretch->end - stretch->first, .last = wanted >= left};
}

static void work(void *context, void *worker, void *state, Ticket *ticket) {
  (void)ticket;
  Call *call = context;
  Stretch *stretch = state;
  const Chunk *puzzles = &call->handle->puzzles;
  worker_take(worker, puzzles, stretch->end);
  for (size_t i = stretch->first; i < stretch->end && !call->out_of_memory; i++)
    if (!chunk_entry(puzzles, i)->problem.size &&
        call->answer(call->handle, worker, i, &stretch->scratch) == STOP_MEMORY)
      call->out_of_memory = true;
}

static void free_page(void *stretch) { buffer_free(&((Stretch *)stretch)->scratch); }

static bool work_on_threads(Call *call) {
  Pipeline pipeline = {.context = call,
                       .most_items = PAGE_ITEMS,
                       .page_size = sizeof(Stretch),
                       .free_page = free_page,
                       .fill = fill,
                       .work = work};
  return run_on_workers(pipeline);
}

static void work_here(Call *call) {
  satdoku *handle = call->handle;
  Stretch stretch = {.scratch = handle->scratch};
  for (bool last = false; !last && !is_cancelled(&handle->cancel);) {
    last = fill(call, &stretch, PAGE_ITEMS).last;
    work(call, &handle->worker, &stretch, NULL);
  }
  handle->scratch = stretch.scratch;
}

satdoku_status answer_each(satdoku *handle, AnswerPuzzle *answer) {
  Call call = {.settings = &handle->settings, .handle = handle, .answer = answer};
  bool finished = true;
  for (size_t i = 0; i < satdoku_size(handle); i++)
    forget_result(&handle->slots.items[i]);
  if (handle->settings.threads > 1 && satdoku_size(handle) > 1)
    finished = work_on_threads(&call);
  else
    work_here(&call);
  return conclude(handle, finished && !call.out_of_memory, false);
}
