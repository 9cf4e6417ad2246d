#include "report/chart.h"

#include "base/escape.h"

#include <assert.h>
#include <math.h>

/* In pixels. Scaled to one column of a paper, the letters are about 6 points high. */
enum {
  WIDTH = 520,
  LEFT = 78,
  RIGHT = 490,
  TOP = 44,
  BOTTOM = 324,
  LEGEND_TOP = 390,
  LEGEND_ROW = 20,
  LEGEND_KEY = 44,
  LETTER = 7, /* a letter's usual width */
  MARK_SPACING = 4,
  MARKS_ON_A_LINE = 30,
};

/* Okabe and Ito's palette, without the yellow that vanishes on white. */
static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#000000",
                                      "#CC79A7", "#E69F00", "#56B4E9"};
static const char *const dashes[] = {"none", "8 4", "2 3", "10 3 2 3", "4 4"};
static const char *const marks[] = {"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
                                    "m-3-3h6v6h-6z",
                                    "m0-4l4 7h-8z",
                                    "m-3-3l6 6m0-6l-6 6",
                                    "m0-4l4 4l-4 4l-4-4z",
                                    "m-4 0h8m-4-4v8"};

/* How far along its axis a value lies, from 0 to 1. */
static double share_of(const Axis *axis, double value) {
  assert(axis->low < axis->high);
  if (axis->scale == SCALE_SECONDS)
    return log(fmax(value, axis->low) / axis->low) / log(axis->high / axis->low);
  return (value - axis->low) / (axis->high - axis->low);
}

static Point pixel_of(const Chart *chart, Point point) {
  return (Point){LEFT + share_of(&chart->x, point.x) * (RIGHT - LEFT),
                 BOTTOM - share_of(&chart->y, point.y) * (BOTTOM - TOP)};
}

/* 1, 2 or 5 times a power of ten, for at most ten ticks. */
static double tick_step(const Axis *axis) {
  double span = fmax(axis->high - axis->low, 1), step = fmax(pow(10, floor(log10(span)) - 1), 1);
  return step * (span <= 10 * step ? 1 : span <= 20 * step ? 2 : span <= 50 * step ? 5 : 10);
}

static Axis widened(Axis axis) {
  if (axis.scale == SCALE_SECONDS) {
    axis.low = pow(10, floor(log10(fmin(fmax(axis.low, 1e-9), 1e9))));
    axis.high = fmax(pow(10, ceil(log10(fmax(axis.high, 1e-9)) + 0.02)), 10 * axis.low);
    return axis;
  }
  if (axis.low == axis.high) /* or the only points would sit on the other axis */
    axis.low--, axis.high++;
  double step = tick_step(&axis);
  axis.low = step * floor(axis.low / step);
  axis.high = fmax(step * ceil(axis.high / step), axis.low + step);
  return axis;
}

/* On a long axis, only every third decade is labelled. */
static bool has_label(const Axis *axis, double value, bool upright) {
  double most_decades = upright ? 12 : 8;
  return axis->scale != SCALE_SECONDS || log10(axis->high / axis->low) < most_decades + 0.5 ||
         lround(log10(value)) % 3 == 0;
}

static void print_tick_label(Buffer *svg, const Axis *axis, double value) {
  static const char *const units[] = {"s", "ms", "µs", "ns"};
  size_t unit = 0;
  for (; axis->scale == SCALE_SECONDS && value < 0.99 && unit < 3; unit++)
    value *= 1000;
  buffer_printf(svg, "%.0f%s%s</text>\n", value, axis->scale == SCALE_SECONDS ? " " : "",
                axis->scale == SCALE_SECONDS   ? units[unit]
                : axis->scale == SCALE_PERCENT ? "%"
                                               : "");
}

