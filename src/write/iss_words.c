#include "write/iss_words.h"

#include "puzzle/rules/rules.h"

#include <assert.h>

void print_iss_cell(Buffer *text, Shape shape, unsigned cell) {
  char name[] = {'~', 'R', iss_coordinates[cell / shape.side], 'C',
                 iss_coordinates[cell % shape.side]};
  buffer_append(text, name, sizeof name);
}

/* A renban line may close or cross itself, but in ISS that cell would clash with itself. */
void print_iss_cells(Buffer *text, Shape shape, const Rule *rule) {
  for (int i = 0; i < rule->size; i++)
    if (rule->kind != RULE_RENBAN || !memchr(rule->cells, rule->cells[i], (size_t)i))
      print_iss_cell(text, shape, rule->cells[i]);
}

/* No digit at all is what two givens have in common. */
void print_allowed(Buffer *text, Shape shape, unsigned cell, Digits digits) {
  print_iss_cell(text, shape, cell);
  if (!digits) {
    buffer_print(text, "_1");
    print_iss_cell(text, shape, cell);
    buffer_print(text, "_2");
  }
  for (; digits; digits &= digits - 1)
    buffer_printf(text, "_%u", lowest_digit(digits) + 1);
}

void print_iss_key(Buffer *text, Shape shape, const int *followers) {
  int sextets[MAX_RULE_CELLS / 6 + 1] = {0};
  unsigned size = 1;
  for (unsigned bit = 0; bit < shape.cells; bit++)
    if (followers[bit / shape.side] >> bit % shape.side & 1) {
      sextets[bit / 6] |= 1 << bit % 6;
      size = bit / 6 + 1;
    }
  buffer_put(text, '~');
  for (unsigned i = 0; i < size; i++)
    buffer_put(text, iss_key_letters[sextets[i]]);
}

static bool same_table(const Primitive *a, const Primitive *b, Shape shape) {
  return a && a->kind == PRIMITIVE_PAIR && !memcmp(a->data, b->data, shape.side * sizeof(int));
}

/* A coefficient that is too large for ISS is split, and its cell listed once for each part. */
static void print_sum_primitive(Buffer *text, Shape shape, const Primitive *sum) {
  Buffer cells = {0};
  buffer_printf(text, ".Sum~%d_=", sum->total);
  for (int i = 0; i < sum->size; i++) {
    int sign = sum->data[i] < 0 ? -1 : 1;
    for (int left = sign * sum->data[i]; left > 0; left -= MAX_ISS_COEFFICIENT) {
      buffer_printf(text, "_%d", sign * (left < MAX_ISS_COEFFICIENT ? left : MAX_ISS_COEFFICIENT));
      print_iss_cell(&cells, shape, (unsigned)sum->cells[i]);
    }
  }
  buffer_append(text, cells.data, cells.size);
  text->failed |= cells.failed;
  buffer_free(&cells);
}

static void print_primitive(Buffer *text, Shape shape, RuleKind kind, const Primitive *primitive,
                            const Primitive *last) {
  if (primitive->kind == PRIMITIVE_SUM) {
    print_sum_primitive(text, shape, primitive);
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
    print_iss_cell(text, shape, (unsigned)primitive->cells[i]);
}

static bool changes_meaning(RuleKind other, const Rule *rule) {
  if (rule->kind == RULE_MINIMUM || rule->kind == RULE_MAXIMUM)
    return other == rule->kind;
  if (rule->kind == RULE_REGION_SUM)
    return other == RULE_JIGSAW || other == RULE_NO_BOXES;
  return !rule->size && (other == RULE_DIFFERENCE || other == RULE_RATIO || other == RULE_XV);
}

static bool reduce_list(Primitives *primitives, Puzzle puzzle, const Buffer *list) {
  puzzle.rules = (Rules){(const Rule *)(void *)list->data, list->size / sizeof(Rule)};
  return !list->failed && reduce_rules(primitives, puzzle) != REDUCED_NO_MEMORY;
}

/* Its primitives are those that it adds to the rules that its meaning depends on. */
void spell_out(Buffer *text, Puzzle puzzle, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  Primitives primitives = {0};
  Buffer list = {0};
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (changes_meaning(puzzle.rules.items[i].kind, rule))
      buffer_append(&list, &puzzle.rules.items[i], sizeof *rule);
  bool enough = !list.size || reduce_list(&primitives, puzzle, &list);
  size_t first = primitives.count;
  buffer_append(&list, rule, sizeof *rule);
  enough = enough && reduce_list(&primitives, puzzle, &list);
  for (size_t i = first; enough && i < primitives.count; i++)
    print_primitive(text, shape, rule->kind, &primitives.items[i],
                    i > first ? &primitives.items[i - 1] : NULL);
  for (unsigned cell = 0; enough && cell < shape.cells; cell++)
    if (primitives.allowed[cell] != all_digits(shape)) {
      buffer_put(text, '.');
      print_allowed(text, shape, cell, primitives.allowed[cell]);
    }
  text->failed |= !enough;
  primitives_free(&primitives);
  buffer_free(&list);
}
