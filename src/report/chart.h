/* A chart as a self-contained SVG. Series differ in dashes and marks as well as in colour, for
 * colour-blind readers and for print. */
#pragma once

#include "base/buffer.h"

typedef enum { SCALE_COUNT, SCALE_PERCENT, SCALE_SECONDS /* logarithmic */ } Scale;

typedef struct {
  const char *label;
  Scale scale;
  double low, high; /* of the data; widened to round values */
} Axis;

typedef struct {
  double x, y;
} Point;

typedef struct {
  Buffer *svg;
  Axis x, y;
  size_t legend_columns, lines;
} Chart;

/* What the legend needs room for. */
typedef struct {
  size_t count, longest_name;
} Legend;

/* The title is not drawn, since a page or a paper has its own caption. */
Chart chart_begin(Buffer *svg, const char *title, Axis x, Axis y, Legend legend);

/* A line through points that are sorted by x. */
void chart_line(Chart *chart, size_t style, const char *name, const Point *points, size_t count);

/* A mark for each point. Marks that would hide each other are drawn once. */
void chart_marks(Chart *chart, size_t style, const Point *points, size_t count);

/* A row of whole numbers above the chart: each y, at its x. They are sorted by x. */
void chart_tallies(Chart *chart, const char *label, const Point *tallies, size_t count);

/* A thin grey line, with its label at its end. */
void chart_guide(Chart *chart, Point from, Point to, const char *label);

void chart_end(Chart *chart);
