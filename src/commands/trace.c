/* trace: one engine's way to its first solution, event by event. */
#include "commands/trace/replay.h"
#include "commands/trace/tracer.h"

#include <inttypes.h>

static void record_facts(Record *record, const char *name, Page *page, const Event *event,
                         FactField field) {
  page->scratch.size = 0;
  print_field(&page->scratch, event, field);
  record_words(record, name, buffer_string(&page->scratch));
}

static void record_event(Record *record, Page *page, const Entry *entry, const void *result) {
  const Event *event = result;
  record_number(record, "index", entry->index);
  record_number(record, "step", event->step);
  record_text(record, "engine", engine_names[traced_engine(page->settings)]);
  record_text(record, "event", event_names[event->kind]);
  record_number(record, "depth", event->depth);
  record_facts(record, "digits", page, event, FIELD_DIGITS);
  record_text(record, "text", event->text);
  record_facts(record, "removes", page, event, FIELD_REMOVES);
  if (event->kind == EVENT_LEARN)
    record_facts(record, "clause", page, event, FIELD_CLAUSE);
  else
    record_words(record, "clause", NULL);
}

static void print_event(Page *page, const Entry *entry, const void *result) {
  const Event *event = result;
  if (page->settings->format == FORMAT_HTML) {
    print_event_in_html(page, entry, event);
    return;
  }
  if (event->step == 1)
    page_begin_result(page, true);
  else if (!page->out.size)
    page_continue_result(page);
  if (event->kind == EVENT_ERROR) {
    buffer_print(&page->out, "error\n");
    return;
  }
  if (event->step == 1)
    buffer_printf(&page->out, "step depth  %s\n", event->search);
  buffer_printf(&page->out, "%4" PRIu64 " %5zu  %s\n", event->step, event->depth, event->text);
}

static const char *validate(const Run *run) {
  const Settings *settings = &run->settings;
  bool names_encoding = setup_of(settings).encoding.form != FORM_TUNED;
  return names_encoding && settings->engine != ENGINE_SAT
             ? "--encoding, --amo and --simplify need --engine sat"
             : NULL;
}

static const Option options[] = {
    {"engine", "NAME", VALUE_CHOICE, SETTING(engine), .help = "Whom to watch. Default: backtrack",
     .choices = engine_names, .lacking = 1U << ENGINE_BOTH, .changes_answer = true},
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "Stop the engine after N events. Default 10000; 0 for no limit",
     .changes_answer = true},
    {0},
};

const Command trace_command = {
    .name = "trace",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Watch an engine solve a puzzle, step by step",
    .description =
        "Shows one engine's way to its first solution: what a backtracker guesses, deduces and "
        "takes back, or the clauses that PicoSAT learns. --format html replays it on the grid.",
    .examples = "satdoku generate --seed 1 | satdoku trace --engine naive --limit 20\n"
                "satdoku generate --seed 1 | satdoku trace --output trace.html\n"
                "satdoku generate --seed 1 | satdoku trace --engine sat --encoding minimal\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_ENCODING | OPTIONS_SIMPLIFY | OPTIONS_OUTPUT,
    .formats = AS_RECORDS | AS_HTML,
    .validate = validate,
    .plan = {.most_entries = 1},
    .work = trace_entry,
    .record = record_event,
    .text = print_event,
};
