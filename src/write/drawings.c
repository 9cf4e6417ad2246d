#include "write/drawings.h"

#include <assert.h>

enum { RING = 40, SMALL_TEXT = 24 };

static Point point_of(const Canvas *canvas, const Rule *rule, int index) {
  return centre_of(canvas->columns, rule->cells[index]);
}

static void list_points(const Canvas *canvas, const Rule *rule, Point *points) {
  for (int i = 0; i < rule->size; i++)
    points[i] = point_of(canvas, rule, i);
}

/* Each region gets the next of these colours. They are translucent, since regions may overlap. */
static const char *next_tint(Canvas *canvas) {
  static const char *const tints[] = {"#e9a82050", "#3c9ee050", "#50b85050", "#e0607850",
                                      "#9068d850", "#20b8b050", "#a0785050", "#c8d02050"};
  return tints[canvas->tints++ % (int)COUNT_OF(tints)];
}

void draw_shade(Canvas *canvas, const Rule *rule, Pen pen) {
  for (int i = 0; i < rule->size; i++)
    draw_square(canvas->out, point_of(canvas, rule, i), CELL, pen.colour);
}

/* A jigsaw's regions are the grid's own walls, unless there are boxes too. */
void draw_region(Canvas *canvas, const Rule *rule, Pen pen) {
  if (rule->kind == RULE_JIGSAW && !has_boxes(canvas->puzzle))
    return;
  pen.colour = next_tint(canvas);
  draw_shade(canvas, rule, pen);
}

void draw_windows(Canvas *canvas, const Rule *rule, Pen pen) {
  (void)rule;
  Shape shape = canvas->puzzle.grid.shape;
  int side = canvas->columns, height = (int)shape.box_height, width = (int)shape.box_width;
  for (int top = 1; top + height < side; top += height + 1)
    for (int left = 1; left + width < side; left += width + 1)
      for (int i = 0; i < height * width; i++)
        draw_square(canvas->out, centre_of(side, (top + i / width) * side + left + i % width), CELL,
                    pen.colour);
}

void draw_clone(Canvas *canvas, const Rule *rule, Pen pen) {
  char name[] = {(char)('a' + canvas->tints % 26), '\0'};
  draw_region(canvas, rule, pen);
  for (int i = 0; i < rule->size; i++)
    draw_text(canvas->out,
              moved(point_of(canvas, rule, i), 36 - canvas->clones[rule->cells[i]]++ % 5 * 16, 34),
              name, pen, TEXT_PLAIN);
}

static bool has_mark_at(const Canvas *canvas, RuleKind kind, Point point) {
  Rules rules = canvas->puzzle.rules;
  for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++)
    if (rule->kind == kind &&
        rule_has_cell(rule, point.y / CELL * canvas->columns + point.x / CELL))
      return true;
  return false;
}

/* A minimum or a maximum has a chevron at each edge where it is compared. That points to the
 * smaller digit. */
void draw_extreme(Canvas *canvas, const Rule *rule, Pen pen) {
  static const Point steps[] = {{0, -CELL}, {CELL, 0}, {0, CELL}, {-CELL, 0}};
  bool is_maximum = rule->kind == RULE_MAXIMUM;
  draw_shade(canvas, rule, pen);
  for (int i = 0; i < rule->size * 4; i++) {
    Point centre = point_of(canvas, rule, i / 4);
    Point next = moved(centre, steps[i % 4].x, steps[i % 4].y);
    if (next.x > 0 && next.y > 0 && next.x < canvas->columns * CELL &&
        next.y < canvas->rows * CELL && !has_mark_at(canvas, rule->kind, next))
      draw_chevron(canvas->out, towards(centre, next, is_maximum ? 44 : 35),
                   is_maximum ? centre : next, 9, (Pen){"#333", pen.width});
  }
}

/* Odd is a disc and even a square. Any other set is written out, along the cell's foot. */
void draw_allowed(Canvas *canvas, const Rule *rule, Pen pen) {
  Shape shape = canvas->puzzle.grid.shape;
  int odd = shape.from_zero ? EVEN_DIGITS : ODD_DIGITS; /* the bits of the odd values */
  int all = (int)all_digits(shape), digits = rule->value & all, size = 0;
  char text[3 * MAX_VARIANT_SIDE] = "";
  for (int digit = lowest_value(shape); digit <= highest_value(shape); digit++)
    if (digits >> (digit - lowest_value(shape)) & 1)
      size += snprintf(text + size, sizeof text - (size_t)size, "%s%d",
                       size && highest_value(shape) > 9 ? " " : "", digit);
  for (int i = 0; i < rule->size; i++) {
    Point centre = point_of(canvas, rule, i);
    if (digits == (odd & all))
      draw_disc(canvas->out, centre, 37, pen.colour, (Pen){"none", 0});
    else if (digits == (~odd & all))
      draw_square(canvas->out, centre, 72, pen.colour);
    else
      draw_text(canvas->out, moved(centre, 0, 35), text, (Pen){"#333", size > 6 ? 140 / size : 22},
                TEXT_PLAIN);
  }
}