static void draw_axis(Chart *chart, bool upright) {
  const Axis *axis = upright ? &chart->y : &chart->x;
  for (int tick = 0;; tick++) {
    double value = axis->scale == SCALE_SECONDS ? axis->low * pow(10, tick)
                                                : axis->low + tick * tick_step(axis);
    if (value > axis->high * 1.001)
      break;
    if (!has_label(axis, value, upright))
      continue;
    Point at =
        pixel_of(chart, upright ? (Point){chart->x.low, value} : (Point){value, chart->y.low});
    buffer_printf(
        chart->svg,
        "<path d='M%.1f %.1f%c%d' stroke='#e2e2e2'/><text x='%.1f' y='%.1f' text-anchor='%s'>",
        at.x, at.y, upright ? 'H' : 'V', upright ? RIGHT : TOP, at.x - (upright ? 8 : 0),
        at.y + (upright ? 4 : 20), upright ? "end" : "middle");
    print_tick_label(chart->svg, axis, value);
  }
  buffer_printf(chart->svg, "<text text-anchor='middle' transform='translate(%d %d)%s'>",
                upright ? 14 : (LEFT + RIGHT) / 2, upright ? (TOP + BOTTOM) / 2 : BOTTOM + 44,
                upright ? " rotate(-90)" : "");
  print_markup(chart->svg, axis->label);
  buffer_print(chart->svg, "</text>\n");
}

static size_t legend_columns(Legend legend) {
  size_t columns = (WIDTH - LEFT) / (LEGEND_KEY + LETTER * (legend.longest_name + 2));
  return columns ? columns : 1;
}

Chart chart_begin(Buffer *svg, const char *title, Axis x, Axis y, Legend legend) {
  Chart chart = {svg, widened(x), widened(y), legend_columns(legend), 0};
  size_t rows = (legend.count + chart.legend_columns - 1) / chart.legend_columns;
  size_t height = LEGEND_TOP - 10 + rows * LEGEND_ROW;
  buffer_printf(svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu' "
                "viewBox='0 0 %d %zu' role='img' font-family='sans-serif' font-size='13'><title>",
                WIDTH, height, WIDTH, height);
  print_markup(svg, title);
  buffer_print(svg, "</title>\n<rect width='100%' height='100%' fill='#fff'/>\n");
  draw_axis(&chart, false);
  draw_axis(&chart, true);
  buffer_printf(svg, "<path d='M%d %dV%dH%d' fill='none' stroke='#444'/>\n", LEFT, TOP, BOTTOM,
                RIGHT);
  return chart;
}

static void begin_path(Chart *chart, size_t style, bool line) {
  buffer_printf(chart->svg,
                "<path fill='none' stroke='%s' stroke-width='%s' stroke-dasharray='%s' d='",
                colours[style % COUNT_OF(colours)], line ? "2" : "1.2",
                line ? dashes[style % COUNT_OF(dashes)] : "none");
}

static void add_mark(Chart *chart, size_t style, Point pixel) {
  buffer_printf(chart->svg, "M%.0f %.0f%s", pixel.x, pixel.y, marks[style % COUNT_OF(marks)]);
}

static void add_to_legend(Chart *chart, size_t style, const char *name) {
  size_t place = chart->lines++, columns = chart->legend_columns;
  size_t x = LEFT + place % columns * ((WIDTH - LEFT) / columns);
  size_t y = LEGEND_TOP + place / columns * LEGEND_ROW, room = WIDTH - LEFT - LEGEND_KEY;
  begin_path(chart, style, true);
  buffer_printf(chart->svg, "M%zu %zuh36'/>", x, y);
  begin_path(chart, style, false);
  add_mark(chart, style, (Point){(double)x + 18, (double)y});
  buffer_printf(chart->svg, "'/><text x='%zu' y='%zu'", x + LEGEND_KEY, y + 4);
  if (strlen(name) * LETTER > room)
    buffer_printf(chart->svg, " textLength='%zu' lengthAdjust='spacingAndGlyphs'", room);
  buffer_put(chart->svg, '>');
  print_markup(chart->svg, name);
  buffer_print(chart->svg, "</text>\n");
}

