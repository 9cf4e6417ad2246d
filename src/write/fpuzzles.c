#include "write/fpuzzles.h"

#include "write/fpuzzles_fit.h"

#include <stdlib.h>

typedef struct Key Key;

/* One list of the JSON while it is written. It is left out if it gets no item. */
typedef struct {
  Buffer *out;
  Puzzle puzzle;
  const char *name;
  bool is_open;
} List;

/* Appends the items that a rule has in the list. */
typedef void PrintItems(List *list, const Rule *rule, const Key *key);

struct Key {
  RuleKind kind;
  const char *name;
  PrintItems *print;                 /* NULL for a switch */
  const char *picture_name, *colour; /* only where SudokuPad does not draw it */
};

static void begin_item(List *list) {
  if (!list->is_open)
    buffer_printf(list->out, ",\"%s\":[", list->name);
  else
    buffer_put(list->out, ',');
  list->is_open = true;
}

static void end_list(List *list) { buffer_print(list->out, list->is_open ? "]" : ""); }

static Place place_in(const List *list, const Rule *rule, int index) {
  return place_of(list->puzzle.grid.shape, rule->cells[index]);
}

static void print_place(const List *list, const char *before, Place place) {
  buffer_printf(list->out, "%s\"R%dC%d\"", before, place.row + 1, place.column + 1);
}

/* The text before a list of the cells from `first` up to `end`, and that list. */
static void print_cells(const List *list, const char *before, const Rule *rule, int first,
                        int end) {
  buffer_printf(list->out, "%s[", before);
  for (int i = first; i < end; i++)
    print_place(list, i > first ? "," : "", place_in(list, rule, i));
  buffer_put(list->out, ']');
}

static void begin_set(List *list, const Rule *rule, int size) {
  begin_item(list);
  print_cells(list, "{\"cells\":", rule, 0, size);
}

static void end_item(const List *list, bool has_value, int value) {
  if (has_value)
    buffer_printf(list->out, ",\"value\":\"%d\"", value);
  buffer_put(list->out, '}');
}

/* A dot shows its number only if that is not the usual one. */
static void print_set(List *list, const Rule *rule, const Key *key) {
  int usual = key->kind == RULE_RATIO ? 2 : key->kind == RULE_DIFFERENCE;
  begin_set(list, rule, rule->size);
  end_item(list, rule->value != usual, rule->value);
}

static void print_extra_regions(List *list, const Rule *rule, const Key *key) {
  Shape shape = list->puzzle.grid.shape;
  int side = (int)shape.side, height = shape.box_height, width = shape.box_width;
  if (rule->kind != RULE_WINDOKU) {
    print_set(list, rule, key);
    return;
  }
  for (int top = 1; top + height < side; top += height + 1)
    for (int left = 1; left + width < side; left += width + 1) {
      Rule window = {.size = (uint16_t)side};
      for (int i = 0; i < side; i++)
        window.cells[i] = (uint16_t)cell_at(shape, top + i / width, left + i % width);
      print_set(list, &window, key);
    }
}

static Digits parity_digits(Shape shape, bool odd) {
  return (odd ? ODD_DIGITS : EVEN_DIGITS) & all_digits(shape);
}

bool is_parity(Shape shape, Digits digits) {
  return digits == parity_digits(shape, true) || digits == parity_digits(shape, false);
}

static void print_each_cell(List *list, const Rule *rule, const Key *key) {
  Digits parity = parity_digits(list->puzzle.grid.shape, !strcmp(key->name, "odd"));
  for (int i = 0; i < rule->size && (key->kind != RULE_DIGITS || (Digits)rule->value == parity);
       i++) {
    begin_item(list);
    print_place(list, "{\"cell\":", place_in(list, rule, i));
    buffer_put(list->out, '}');
  }
}

static void print_xv(List *list, const Rule *rule, const Key *key) {
  (void)key;
  begin_set(list, rule, rule->size);
  buffer_printf(list->out, ",\"value\":\"%c\"}", rule->value == 10 ? 'X' : 'V');
}

static void print_quadruple(List *list, const Rule *rule, const Key *key) {
  (void)key;
  begin_set(list, rule, rule->size);
  buffer_print(list->out, ",\"values\":[");
  for (int i = 0; i < rule->value; i++)
    buffer_printf(list->out, "%s%d", i ? "," : "", rule->numbers[i]);
  buffer_print(list->out, "]}");
}

static void print_clone(List *list, const Rule *rule, const Key *key) {
  (void)key;
  begin_set(list, rule, rule->size / 2);
  print_cells(list, ",\"cloneCells\":", rule, rule->size / 2, rule->size);
  buffer_put(list->out, '}');
}

