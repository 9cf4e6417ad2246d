#include "certify/rules_text.h"

#include "certify/state_table.h"
#include "encode/rules/derive.h"
#include "puzzle/rules/rules.h"

#include <assert.h>
#include <stdlib.h>

static void print_digits(Buffer *text, Digits digits) {
  assert(digits >> MAX_VARIANT_SIDE == 0);
  buffer_print(text, digits ? " " : " -");
  for (; digits; digits &= digits - 1)
    buffer_put(text, "123456789ABCDEFG"[lowest_digit(digits)]);
}

static void print_cells(Buffer *text, const char *kind, const Primitive *it, Shape shape) {
  buffer_print(text, kind);
  for (int i = 0; i < it->size; i++) {
    buffer_put(text, ' ');
    print_cell(text, shape, (unsigned)it->cells[i]);
  }
  if (it->kind != PRIMITIVE_DIFFERENT)
    buffer_print(text, " :");
}

static void print_equation(Buffer *text, const Primitive *sum) {
  for (int i = 0; i < sum->size; i++)
    buffer_printf(text, " %d", sum->data[i]);
  buffer_printf(text, " = %d", sum->total);
}

static bool print_primitive(Buffer *text, const Primitive *it, Shape shape) {
  static const char *const kinds[] = {[PRIMITIVE_DIFFERENT] = "different",
                                      [PRIMITIVE_SET] = "set",
                                      [PRIMITIVE_PAIR] = "pair",
                                      [PRIMITIVE_SUM] = "sum",
                                      [PRIMITIVE_AUTOMATON] = "automaton"};
  assert(it->kind != PRIMITIVE_CHOICE);
  bool fits = true;
  print_cells(text, kinds[it->kind], it, shape);
  if (it->kind == PRIMITIVE_SUM)
    print_equation(text, it);
  else if (it->kind == PRIMITIVE_AUTOMATON)
    fits = print_state_table(text, it, shape.side);
  else if (it->kind != PRIMITIVE_DIFFERENT)
    for (int i = 0; i < (it->kind == PRIMITIVE_SET ? it->count : (int)shape.side); i++)
      print_digits(text, (Digits)it->data[i]);
  buffer_put(text, '\n');
  return fits;
}

/* Primitive i is on line i + 1, which is how a derived sum names it. Then come the cells that the
 * rules limit: an even cell of a 4x4 is "set r1c1 : 2 4". */
static bool print_all(Buffer *text, const Primitives *primitives) {
  Shape shape = primitives->shape;
  for (size_t i = 0; i < primitives->count; i++)
    if (!print_primitive(text, &primitives->items[i], shape))
      return false;
  for (int cell = 0; cell < (int)shape.cells; cell++) {
    int sets[MAX_VARIANT_SIDE], count = 0;
    for (Digits rest = primitives->allowed[cell] & all_digits(shape); rest; rest &= rest - 1)
      sets[count++] = 1 << lowest_digit(rest);
    if (count < (int)shape.side)
      print_primitive(text, &(Primitive){PRIMITIVE_SET, 1, count, .cells = &cell, .data = sets},
                      shape);
  }
  return true;
}

typedef struct {
  Units units;
  Layout layout;
  DerivedSums sums;
} Deriving;

/* A house is a group of cells that holds each digit once. It is a unit, such as "+ row 3", or else
 * a primitive such as a jigsaw's region, which is named by its line. */
static void print_house(Buffer *text, const Deriving *deriving, const Primitives *primitives,
                        int house) {
  static const char *const units[] = {"row", "column", "box"};
  int side = (int)primitives->shape.side;
  if (house < (int)unit_count(&deriving->units)) {
    buffer_printf(text, " + %s %d", units[house / side], house % side + 1);
    return;
  }
  const Primitive *it = primitives->items;
  while (it->kind > PRIMITIVE_SET ||
         !bitset_equal(bitset_of(it->cells, it->size), deriving->layout.houses[house])) {
    it++;
    assert(it < primitives->items + primitives->count);
  }
  buffer_printf(text, " + line %td", it - primitives->items + 1);
}

static void print_derived(Buffer *text, const Deriving *deriving, const Primitives *primitives,
                          const DerivedSum *sum) {
  Primitive equation = as_primitive(sum);
  print_cells(text, "derived", &equation, primitives->shape);
  print_equation(text, &equation);
  buffer_print(text, " from");
  for (int house = 0; house < deriving->layout.house_count; house++)
    if (bitset_has(sum->houses, house))
      print_house(text, deriving, primitives, house);
  for (int cage = 0; cage < deriving->layout.cage_count; cage++)
    if (bitset_has(sum->cages, cage))
      buffer_printf(text, " - line %zu", deriving->layout.cages[cage].primitive + 1);
  buffer_put(text, '\n');
}

static void print_sums(Buffer *text, const Primitives *primitives, Puzzle puzzle) {
  Deriving *deriving = calloc(1, sizeof *deriving);
  text->failed |= !deriving;
  if (!deriving)
    return;
  units_lay_out(&deriving->units, puzzle);
  find_layout(&deriving->layout, &deriving->units, primitives);
  /* The checker's formula pays for every cell of a sum, so a given counts as open here. */
  derive_sums(&deriving->sums, &deriving->layout, (Bitset){0});
  for (int i = 0; i < deriving->sums.count; i++)
    print_derived(text, deriving, primitives, &deriving->sums.items[i]);
  free(deriving);
}

static bool print_rules(Buffer *text, Puzzle puzzle, bool with_sums) {
  Primitives primitives = {0};
  text->failed |= reduce_rules(&primitives, puzzle) == REDUCED_NO_MEMORY;
  bool fits = text->failed || print_all(text, &primitives);
  if (fits && !text->failed && with_sums)
    print_sums(text, &primitives, puzzle);
  primitives_free(&primitives);
  return fits;
}

bool print_primitives(Buffer *text, Puzzle puzzle) { return print_rules(text, puzzle, false); }

bool print_primitives_and_sums(Buffer *text, Puzzle puzzle) {
  return print_rules(text, puzzle, true);
}