static bool is_in_one_piece(const Canvas *canvas, const Rule *rule) {
  bool reached[MAX_RULE_CELLS] = {true};
  int queue[MAX_RULE_CELLS] = {0}, size = 1;
  for (int next = 0; next < size; next++)
    for (int i = 0; i < rule->size; i++)
      if (!reached[i] &&
          distance(point_of(canvas, rule, i), point_of(canvas, rule, queue[next])) <= CELL) {
        reached[i] = true;
        queue[size++] = i;
      }
  return size == rule->size;
}

static void draw_coefficients(Canvas *canvas, const Rule *rule, Pen pen) {
  for (int i = 0; i < rule->size; i++) {
    char text[16];
    snprintf(text, sizeof text, "×%d", rule->numbers[i]);
    if (rule->numbers[i] != 1)
      draw_text(canvas->out, moved(point_of(canvas, rule, i), 22, 32), text, pen, TEXT_LABEL);
  }
}

/* A cage's outline is drawn further in than those of the cages that it overlaps. Its sum goes in
 * the first of its cells that has the fewest sums so far. */
void draw_cage(Canvas *canvas, const Rule *rule, Pen pen) {
  bool inside[MAX_RULE_CELLS] = {false};
  int depth = 0, first = rule->cells[0];
  for (int i = 0; i < rule->size; i++) {
    int cell = rule->cells[i], fewer = canvas->labels[first] - canvas->labels[cell];
    inside[cell] = true;
    depth = canvas->cages[cell] > depth ? canvas->cages[cell] : depth;
    first = fewer > 0 || (!fewer && cell < first) ? cell : first;
  }
  for (int i = 0; i < rule->size; i++)
    canvas->cages[rule->cells[i]] = depth + 1;
  if (depth || !is_in_one_piece(canvas, rule))
    draw_region(canvas, rule, pen);
  draw_outline(canvas->out, canvas->rows, canvas->columns, inside, 9 + depth % 4 * 6, pen, true);
  pen.width = SMALL_TEXT;
  if (rule->kind == RULE_SUM)
    draw_coefficients(canvas, rule, pen);
  if (rule->value || rule->kind == RULE_SUM)
    draw_number(
        canvas->out,
        moved(centre_of(canvas->columns, first), -43, canvas->labels[first]++ % 4 * 22 - 33),
        rule->value, pen, TEXT_LEFT_LABEL);
}

void draw_diagonal(Canvas *canvas, const Rule *rule, Pen pen) {
  int end = canvas->columns * CELL, left = rule->value > 0 ? end : 0;
  draw_line(canvas->out, (Point[]){{0, left}, {end, end - left}}, 2, pen);
}

void draw_stroke(Canvas *canvas, const Rule *rule, Pen pen) {
  Point points[MAX_RULE_CELLS] = {{0}};
  list_points(canvas, rule, points);
  draw_line(canvas->out, points, rule->size, pen);
}

/* The line's number is written at its start, if another of its kind has a different one. */
void draw_numbered_stroke(Canvas *canvas, const Rule *rule, Pen pen) {
  Rules rules = canvas->puzzle.rules;
  bool differs = false;
  for (size_t i = 0; i < rules.count; i++)
    differs |= rules.items[i].kind == rule->kind && rules.items[i].value != rule->value;
  draw_stroke(canvas, rule, pen);
  if (differs)
    draw_number(canvas->out, moved(point_of(canvas, rule, 0), 32, -30), rule->value,
                (Pen){"#333", SMALL_TEXT}, TEXT_LABEL);
}

void draw_thermometer(Canvas *canvas, const Rule *rule, Pen pen) {
  draw_stroke(canvas, rule, pen);
  draw_disc(canvas->out, point_of(canvas, rule, 0), RING - 2, pen.colour, (Pen){"none", 0});
}

void draw_ringed_ends(Canvas *canvas, const Rule *rule, Pen pen) {
  draw_stroke(canvas, rule, pen);
  pen.width = 5;
  draw_disc(canvas->out, point_of(canvas, rule, 0), RING, "#fff", pen);
  draw_disc(canvas->out, point_of(canvas, rule, rule->size - 1), RING, "#fff", pen);
}

/* The shaft leaves the pill from its nearest cell. A circle is a pill of one. */
void draw_arrow(Canvas *canvas, const Rule *rule, Pen pen) {
  Point pill[MAX_RULE_CELLS] = {{0}}, points[MAX_RULE_CELLS] = {{0}};
  int length = rule->kind == RULE_ARROW ? rule->value : 1, last = rule->size - 1;
  assert(length >= 1 && length <= last);
  list_points(canvas, rule, pill);
  list_points(canvas, rule, points);
  for (int i = 0; i < length; i++)
    if (distance(pill[i], points[length]) < distance(points[length - 1], points[length]))
      points[length - 1] = pill[i];
  points[last] = towards(points[last], points[last - 1], -20);
  draw_line(canvas->out, points + length - 1, rule->size - length + 1, pen);
  draw_chevron(canvas->out, points[last], points[last - 1], 16, pen);
  draw_line(canvas->out, pill, length, (Pen){pen.colour, 2 * RING + pen.width});
  draw_line(canvas->out, pill, length, (Pen){"#fff", 2 * RING - pen.width});
}