static void begin_line(List *list, const Rule *rule) {
  begin_item(list);
  print_cells(list, "{\"lines\":[", rule, 0, rule->size);
  buffer_put(list->out, ']');
}

static void print_line_item(List *list, const Rule *rule, const Key *key) {
  begin_line(list, rule);
  end_item(list, key->kind == RULE_WHISPER, rule->value);
}

static int steps_between(Place a, Place b) { return abs(a.row - b.row) + abs(a.column - b.column); }

/* The line begins in the pill, at the cell that is nearest to the shaft. */
static void print_arrow(List *list, const Rule *rule, const Key *key) {
  (void)key;
  Rule line = *rule;
  Place shaft = place_in(list, rule, rule->value);
  int start = rule->value - 1;
  for (int i = 0; i < start; i++)
    if (steps_between(place_in(list, rule, i), shaft) <
        steps_between(place_in(list, &line, start), shaft))
      line.cells[start] = rule->cells[i];
  begin_set(list, rule, rule->value);
  print_cells(list, ",\"lines\":[", &line, start, rule->size);
  buffer_print(list->out, "]}");
}

static Place place_of_clue(const List *list, const Rule *rule) {
  Place first = place_in(list, rule, 0), step = step_of_clue(list->puzzle.grid.shape, rule);
  return (Place){first.row - step.row, first.column - step.column};
}

static void print_clue(List *list, const Rule *rule, const Key *key) {
  Place step = step_of_clue(list->puzzle.grid.shape, rule);
  begin_item(list);
  print_place(list, "{\"cell\":", place_of_clue(list, rule));
  if (key->kind == RULE_LITTLE_KILLER) {
    print_cells(list, ",\"cells\":", rule, 0, rule->size);
    buffer_printf(list->out, ",\"direction\":\"%c%c\"", step.row < 0 ? 'U' : 'D',
                  step.column < 0 ? 'L' : 'R');
  }
  end_item(list, true, rule->value);
}

static const Key keys[] = {
    {RULE_ANTI_KNIGHT, .name = "antiknight"},
    {RULE_ANTI_KING, .name = "antiking"},
    {RULE_DISJOINT, .name = "disjointgroups"},
    {RULE_NONCONSECUTIVE, .name = "nonconsecutive"},
    {RULE_NO_DIFFERENCE, .name = "nonconsecutive"},
    {RULE_DIFFERENT, "extraregion", .print = print_extra_regions},
    {RULE_CAGE, "killercage", .print = print_set},
    {RULE_DIGITS, "odd", .print = print_each_cell},
    {RULE_DIGITS, "even", .print = print_each_cell},
    {RULE_QUADRUPLE, "quadruple", .print = print_quadruple},
    {RULE_MINIMUM, "minimum", .print = print_each_cell},
    {RULE_MAXIMUM, "maximum", .print = print_each_cell},
    {RULE_CLONE, "clone", .print = print_clone},
    {RULE_ROW_INDEXER, "rowindexer", print_set, "Row Indexer", "#7CC77C"},
    {RULE_COLUMN_INDEXER, "columnindexer", print_set, "Column Indexer", "#C77C7C"},
    {RULE_DIFFERENCE, "difference", .print = print_set},
    {RULE_RATIO, "ratio", .print = print_set},
    {RULE_XV, "xv", .print = print_xv},
    {RULE_THERMO, "thermometer", .print = print_line_item},
    {RULE_SLOW_THERMO, "slowthermometer", print_line_item, "Slow Thermometer", "#B4CDF0"},
    {RULE_RENBAN, "renban", print_line_item, "Renban", "#F08AE8"},
    {RULE_WHISPER, "whispers", print_line_item, "Whispers", "#58D858"},
    {RULE_PALINDROME, "palindrome", .print = print_line_item},
    {RULE_BETWEEN, "betweenline", .print = print_line_item},
    {RULE_ENTROPIC, "entropicline", print_line_item, "Entropic Line", "#FFC0A0"},
    {RULE_MODULAR, "modularline", print_line_item, "Modular Line", "#20B8A8"},
    {RULE_ARROW, "arrow", .print = print_arrow},
    {RULE_DOUBLE_ARROW, "doublearrow", print_line_item, "Double Arrow", "#D07878"},
    {RULE_ZIPPER, "zipperline", print_line_item, "Zipper Line", "#A888E8"},
    {RULE_REGION_SUM, "regionsumline", print_line_item, "Region Sum Line", "#48B0F0"},
    {RULE_LITTLE_KILLER, "littlekillersum", .print = print_clue},
    {RULE_SANDWICH, "sandwichsum", .print = print_clue},
    {RULE_X_SUM, "xsum", print_clue, "X Sum", "#8030B0"},
    {RULE_SKYSCRAPER, "skyscraper", print_clue, "Skyscraper", "#187838"},
};

