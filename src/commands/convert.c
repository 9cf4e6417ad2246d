/* convert: rewrites puzzles without solving them. On the way it can filter out those that are
 * another in disguise, and replace each by its canonical form or by random equivalents. */
#include "commands/convert/canonical_forms.h"
#include "commands/convert/form_set.h"
#include "commands/convert/printing.h"
#include "run/show.h"
#include "run/stream.h"

#include <assert.h>
#include <inttypes.h>

typedef struct {
  bool canonical, distinct;
  const char *against;
  uint64_t shuffle;
  char blank; /* 0 if not given */

  /* The filter. Pages take turns at it in input order, because which of two equivalents is the
   * first must not depend on the threads. */
  FormSet seen;         /* the forms of --against, and with --distinct the ones met so far */
  bool reading_against; /* the first of two passes */
  Shard shard;          /* taken over from the runner by --distinct, which has to see all puzzles */
  uint64_t kept;        /* in this shard */
} Own;

static bool filters(const Own *own) { return own->distinct || own->against; }
static bool moves_cells(const Own *own) { return own->canonical || own->shuffle; }
static bool needs_forms(const Own *own) { return own->canonical || filters(own); }

/* The reader's own errors have been reported. */
static void report(Page *page, const Entry *entry, const char *problem) {
  if (!entry->problem.size)
    page_note(page, &note_error, entry, "%s", problem);
}

static void leave_out(Page *page, const Entry *entry) {
  page_print_header(page, entry, &(Converted){0});
}

/* An error keeps its place, so that the results line up with the input. But nothing passes a filter
 * unexamined, and a row that could not be changed does not go among those that were. */
static void refuse(Page *page, const Entry *entry, const char *problem) {
  const Own *own = page->run->own;
  report(page, entry, problem);
  if (filters(own) || (page->settings->format == FORMAT_INPUT && (moves_cells(own) || own->blank)))
    leave_out(page, entry);
  else
    show_converted(page, entry, &(Converted){.problem = problem, .is_canonical = own->canonical});
}

/* Shows it, or its image under a symmetry. Returns whether more of this entry may follow. */
static bool show(Page *page, const Entry *entry, Converted converted, const Symmetry *symmetry) {
  Digits puzzle[MAX_CELLS], solution[MAX_CELLS];
  if (symmetry)
    move_converted(&converted, symmetry, puzzle, solution);
  const char *refusal = show_converted(page, entry, &converted);
  if (refusal)
    refuse(page, entry, refusal);
  return !refusal && !page_stopped(page, page_spill(page) ? STOP_NONE : STOP_CANCELLED);
}

/* They depend on the seed and the entry's index alone. */
static void show_shuffles(Page *page, const Entry *entry, Converted converted, uint64_t count) {
  uint64_t scattered_seed = random_next(&(Random){page->settings->seed.value});
  Random random = {random_next(&(Random){scattered_seed ^ entry->index})};
  for (uint64_t i = 0; i < count; i++) {
    Symmetry symmetry = random_symmetry(&random, entry->shape);
    if (!show(page, entry, converted, &symmetry))
      break;
    converted.has_wrong_solution = false; /* said once */
  }
}

static bool passes_filter(Page *page, const Entry *entry, Grid form) {
  Own *own = page->run->own;
  pipeline_await_turn(page->ticket);
  bool is_new = own->distinct ? form_set_add(&own->seen, form) : !form_set_has(&own->seen, form);
  bool kept = is_new && is_in_shard(own->shard, entry->index);
  assert(!own->reading_against);
  own->kept += kept;
  page_stopped(page, own->seen.failed ? STOP_MEMORY : STOP_NONE);
  return kept;
}

static void rewrite(Page *page, const Entry *entry, const Canonical *canonical) {
  const Own *own = page->run->own;
  Converted converted = convert_entry(page->worker, entry);
  converted.symbols.blank = own->blank;
  converted.is_canonical = own->canonical;
  const char *problem = converted.problem ? converted.problem : canonical->problem;
  if (!problem && own->shuffle && !is_classic(converted.puzzle))
    problem = "shuffles are for classic puzzles, and this one has variant rules";
  if (problem)
    refuse(page, entry, problem);
  else if (filters(own) && !passes_filter(page, entry, canonical->form))
    leave_out(page, entry);
  else if (own->shuffle)
    show_shuffles(page, entry, converted, own->shuffle);
  else
    show(page, entry, converted, own->canonical ? &canonical->symmetry : NULL);
}

/* For a puzzle of --against. */
static void remember(Page *page, const Entry *entry, const Canonical *canonical) {
  Own *own = page->run->own;
  if (canonical->problem) {
    report(page, entry, canonical->problem);
    return;
  }
  pipeline_await_turn(page->ticket);
  form_set_add(&own->seen, canonical->form);
  page_stopped(page, own->seen.failed ? STOP_MEMORY : STOP_NONE);
}

static void convert(Page *page, const Entry *entry) {
  const Own *own = page->run->own;
  Canonical canonical = {0};
  if (needs_forms(own) && page_stopped(page, canonical_entry(page->worker, entry, &canonical)))
    return;
  if (own->reading_against)
    remember(page, entry, &canonical);
  else
    rewrite(page, entry, &canonical);
}

