#include "cli/commands/job.h"
#include "cli/render/converted.h"
#include "cli/terminal/signals.h"
#include "operations/conversion.h"

#include <inttypes.h>
#include <unistd.h>

/* The reader's own errors have been reported. */
static void report(Page *page, const Entry *entry, const char *problem) {
  if (entry->problem.size)
    return;
  page_note(page, NOTE_ERROR, entry, "error: %s", problem);
  raise_status(&page->tally.status, STATUS_BAD_INPUT);
}

/* An error keeps its place, so that the results line up with the input. But nothing passes a filter
 * unexamined, and a row that could not be changed does not go among those that were. */
static void refuse(Page *page, const Entry *entry, const char *problem) {
  const Options *options = page->options;
  bool changes =
      options->settings.canonical || options->settings.shuffle || options->settings.blank;
  report(page, entry, problem);
  if (filters(&options->settings) || (options->format == FORMAT_INPUT && changes))
    print_header_only(page, entry);
  else
    print_converted(page, entry, &(Converted){.problem = problem});
}

typedef struct {
  Page *page;
  const Entry *entry;
  bool visited;
} Visit;

static bool print_one(void *visitor, const Converted *converted) {
  Visit *visit = visitor;
  Page *page = visit->page;
  const char *problem =
      converted->problem ? converted->problem : print_converted(page, visit->entry, converted);
  visit->visited = true;
  if (problem)
    refuse(page, visit->entry, problem);
  return !problem && !page_stopped(page, page_spill(page) ? STOP_NONE : STOP_CANCELLED);
}

static void answer(Page *page, const Entry *entry) {
  Visit visit = {.page = page, .entry = entry};
  Conversion conversion = {page->context, page->ticket, &page->grids, print_one, &visit};
  if (!page_stopped(page, visit_converted(page->worker, entry, conversion)) && !visit.visited)
    print_header_only(page, entry);
}

static void remember(Page *page, const Entry *entry) {
  const char *problem;
  page_stopped(page, filter_out(page->context, page->ticket, page->worker, entry, &problem));
  if (problem)
    report(page, entry, problem);
}

/* A puzzle that is lost here would let its equivalents through, so any error ends the run. */
static Status read_against(const Options *options, Filter *filter) {
  char *file[] = {(char *)options->settings.against, NULL};
  Options reading = *options;
  reading.arguments = file;
  reading.argument_count = 1;
  reading.settings.against = reading.output = NULL;
  reading.format = FORMAT_LINE;
  reading.settings.shard = (Shard){0};
  reading.read.keep_text = false;
  Status status = run_job(&(Job){.context = filter, .answer = remember}, &reading);
  if (status == STATUS_BAD_INPUT)
    say("nothing was converted, because --against needs every puzzle of %s",
        options->settings.against);
  return status;
}

/* Having a `pair` makes the reader keep the solutions beside puzzles. None need be there. */
static bool keep_solutions(void *context, Chunk *chunk, bool more) {
  (void)context, (void)chunk, (void)more;
  return true;
}

static bool needs_solutions(const Options *options) {
  bool moves = options->settings.canonical || options->settings.shuffle;
  return prints_records(options) || (options->format == FORMAT_INPUT && moves);
}

static void count_kept(void *context, const Options *options, const Tally *total, Buffer *text) {
  (void)text;
  if (filters(&options->settings) && isatty(STDERR_FILENO))
    say("kept %" PRIu64 " of %" PRIu64 " puzzle%s", ((Filter *)context)->kept, total->puzzles,
        plural(total->puzzles));
}

static const char *find_conflict(const Options *options) {
  for (size_t i = 0; options->settings.against && i < options->argument_count; i++)
    if (!strcmp(options->settings.against, "-") && !strcmp(options->arguments[i], "-"))
      return "the puzzles and --against cannot both be standard input";
  return conversion_conflict(&options->settings);
}

static Status run_convert(const Options *options) {
  if (find_conflict(options))
    return complain(STATUS_BAD_INPUT, "%s", find_conflict(options));
  if (options->settings.seed.given && !options->settings.shuffle)
    say("warning: --seed has no effect without --shuffle");
  if (options->settings.rules && options->format == FORMAT_INPUT)
    say("warning: with --rules, --format input writes ISS text, and keeps no other columns");
  Options own = *options;
  Filter filter = filter_for(&own.settings);
  Job job = {.context = &filter,
             .brief = options->settings.shuffle < 1000,
             .pair = needs_solutions(options) ? keep_solutions : NULL,
             .answer = answer,
             .end = count_kept};
  Status status = options->settings.against ? read_against(options, &filter) : STATUS_OK;
  if (!status && !is_cancelled(&cancelled))
    status = run_job(&job, &own);
  form_set_free(&filter.seen);
  return status;
}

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
    .run = run_convert,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_INPUT | AS_HTML | AS_ISS,
};
