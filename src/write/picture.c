#include "write/picture.h"

#include "base/escape.h"
#include "write/grids.h"
#include "write/styles.h"

const char html_beginning[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>Sudoku</title>\n<style>\n"
    "body { font: 15px/1.4 sans-serif; color: #111; background: #fff; margin: 0 }\n"
    "figure { display: inline-block; vertical-align: top; box-sizing: border-box; padding: 1em;\n"
    "  margin: 0; width: 32em; max-width: 100%; break-inside: avoid; overflow-wrap: anywhere }\n"
    "figure.large { width: 56em }\n"
    "svg { display: block; width: 100% }\n"
    "h2 { font-size: 1.1em; margin: .5em 0 0 }\n"
    "p, ul { margin: .3em 0; padding: 0; list-style: none }\n"
    "li { font-size: .9em }\n"
    "i { display: inline-block; width: 1.6em; height: .7em; margin-right: .4em;\n"
    "  print-color-adjust: exact }\n"
    ".told { font-size: .9em; font-style: italic }\n"
    ".warning { color: #a02010 }\n"
    "h1 { font-size: 1.4em; margin: 1em .7em 0; break-before: page }\n"
    "h1 ~ figure { width: 21.3em }\n"
    "h1 ~ figure.large { width: 32em }\n"
    "@page { margin: 12mm }\n"
    /* Three rows fit the 255 mm that Letter leaves, and two columns the 186 mm of A4. */
    "@media print { body { font-size: 9pt }\n"
    "  figure { width: 50%; padding: 2mm calc(25% - 35mm) }\n"
    "  figure.large, figure:first-child:is(:last-of-type, :has(+ h1)) { width: 100%;\n"
    "    padding: 2mm 8mm }\n"
    "  h1 { margin: 0 7mm } h2, p { margin: .1em 0 0 }\n"
    "  h1 ~ figure { width: 33.3%; padding: 2mm calc(16.6% - 24mm) }\n"
    "  h1 ~ figure.large { width: 50%; padding: 2mm 5mm } }\n"
    "</style>\n</head>\n<body>\n";

const char html_solutions[] = "\n<h1>Solutions</h1>\n";

const char html_end[] = "</body>\n</html>\n";

/* A gap of a samurai is like the outside. */
static int region_at(Shape shape, const int *regions, int row, int column) {
  int cell = cell_at(shape, row, column);
  return cell == NO_CELL ? -1 : regions[cell];
}

/* Draws the edges between two regions, or else those within one. */
static void draw_edges(const Canvas *canvas, const int *regions, bool between, Pen pen) {
  Shape shape = canvas->puzzle.grid.shape;
  buffer_print(canvas->out, "<path d=\"");
  for (int row = 0; row <= canvas->rows; row++)
    for (int column = 0; column <= canvas->columns; column++) {
      int own = region_at(shape, regions, row, column);
      int left = region_at(shape, regions, row, column - 1);
      int above = region_at(shape, regions, row - 1, column);
      if (between ? own != left : own == left && own >= 0)
        buffer_printf(canvas->out, "M%d %dv%d", column * CELL, row * CELL, CELL);
      if (between ? own != above : own == above && own >= 0)
        buffer_printf(canvas->out, "M%d %dh%d", column * CELL, row * CELL, CELL);
    }
  buffer_printf(canvas->out, "\" stroke=\"%s\" stroke-width=\"%d\"/>\n", pen.colour, pen.width);
}

static void draw_grid(const Canvas *canvas) {
  int regions[MAX_CELLS] = {0};
  find_regions(canvas->puzzle, regions);
  draw_edges(canvas, regions, false, (Pen){"#888", 2});
  draw_edges(canvas, regions, true, (Pen){"#000", 6});
}

static void draw_digit(Buffer *out, Point centre, Symbols symbols, unsigned digit, Pen pen,
                       TextStyle style) {
  if (symbols.alphabet)
    draw_text(out, centre, (char[]){symbols.alphabet[digit], '\0'}, pen, style);
  else
    draw_number(out, centre, (int)digit + symbols.first_number, pen, style);
}

/* Each candidate has its own place in the cell, as on a keypad. */
static void draw_candidates(const Canvas *canvas, Point centre, Symbols symbols, Digits digits) {
  int across = 2, side = (int)canvas->puzzle.grid.shape.side;
  while (across * across < side)
    across++;
  int step = (CELL - 16) / across, first = -step * (across - 1) / 2;
  for (int digit = 0; digit < side; digit++)
    if (digits & digit_bit((unsigned)digit))
      draw_digit(canvas->out,
                 moved(centre, first + digit % across * step, first + digit / across * step),
                 symbols, (unsigned)digit, (Pen){"#555", step * 5 / 6}, TEXT_PLAIN);
}

Symbols symbols_as_drawn(Puzzle puzzle, Symbols symbols) {
  return is_classic(puzzle) ? symbols : (Symbols){.first_number = !puzzle.grid.shape.from_zero};
}

/* Givens are bold, so that they stand out in grey print too. */
static void draw_digits(const Canvas *canvas, const Figure *figure) {
  Grid givens = figure->puzzle.grid;
  Symbols symbols = symbols_as_drawn(figure->puzzle, figure->symbols);
  int size = symbols.alphabet || givens.shape.side < 10 ? 58 : 48;
  for (unsigned cell = 0; cell < grid_cells(givens.shape); cell++) {
    Place place = place_of(givens.shape, cell);
    Point centre = centre_of(canvas->columns, place.row * canvas->columns + place.column);
    Digits digits = grid_get(givens, cell);
    if (one_digit(digits))
      draw_digit(canvas->out, centre, symbols, lowest_digit(digits), (Pen){"#000", size},
                 TEXT_BOLD);
    else if (figure->solution.cells)
      draw_digit(canvas->out, centre, symbols, lowest_digit(grid_get(figure->solution, cell)),
                 (Pen){"#1858c0", size}, TEXT_PLAIN);
    else if (digits != all_digits(givens.shape))
      draw_candidates(canvas, centre, symbols, digits);
  }
}

/* The opening tag needs the margin, which is known only when all is drawn. So the body comes first.
 */
static void print_svg(Buffer *out, const Figure *figure) {
  Buffer body = {0};
  Canvas canvas = {.out = &body,
                   .puzzle = figure->puzzle,
                   .rows = figure->puzzle.grid.shape.rows,
                   .columns = figure->puzzle.grid.shape.columns,
                   .margin = 4};
  draw_rules(&canvas, LAYER_SHADES);
  draw_rules(&canvas, LAYER_LINES);
  draw_grid(&canvas);
  draw_rules(&canvas, LAYER_MARKS);
  draw_digits(&canvas, figure);
  int corner = -canvas.margin, width = canvas.columns * CELL + 2 * canvas.margin;
  int height = canvas.rows * CELL + 2 * canvas.margin;
  buffer_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" role=\"img\" "
                "aria-label=\"A %d by %d Sudoku\" fill=\"none\" stroke-linecap=\"round\" "
                "stroke-linejoin=\"round\" font-family=\"sans-serif\" text-anchor=\"middle\">\n",
                corner, corner, width, height, canvas.rows, canvas.columns);
  draw_square(out, (Point){corner + width / 2, corner + height / 2},
              width > height ? width : height, "#fff");
  buffer_append(out, body.data, body.size);
  buffer_print(out, "</svg>\n");
  out->failed |= body.failed;
  buffer_free(&body);
}

