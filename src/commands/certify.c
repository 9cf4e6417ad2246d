/* certify: writes a claim about each puzzle, and its proof. The claims go into a manifest. In a
 * bundle each proof follows its claim there, and in a folder it has files of its own.
 * The engines find the verdict first, and it stands only if its proof can be written. */
#include "base/status.h"
#include "certify/certificate_files.h"
#include "certify/manifest_text.h"
#include "commands/certify/witnesses.h"
#include "commands/common/records.h"
#include "commands/common/verdicts.h"
#include "run/output.h"
#include "run/show.h"
#include "run/solving.h"
#include "run/stream.h"

#include <inttypes.h>

typedef struct {
  const char *output, *output_dir;
  int proof_format;
  bool compact, exact_count, minimal;

  Output manifest;
} Own;

/* A bundle's text waits in memory for its turn, so a page takes only so much of it. */
enum { PAGE_CLAIMS = 64, PAGE_BYTES = 16 << 20 };

static CertificateStyle style_of(const Run *run) {
  const Own *own = run->own;
  bool bundle = !own->output_dir;
  ProofFormat usual = bundle ? PROOF_LRAT : PROOF_DRUP;
  return (CertificateStyle){.format =
                                own->proof_format == UNSET ? usual : (ProofFormat)own->proof_format,
                            .bundle = bundle,
                            .minimal = own->minimal,
                            .compact = own->compact && !bundle,
                            .solver = run->settings.proof_solver};
}

static void print_manifest_start(Buffer *text, const Run *run) {
  Shard shard = run->settings.shard.count ? run->settings.shard : (Shard){1, 1};
  manifest_begin(text, style_of(run), shard.number, shard.count);
}

typedef struct {
  Certificate certificate;
  Buffer complaint; /* the last result may point to it */
  Witnesses witnesses;
  Buffer parts; /* of the last claim, for a bundle */
} Certifier;

typedef struct {
  Result result;
  bool minimal;
} Certified;

static const NoteKind note_not_minimal = {TONE_REMARK, "puzzles that are not minimal"};

static void free_certifier(void *scratch) {
  Certifier *certifier = scratch;
  buffer_free(&certifier->complaint);
  witnesses_free(&certifier->witnesses);
  buffer_free(&certifier->parts);
}

/* A verdict that cannot be proved is taken back. Returns the answer of the engine that is to blame.
 */
static Answer *withdraw(Result *result, Stop stop, bool by_sat) {
  Answer *answer = result->second.by_sat == by_sat ? &result->second : &result->first;
  result->verdict = stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  answer->outcome.stop = stop;
  return answer;
}

static Stop write_parts(Page *page, Certifier *certifier, const Statement *statement) {
  const Own *own = page->run->own;
  Certificate *certificate = &certifier->certificate;
  *certificate = (Certificate){.statement = statement,
                               .style = style_of(page->run),
                               .budget = page->worker->comparer.sat.budget};
  buffer_clear(&certifier->complaint);
  Stop stop = certificate_make(certificate, &certifier->complaint);
  if (!stop && certificate->style.bundle)
    stop = print_certificate(&certifier->parts, certificate);
  else if (!stop)
    stop = write_certificate(own->output_dir, certificate, &page->cause);
  certificate_free(certificate);
  return stop;
}

/* A puzzle that is not minimal keeps its plain claim. So does one for which the budget is too small
 * to tell, but that gives the status of an unknown verdict. */
static Stop claim_minimal(Page *page, Certifier *certifier, const Entry *entry,
                          Statement *statement) {
  unsigned clue;
  Stop stop = show_minimal(page->worker, &certifier->witnesses, statement, &clue);
  if (statement->minimal || stop == STOP_WRONG || ends_the_run(stop))
    return stop;
  page->scratch.size = 0;
  print_cell(&page->scratch, entry->shape, clue);
  const char *cell = buffer_string(&page->scratch);
  if (stop) {
    raise_status(&page->tally.status, STATUS_UNKNOWN);
    page_note(page, &note_unknown, entry,
              "unique, but the backtracker gave up on whether %s can go", cell);
  } else {
    page_note(page, &note_not_minimal, entry, "unique, but not minimal: %s can go", cell);
  }
  return STOP_NONE;
}

/* Writes the proof of a result. One of "multiple" becomes `complete` if its exact count is proved.
 */
