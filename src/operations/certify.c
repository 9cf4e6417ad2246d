#include "operations/certify.h"

#include "certify/folder.h"

#include <stdlib.h>

enum { DEFAULT_COUNTED = 100000 };

static CertificateStyle style_of(const Settings *settings) {
  return (CertificateStyle){.format = (ProofFormat)settings->proof_format,
                            .compact = settings->compact,
                            .solver = settings->proof_solver};
}

Status begin_certificates(const Settings *settings, Buffer *problem) {
  if (!settings->output_dir)
    return fail_with(problem, STATUS_BAD_INPUT,
                     "certify needs --output-dir DIR, a new or empty folder");
  if (settings->limit.given && !settings->exact_count)
    return fail_with(problem, STATUS_BAD_INPUT, "--limit needs --exact-count");
  if (settings->proof_solver && !strstr(settings->proof_solver, "{proof}"))
    return fail_with(problem, STATUS_BAD_INPUT,
                     "--sat-solver needs {proof} for the proof's path, as in "
                     "'cadical {cnf} {proof}'");
  return make_empty_folder(settings->output_dir, problem);
}

void print_manifest_start(Buffer *text, const Settings *settings) {
  Shard shard = settings->shard.count ? settings->shard : (Shard){1, 1};
  manifest_begin(text, style_of(settings), shard.number, shard.count);
}

typedef struct {
  Certificate certificate;
  Buffer complaint; /* the last result may point to it */
  Engine *counter;
  Buffer counted;
} Certifier;

static void free_certifier(void *scratch) {
  Certifier *certifier = scratch;
  buffer_free(&certifier->complaint);
  engine_close(certifier->counter);
  buffer_free(&certifier->counted);
}

/* Keeps the first so many solutions in the statement. */
static Outcome search(Certifier *certifier, Statement *statement, Task task) {
  Outcome outcome = {0};
  statement->counted = grid_array(&certifier->counted, statement->puzzle.grid.shape, task.keep);
  if (!statement->counted.cells)
    return (Outcome){.stop = STOP_MEMORY};
  certifier->counter->solve(certifier->counter, &task,
                            (Batch){1, statement->puzzle, &outcome, statement->counted});
  return outcome;
}

static int by_digits(const void *a, const void *b, void *shape) {
  return grid_compare((Grid){*(Shape *)shape, (void *)a}, (Grid){*(Shape *)shape, (void *)b});
}

/* Gives the statement all solutions, unless they pass the limit. One engine will do, since the
 * proof will be its check. */
static Stop list_all(Worker *worker, Certifier *certifier, Statement *statement) {
  Setup setup = setup_of(worker->settings);
  if (!certifier->counter && !(certifier->counter = engine_open(ENGINE_BACKTRACK, &setup)))
    return STOP_MEMORY;
  uint64_t limit = limit_of(worker->settings, DEFAULT_COUNTED);
  Task task = {.limit = limit == UNLIMITED ? limit : limit + 1,
               .keep = 1,
               .budget = worker->comparer.backtrack.budget};
  Outcome outcome = search(certifier, statement, task);
  if (outcome.stop || outcome.found > limit)
    return outcome.stop;
  task.limit = task.keep = outcome.found;
  outcome = search(certifier, statement, task);
  if (outcome.stop)
    return outcome.stop;
  Shape shape = statement->counted.shape;
  qsort_r(statement->counted.cells, outcome.found, grid_bytes(shape), by_digits, &shape);
  statement->count = outcome.found;
  return STOP_NONE;
}

/* A verdict without its proof is none. Returns the answer of the engine that is to blame. */
static Answer *withdraw(Result *result, Stop stop, bool by_sat) {
  Answer *answer = result->second.by_sat == by_sat ? &result->second : &result->first;
  result->verdict = stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  answer->outcome.stop = stop;
  return answer;
}

static Stop write_files(Worker *worker, Certifier *certifier, const Statement *statement,
                        Buffer *problem) {
  Certificate *certificate = &certifier->certificate;
  *certificate = (Certificate){.statement = statement,
                               .style = style_of(worker->settings),
                               .budget = worker->comparer.sat.budget};
  buffer_clear(&certifier->complaint);
  Stop stop = certificate_make(certificate, &certifier->complaint);
  if (!stop)
    stop = write_certificate(worker->settings->output_dir, certificate, problem);
  certificate_free(certificate);
  return stop;
}

static Stop back_up(Worker *worker, Certifier *certifier, Statement *statement, Result *result,
                    Buffer *problem) {
  Stop stop = STOP_NONE;
  if (statement->verdict == VERDICT_MULTIPLE && worker->settings->exact_count)
    stop = list_all(worker, certifier, statement);
  if (stop) {
    withdraw(result, stop, false);
    return stop;
  }
  stop = write_files(worker, certifier, statement, problem);
  if (stop) {
    withdraw(result, stop, true)->complaint = buffer_string(&certifier->complaint);
    statement->count = 0;
  } else if (statement->count) {
    result->count = statement->count;
    result->complete = true;
  }
  return stop;
}

Stop certify_entry(Worker *worker, const Entry *entry, Result *result, Buffer *claims,
                   Buffer *problem) {
  static const ScratchKind kind = {sizeof(Certifier), free_certifier};
  Certifier *certifier = worker_scratch(worker, &kind);
  Stop stop = certifier ? prove_entry(worker, entry, result) : STOP_MEMORY;
  if (stop)
    return stop;
  Verdict verdict = result->verdict;
  Statement statement = {entry->index, verdict, puzzle_of(worker, entry),
                         .witnesses = {result->solution, result->other_solution}};
  if (verdict == VERDICT_NONE || verdict == VERDICT_UNIQUE || verdict == VERDICT_MULTIPLE)
    stop = back_up(worker, certifier, &statement, result, problem);
  statement.verdict = result->verdict;
  if (stop != STOP_CANCELLED && !problem->size)
    manifest_claim(claims, &statement);
  return interruption_of(result);
}
