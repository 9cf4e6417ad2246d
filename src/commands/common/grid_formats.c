#include "commands/common/grid_formats.h"

#include "write/grids.h"
#include "write/picture.h"
#include "write/sudokupad.h"

#include <assert.h>
#include <inttypes.h>

Format format_for(const Settings *settings, const Entry *entry) {
  static const Format like_input[] = {[LAYOUT_LINE] = FORMAT_LINE,
                                      [LAYOUT_PACKED_ROWS] = FORMAT_ROWS,
                                      [LAYOUT_OTHER] = FORMAT_SPACED};
  if (settings->format != FORMAT_AUTO && settings->format != FORMAT_INPUT)
    return (Format)settings->format;
  return settings->terminal ? FORMAT_GRID : like_input[entry->layout];
}

static void print_with_givens(Page *page, Grid grid, Puzzle puzzle, Symbols symbols) {
  Grid givens = puzzle.grid;
  assert(!givens.cells || givens.shape.cells == grid.shape.cells);
  Emphasis emphasis[MAX_CELLS];
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    emphasis[cell] =
        givens.cells && one_digit(grid_get(givens, cell)) ? EMPHASIS_GIVEN : EMPHASIS_NONE;
  print_boxed(&page->out, with_grid(puzzle, grid), symbols, emphasis, page->settings->colour);
}

void print_grid_as(Page *page, Format format, Grid grid, Puzzle puzzle, Symbols symbols,
                   const char *word) {
  page_begin_result(page, format != FORMAT_LINE);
  if (!grid.cells)
    buffer_print(&page->out, word);
  else if (format == FORMAT_LINE)
    print_line(&page->out, grid, symbols);
  else if (format == FORMAT_GRID)
    print_with_givens(page, grid, puzzle, symbols);
  else
    print_rows(&page->out, grid, symbols, format == FORMAT_SPACED);
  if (!grid.cells || format == FORMAT_LINE)
    buffer_put(&page->out, '\n');
}

static void print_titled(Buffer *out, const Chunk *chunk, const Entry *entry, Figure figure) {
  char number[32];
  snprintf(number, sizeof number, "Puzzle %" PRIu64, entry->index);
  figure.title = entry->title.size ? chunk_text(chunk, entry->title) : number;
  print_figure(out, &figure);
}

void page_print_figure(Page *page, const Entry *entry, Puzzle puzzle, Grid solution,
                       const char *remark) {
  Buffer warning = {0};
  print_warning(&warning, &page->chunk, entry);
  print_titled(&page->out, &page->chunk, entry,
               (Figure){puzzle, solution, entry->symbols, .remark = remark,
                        .warning = buffer_string(&warning),
                        .author = chunk_text(&page->chunk, entry->author),
                        .rules_text = chunk_text(&page->chunk, entry->rules_text)});
  page->out.failed |= warning.failed;
  buffer_free(&warning);
}

void page_append_solution(Page *page, const Entry *entry, Puzzle puzzle, Grid solution) {
  print_titled(
      &page->appendix, &page->chunk, entry,
      (Figure){puzzle, solution, entry->symbols, .remark = "", .warning = "", .no_legend = true});
}

const char *why_no_link(Page *page, Puzzle puzzle) {
  page->scratch.size = 0;
  print_why_unplayable(&page->scratch, puzzle);
  page->out.failed |= page->scratch.failed;
  return page->scratch.size || page->scratch.failed ? buffer_string(&page->scratch) : NULL;
}

void page_print_link(Page *page, const Entry *entry, Puzzle puzzle, Grid solution) {
  const Chunk *chunk = &page->chunk;
  page_begin_result(page, false);
  print_sudokupad_link(&page->out, &(Playable){puzzle, solution, chunk_text(chunk, entry->title),
                                               chunk_text(chunk, entry->author),
                                               chunk_text(chunk, entry->rules_text)});
  buffer_put(&page->out, '\n');
}