static Stop back_up(Page *page, Certifier *certifier, const Entry *entry, Statement *statement,
                    Result *result) {
  const Own *own = page->run->own;
  Stop stop = STOP_NONE;
  if (statement->verdict == VERDICT_MULTIPLE && own->exact_count)
    stop = list_all(page->worker, &certifier->witnesses, statement);
  if (statement->verdict == VERDICT_UNIQUE && own->minimal)
    stop = claim_minimal(page, certifier, entry, statement);
  if (stop) {
    withdraw(result, stop, false);
    return stop;
  }
  stop = write_parts(page, certifier, statement);
  if (stop) {
    withdraw(result, stop, true)->complaint = buffer_string(&certifier->complaint);
    statement->count = 0;
    statement->minimal = false;
  } else if (statement->count) {
    result->count = statement->count;
    result->complete = true;
  }
  return stop;
}

/* The entry's text for the manifest goes aside, and comes back in order to add_to_manifest. If a
 * file cannot be written, the page gets the cause instead. */
static Stop certify_entry(Page *page, const Entry *entry, Certified *certified) {
  Result *result = &certified->result;
  Worker *worker = page->worker;
  static const ScratchKind kind = {sizeof(Certifier), free_certifier};
  Certifier *certifier = worker_scratch(worker, &kind);
  Stop stop = certifier ? prove_entry(worker, entry, result) : STOP_MEMORY;
  if (stop)
    return stop;
  Verdict verdict = result->verdict;
  Statement statement = {entry->index, verdict, puzzle_of(worker, entry),
                         .witnesses = {result->solution, result->other_solution}};
  buffer_clear(&certifier->parts);
  if (verdict == VERDICT_NONE || verdict == VERDICT_UNIQUE || verdict == VERDICT_MULTIPLE)
    stop = back_up(page, certifier, entry, &statement, result);
  statement.verdict = result->verdict;
  certified->minimal = statement.minimal;
  if (stop != STOP_CANCELLED && !page->cause.size)
    manifest_claim(&page->aside, &statement);
  if (!stop)
    buffer_append(&page->aside, certifier->parts.data, certifier->parts.size);
  return interruption_of(result);
}

static void record_certified(Record *record, Page *page, const Entry *entry, const void *result) {
  const Certified *certified = result;
  record_count(record, page, entry, &certified->result);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
  if (style_of(page->run).minimal)
    record_flag(record, "minimal", certified->minimal);
}

static void certify(Page *page, const Entry *entry) {
  const Own *own = page->run->own;
  Certified certified;
  const Result *result = &certified.result;
  Stop stop = certify_entry(page, entry, &certified);
  page_fail(page, page->cause.size ? STATUS_FAILED : STATUS_OK);
  if (page_stopped(page, stop))
    return;
  tally_result(page, entry, result);
  if (prints_records(page->settings))
    page_print(page, entry, &certified);
  if (is_unfinished(result))
    note_unfinished(page, entry, result);
  if (own->exact_count && result->verdict == VERDICT_MULTIPLE && !result->complete)
    page_note(page, &note_cut, entry,
              "multiple: more solutions than --limit, so only two are certified");
  if (page->aside.size > PAGE_BYTES)
    page_flush(page);
}

/* The manifest starts only with its first lines, so a run without puzzles leaves its folder empty,
 * and fit for another try. */
static void add_to_manifest(Run *run, Buffer *lines) {
  Output *manifest = &((Own *)run->own)->manifest;
  Buffer start = {0};
  if (!manifest->written)
    print_manifest_start(&start, run);
  if (start.failed || lines->failed) {
    run_out_of_memory(run);
    run_stop(run);
  } else if (!run->out_of_memory && output_write(manifest, start.data, start.size)) {
    output_write(manifest, lines->data, lines->size);
  }
  buffer_free(&start);
}

/* Only a run that saw all of its input ends the manifest, and verify rejects one without an end. */
static Status write_certificates(Run *run, const char *manifest_path) {
  Own *own = run->own;
  Output *manifest = &own->manifest;
  const Tally *total = &run->total;
  Status status = output_open(manifest, run, manifest_path);
  if (status)
    return status;
  status = run_entries(run);
  bool saw_all = run->finished && !total->faults;
  if (saw_all) {
    Buffer end = {0};
    manifest_end(&end, total->puzzles);
    add_to_manifest(run, &end);
    buffer_free(&end);
  }
  status = output_close(manifest, status);
  const char *place = own->output_dir ? own->output_dir : manifest->path;
  if (saw_all && status != STATUS_FAILED)
    run_say(run, TONE_REMARK,
            "%" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple certified%s%s",
            total->verdicts[VERDICT_UNIQUE], total->verdicts[VERDICT_NONE],
            total->verdicts[VERDICT_MULTIPLE], place ? " in " : "", place ? place : "");
  return status;
}

