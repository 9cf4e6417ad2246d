#include "puzzle/rules/primitives.h"

#include <assert.h>

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep */
static void free_options(Primitives *options, int count) {
  for (int i = 0; options && i < count; i++)
    primitives_free(&options[i]);
  free(options);
}

static void free_choices(Primitives *primitives) {
  for (size_t i = 0; i < primitives->storage.size; i++)
    free_options(primitives->storage.items[i].options, primitives->storage.items[i].count);
}

void primitives_free(Primitives *primitives) {
  free_choices(primitives);
  RELEASE(primitives->rules);
  clear_texts(&primitives->rule_texts);
  RELEASE(primitives->storage);
  RELEASE(primitives->pool);
  primitives->shape = (Shape){0};
}
/* NOLINTEND(misc-no-recursion) */

void primitives_start(Primitives *primitives, Shape shape) {
  primitives->shape = shape;
  primitives->has_boxes = shape.box_height > 1;
  for (size_t cell = 0; cell < shape.cells; cell++)
    primitives->allowed[cell] = (uint16_t)all_digits(shape);
  free_choices(primitives);
  CLEAR(primitives->storage);
  CLEAR(primitives->pool);
}

/* The pool moves as it grows, so nothing can point into it before now. */
bool primitives_finish(Primitives *primitives) {
  if (primitives->storage.failed || primitives->pool.failed)
    return false;
  Primitive *items = primitives->storage.items;
  primitives->items = items;
  primitives->count = primitives->storage.size;
  for (size_t i = 0; i < primitives->count; i++) {
    assert(items[i].offset + (size_t)items[i].size <= primitives->pool.size);
    items[i].cells = primitives->pool.items + items[i].offset;
    items[i].data = items[i].cells + items[i].size;
  }
  return true;
}

int *add_primitive(Primitives *out, Primitive primitive, size_t data_size) {
  primitive.offset = out->pool.size;
  int *room = EXTEND(out->pool, (size_t)primitive.size + data_size);
  if (!room || !PUSH(out->storage, primitive))
    return NULL;
  for (int i = 0; i < primitive.size; i++) {
    assert(primitive.cells[i] >= 0 && primitive.cells[i] < (int)out->shape.cells);
    room[i] = primitive.cells[i];
  }
  return room + primitive.size;
}

static void add_with_data(Primitives *out, Primitive primitive, const int *data, int data_size) {
  int *room = add_primitive(out, primitive, (size_t)data_size);
  for (int i = 0; room && i < data_size; i++)
    room[i] = data[i];
}

/* For a rule that no grid can obey. A cell without a digit says so to both engines. */
static void forbid_everything(Primitives *out) { out->allowed[0] = 0; }

void require_digits(Primitives *out, int cell, Digits digits) {
  out->allowed[cell] &= (uint16_t)digits;
}

void require_different(Primitives *out, const int *cells, int size) {
  if (size > (int)out->shape.side)
    forbid_everything(out);
  else if (size > 1)
    add_primitive(out, (Primitive){PRIMITIVE_DIFFERENT, size, .cells = cells}, 0);
}

void require_set(Primitives *out, const int *cells, int size, const int *sets, int count) {
  if (count)
    add_with_data(out, (Primitive){PRIMITIVE_SET, size, count, .cells = cells}, sets, count);
  else
    forbid_everything(out);
}

/* A line may come back to a cell. That cell may then hold only digits that can follow themselves.
 */
void require_table(Primitives *out, int a, int b, const int *followers) {
  int side = (int)out->shape.side;
  if (a != b) {
    add_with_data(out, (Primitive){PRIMITIVE_PAIR, 2, .cells = (int[]){a, b}}, followers, side);
    return;
  }
  for (int digit = 0; digit < side; digit++)
    if (!(followers[digit] >> digit & 1))
      require_digits(out, a, ~digit_bit((unsigned)digit));
}

void require_pair(Primitives *out, int a, int b, Relation *holds, int parameter) {
  int side = (int)out->shape.side, lowest = lowest_value(out->shape);
  int followers[MAX_VARIANT_SIDE] = {0};
  for (int first = 0; first < side; first++)
    for (int second = 0; second < side; second++)
      if (holds(first + lowest, second + lowest, parameter))
        followers[first] |= 1 << second;
  require_table(out, a, b, followers);
}

