#include "api/workers.h"

#include "base/threads/capacity.h"
#include "run/worker.h"

static const Settings *settings_in(void *context) { return *(const Settings **)context; }

static bool open_worker(void *context, void *worker, Crew *crew) {
  *(Worker *)worker = (Worker){.settings = settings_in(context), .crew = crew};
  return true;
}

static void close_worker(void *context, void *worker) {
  (void)context;
  worker_close(worker);
}

bool run_on_workers(Pipeline pipeline) {
  const Settings *settings = settings_in(pipeline.context);
  pipeline.threads = settings->threads > 1 ? threads_that_fit(settings->threads) : 1;
  pipeline.cancel = settings->cancel;
  pipeline.worker_size = sizeof(Worker);
  pipeline.open_worker = open_worker;
  pipeline.close_worker = close_worker;
  return pipeline_run(&pipeline);
}