void chart_line(Chart *chart, size_t style, const char *name, const Point *points, size_t count) {
  Point last = {-1, -1};
  begin_path(chart, style, true);
  for (size_t i = 0; i < count; i++) {
    Point pixel = pixel_of(chart, points[i]);
    if (i + 1 == count || fabs(pixel.x - last.x) + fabs(pixel.y - last.y) >= 2) {
      buffer_printf(chart->svg, "%c%.1f %.1f", i ? 'L' : 'M', pixel.x, pixel.y);
      last = pixel;
    }
  }
  buffer_print(chart->svg, "'/>");
  begin_path(chart, style, false);
  for (size_t i = 0; i < count; i++)
    if (count <= MARKS_ON_A_LINE || i + 1 == count || i % (count / 10) == 0)
      add_mark(chart, style, pixel_of(chart, points[i]));
  buffer_print(chart->svg, "'/>\n");
  add_to_legend(chart, style, name);
}

/* The chart is cut into small squares, each of which gets at most one mark. If that still leaves
 * too many marks for a file of modest size, it starts again with larger squares. */
void chart_marks(Chart *chart, size_t style, const Point *points, size_t count) {
  enum { MOST_MARKS = 1500 };
  size_t start = chart->svg->size;
  for (size_t spacing = MARK_SPACING, drawn = SIZE_MAX; drawn > MOST_MARKS; spacing++) {
    bool taken[WIDTH / MARK_SPACING][LEGEND_TOP / MARK_SPACING] = {{0}};
    chart->svg->size = start;
    begin_path(chart, style, false);
    drawn = 0;
    for (size_t i = 0; i < count; i++) {
      Point pixel = pixel_of(chart, points[i]);
      assert(pixel.x >= 0 && pixel.x < WIDTH && pixel.y >= 0 && pixel.y < LEGEND_TOP);
      bool *spot = &taken[(size_t)pixel.x / spacing][(size_t)pixel.y / spacing];
      if (!*spot && ++drawn)
        add_mark(chart, style, pixel);
      *spot = true;
    }
  }
  buffer_print(chart->svg, "'/>\n");
}

void chart_guide(Chart *chart, Point from, Point to, const char *label) {
  from = pixel_of(chart, from);
  to = pixel_of(chart, to);
  buffer_printf(chart->svg,
                "<path d='M%.1f %.1fL%.1f %.1f' stroke='#777' stroke-dasharray='3 3'/>"
                "<text x='%.1f' y='%.1f' text-anchor='end' fill='#555' font-size='12'>%s</text>\n",
                from.x, from.y, to.x, to.y, to.x - 4, to.y - 4, label);
}

void chart_tallies(Chart *chart, const char *label, const Point *tallies, size_t count) {
  bool crowded = false;
  for (size_t i = 1; i < count; i++) {
    double digits = floor(log10(fmax(tallies[i - 1].y, tallies[i].y))) + 1;
    crowded |=
        pixel_of(chart, tallies[i]).x - pixel_of(chart, tallies[i - 1]).x < LETTER * digits + 2;
  }
  buffer_printf(chart->svg,
                "<g fill='#555' font-size='11' text-anchor='%s'>"
                "<text x='%d' y='%d' text-anchor='end'>%s</text>\n",
                crowded ? "start" : "middle", LEFT - 16, TOP - 12, label);
  for (size_t i = 0; i < count; i++)
    buffer_printf(chart->svg, "<text transform='translate(%.1f %d)%s'>%.0f</text>\n",
                  pixel_of(chart, tallies[i]).x + (crowded ? 4 : 0), crowded ? TOP - 6 : TOP - 12,
                  crowded ? " rotate(-90)" : "", tallies[i].y);
  buffer_print(chart->svg, "</g>\n");
}

void chart_end(Chart *chart) { buffer_print(chart->svg, "</svg>\n"); }