static const Key *key_of(RuleKind kind) {
  for (const Key *key = keys; key < keys + COUNT_OF(keys); key++)
    if (key->kind == kind)
      return key;
  return NULL;
}

bool fits_fpuzzles(Puzzle puzzle, const Rule *rule) {
  RuleKind kind = kind_in_fpuzzles(puzzle, rule);
  bool is_written_apart = kind == RULE_NO_BOXES || kind == RULE_JIGSAW || kind == RULE_DIAGONAL ||
                          kind == RULE_NO_RATIO || kind == RULE_NO_XV;
  return (is_written_apart || key_of(kind)) && fits_its_key(puzzle, rule);
}

static void print_key(Buffer *out, Puzzle puzzle, const Key *key) {
  List list = {out, puzzle, key->name, false};
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    if (kind_in_fpuzzles(puzzle, &puzzle.rules.items[i]) != key->kind)
      continue;
    if (!key->print) {
      buffer_printf(out, ",\"%s\":true", key->name);
      return;
    }
    key->print(&list, &puzzle.rules.items[i], key);
  }
  end_list(&list);
}

static void print_diagonals_and_negatives(Buffer *out, Puzzle puzzle) {
  List list = {out, puzzle, "negative", false};
  if (contains_rule(puzzle.rules, &(Rule){.kind = RULE_DIAGONAL, .value = 1}))
    buffer_print(out, ",\"diagonal+\":true");
  if (contains_rule(puzzle.rules, &(Rule){.kind = RULE_DIAGONAL, .value = -1}))
    buffer_print(out, ",\"diagonal-\":true");
  for (RuleKind kind = RULE_NO_RATIO; kind <= RULE_NO_XV; kind++)
    if (has_rule(puzzle.rules, kind)) {
      begin_item(&list);
      buffer_print(out, kind == RULE_NO_XV ? "\"xv\"" : "\"ratio\"");
    }
  end_list(&list);
}

static void end_picture(const List *list, const Key *key) {
  buffer_printf(list->out, ",\"outlineC\":\"%s\",\"fontC\":\"%s\",\"fromConstraint\":\"%s\"}",
                key->colour, key->colour, key->picture_name);
}

static void draw_line(List *list, const Rule *rule, const Key *key) {
  if (key->print != print_line_item)
    return;
  begin_line(list, rule);
  buffer_printf(list->out, ",\"width\":%s", key->kind == RULE_DOUBLE_ARROW ? "0.1" : "0.35");
  end_picture(list, key);
}

/* The bulb of a slow thermometer, and both rings of a double arrow. */
static void draw_circles(List *list, const Rule *rule, const Key *key) {
  int count = key->kind == RULE_DOUBLE_ARROW ? 2 : key->kind == RULE_SLOW_THERMO;
  for (int i = 0; i < count; i++) {
    begin_item(list);
    print_place(list, "{\"cells\":[", place_in(list, rule, i * (rule->size - 1)));
    buffer_printf(list->out, "],\"width\":0.8,\"height\":0.8,\"baseC\":\"%s\"",
                  count == 1 ? key->colour : "#FFFFFF");
    end_picture(list, key);
  }
}

static void draw_text(List *list, const Rule *rule, const Key *key) {
  if (key->print != print_clue)
    return;
  begin_item(list);
  print_place(list, "{\"cells\":[", place_of_clue(list, rule));
  buffer_printf(list->out, "],\"value\":\"%d\",\"size\":0.7", rule->value);
  end_picture(list, key);
}

static void draw_cage(List *list, const Rule *rule, const Key *key) {
  if (key->print != print_set)
    return;
  begin_set(list, rule, rule->size);
  end_picture(list, key);
}

static void print_drawings(Buffer *out, Puzzle puzzle, const char *name, PrintItems *draw) {
  List list = {out, puzzle, name, false};
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    const Key *key = key_of(puzzle.rules.items[i].kind);
    if (key && key->colour)
      draw(&list, &puzzle.rules.items[i], key);
  }
  end_list(&list);
}

void print_fpuzzles_rules(Buffer *out, Puzzle puzzle) {
  print_diagonals_and_negatives(out, puzzle);
  for (const Key *key = keys; key < keys + COUNT_OF(keys); key++)
    print_key(out, puzzle, key);
  print_drawings(out, puzzle, "line", draw_line);
  print_drawings(out, puzzle, "circle", draw_circles);
  print_drawings(out, puzzle, "text", draw_text);
  print_drawings(out, puzzle, "cage", draw_cage);
}