/* A puzzle that is lost here would let its equivalents through, so any error ends the run. */
static Status read_against(Run *run, Own *own) {
  Inputs puzzles = run->inputs;
  Settings settings = run->settings;
  run->inputs = inputs_of_option(run, "<against>", &own->against);
  run->settings.format = FORMAT_LINE;
  run->settings.shard = (Shard){0};
  own->reading_against = true;
  Status status = run_entries(run);
  own->reading_against = false;
  inputs_close(&run->inputs);
  run->inputs = puzzles;
  run->settings = settings;
  if (status == STATUS_BAD_INPUT)
    run_say(run, TONE_REMARK, "nothing was converted, because --against needs every puzzle of %s",
            own->against);
  return status;
}

/* Standard input has no name, so a data set there is taken to be of the output's kind. */
static bool has_input_in(const Inputs *inputs, Format format) {
  for (size_t i = 0; i < inputs->count; i++) {
    const char *input = inputs->arguments[i];
    bool is_stream = !strcmp(input, "-") || !strncmp(input, "/dev/", strlen("/dev/"));
    if (is_stream ? format == FORMAT_CSV || format == FORMAT_JSONL
                  : format_of_input(input) == format)
      return true;
  }
  return false;
}

/* A filter keeps rows as they were, unless a format is asked for. In "--distinct set.csv --output
 * clean.csv", the ending asks for no change. */
static bool keeps_rows(const Run *run, const Own *own) {
  const Settings *settings = &run->settings;
  if (settings->format_given || !filters(own) || moves_cells(own))
    return false;
  return settings->format == FORMAT_AUTO || has_input_in(&run->inputs, (Format)settings->format);
}

static Status convert_all(Run *run, const Own *own) {
  const Settings *settings = &run->settings;

  run->plan.brief = own->shuffle < 1000;
  run->plan.keeps_doubts = !needs_forms(own) && !own->shuffle;
  run->plan.reads_answers =
      prints_records(settings) || (settings->format == FORMAT_INPUT && moves_cells(own));
  Status status = run_entries(run);
  if (run->finished && filters(own))
    run_say(run, TONE_CHAT, "kept %" PRIu64 " of %" PRIu64 " puzzle%s", own->kept,
            run->total.puzzles, plural(run->total.puzzles));
  return status;
}

static Status run_convert(Run *run) {
  Settings *settings = &run->settings;
  Own *own = run->own;
  if (keeps_rows(run, own))
    settings->format = FORMAT_INPUT;
  if (settings->seed.given && !own->shuffle)
    run_say(run, TONE_WARNING, "--seed has no effect without --shuffle");
  if (settings->rules && settings->format == FORMAT_INPUT)
    run_say(run, TONE_WARNING,
            "with --rules, --format input writes ISS text, and keeps no other columns");
  if (own->distinct) {
    own->shard = settings->shard;
    settings->shard = (Shard){0};
  }
  Status status = own->against ? read_against(run, own) : STATUS_OK;
  if (!status && !is_cancelled(settings->cancel))
    status = convert_all(run, own);
  form_set_free(&own->seen);
  return status;
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  if (own->canonical && own->shuffle)
    return "give either --canonical or --shuffle";
  if (run->settings.rules && (filters(own) || moves_cells(own)))
    return "--canonical, --distinct, --against and --shuffle are for classic puzzles, and take no "
           "--rules";
  return NULL;
}

static const Option options[] = {
    {"canonical", NULL, VALUE_FLAG, OWN(canonical),
     .help = "Write each classic 9x9 as its smallest equivalent line, blanks first (minlex)"},
    {"distinct", NULL, VALUE_FLAG, OWN(distinct),
     .help = "Keep only the first of equivalent puzzles. With --shard, that is the first of all "
             "shards"},
    {"against", "FILE", VALUE_INPUT, OWN(against),
     .help = "Keep only puzzles that have no equivalent in this file"},
    {"shuffle", "N", VALUE_POSITIVE, OWN(shuffle),
     .help = "Write N random equivalents of each puzzle in its place"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed), .help = "Seed for --shuffle. Default 0"},
    {"blank", "C", VALUE_BLANK, OWN(blank), .help = "Write blanks as this character, such as 0"},
    {0},
};

const Command convert_command = {
    .name = "convert",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Rewrite puzzles; find duplicates in disguise, or make them",
    .description =
        "Writes each puzzle in another format, without solving it. Puzzles are equivalent if "
        "relabelling digits, transposing, and reordering bands, stacks and their lines turns one "
        "into the other. --distinct and --against keep a data set's rows as they were. To keep its "
        "other columns with --canonical, --shuffle or --blank, add --format input: a solution in "
        "the row then changes with its puzzle.",
    .examples = "satdoku generate --seed 1 > one.txt\n"
                "satdoku convert --format spaced --blank 0 one.txt\n"
                "satdoku convert --shuffle 3 one.txt | satdoku convert --canonical\n"
                "satdoku convert --shuffle 3 one.txt | satdoku convert --distinct\n"
                "satdoku generate --seed 1 --count 3 | satdoku convert --against one.txt\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_INPUT | AS_HTML | AS_ISS | AS_SUDOKUPAD,
    .own_size = sizeof(Own),
    .validate = validate,
    .run = run_convert,
    .work = convert,
    .record = record_converted,
    .text = print_converted,
};
