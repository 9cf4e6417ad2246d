#include "operations/hint.h"
#include "commands/common/verdicts.h"
#include "commands/hint/drawing.h"
#include "run/show.h"
#include "run/stream.h"

static void print_step(Page *page, const Entry *entry, const Hint *hint) {
  const Settings *settings = page->settings;
  const Rating *rating = &hint->step->rating;
  bool draws =
      settings->format == FORMAT_GRID || (settings->format == FORMAT_AUTO && settings->terminal);
  if (hint->number == 1 || draws)
    page_begin_result(page, true);
  if (draws)
    draw_step(&page->out, entry, hint, settings->colour);
  buffer_printf(&page->out, "%s (%s, %s", hint->text, rating->technique,
                rating->at_least ? "at least " : "");
  print_rating(&page->out, rating->rating);
  buffer_print(&page->out, ")\n");
}

static void print_hint(Page *page, const Entry *entry, const void *result) {
  const Hint *hint = result;
  if (hint->step) {
    print_step(page, entry, hint);
    return;
  }
  if (hint->number == 1)
    page_begin_result(page, true);
  buffer_printf(&page->out, "%s\n",
                hint->verdict == VERDICT_UNIQUE ? hint->text : verdict_names[hint->verdict]);
}

typedef struct {
  Page *page;
  const Entry *entry;
} Lesson;

static bool show_step(void *visitor, const Hint *hint) {
  const Lesson *lesson = visitor;
  page_print(lesson->page, lesson->entry, hint);
  return page_spill(lesson->page);
}

/* For a puzzle that has no step, or whose steps broke off. */
static void show_why_no_step(Page *page, const Entry *entry, const Hinted *hinted) {
  Verdict verdict = verdict_of_hinted(hinted);
  page->scratch.size = 0;
  print_why_no_hint(&page->scratch, page->worker, entry, hinted);
  const char *why = page->scratch.size ? buffer_string(&page->scratch) : NULL;
  if (hinted->stop) {
    bool wrong = hinted->stop == STOP_WRONG;
    page_note(page, wrong ? &note_disagreement : &note_unknown, entry, "%s: %s",
              verdict_names[verdict], buffer_string(&page->scratch));
    raise_status(&page->tally.status, wrong ? STATUS_DISAGREEMENT : STATUS_UNKNOWN);
  }
  if (!page->scratch.failed)
    page_print(page, entry, &(Hint){.number = hinted->steps + 1, .text = why, .verdict = verdict});
}

static void hint(Page *page, const Entry *entry) {
  Hinted hinted;
  Lesson lesson = {page, entry};
  Stop stop = hint_entry(page->worker, entry, page->settings->all, &hinted, show_step, &lesson);
  if (page_stopped(page, stop))
    return;
  expect_unique(page, entry, &hinted.result);
  if (hinted.stop || !hinted.steps)
    show_why_no_step(page, entry, &hinted);
}

static const Option options[] = {
    {"all", NULL, VALUE_FLAG, SETTING(all), .help = "Give every step to the full grid",
     .changes_answer = true},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle, and again for its steps",
     .changes_answer = true},
    {0},
};

const Command hint_command = {
    .name = "hint",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Give the next step that a person could take",
    .description =
        "Gives the easiest steps up to the next placed digit, from a puzzle, a half-filled grid or "
        "pencil marks. At a terminal it draws each step; --format line gives just the sentences.",
    .examples = "satdoku generate --seed 1 | satdoku hint\n"
                "satdoku generate --seed 1 | satdoku hint --all --format line\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_LINE | AS_RECORDS,
    .plan = {.uses_engines = true, .most_entries = 64, .only_classic = no_variant_hints},
    .work = hint,
    .record = record_hint,
    .text = print_hint,
};