static void print_element(Buffer *out, const char *opening, const char *text, const char *closing) {
  if (!text || !*text)
    return;
  buffer_print(out, opening);
  print_markup(out, text);
  buffer_print(out, closing);
}

/* The escaping would show a line end as a control character. */
static void print_lines(Buffer *out, const char *text) {
  Buffer line = {0};
  for (size_t size; text && *text; text += size + strspn(text + size, "\r\n")) {
    size = strcspn(text, "\r\n");
    line.size = 0;
    buffer_append(&line, text, size);
    print_element(out, "<p class=\"told\">", buffer_string(&line), "</p>\n");
  }
  out->failed |= line.failed;
  buffer_free(&line);
}

void print_figure(Buffer *out, const Figure *figure) {
  buffer_print(out,
               figure->puzzle.grid.shape.columns > 12 ? "<figure class=\"large\">" : "<figure>");
  buffer_put(out, '\n');
  if (figure->puzzle.grid.cells)
    print_svg(out, figure);
  buffer_print(out, "<figcaption>\n");
  print_element(out, "<h2>", figure->title, "</h2>\n");
  print_element(out, "<p>by ", figure->author, "</p>\n");
  print_element(out, "<p>", figure->remark, "</p>\n");
  print_lines(out, figure->rules_text);
  print_element(out, "<p class=\"warning\">warning: ", figure->warning, "</p>\n");
  if (!figure->no_legend)
    print_legend(out, figure->puzzle.rules);
  buffer_print(out, "</figcaption>\n</figure>"); /* a space would keep two from sharing a row */
}