static const char *why_uncertifiable(Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  if (is_samurai(shape))
    return "certify cannot prove a samurai; solve confirms it with two engines";
  if (shape.extra_cells)
    return "certify cannot prove a puzzle with extra cells (.Var); solve confirms it with two "
           "engines";
  if (shape.layout == LAYOUT_RAW)
    return "certify cannot prove a Raw grid; solve confirms it with two engines";
  if (!is_square(shape))
    return "certify cannot prove a grid below 4x4, with unequal sides, more digits than its side "
           "or another .RegionSize; solve confirms it with two engines";
  if (has_rule(puzzle.rules, RULE_OR))
    return "certify cannot prove a choice between rules (.Or); solve confirms it with two engines";
  return NULL;
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  const char *solver = run->settings.proof_solver;
  if (own->output && own->output_dir)
    return "give either --output or --output-dir";
  if (!own->output && !own->output_dir && prints_records(&run->settings))
    return "certify needs output, a file, or output-dir, a new or empty folder";
  if (run->settings.limit.given && !own->exact_count)
    return "--limit needs --exact-count";
  if (solver && !strstr(solver, "{proof}"))
    return "--sat-solver needs {proof} for the proof's path, as in 'cadical {cnf} {proof}'";
  return NULL;
}

static Status run_certify(Run *run) {
  const Own *own = run->own;
  Buffer problem = {0}, path = {0};
  Status status = STATUS_OK;
  if (own->output_dir)
    status = run_fail_with(run, make_empty_folder(own->output_dir, &problem), &problem);
  if (!status)
    status = expect_readable(run, &run->inputs);
  if (status)
    return status;
  if (!own->output_dir)
    return write_certificates(run, own->output);
  buffer_printf(&path, "%s/" MANIFEST_NAME, own->output_dir);
  status = path.failed ? run_out_of_memory(run) : write_certificates(run, buffer_string(&path));
  buffer_free(&path);
  return status;
}

static const Option options[] = {
    {"output", "FILE", VALUE_FILE, OWN(output),
     .help = "Write the bundle here instead of to standard output"},
    {"output-dir", "DIR", VALUE_FILE, OWN(output_dir),
     .help = "Write no bundle, but files for each puzzle into this new or empty folder"},
    {"proof", "FORMAT", VALUE_CHOICE, OWN(proof_format),
     .help =
         "The proofs' format. Default: lrat in a bundle, and drup in a folder. Formally verified "
         "checkers take lrat",
     .choices = proof_format_names},
    {"compact", NULL, VALUE_FLAG, OWN(compact),
     .help = "Write no formulas into the folder: verify builds them again"},
    {"minimal", NULL, VALUE_FLAG, OWN(minimal),
     .help = "Also prove of each unique puzzle that no given can go", .changes_answer = true},
    {"exact-count", NULL, VALUE_FLAG, OWN(exact_count),
     .help = "Where there are several solutions, prove their exact number", .changes_answer = true},
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "With --exact-count: above N solutions, prove only that there are several. Default "
             "100000; 0 for no limit",
     .changes_answer = true},
    {"sat-solver", "COMMAND", VALUE_COMMAND, SETTING(proof_solver),
     .help = "A solver that writes the proofs in place of PicoSAT, such as 'cadical {cnf} {proof}'",
     .changes_answer = true},
    {0},
};

const Command certify_command = {
    .name = "certify",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Write proofs of verdicts",
    .description = "Writes each puzzle's verdict with a proof that satdoku verify can check. The "
                   "whole run is one text, which is called a bundle.",
    .examples = "satdoku generate --seed 1 --count 3 | satdoku certify --output proofs.txt\n"
                "satdoku generate --seed 1 | satdoku certify --proof lrat --output-dir hinted\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_BUDGETS,
    .own_size = sizeof(Own),
    .defaults = &(const Own){.proof_format = UNSET},
    .validate = validate,
    .run = run_certify,
    .plan = {.uses_engines = true,
             .most_entries = PAGE_CLAIMS,
             .refusal = why_uncertifiable,
             .collect = add_to_manifest},
    .work = certify,
    .record = record_certified, /* only the library asks for records */
};