static bool is_above_by(int a, int b, int difference) { return a == b + difference; }

void require_equal(Primitives *out, int a, int b) { require_pair(out, a, b, is_above_by, 0); }

void require_sum(Primitives *out, const Summands *summands, int total) {
  int cells[MAX_RULE_CELLS], coefficients[MAX_RULE_CELLS], size = 0;
  for (int cell = 0; cell < (int)out->shape.cells; cell++)
    if (summands->coefficients[cell]) {
      assert(size < MAX_RULE_CELLS);
      cells[size] = cell;
      coefficients[size++] = summands->coefficients[cell];
      if (out->shape.from_zero) /* the primitive takes each digit for one more than it is worth */
        total += summands->coefficients[cell];
    }
  if (size)
    add_with_data(out, (Primitive){PRIMITIVE_SUM, size, .total = total, .cells = cells},
                  coefficients, size);
  else if (total)
    forbid_everything(out);
}

static int compare_arcs(const void *first, const void *second) {
  const Arc *a = first, *b = second;
  return a->from != b->from ? a->from - b->from : a->to - b->to;
}

/* Sorts the arcs, and joins those between the same two states. Returns how many are left. */
static int join_arcs(Arc *arcs, size_t count) {
  qsort(arcs, count, sizeof *arcs, compare_arcs);
  int kept = 0;
  for (size_t i = 0; i < count; i++)
    if (kept && !compare_arcs(&arcs[kept - 1], &arcs[i]))
      arcs[kept - 1].digits |= arcs[i].digits;
    else
      arcs[kept++] = arcs[i];
  return kept;
}

void require_automaton(Primitives *out, const int *cells, int size, Machine machine) {
  enum { INTS_PER_ARC = sizeof(Arc) / sizeof(int) };
  int states = machine.state_count;
  assert(states > 0);
  size_t header = 2 * (size_t)states + 1;
  int *data = add_primitive(out, (Primitive){PRIMITIVE_AUTOMATON, size, states, .cells = cells},
                            header + INTS_PER_ARC * machine.arc_count);
  if (!data)
    return;
  Arc *arcs = (Arc *)&data[header];
  for (size_t i = 0; i < machine.arc_count; i++) {
    arcs[i] = machine.arcs[i];
    assert(arcs[i].from < states && arcs[i].to < states);
  }
  int arc_count = join_arcs(arcs, machine.arc_count);
  out->pool.size -= INTS_PER_ARC * (machine.arc_count - (size_t)arc_count);
  for (int state = 0, arc = 0; state <= states; state++) {
    while (arc < arc_count && arcs[arc].from < state)
      arc++;
    data[state] = arc;
  }
  for (int state = 0; state < states; state++)
    data[states + 1 + state] = machine.accepting[state];
}

static bool has_empty_cell(const Primitives *option) {
  for (unsigned cell = 0; cell < option->shape.cells; cell++)
    if (!option->allowed[cell])
      return true;
  return false;
}

/* Marks the cells that an option speaks of, and returns whether there are any. */
static bool mark_cells(const Primitives *option, bool *marks) {
  bool any = option->count;
  for (size_t i = 0; i < option->count; i++)
    for (int j = 0; j < option->items[i].size; j++)
      marks[option->items[i].cells[j]] = true;
  for (unsigned cell = 0; cell < option->shape.cells; cell++)
    if (option->allowed[cell] != all_digits(option->shape))
      any = marks[cell] = true;
  return any;
}

/* An option that can never hold is dropped. One that always holds makes the choice say nothing. */
void require_choice(Primitives *out, Primitives *options, int count) {
  bool marks[MAX_VARIANT_CELLS] = {false}, binds = true;
  int cells[MAX_VARIANT_CELLS], size = 0, kept = 0;
  for (int i = 0; i < count; i++)
    if (has_empty_cell(&options[i])) {
      primitives_free(&options[i]);
    } else {
      binds &= mark_cells(&options[i], marks);
      options[kept++] = options[i];
    }
  for (int cell = 0; cell < (int)out->shape.cells; cell++)
    if (marks[cell])
      cells[size++] = cell;
  if (!kept)
    forbid_everything(out);
  Primitive choice = {PRIMITIVE_CHOICE, size, kept, .cells = cells, .options = options};
  if (!kept || !binds || !add_primitive(out, choice, 0))
    free_options(options, kept);
}
