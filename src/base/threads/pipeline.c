#include "base/threads/pipeline.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>

/* How much may be between fill and drain, for each thread. While one page has a hard puzzle, the
 * other threads go on with later pages until they have filled this window. */
enum { WINDOW_BYTES = 1 << 20, WINDOW_PAGES = 64, SPARE_PAGES = 4 };

static const double page_seconds = 0.01;

typedef struct Flow Flow;

struct Ticket {
  Flow *flow;
  Ticket *next;
  Load load;
  bool done;
  alignas(max_align_t) char page[];
};

struct Flow {
  const Pipeline *pipeline;
  Crew *crew;
  Errand serve;

  pthread_mutex_t fill_lock; /* guards the next; taken before `lock` */
  bool exhausted;

  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t drained;
  Ticket *head, **tail, *spare;
  size_t bytes, pages, spare_count, wanted;
  bool draining;
};

static void free_ticket(const Flow *flow, Ticket *ticket) {
  if (flow->pipeline->free_page)
    flow->pipeline->free_page(ticket->page);
  free(ticket);
}

static bool window_is_full(const Flow *flow) {
  size_t threads = flow->pipeline->threads;
  return flow->bytes > WINDOW_BYTES * threads || flow->pages > WINDOW_PAGES * threads;
}

static Ticket *await_room(Flow *flow, size_t *wanted) {
  pthread_mutex_lock(&flow->lock);
  while (window_is_full(flow))
    pthread_cond_wait(&flow->drained, &flow->lock);
  Ticket *ticket = flow->spare;
  if (ticket) {
    flow->spare = ticket->next;
    flow->spare_count--;
  }
  *wanted = flow->wanted;
  pthread_mutex_unlock(&flow->lock);
  return ticket ? ticket : calloc(1, sizeof *ticket + flow->pipeline->page_size);
}

static void enqueue(Flow *flow, Ticket *ticket, Load load) {
  *ticket = (Ticket){.flow = flow, .load = load};
  pthread_mutex_lock(&flow->lock);
  *flow->tail = ticket;
  flow->tail = &ticket->next;
  flow->bytes += load.bytes;
  flow->pages++;
  pthread_mutex_unlock(&flow->lock);
}

static Ticket *take_page(Flow *flow) {
  const Pipeline *pipeline = flow->pipeline;
  size_t wanted = 0;
  pthread_mutex_lock(&flow->fill_lock);
  flow->exhausted |= is_cancelled(pipeline->cancel);
  Ticket *ticket = flow->exhausted ? NULL : await_room(flow, &wanted);
  if (ticket) {
    enqueue(flow, ticket, pipeline->fill(pipeline->context, ticket->page, wanted));
    flow->exhausted = ticket->load.last;
    if (!flow->exhausted)
      crew_send(flow->crew, &flow->serve);
  }
  pthread_mutex_unlock(&flow->fill_lock);
  return ticket;
}

static void retire_head(Flow *flow) {
  Ticket *ticket = flow->head;
  assert(ticket->done && flow->pages > 0 && flow->bytes >= ticket->load.bytes);
  flow->head = ticket->next;
  if (!flow->head)
    flow->tail = &flow->head;
  flow->bytes -= ticket->load.bytes;
  flow->pages--;
  if (flow->spare_count < (size_t)SPARE_PAGES * flow->pipeline->threads) {
    ticket->next = flow->spare;
    flow->spare = ticket;
    flow->spare_count++;
  } else {
    free_ticket(flow, ticket);
  }
  pthread_cond_broadcast(&flow->drained);
}

/* A page should take about `page_seconds`. So pages start with one item, double while they are
 * quicker than that, and shrink at once after one that took twice as long. */
static size_t next_size(const Flow *flow, size_t items, double seconds) {
  size_t most = flow->pipeline->most_items;
  if (seconds > 2 * page_seconds)
    return 1 + (size_t)((double)items * page_seconds / seconds);
  if (seconds > page_seconds || 2 * items < flow->wanted)
    return flow->wanted;
  return 2 * items < most ? 2 * items : most;
}

/* Whoever finishes the page at the head drains it, and the finished ones behind it. */
static void finish_page(Flow *flow, Ticket *ticket, double seconds) {
  pthread_mutex_lock(&flow->lock);
  flow->wanted = next_size(flow, ticket->load.items, seconds);
  ticket->done = true;
  while (!flow->draining && flow->head && flow->head->done) {
    void *page = flow->head->page;
    flow->draining = true;
    pthread_mutex_unlock(&flow->lock);
    if (flow->pipeline->drain)
      flow->pipeline->drain(flow->pipeline->context, page);
    pthread_mutex_lock(&flow->lock);
    flow->draining = false;
    retire_head(flow);
  }
  pthread_mutex_unlock(&flow->lock);
}

void pipeline_await_turn(Ticket *ticket) {
  Flow *flow = ticket->flow;
  pthread_mutex_lock(&flow->lock);
  while (flow->head != ticket)
    pthread_cond_wait(&flow->drained, &flow->lock);
  pthread_mutex_unlock(&flow->lock);
}

bool pipeline_has_turn(Ticket *ticket) {
  Flow *flow = ticket->flow;
  pthread_mutex_lock(&flow->lock);
  bool is_first = flow->head == ticket;
  pthread_mutex_unlock(&flow->lock);
  return is_first;
}

static void serve(void *shared) {
  Flow *flow = shared;
  const Pipeline *pipeline = flow->pipeline;
  void *worker = calloc(1, pipeline->worker_size);
  if (!worker)
    return;
  if (pipeline->open_worker(pipeline->context, worker, flow->crew))
    for (Ticket *ticket; (ticket = take_page(flow));) {
      double started = now();
      pipeline->work(pipeline->context, worker, ticket->page, ticket);
      finish_page(flow, ticket, now() - started);
    }
  pipeline->close_worker(pipeline->context, worker);
  free(worker);
}

bool pipeline_run(const Pipeline *pipeline) {
  Crew crew;
  crew_open(&crew, pipeline->threads);
  Flow flow = {.pipeline = pipeline,
               .crew = &crew,
               .serve = {.run = serve, .argument = &flow},
               .fill_lock = PTHREAD_MUTEX_INITIALIZER,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .drained = PTHREAD_COND_INITIALIZER,
               .tail = &flow.head,
               .wanted = 1};
  serve(&flow);
  crew_close(&crew);
  for (Ticket *ticket = flow.spare, *next; ticket; ticket = next) {
    next = ticket->next;
    free_ticket(&flow, ticket);
  }
  return flow.exhausted;
}
