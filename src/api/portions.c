#include "api/portions.h"

#include "base/threads/capacity.h"
#include "base/threads/pipeline.h"

#include <assert.h>

typedef struct {
  Portioning portioning;
  size_t next;
  atomic_bool out_of_memory;
} Dealer;

static Load fill(void *context, void *page, size_t wanted) {
  Dealer *dealer = context;
  Portion *portion = page;
  assert(dealer->next <= dealer->portioning.count);
  size_t left = dealer->out_of_memory ? 0 : dealer->portioning.count - dealer->next;
  portion->first = dealer->next;
  portion->end = dealer->next += wanted < left ? wanted : left;
  return (Load){.items = portion->end - portion->first, .last = wanted >= left};
}

static void work(void *context, void *worker, void *portion, Ticket *ticket) {
  (void)ticket;
  Dealer *dealer = context;
  if (!dealer->portioning.work(dealer->portioning.context, worker, portion))
    dealer->out_of_memory = true;
}

static void free_portion(void *page) {
  Portion *portion = page;
  chunk_free(&portion->chunk);
  buffer_free(&portion->scratch);
}

static bool open_worker(void *context, void *worker, Crew *crew) {
  *(Worker *)worker = (Worker){.settings = ((Dealer *)context)->portioning.settings, .crew = crew};
  return true;
}

static void close_worker(void *context, void *worker) {
  (void)context;
  worker_close(worker);
}

bool work_in_portions(Portioning portioning) {
  const Settings *settings = portioning.settings;
  Dealer dealer = {.portioning = portioning};
  Pipeline pipeline = {.context = &dealer,
                       .threads = settings->threads > 1 ? threads_that_fit(settings->threads) : 1,
                       .most_items = portioning.most_items,
                       .cancel = settings->cancel,
                       .page_size = sizeof(Portion),
                       .worker_size = sizeof(Worker),
                       .free_page = free_portion,
                       .open_worker = open_worker,
                       .close_worker = close_worker,
                       .fill = fill,
                       .work = work};
  return pipeline_run(&pipeline) && !dealer.out_of_memory;
}
