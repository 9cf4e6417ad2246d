#include "base/threads/crew.h"

#include "base/threads/thread.h"

#include <assert.h>

void crew_open(Crew *crew, unsigned size) {
  assert(size >= 1 && size <= MAX_THREADS);
  *crew = (Crew){.size = size < MAX_THREADS ? size : MAX_THREADS,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER};
}

/* Called with the lock, which it gives up meanwhile. */
static void run_next_errand(Crew *crew) {
  assert(crew->waiting);
  Errand *errand = crew->errands[--crew->waiting];
  crew->idle--;
  pthread_mutex_unlock(&crew->lock);
  errand->run(errand->argument);
  pthread_mutex_lock(&crew->lock);
  crew->idle++;
  errand->unfinished--;
  crew->unfinished--;
  pthread_cond_broadcast(&crew->changed);
}

static void *run_errands(void *shared) {
  Crew *crew = shared;
  pthread_mutex_lock(&crew->lock);
  while (crew->unfinished || !crew->closing)
    if (crew->waiting)
      run_next_errand(crew);
    else
      pthread_cond_wait(&crew->changed, &crew->lock);
  pthread_mutex_unlock(&crew->lock);
  return NULL;
}

static bool start_thread(Crew *crew) {
  if (crew->started + 1 >= crew->size ||
      !thread_start(&crew->threads[crew->started], run_errands, crew))
    return false;
  crew->started++;
  crew->idle++;
  return true;
}

bool crew_send(Crew *crew, Errand *errand) {
  pthread_mutex_lock(&crew->lock);
  bool has_thread = crew->idle > crew->waiting || start_thread(crew);
  if (has_thread) {
    crew->errands[crew->waiting++] = errand;
    errand->unfinished++;
    crew->unfinished++;
    pthread_cond_broadcast(&crew->changed);
  }
  pthread_mutex_unlock(&crew->lock);
  return has_thread;
}

void crew_await(Crew *crew, const Errand *errand) {
  pthread_mutex_lock(&crew->lock);
  while (errand->unfinished)
    pthread_cond_wait(&crew->changed, &crew->lock);
  pthread_mutex_unlock(&crew->lock);
}

void crew_close(Crew *crew) {
  pthread_mutex_lock(&crew->lock);
  crew->closing = true;
  crew->idle++;
  pthread_cond_broadcast(&crew->changed);
  pthread_mutex_unlock(&crew->lock);
  run_errands(crew);
  for (unsigned i = 0; i < crew->started; i++)
    pthread_join(crew->threads[i], NULL);
}
