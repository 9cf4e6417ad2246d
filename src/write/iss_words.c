#include "write/iss_words.h"

#include "base/base64.h"
#include "puzzle/extra_cells.h"
#include "puzzle/rules/rules.h"

#include <assert.h>
#include <ctype.h>

void print_iss_cell(Buffer *text, Puzzle puzzle, unsigned cell) {
  buffer_put(text, '~');
  if (cell >= grid_cells(puzzle.grid.shape)) {
    print_cell_of(text, puzzle, cell);
    return;
  }
  Place place = place_of(puzzle.grid.shape, cell);
  char name[] = {'R', iss_coordinates[place.row], 'C', iss_coordinates[place.column]};
  buffer_append(text, name, sizeof name);
}

/* A renban line may close or cross itself. In ISS that cell would clash with itself, so it is
 * listed only once. */
void print_iss_cells(Buffer *text, Puzzle puzzle, const Rule *rule) {
  for (int i = 0; i <= rule->size; i++) {
    for (int gaps = gaps_before(rule, i); gaps; gaps--)
      buffer_print(text, "~-");
    if (i < rule->size && (rule->kind != RULE_RENBAN || !is_among_first(rule, i, rule->cells[i])))
      print_iss_cell(text, puzzle, rule->cells[i]);
  }
}

/* ISS has no word for a cell without any digit. It gets two givens that contradict each other. */
void print_allowed(Buffer *text, Puzzle puzzle, unsigned cell, Digits digits) {
  int lowest = lowest_value(puzzle.grid.shape);
  print_iss_cell(text, puzzle, cell);
  if (!digits) {
    buffer_printf(text, "_%d", lowest);
    print_iss_cell(text, puzzle, cell);
    buffer_printf(text, "_%d", lowest + 1);
  }
  for (; digits; digits &= digits - 1)
    buffer_printf(text, "_%d", (int)lowest_digit(digits) + lowest);
}

void print_iss_name(Buffer *text, const Rule *rule) {
  buffer_put(text, '~');
  if (!rule->label) {
    print_pair_name(text, rule->kind);
    return;
  }
  buffer_put(text, '_');
  for (const uint8_t *byte = (const uint8_t *)rule->label; *byte; byte++)
    buffer_printf(text, *byte < 0x80 && (isalnum(*byte) || *byte == '-') ? "%c" : "%%%02X", *byte);
}

void print_iss_key(Buffer *text, Shape shape, const int *followers) {
  int sextets[MAX_RULE_CELLS / 6 + 1] = {0};
  unsigned size = 1;
  for (unsigned bit = 0; bit < shape.side * shape.side; bit++)
    if (followers[bit / shape.side] >> bit % shape.side & 1) {
      sextets[bit / 6] |= 1 << bit % 6;
      size = bit / 6 + 1;
    }
  buffer_put(text, '~');
  for (unsigned i = 0; i < size; i++)
    buffer_put(text, base64_letters[sextets[i]]);
}

static bool same_table(const Primitive *a, const Primitive *b, Shape shape) {
  return a && a->kind == PRIMITIVE_PAIR && !memcmp(a->data, b->data, shape.side * sizeof(int));
}

/* A coefficient that is too large for ISS is split, and its cell listed once for each part. */
static void print_sum_primitive(Buffer *text, Puzzle puzzle, const Primitive *sum) {
  Buffer cells = {0};
  int total = sum->total;
  for (int i = 0; puzzle.grid.shape.from_zero && i < sum->size; i++)
    total -= sum->data[i];
  buffer_printf(text, ".Sum~%d_=", total);
  for (int i = 0; i < sum->size; i++) {
    int sign = sum->data[i] < 0 ? -1 : 1;
    for (int left = sign * sum->data[i]; left > 0; left -= MAX_ISS_COEFFICIENT) {
      buffer_printf(text, "_%d", sign * (left < MAX_ISS_COEFFICIENT ? left : MAX_ISS_COEFFICIENT));
      print_iss_cell(&cells, puzzle, (unsigned)sum->cells[i]);
    }
  }
  buffer_append(text, cells.data, cells.size);
  text->failed |= cells.failed;
  buffer_free(&cells);
}

/* Pairs with the same table share one item. `last` is the primitive before this one, or NULL. */
static void print_primitive(Buffer *text, Puzzle puzzle, RuleKind kind, const Primitive *primitive,
                            const Primitive *last) {
  Shape shape = puzzle.grid.shape;
  if (primitive->kind == PRIMITIVE_SUM) {
    print_sum_primitive(text, puzzle, primitive);
    return;
  }
  int first = 0; /* of the cells, unless it goes on with the line before */
  if (primitive->kind == PRIMITIVE_DIFFERENT) {
    buffer_print(text, ".AllDifferent");
  } else if (!same_table(last, primitive, shape)) {
    assert(primitive->kind == PRIMITIVE_PAIR); /* ISS has names for the sets and automata */
    buffer_print(text, ".Pair");
    print_iss_key(text, shape, primitive->data);
    buffer_put(text, '~');
    print_pair_name(text, kind);
  } else if (kind == RULE_SLOW_THERMO && last->cells[1] == primitive->cells[0]) {
    first = 1;
  } else {
    buffer_put(text, '~');
  }
  for (int i = first; i < primitive->size; i++)
    print_iss_cell(text, puzzle, (unsigned)primitive->cells[i]);
}

void spell_out(Buffer *text, Puzzle puzzle, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  Primitives primitives = {0};
  bool enough = reduce_one_rule(&primitives, puzzle, rule);
  for (size_t i = 0; enough && i < primitives.count; i++)
    print_primitive(text, puzzle, rule->kind, &primitives.items[i],
                    i ? &primitives.items[i - 1] : NULL);
  for (unsigned cell = 0; enough && cell < shape.cells; cell++)
    if (primitives.allowed[cell] != all_digits(shape)) {
      buffer_put(text, '.');
      print_allowed(text, puzzle, cell, primitives.allowed[cell]);
    }
  text->failed |= !enough;
  primitives_free(&primitives);
}
