#include "write/svg.h"

#include "base/escape.h"

#include <assert.h>
#include <stdlib.h>

int distance(Point a, Point b) {
  int x = abs(a.x - b.x), y = abs(a.y - b.y);
  return x > y ? x + y * 41 / 100 : y + x * 41 / 100;
}

Point towards(Point from, Point to, int length) {
  int whole = distance(from, to);
  return whole ? moved(from, (to.x - from.x) * length / whole, (to.y - from.y) * length / whole)
               : from;
}

static void end_stroke(Buffer *out, Pen pen) {
  buffer_printf(out, " stroke=\"%s\" stroke-width=\"%d\"/>\n", pen.colour, pen.width);
}

void draw_line(Buffer *out, const Point *points, int count, Pen pen) {
  assert(count > 0);
  buffer_printf(out, "<path d=\"M%d %d", points[0].x, points[0].y);
  for (int i = count > 1; i < count; i++)
    buffer_printf(out, "L%d %d", points[i].x, points[i].y);
  buffer_put(out, '"');
  end_stroke(out, pen);
}

void draw_chevron(Buffer *out, Point tip, Point behind, int length, Pen pen) {
  Point base = towards(tip, behind, length);
  int x = base.y - tip.y, y = tip.x - base.x;
  draw_line(out, (Point[]){moved(base, x, y), tip, moved(base, -x, -y)}, 3, pen);
}

void draw_disc(Buffer *out, Point centre, int radius, const char *fill, Pen rim) {
  buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"", centre.x, centre.y, radius,
                fill);
  end_stroke(out, rim);
}

void draw_square(Buffer *out, Point centre, int width, const char *fill) {
  buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                centre.x - width / 2, centre.y - width / 2, width, width, fill);
}

typedef struct {
  int rows, columns;
  const bool *inside;
} Area;

static bool covers(Area area, Point point) {
  return point.x > 0 && point.y > 0 && point.x < area.columns * CELL &&
         point.y < area.rows * CELL && area.inside[point.y / CELL * area.columns + point.x / CELL];
}

/* One end of the outline along a cell's edge. The outline runs `inset` inside the cells, so it
 * stops short of an outer corner, and runs on past an inner one. */
static Point end_of_wall(Area area, int inset, Point centre, Point outwards, Point along) {
  Point next = moved(centre, along.x * CELL, along.y * CELL);
  int depth = CELL / 2 - inset, length = depth;
  if (covers(area, next))
    length = covers(area, moved(next, outwards.x * CELL, outwards.y * CELL)) ? CELL / 2 + inset
                                                                             : CELL / 2;
  return moved(centre, outwards.x * depth + along.x * length,
               outwards.y * depth + along.y * length);
}

void draw_outline(Buffer *out, int rows, int columns, const bool *inside, int inset, Pen pen,
                  bool dashed) {
  static const Point ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  Area area = {rows, columns, inside};
  buffer_print(out, "<path d=\"");
  for (int cell = 0; cell < rows * columns; cell++)
    for (int i = 0; inside[cell] && i < 4; i++) {
      Point centre = centre_of(columns, cell), way = ways[i];
      if (covers(area, moved(centre, way.x * CELL, way.y * CELL)))
        continue;
      Point from = end_of_wall(area, inset, centre, way, ways[(i + 3) % 4]);
      Point to = end_of_wall(area, inset, centre, way, ways[(i + 1) % 4]);
      buffer_printf(out, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
    }
  buffer_print(out, dashed ? "\" stroke-dasharray=\"5 7.5\"" : "\"");
  end_stroke(out, pen);
}

void draw_text(Buffer *out, Point centre, const char *text, Pen pen, TextStyle style) {
  buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\"", centre.x,
                centre.y + pen.width * 36 / 100, pen.width, pen.colour);
  if (style == TEXT_BOLD)
    buffer_print(out, " font-weight=\"bold\"");
  if (style >= TEXT_LABEL)
    buffer_print(out, " stroke=\"#fff\" stroke-width=\"7\" paint-order=\"stroke\"");
  buffer_print(out, style == TEXT_LEFT_LABEL ? " text-anchor=\"start\">" : ">");
  print_markup(out, text);
  buffer_print(out, "</text>\n");
}

void draw_number(Buffer *out, Point centre, int number, Pen pen, TextStyle style) {
  char text[16];
  snprintf(text, sizeof text, "%d", number);
  draw_text(out, centre, text, pen, style);
}
