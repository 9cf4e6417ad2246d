/* Random puzzles in every layout come back as they were, and damage to one stays in that one. */
#include "reader_support.h"

typedef enum { ANY_SYMBOLS, CHARACTERS, NUMBERS } Spelling;

typedef struct {
  Spelling spelling;
  const char *blank;
  const char *opening, *between_cells, *between_rows, *closing;
  const char *between_boxes, *between_bands; /* where they differ */
  const char *header;                        /* once, above all the puzzles */
} Style;

static const Style styles[] = {
    {CHARACTERS, .blank = ".", "", "", "", "\n"},
    {CHARACTERS, .blank = "_", "", "", "", "\r\n"},
    {CHARACTERS, .blank = "0", "https://example.org/?p=", "", "", "&s=1\n"},
    {CHARACTERS, .blank = "0", "<game data=\"", "", "", "\"/>\n"},
    {CHARACTERS, .blank = ".", "7,", "", "", ",2.5\n", .header = "id,puzzle,rating\n"},
    {ANY_SYMBOLS, .blank = ".", "\"7\";\"", " ", " ", "\"\n", .header = "\"id\";\"quiz\"\n"},
    {CHARACTERS, .blank = ".", "{\"id\":7,\"puzzle\":\"", "", "", "\"}\n"},
    {CHARACTERS, .blank = ".", "", "", "\n", "\n\n"},
    {CHARACTERS, .blank = "0", "Grid 01\r", "", "\r", "\r"},
    {CHARACTERS, .blank = "*", "", "", "\n", "\n\n", " ", "\n\n"},
    {CHARACTERS, .blank = ".", "", "", "\n", "\n\n", "|", "\n---+---\n"},
    {ANY_SYMBOLS, .blank = "0", "", " ", "\n", "\n\n"},
    {ANY_SYMBOLS, .blank = "-1", "Very hard\n", "\t", "\t\n", "\t\n"},
    {ANY_SYMBOLS, .blank = "", "", ",", "\n", "\n\n"},
    {ANY_SYMBOLS, .blank = "", "\"", "\";\"", "\"\r\n\"", "\"\r\n\r\n"},
    {ANY_SYMBOLS, .blank = "·", "┌─┐\n│ ", " ", " │\n│ ", " │\n└─┘\n", " │ ", " │\n├─┤\n│ "},
    {ANY_SYMBOLS, .blank = "", "Table\n|", "|", "|\n|", "|\n"},
    {NUMBERS, .blank = "None", "board = [[", ", ", "],\n  [", "]]\n"},
    {NUMBERS, .blank = "0", "[[", " ", "]\n [", "]]\n"},
    {NUMBERS, .blank = "0", "int grid[9][9] = {\n{", ",", "}, // row\n{", "}\n};\n"},
    {NUMBERS, .blank = "null", "{\"grid\": [[", ",", "],[", "]]}\n"},
    {ANY_SYMBOLS, .blank = ".", "[[\"", "\",\"", "\"],[\"", "\"]]\n"},
    {CHARACTERS, .blank = ".", "[\"", "", "\",\n\"", "\"]\n"},
};

static const unsigned sides[] = {4, 6, 8, 9, 10, 12, 14, 15, 16, 25, 36, 49};

typedef enum { INTACT, DROP_CELL, ADD_CELL, DROP_ROW, ADD_ROW } Harm;

typedef struct {
  Harm harm;
  unsigned row, column;
} Damage;

typedef struct {
  const Style *style;
  Symbols symbols;
  Shape shape;
} Writing;

static const char *separator(const char *special, bool applies, const char *usual) {
  return special && applies ? special : usual;
}

static unsigned copies(Harm harm, Harm drop, Harm add) {
  return harm == drop ? 0 : harm == add ? 2 : 1;
}

static void write_row(Buffer *text, Writing writing, Grid grid, unsigned row, Damage damage) {
  const Style *style = writing.style;
  bool first = true;
  for (unsigned column = 0; column < grid.shape.side; column++) {
    bool hit = row == damage.row && column == damage.column;
    unsigned times = hit ? copies(damage.harm, DROP_CELL, ADD_CELL) : 1;
    Digits digits = grid_get(grid, row * grid.shape.side + column);
    for (bool new_box = column % grid.shape.box_width == 0; times--; first = new_box = false) {
      buffer_print(text,
                   first ? "" : separator(style->between_boxes, new_box, style->between_cells));
      if (one_digit(digits))
        print_symbol(text, writing.symbols, lowest_digit(digits));
      else
        buffer_print(text, style->blank);
    }
  }
}

