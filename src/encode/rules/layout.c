#include "encode/rules/layout.h"

static void note_different(Layout *layout, const int *cells, int size) {
  Bitset set = bitset_of(cells, size);
  for (int i = 0; i < size; i++)
    layout->seen_by[cells[i]] = bitset_union(layout->seen_by[cells[i]], set);
  if (size == (int)layout->side && layout->house_count < BITSET_SIZE)
    layout->houses[layout->house_count++] = set;
}

static bool forbids_equal_digits(const Primitive *pair, unsigned side) {
  for (unsigned digit = 0; digit < side; digit++)
    if (pair->data[digit] >> digit & 1)
      return false;
  return true;
}

static bool is_cage(const Primitive *sum) {
  for (int i = 0; i < sum->size; i++)
    if (sum->data[i] != 1)
      return false;
  return true;
}

/* Rows or columns are houses if they are as long as there are digits. */
static void count_lines(Layout *layout, Shape shape) {
  bool has_lines = shape.layout != LAYOUT_RAW;
  layout->row_count = has_lines && shape.columns == shape.side ? shape.rows : 0;
  layout->line_count =
      layout->row_count + (has_lines && shape.rows == shape.side ? shape.columns : 0);
}

void find_layout(Layout *layout, const Units *units, const Primitives *primitives) {
  unsigned side = layout->side = units->shape.side;
  layout->house_count = layout->cage_count = 0;
  memset(layout->seen_by, 0, units->shape.cells * sizeof *layout->seen_by);
  count_lines(layout, units->shape);
  find_outline(&layout->outline, units->shape, primitives->has_boxes);
  for (size_t i = 0; i < layout->outline.count; i++)
    note_different(layout, layout->outline.cells[i], layout->outline.sizes[i]);
  for (int cell = 0; cell < (int)units->shape.cells; cell++)
    bitset_add(&layout->seen_by[cell], cell);
  for (unsigned unit = 0; unit < unit_count(units); unit++) {
    int cells[MAX_VARIANT_SIDE];
    for (unsigned i = 0; i < side; i++)
      cells[i] = unit_cells(units, unit)[i];
    note_different(layout, cells, (int)side);
  }
  for (size_t i = 0; i < primitives->count; i++) {
    const Primitive *it = &primitives->items[i];
    if (it->kind == PRIMITIVE_DIFFERENT || it->kind == PRIMITIVE_SET ||
        (it->kind == PRIMITIVE_PAIR && forbids_equal_digits(it, side)))
      note_different(layout, it->cells, it->size);
    if (it->kind == PRIMITIVE_SUM && is_cage(it) && layout->cage_count < BITSET_SIZE)
      layout->cages[layout->cage_count++] = (Cage){bitset_of(it->cells, it->size), it->total, i};
  }
}

bool see_each_other(const Layout *layout, Bitset cells) {
  int list[BITSET_SIZE], size = bitset_list(cells, list);
  for (int i = 0; i < size; i++)
    if (!bitset_within(cells, layout->seen_by[list[i]]))
      return false;
  return true;
}
