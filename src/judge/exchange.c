#include "judge/exchange.h"

#include "base/escape.h"

#include <ctype.h>

enum { MOST_QUOTED_BYTES = 40, NO_NUMBER = MAX_SIDE + 1 };

const char *const input_format_names[] = {"spaced", "rows", "line", NULL};

Symbols exchange_symbols(Shape shape, InputFormat format) {
  return format == INPUT_SPACED && shape.side > 9 ? (Symbols){.first_number = 1}
                                                  : usual_symbols(shape);
}

void print_program_input(Buffer *text, Grid grid, InputFormat format) {
  Shape shape = grid.shape;
  Symbols symbols = exchange_symbols(shape, format);
  unsigned width = format == INPUT_LINE ? shape.cells : shape.side;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    if (one_digit(grid_get(grid, cell)))
      print_symbol(text, symbols, lowest_digit(grid_get(grid, cell)));
    else
      buffer_put(text, '0');
    if ((cell + 1) % width == 0)
      buffer_put(text, '\n');
    else if (format == INPUT_SPACED || !symbols.alphabet)
      buffer_put(text, ' ');
  }
}

typedef struct {
  const Buffer *text;
  bool by_words;     /* a cell is a word, rather than a character */
  size_t start, end; /* of the current cell */
} Scanner;

static bool is_gap(char byte) { return isspace((unsigned char)byte); }

static bool next_cell(Scanner *scanner) {
  const Buffer *text = scanner->text;
  size_t at = scanner->end;
  while (at < text->size && is_gap(text->data[at]))
    at++;
  if (at == text->size)
    return false;
  scanner->start = at++;
  while (scanner->by_words && at < text->size && !is_gap(text->data[at]))
    at++;
  scanner->end = at;
  return true;
}

static size_t count_cells(Scanner scanner) {
  size_t count = 0;
  while (next_cell(&scanner))
    count++;
  return count;
}

/* The current cell's digit: 0 for a blank, and NO_NUMBER for text that is no cell. */
static unsigned number_at(const Scanner *scanner) {
  const char *cell = scanner->text->data + scanner->start;
  size_t size = scanner->end - scanner->start;
  if (size == 2 && isdigit((unsigned char)cell[0]) && isdigit((unsigned char)cell[1]))
    return (unsigned)(10 * (cell[0] - '0') + cell[1] - '0');
  if (size != 1 || !*cell)
    return NO_NUMBER;
  if (*cell == '0' || *cell == '.')
    return 0;
  const char *symbol = strchr(from_one, toupper((unsigned char)*cell));
  return symbol ? (unsigned)(symbol - from_one) + 1 : NO_NUMBER;
}

static void quote_line(Buffer *problem, const Buffer *text, size_t at) {
  size_t line = 1, start = 0, end = at;
  for (size_t i = 0; i < at; i++)
    if (text->data[i] == '\n') {
      line++;
      start = i + 1;
    }
  while (end < text->size && text->data[end] != '\n')
    end++;
  bool cut = end - start > MOST_QUOTED_BYTES;
  buffer_printf(problem, "line %zu is no part of a grid: '", line);
  print_visible(problem, text->data + start, cut ? MOST_QUOTED_BYTES : end - start);
  buffer_print(problem, cut ? "...'" : "'");
}

static void print_miscount(Buffer *problem, size_t count, unsigned cells) {
  if (!count)
    buffer_print(problem, "it printed nothing");
  else if (count % cells == 0)
    buffer_printf(problem, "it printed %zu grids instead of one", count / cells);
  else
    buffer_printf(problem, "it printed %zu cell%s instead of %u", count, count == 1 ? "" : "s",
                  cells);
}

bool read_reply(const Buffer *output, InputFormat format, Grid grid, Buffer *problem) {
  Shape shape = grid.shape;
  Scanner scanner = {output, .by_words = true};
  scanner.by_words =
      !exchange_symbols(shape, format).alphabet || count_cells(scanner) == shape.cells;
  size_t count = 0;
  for (; next_cell(&scanner); count++) {
    unsigned number = number_at(&scanner);
    if (number > shape.side) {
      quote_line(problem, output, scanner.start);
      return false;
    }
    if (count < shape.cells)
      grid_set(grid, (unsigned)count, number ? digit_bit(number - 1) : 0);
  }
  if (count != shape.cells)
    print_miscount(problem, count, shape.cells);
  return count == shape.cells;
}

/* Without the white space at the end of each line, and with one line end after the last. */
static void print_trimmed(Buffer *out, const Buffer *text) {
  for (size_t i = 0; i <= text->size; i++) {
    bool last = i == text->size;
    if (last || text->data[i] == '\n')
      while (out->size && is_gap(out->data[out->size - 1]) &&
             (last || out->data[out->size - 1] != '\n'))
        out->size--;
    buffer_put(out, (char)(last ? '\n' : text->data[i]));
  }
}

bool keeps_layout(const Buffer *output, InputFormat format, Grid grid) {
  Buffer expected = {0}, got = {0};
  print_program_input(&expected, grid, format);
  print_trimmed(&got, output);
  bool same = !strcmp(buffer_string(&expected), buffer_string(&got));
  buffer_free(&expected);
  buffer_free(&got);
  return same;
}