static void write_puzzle(Buffer *text, Writing writing, Grid grid, Damage damage) {
  const Style *style = writing.style;
  bool first = true;
  buffer_print(text, style->opening);
  for (unsigned row = 0; row < grid.shape.side; row++) {
    bool hit = row == damage.row;
    unsigned times = hit ? copies(damage.harm, DROP_ROW, ADD_ROW) : 1;
    for (bool new_band = row % grid.shape.box_height == 0; times--; first = new_band = false) {
      buffer_print(text,
                   first ? "" : separator(style->between_bands, new_band, style->between_rows));
      write_row(text, writing, grid, row, damage);
    }
  }
  buffer_print(text, style->closing);
}

/* Half the cells are given. So are the diagonal and the first row, bar one cell, so that the
 * alphabet shows and no row could be a ruled line. */
static Sample three_puzzles(Random *random, Shape shape) {
  Sample sample = {.count = 3};
  sample.grids = grid_array(&sample.storage, shape, sample.count);
  for (size_t i = 0; i < sample.count; i++) {
    Grid grid = grid_at(sample.grids, i);
    random_solution(random, grid);
    for (unsigned cell = shape.side; cell < shape.cells; cell++)
      if (cell == shape.side || (cell % (shape.side + 1) && random_below(random, 2)))
        grid_set(grid, cell, all_digits(shape));
  }
  return sample;
}

static uint64_t next_line_number(Buffer *text) {
  uint64_t number = 1;
  for (const char *at = buffer_string(text); *at; at++)
    number += *at == '\n' || (*at == '\r' && at[1] != '\n');
  return number;
}

/* Three puzzles, of which the middle one takes the harm. */
static void check_reading(Random *random, Writing writing, Harm harm) {
  unsigned side = writing.shape.side;
  Damage damage = {harm, random_below(random, side), random_below(random, side)};
  Sample sample = three_puzzles(random, writing.shape);
  Buffer text = {0};
  uint64_t lines[3];
  buffer_print(&text, writing.style->header ? writing.style->header : "");
  for (size_t i = 0; i < 3; i++) {
    lines[i] = next_line_number(&text);
    write_puzzle(&text, writing, grid_at(sample.grids, i),
                 i == 1 ? damage : (Damage){.harm = INTACT});
  }
  Chunk chunk = read_text(text.data, text.size, (ReadOptions){0});
  bool right = chunk_size(&chunk) == 3 && entry_is(&chunk, 0, sample.grids) &&
               entry_is(&chunk, 2, grid_at(sample.grids, 2));
  if (right) {
    const Entry *middle = chunk_entry(&chunk, 1);
    right = middle->line >= lines[1] && middle->line < lines[2] &&
            (harm ? middle->problem.size : entry_is(&chunk, 1, grid_at(sample.grids, 1)));
  }
  if (!right) {
    show_entries(buffer_string(&text), &chunk);
    fail_msg("style %td, side %u, harm %d", writing.style - styles, side, harm);
  }
  chunk_free(&chunk);
  buffer_free(&text);
  buffer_free(&sample.storage);
}

static bool can_be_written(Writing writing) {
  const char *alphabet = writing.symbols.alphabet;
  if (writing.shape.side <= 9)
    return alphabet == from_one;
  if (!alphabet)
    return writing.style->spelling != CHARACTERS;
  return writing.style->spelling != NUMBERS && writing.shape.side <= 25 &&
         !strchr(writing.style->blank, alphabet[0]);
}

static void check_every_writing(Random *random, unsigned side, Harm harm) {
  static const char *const alphabets[] = {from_one, from_zero, letters_upper, letters_lower, NULL};
  Shape shape;
  shape_for_side(side, &shape);
  for (const Style *style = styles; style < styles + COUNT_OF(styles); style++)
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
      Writing writing = {style, {alphabets[i], .first_number = 1}, shape};
      if (can_be_written(writing))
        check_reading(random, writing, harm);
    }
}

