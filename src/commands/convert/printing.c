#include "commands/convert/printing.h"

#include "commands/common/grid_formats.h"
#include "run/doubts.h"
#include "run/read_back.h"
#include "run/show.h"
#include "write/grids.h"
#include "write/in_full.h"
#include "write/in_place.h"
#include "write/iss.h"

static const NoteKind note_read_back = {TONE_WARNING,
                                        "puzzles that need --box or --symbols to be read back"};
static const NoteKind note_wrong_solution = {TONE_WARNING, "wrong solutions left out"};

static const NoteKind note_outer_keys = {TONE_WARNING,
                                         "puzzles written without the object around them"};

/* A format of convert's own choice, which writes the puzzle as print_in_full does. */
#define FORMAT_IN_FULL FORMAT_AUTO

/* Without --format, this takes a format that holds the whole puzzle. At a terminal a frame shows
 * the boxes, and a person can tell the alphabet. */
static Format choose_format(const Settings *settings, const Entry *entry,
                            const Converted *converted) {
  if (settings->format == FORMAT_INPUT && entry->text.size)
    return FORMAT_INPUT;
  if (settings->format != FORMAT_AUTO && settings->format != FORMAT_INPUT)
    return (Format)settings->format;
  bool needs_line = settings->format == FORMAT_INPUT || converted->is_canonical ||
                    converted->symbols.pencil_marks;
  Format bare = needs_line ? FORMAT_LINE : format_for(settings, entry);
  if (converted->problem || why_no_blank(converted) ||
      (bare == FORMAT_GRID && is_classic(converted->puzzle)) ||
      cells_read_back(converted->puzzle, converted->symbols) ||
      !can_print_in_full(converted->puzzle))
    return bare;
  return FORMAT_IN_FULL;
}

static const char *why_unfit(Page *page, Format format, const Converted *converted) {
  Shape shape = converted->puzzle.grid.shape;
  bool is_record = format == FORMAT_CSV || format == FORMAT_JSONL;
  if (format == FORMAT_HTML || format == FORMAT_IN_FULL)
    return NULL;
  if (format == FORMAT_SUDOKUPAD)
    return why_no_link(page, converted->puzzle);
  if (format == FORMAT_ISS)
    return fits_iss(shape) ? NULL : "--format iss is for grids up to 16x16";
  if (format == FORMAT_INPUT)
    return why_no_blank(converted);
  if (!is_classic(converted->puzzle) && !is_samurai(shape) && !is_record)
    return "this format cannot hold variant rules; iss, csv, jsonl and html can";
  if (why_no_line(converted))
    return why_no_line(converted);
  if (converted->symbols.pencil_marks && format != FORMAT_LINE && !is_record)
    return "this format cannot hold pencil marks; line, iss, csv, jsonl and html can";
  return NULL;
}

static void warn(Page *page, const Entry *entry, const Converted *converted, PrintCaveat *print) {
  page->scratch.size = 0;
  print(&page->scratch, page->settings, converted);
  if (page->scratch.size)
    page_note(page, &note_read_back, entry, "%s", buffer_string(&page->scratch));
}

/* The other formats state the boxes and the symbols. */
static void warn_of_misreading(Page *page, const Entry *entry, Format format,
                               const Converted *converted) {
  if (format == FORMAT_HTML || format == FORMAT_ISS || format == FORMAT_IN_FULL ||
      format == FORMAT_SUDOKUPAD || prints_records(page->settings))
    return;
  if (format != FORMAT_INPUT)
    warn(page, entry, converted, print_box_caveat);
  warn(page, entry, converted, print_symbols_caveat);
}

static void warn_of_losses(Page *page, const Entry *entry, const Converted *converted) {
  if (page->settings->format != FORMAT_INPUT && converted->has_wrong_solution)
    page_note(page, &note_wrong_solution, entry, "%s", wrong_solution_beside);
  if (page->settings->format == FORMAT_INPUT && entry->shares_object)
    page_note(page, &note_outer_keys, entry,
              "this puzzle is one of several in a JSON object, "
              "whose other keys are left out; give an array of records, or JSON Lines");
}

static const char *print_own_text(Page *page, const Entry *entry, const Converted *converted) {
  Rewrite rewrite = {chunk_text(&page->chunk, entry->text), entry->text.size,
                     chunk_grid(&page->chunk, entry), converted->symbols, converted->symmetry};
  if (!rewrite.symmetry && !rewrite.symbols.blank) {
    page_print_input(page, entry);
    return NULL;
  }
  page->scratch.size = 0;
  const char *refusal = rewrite_in_place(&page->scratch, &rewrite);
  if (!refusal && rewrite.symmetry && converted->has_damaged_solution)
    refusal = "the solution beside this puzzle is damaged, and cannot be changed along with it; "
              "check says where";
  if (!refusal)
    page_print_in_place(page, entry, buffer_string(&page->scratch), page->scratch.size);
  return refusal;
}

void print_converted(Page *page, const Entry *entry, const void *result) {
  const Converted *converted = result;
  Format format = choose_format(page->settings, entry, converted);
  Puzzle puzzle = converted->puzzle;
  bool is_in_full = format == FORMAT_ISS || format == FORMAT_IN_FULL;
  if (format == FORMAT_HTML) {
    page_print_figure(page, entry, puzzle, (Grid){0}, converted->problem ? converted->problem : "");
  } else if (format == FORMAT_SUDOKUPAD && !converted->problem) {
    page_print_link(page, entry, puzzle, (Grid){0});
  } else if (converted->problem || (!is_in_full && format != FORMAT_LINE)) {
    print_grid_as(page, format == FORMAT_ISS || format == FORMAT_SUDOKUPAD ? FORMAT_LINE : format,
                  puzzle.grid, puzzle, converted->symbols, "error");
  } else {
    page_begin_result(page, false);
    if (is_in_full)
      print_in_full(&page->out, puzzle);
    else
      print_puzzle(&page->out, puzzle.grid, converted->symbols);
    buffer_put(&page->out, '\n');
  }
}

/* A record has the field "unread", but leaves out a stored solution that does not fit. A link has
 * the rules text, but no drawing. */
static bool keeps_doubt(Format format, const Chunk *chunk, const Entry *entry) {
  if (format == FORMAT_SUDOKUPAD)
    return entry->rules_text.size && !entry->contradicts_solution &&
           !strcmp(chunk_text(chunk, entry->unread), "the rules text");
  return format == FORMAT_INPUT || format == FORMAT_HTML ||
         ((format == FORMAT_CSV || format == FORMAT_JSONL) && !entry->contradicts_solution);
}

const char *show_converted(Page *page, const Entry *entry, const Converted *converted) {
  Format format = choose_format(page->settings, entry, converted);
  const char *refusal = converted->problem ? NULL : why_unfit(page, format, converted);
  if (!converted->problem && is_in_doubt(entry, page->settings) &&
      !keeps_doubt(format, &page->chunk, entry))
    refusal = "this format would lose what was not read, which may be a rule; csv and jsonl keep "
              "it, and --as-read drops it";
  if (!refusal && format == FORMAT_INPUT)
    refusal = print_own_text(page, entry, converted);
  else if (!refusal)
    page_print(page, entry, converted);
  if (refusal || converted->problem)
    return refusal;
  warn_of_losses(page, entry, converted);
  warn_of_misreading(page, entry, format, converted);
  return NULL;
}
