#include "commands/judge/showing.h"

#include "base/escape.h"
#include "run/run.h"
#include "write/grids.h"

enum { MOST_LINES_QUOTED = 20, MOST_BYTES_A_LINE = 160, GAP = 3 };

static size_t line_size(const char *text, size_t size) {
  const char *end = memchr(text, '\n', size);
  return end ? (size_t)(end - text) : size;
}

static void print_quoted(Buffer *text, const char *title, const Buffer *quoted) {
  if (!quoted->size)
    return;
  buffer_printf(text, "\n%s\n", title);
  size_t at = 0;
  for (unsigned lines = 0; at < quoted->size && lines < MOST_LINES_QUOTED; lines++) {
    size_t size = line_size(quoted->data + at, quoted->size - at);
    buffer_print(text, "  | ");
    print_visible(text, quoted->data + at, size < MOST_BYTES_A_LINE ? size : MOST_BYTES_A_LINE);
    buffer_print(text, size > MOST_BYTES_A_LINE ? "...\n" : "\n");
    at += size + 1;
  }
  if (at < quoted->size)
    buffer_print(text, "  ...\n");
}

typedef struct {
  const Finding *finding;
  Symbols symbols;
  bool colour;
} PanelStyle;

/* Without colour a given would stand in brackets, and nearly every cell is one. */
static void print_panel(Buffer *text, const PanelStyle *style, const char *title, Grid grid) {
  const Finding *finding = style->finding;
  Emphasis emphasis[MAX_CELLS];
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    bool given = style->colour && one_digit(grid_get(finding->puzzle.grid, cell));
    emphasis[cell] = finding->marked[cell] ? EMPHASIS_MARKED
                     : given               ? EMPHASIS_GIVEN
                                           : EMPHASIS_NONE;
  }
  buffer_printf(text, "%s\n", title);
  print_boxed(text, with_grid(finding->puzzle, grid), style->symbols, emphasis, style->colour);
}

/* Every line of a panel is as wide as its frame, but for the title. */
static void print_side_by_side(Buffer *text, Buffer *left, Buffer *right) {
  const char *first = buffer_string(left), *second = buffer_string(right);
  if (left->failed || right->failed)
    return;
  size_t title_width = strcspn(first, "\n");
  size_t frame_width = strcspn(first + title_width + 1, "\n") / strlen("─");
  for (size_t gap = GAP + frame_width - title_width; *first && *second; gap = GAP) {
    int first_size = (int)strcspn(first, "\n"), second_size = (int)strcspn(second, "\n");
    buffer_printf(text, "%.*s%*s%.*s\n", first_size, first, (int)gap, "", second_size, second);
    first += first_size + 1;
    second += second_size + 1;
  }
}

static const char *solution_title(const Brief *brief, const Finding *finding) {
  if (brief->encoder)
    return finding->fault == FAULT_LOST_SOLUTION ? "Excluded:" : "A solution:";
  return "Expected:";
}

static void print_grids(Buffer *text, const Brief *brief, const Finding *finding, bool colour) {
  Shape shape = finding->puzzle.grid.shape;
  PanelStyle style = {finding, exchange_symbols(shape, brief->format), colour};
  Buffer left = {0}, right = {0};
  bool is_relevant = !brief->encoder || finding->fault >= FAULT_FALSE_MODEL;
  if (finding->solution.cells && is_relevant)
    print_panel(&left, &style, solution_title(brief, finding), finding->solution);
  if (finding->got.cells)
    print_panel(&right, &style, brief->encoder ? "The model:" : "Got:", finding->got);
  if (left.size || right.size)
    buffer_put(text, '\n');
  if (left.size && right.size && shape.side <= 9) {
    print_side_by_side(text, &left, &right);
  } else {
    buffer_append(text, left.data, left.size);
    buffer_append(text, right.data, right.size);
  }
  text->failed |= left.failed || right.failed;
  buffer_free(&left);
  buffer_free(&right);
}

/* A drawn grid has a dot both for a cell without a digit and for one with several. */
static void print_odd_cells(Buffer *text, Grid model) {
  unsigned empty = 0, crowded = 0;
  for (unsigned cell = 0; cell < model.shape.cells; cell++) {
    empty += !grid_get(model, cell);
    crowded += several_digits(grid_get(model, cell));
  }
  if (empty || crowded)
    buffer_printf(text, "The model's dots are %u cell%s with no digit, and %u with several.\n",
                  empty, plural(empty), crowded);
}

void print_finding(Buffer *text, const Brief *brief, const Finding *finding, bool with_input,
                   bool colour) {
  const Transcript *run = &finding->run;
  buffer_printf(text, "\n%s%s%s: ", colour ? "\033[1;31m" : "", fault_name(finding->fault),
                colour ? "\033[0m" : "");
  buffer_append(text, finding->cause.data, finding->cause.size);
  buffer_put(text, '\n');
  if (with_input) {
    buffer_print(text, "\nInput:\n");
    buffer_append(text, run->input.data, run->input.size);
  }
  print_grids(text, brief, finding, colour);
  if (finding->fault == FAULT_FALSE_MODEL)
    print_odd_cells(text, finding->got);
  if (!brief->encoder && !finding->got.cells)
    print_quoted(text, "Got:", &run->output);
  print_quoted(text, "Its standard error ended with:", &run->errors);
  text->failed |= finding->cause.failed;
}