static void every_layout_comes_back(void **state) {
  (void)state;
  Random random = {1};
  for (size_t i = 0; i < COUNT_OF(sides); i++)
    for (unsigned round = 0; round < (sides[i] <= 9 ? 10 : 1); round++)
      check_every_writing(&random, sides[i], INTACT);
}

static void damage_is_an_error_and_spares_the_neighbours(void **state) {
  (void)state;
  Random random = {2};
  for (Harm harm = DROP_CELL; harm <= ADD_ROW; harm++) {
    for (unsigned round = 0; round < 20; round++)
      check_every_writing(&random, 9, harm);
    check_every_writing(&random, 12, harm);
    check_every_writing(&random, 16, harm);
  }
}

static void check_own_format(Buffer *text, Grid grid, ReadOptions options) {
  Chunk chunk = read_text(text->data, text->size, options);
  if (chunk_size(&chunk) != 1 || !entry_is(&chunk, 0, grid)) {
    show_entries(buffer_string(text), &chunk);
    fail();
  }
  chunk_free(&chunk);
  text->size = 0;
}

static void check_own_formats(Random *random, Shape shape, Symbols symbols) {
  Sample sample = three_puzzles(random, shape);
  ReadOptions options = {.box = shape};
  Emphasis emphasis[MAX_CELLS];
  Buffer text = {0};
  for (unsigned cell = 0; cell < shape.cells; cell++)
    emphasis[cell] = (Emphasis)random_below(random, EMPHASIS_MARKED + 1);
  print_line(&text, sample.grids, symbols);
  check_own_format(&text, sample.grids, options);
  for (unsigned flag = 0; flag < 2; flag++) {
    print_rows(&text, sample.grids, symbols, flag);
    check_own_format(&text, sample.grids, options);
    print_boxed(&text, classic_puzzle(sample.grids), symbols, emphasis, flag);
    check_own_format(&text, sample.grids, (ReadOptions){0}); /* the frame shows the boxes */
  }
  buffer_free(&text);
  buffer_free(&sample.storage);
}

static void own_formats_come_back_in_every_box_shape(void **state) {
  (void)state;
  Random random = {3};
  for (unsigned height = 2; height <= 8; height++)
    for (unsigned width = 2; height * width <= 16 || (width <= height && height < 8); width++) {
      Shape shape = shape_of(height, width);
      check_own_formats(&random, shape, usual_symbols(shape));
      if (shape.side > 9)
        check_own_formats(&random, shape, (Symbols){.first_number = 1});
    }
}

static void write_candidate_grid(Buffer *text, Grid grid, int width) {
  for (unsigned cell = 0; cell < 81; cell++) {
    char list[10] = "";
    for (Digits digits = grid_get(grid, cell); digits; digits &= digits - 1)
      list[strlen(list)] = (char)('1' + lowest_digit(digits));
    buffer_printf(text, "%s%s%-*s%s", cell % 27 ? "" : ".-----.-----.\n", cell % 3 ? "" : "| ",
                  width, list, cell % 9 == 8 ? "|\n" : "");
  }
}

static void pencil_marks_come_back(void **state) {
  (void)state;
  Random random = {4};
  uint16_t cells[81];
  Grid grid = {SHAPE_9X9, cells};
  Buffer text = {0};
  for (unsigned round = 0; round < 80; round++) {
    unsigned extra = 1 + round % 8;
    random_solution(&random, grid);
    for (unsigned i = 0; i < 81 * extra; i++)
      if (random_below(&random, 2))
        cells[i % 81] |= (uint16_t)digit_bit(random_below(&random, 9));
    print_puzzle(&text, grid, (Symbols){from_one, 1, .pencil_marks = true});
    check_own_format(&text, grid, (ReadOptions){0});
    write_candidate_grid(&text, grid, (int)extra + 2);
    check_own_format(&text, grid, (ReadOptions){0});
  }
  buffer_free(&text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_layout_comes_back),
      cmocka_unit_test(damage_is_an_error_and_spares_the_neighbours),
      cmocka_unit_test(own_formats_come_back_in_every_box_shape),
      cmocka_unit_test(pencil_marks_come_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
