#include "commands/convert/printing.h"
#include "operations/conversion.h"
#include "run/show.h"
#include "run/stream.h"

#include <inttypes.h>

typedef struct {
  Filter filter;
  bool reading_against; /* the first of two passes */
} Own;

/* The reader's own errors have been reported. */
static void report(Page *page, const Entry *entry, const char *problem) {
  if (!entry->problem.size)
    page_note(page, &note_error, entry, "%s", problem);
}

/* An error keeps its place, so that the results line up with the input. But nothing passes a filter
 * unexamined, and a row that could not be changed does not go among those that were. */
static void refuse(Page *page, const Entry *entry, const char *problem) {
  const Settings *settings = page->settings;
  bool changes = settings->canonical || settings->shuffle || settings->blank;
  report(page, entry, problem);
  if (filters(settings) || (settings->format == FORMAT_INPUT && changes))
    page_print_header(page, entry, &(Converted){0});
  else
    show_converted(page, entry, &(Converted){.problem = problem});
}

typedef struct {
  Page *page;
  const Entry *entry;
  bool visited;
} Visit;

static bool show_one(void *visitor, const Converted *converted) {
  Visit *visit = visitor;
  Page *page = visit->page;
  const char *problem =
      converted->problem ? converted->problem : show_converted(page, visit->entry, converted);
  visit->visited = true;
  if (problem)
    refuse(page, visit->entry, problem);
  return !problem && !page_stopped(page, page_spill(page) ? STOP_NONE : STOP_CANCELLED);
}

static void convert(Page *page, const Entry *entry) {
  Own *own = page->run->own;
  if (own->reading_against) {
    const char *problem;
    page_stopped(page, filter_out(&own->filter, page->ticket, page->worker, entry, &problem));
    if (problem)
      report(page, entry, problem);
    return;
  }
  Visit visit = {.page = page, .entry = entry};
  Buffer images = {0};
  Conversion conversion = {&own->filter, page->ticket, &images, show_one, &visit};
  if (!page_stopped(page, visit_converted(page->worker, entry, conversion)) && !visit.visited)
    page_print_header(page, entry, &(Converted){0});
  buffer_free(&images);
}

/* A puzzle that is lost here would let its equivalents through, so any error ends the run. */
static Status read_against(Run *run, Own *own) {
  Inputs puzzles = run->inputs;
  Settings settings = run->settings;
  run->inputs = inputs_of_option(run, "<against>", &settings.against);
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
            settings.against);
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
static bool keeps_rows(const Run *run) {
  const Settings *settings = &run->settings;
  if (settings->format_given || !filters(settings) || settings->canonical || settings->shuffle)
    return false;
  return settings->format == FORMAT_AUTO || has_input_in(&run->inputs, (Format)settings->format);
}

static Status convert_all(Run *run, const Own *own) {
  const Settings *settings = &run->settings;
  bool moves = settings->canonical || settings->shuffle;
  run->plan.brief = settings->shuffle < 1000;
  run->plan.reads_answers = prints_records(settings) || (settings->format == FORMAT_INPUT && moves);
  Status status = run_entries(run);
  if (run->finished && filters(settings))
    run_say(run, TONE_CHAT, "kept %" PRIu64 " of %" PRIu64 " puzzle%s", own->filter.kept,
            run->total.puzzles, plural(run->total.puzzles));
  return status;
}

static Status run_convert(Run *run) {
  Settings *settings = &run->settings;
  Own *own = run->own;
  if (keeps_rows(run))
    settings->format = FORMAT_INPUT;
  if (settings->seed.given && !settings->shuffle)
    run_say(run, TONE_WARNING, "--seed has no effect without --shuffle");
  if (settings->rules && settings->format == FORMAT_INPUT)
    run_say(run, TONE_WARNING,
            "with --rules, --format input writes ISS text, and keeps no other columns");
  own->filter = filter_for(settings);
  Status status = settings->against ? read_against(run, own) : STATUS_OK;
  if (!status && !is_cancelled(settings->cancel))
    status = convert_all(run, own);
  form_set_free(&own->filter.seen);
  return status;
}

static const char *validate(const Run *run) { return conversion_conflict(&run->settings); }

static const Option options[] = {
    {"canonical", NULL, VALUE_FLAG, SETTING(canonical),
     .help = "Write each classic 9x9 as its smallest equivalent line, blanks first (minlex)"},
    {"distinct", NULL, VALUE_FLAG, SETTING(distinct),
     .help = "Keep only the first of equivalent puzzles. With --shard, that is the first of all "
             "shards"},
    {"against", "FILE", VALUE_INPUT, SETTING(against),
     .help = "Keep only puzzles that have no equivalent in this file"},
    {"shuffle", "N", VALUE_POSITIVE, SETTING(shuffle),
     .help = "Write N random equivalents of each puzzle in its place"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed), .help = "Seed for --shuffle. Default 0"},
    {"blank", "C", VALUE_BLANK, SETTING(blank),
     .help = "Write blanks as this character, such as 0"},
    {0},
};

const Command convert_command = {
    .name = "convert",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Rewrite puzzles; find duplicates in disguise, or make them",
    .description =
        "Writes each puzzle in another format, without solving it. Puzzles are equivalent if "
        "relabelling digits, transposing, and reordering bands, stacks and their lines turns one "
        "into the other. --distinct and --against keep rows as they were. Otherwise --format input "
        "keeps a data set's other columns, and a solution there is changed along with its puzzle.",
    .examples = "satdoku generate --seed 1 > one.txt\n"
                "satdoku convert --format spaced --blank 0 one.txt\n"
                "satdoku convert --shuffle 3 one.txt | satdoku convert --canonical\n"
                "satdoku convert --shuffle 3 one.txt | satdoku convert --distinct\n"
                "satdoku generate --seed 1 --count 3 | satdoku convert --against one.txt\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_INPUT | AS_HTML | AS_ISS,
    .own_size = sizeof(Own),
    .validate = validate,
    .run = run_convert,
    .work = convert,
    .record = record_converted,
    .text = print_converted,
};