/* Where a mark on two cells goes. If they do not touch, a thin line shows which they are. */
static Point join_pair(Canvas *canvas, const Rule *rule) {
  Point a = point_of(canvas, rule, 0), b = point_of(canvas, rule, 1);
  if (distance(a, b) > CELL)
    draw_line(canvas->out, (Point[]){towards(a, b, 30), towards(b, a, 30)}, 2, (Pen){"#777", 2});
  return halfway(a, b);
}

void draw_dot(Canvas *canvas, const Rule *rule, Pen pen) {
  bool is_black = rule->kind == RULE_RATIO, is_usual = rule->value == (is_black ? 2 : 1);
  Point middle = join_pair(canvas, rule);
  draw_disc(canvas->out, middle, is_usual ? 11 : 15, pen.colour, (Pen){"#000", pen.width});
  if (!is_usual)
    draw_number(canvas->out, middle, rule->value, (Pen){is_black ? "#fff" : "#000", 22}, TEXT_BOLD);
}

void draw_xv(Canvas *canvas, const Rule *rule, Pen pen) {
  Point middle = join_pair(canvas, rule);
  draw_disc(canvas->out, middle, 15, "#fff", (Pen){"none", 0});
  if (rule->value == 10 || rule->value == 5)
    draw_text(canvas->out, middle, rule->value == 10 ? "X" : "V", pen, TEXT_BOLD);
  else
    draw_number(canvas->out, middle, rule->value, pen, TEXT_BOLD);
}

void draw_inequality(Canvas *canvas, const Rule *rule, Pen pen) {
  Point middle = join_pair(canvas, rule), larger = point_of(canvas, rule, 0);
  draw_disc(canvas->out, middle, 15, "#fff", (Pen){"none", 0});
  draw_chevron(canvas->out, towards(middle, larger, -7), larger, 13, pen);
}

void draw_quadruple(Canvas *canvas, const Rule *rule, Pen pen) {
  Point sum = {0};
  for (int i = 0; i < rule->size; i++)
    sum = moved(sum, point_of(canvas, rule, i).x, point_of(canvas, rule, i).y);
  Point middle = rule->size ? (Point){sum.x / rule->size, sum.y / rule->size} : sum;
  if (rule->size > 4) /* the circle cannot touch them all */
    draw_region(canvas, rule, pen);
  draw_disc(canvas->out, middle, 29, "#fff", pen);
  for (int i = 0; i < rule->value; i++) { /* two to a row */
    bool is_alone = i % 2 == 0 && i + 1 == rule->value;
    int x = is_alone ? 0 : i % 2 * 22 - 11, y = rule->value > 2 ? i / 2 * 22 - 11 : 0;
    draw_number(canvas->out, moved(middle, x, y), rule->numbers[i],
                (Pen){pen.colour, canvas->puzzle.grid.shape.side > 9 ? 18 : SMALL_TEXT},
                TEXT_PLAIN);
  }
}

/* One step back from the rule's first cell. A diagonal of one cell cuts across its corner. */
static Point place_of_clue(const Canvas *canvas, const Rule *rule) {
  Point first = point_of(canvas, rule, 0);
  if (rule->size == 1)
    return moved(first, -CELL, first.x == first.y ? CELL : -CELL);
  Point second = point_of(canvas, rule, 1);
  if (distance(first, second) > 3 * CELL / 2)
    return moved(first, 0, -CELL);
  return moved(first, first.x - second.x, first.y - second.y);
}

/* Clues for one line stand behind each other. A little killer's stands close to its arrow. */
void draw_clue(Canvas *canvas, const Rule *rule, Pen pen) {
  Point first = point_of(canvas, rule, 0), place = place_of_clue(canvas, rule);
  int back = -12;
  if (rule->kind == RULE_LITTLE_KILLER) {
    Point shaft[] = {towards(place, first, 42), towards(place, first, 64)};
    draw_line(canvas->out, shaft, 2, (Pen){pen.colour, 3});
    draw_chevron(canvas->out, shaft[1], place, 8, (Pen){pen.colour, 3});
  } else {
    back += 62 * (canvas->clues[(place.y + CELL) / CELL][(place.x + CELL) / CELL]++ % 3);
    back += has_rule(canvas->puzzle.rules, RULE_LITTLE_KILLER) ? 55 : 0;
  }
  draw_number(canvas->out, towards(place, first, -back), rule->value, pen, TEXT_PLAIN);
  canvas->margin = back + 85 > canvas->margin ? back + 85 : canvas->margin;
}
