#include "cli/formula_file.h"
#include "cli/run.h"

static void answer(void *context, Worker *worker, Page *page, const Entry *entry, size_t position) {
  (void)context, (void)position;
  if (entry->problem.size)
    return;
  formula_prepare(worker->own, page->options->encoding, chunk_puzzle(&page->chunk, entry));
  write_formula(page, entry, worker->own, (Grid){0});
}

Status run_encode(const Options *options) {
  Job job = {.own_size = sizeof(Formula), .answer = answer};
  if (!options->output_dir)
    job.only_one = "a formula holds one puzzle; for several, give --output-dir DIR";
  else if (options->output)
    return complain(STATUS_BAD_INPUT, "give either --output or --output-dir");
  Status status = options->output_dir ? make_folder(options->output_dir) : STATUS_OK;
  return status ? status : run_job(&job, options);
}
