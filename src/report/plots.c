#include "report/plots.h"

#include "report/chart.h"
#include "report/scatter_pairs.h"

static void cover(Axis *axis, double value) {
  axis->low = fmin(axis->low, value);
  axis->high = fmax(axis->high, value);
}

static Axis empty_axis(const char *label, Scale scale) { return (Axis){label, scale, INFINITY, 0}; }

static Legend legend_for(const Standings *standings) {
  Legend legend = {standings->count, 0};
  for (size_t i = 0; i < standings->count; i++)
    if (strlen(standings->engines[i].name) > legend.longest_name)
      legend.longest_name = strlen(standings->engines[i].name);
  return legend;
}

/* An engine looks the same in every group. */
static void draw_engine(Chart *chart, const Standing *engine, const Point *points, size_t count) {
  chart_line(chart, engine->row->entrant, engine->name, points, count);
}

static void plot_cactus(Plot *plot, const Standings *standings, Point *points) {
  const Standing *end = standings->engines + standings->count;
  Axis x = {"puzzles solved", SCALE_COUNT, 0, (double)standings->puzzles};
  Axis y = empty_axis("time allowed for each puzzle", SCALE_SECONDS);
  for (const Standing *engine = standings->engines; engine < end; engine++)
    for (size_t rank = 0; rank < (size_t)engine->solved; rank++)
      cover(&y, engine->times[rank]);
  if (y.high <= 0)
    return;
  snprintf(plot->name, sizeof plot->name, "cactus");
  plot->title = "Cactus plot: puzzles solved within a time";
  plot->caption =
      "Lower and further right is better. A line ends at the last puzzle that its engine solved.";
  Chart chart = chart_begin(&plot->svg, plot->title, x, y, legend_for(standings));
  for (const Standing *engine = standings->engines; engine < end; engine++) {
    for (size_t rank = 0; rank < (size_t)engine->solved; rank++)
      points[rank] = (Point){(double)rank + 1, engine->times[rank]};
    draw_engine(&chart, engine, points, (size_t)engine->solved);
  }
  chart_end(&chart);
}

/* The puzzles that both engines have a time for. */
static size_t pair_times(const BenchRun *run, EnginePair pair, Point *points) {
  size_t count = 0;
  for (size_t first = 0, end; first < row_count(run); first = end) {
    Point point = {NAN, NAN};
    end = puzzle_end(run, first);
    for (const Row *row = row_at(run, first); row < row_at(run, end); row++) {
      point.x = is_row_of(pair.x, row) ? time_of(row) : point.x;
      point.y = is_row_of(pair.y, row) ? time_of(row) : point.y;
    }
    if (!isnan(point.x) && !isnan(point.y))
      points[count++] = point;
  }
  return count;
}

static void label_scatter(Plot *plot, EnginePair pair) {
  snprintf(plot->name, sizeof plot->name, "scatter");
  if (++plot->scatters > 1)
    snprintf(plot->name, sizeof plot->name, "scatter-%zu", plot->scatters);
  plot->title = pair.x->row->family == FAMILY_BACKTRACKING && pair.y->row->family == FAMILY_SAT
                    ? "SAT against backtracking: time for each puzzle"
                    : "Time for each puzzle";
  plot->caption = "Above the diagonal, the engine on the horizontal axis is faster. Timeouts are "
                  "drawn at the limit, and marks that would coincide are drawn once.";
}

/* Marks on these lines are no measured times, and a saved figure has no caption to say so. */
static void draw_timeouts(Chart *chart, double timeout, bool on_x, bool on_y) {
  Point corner = {timeout, timeout};
  if (on_x)
    chart_guide(chart, corner, (Point){timeout, chart->y.low}, "timeout");
  if (on_y)
    chart_guide(chart, (Point){chart->x.low, timeout}, corner, "timeout");
}

static void plot_scatter(Plot *plot, const Standings *standings, EnginePair pair, Point *points) {
  size_t count = pair_times(standings->run, pair, points);
  if (!count)
    return;
  Axis x = empty_axis(pair.x->name, SCALE_SECONDS);
  for (size_t i = 0; i < count; i++) {
    cover(&x, points[i].x);
    cover(&x, points[i].y);
  }
  double timeout = pair.x->row->timeout;
  if (pair.x->timeouts > 0 || pair.y->timeouts > 0)
    cover(&x, 2 * timeout); /* with room for the label */
  Axis y = {pair.y->name, SCALE_SECONDS, x.low, x.high};
  label_scatter(plot, pair);
  Chart chart = chart_begin(&plot->svg, plot->title, x, y, (Legend){0});
  chart_guide(&chart, (Point){chart.x.low, chart.y.low}, (Point){chart.x.high, chart.y.high},
              "equal");
  draw_timeouts(&chart, timeout, pair.x->timeouts > 0, pair.y->timeouts > 0);
  chart_marks(&chart, 0, points, count);
  chart_end(&chart);
}

enum { MOST_BINS = 28 };

/* Puzzles with much the same number of givens. */
typedef struct {
  double fewest, most, puzzles;
} Bin;

typedef struct {
  Bin items[MOST_BINS];
  size_t count;
} Bins;

static Bins bins_of(const Standings *standings, double *givens) {
  const BenchRun *run = standings->run;
  size_t count = 0;
  for (size_t i = 0; i < row_count(run); i = puzzle_end(run, i))
    givens[count++] = row_at(run, i)->givens;
  assert(count == standings->puzzles);
  sort_numbers(givens, count);
  double width = floor((givens[count - 1] - givens[0]) / MOST_BINS) + 1;
  Bins bins = {{{givens[0], givens[0], 0}}, 1};
  for (size_t i = 0; i < count; i++) {
    Bin *bin = &bins.items[bins.count - 1];
    if (givens[i] - bin->fewest >= width && bins.count < MOST_BINS)
      *(bin = &bins.items[bins.count++]) = (Bin){.fewest = givens[i]};
    bin->most = givens[i];
    bin->puzzles++;
  }
  return bins;
}

static double median_time(const BenchRun *run, const Standing *engine, Bin bin, double *times) {
  size_t count = 0;
  for (const Row *row = row_at(run, 0); row < row_at(run, row_count(run)); row++)
    if (is_row_of(engine, row) && bin.fewest <= row->givens && row->givens <= bin.most)
      times[count++] = time_of(row);
  sort_numbers(times, count);
  return count ? times[quantile_rank(count, 50)] : NAN;
}

/* People count the givens of a small grid, and take a share of a large one. */
static Axis givens_axis(const Bins *bins, double side, Point *tallies) {
  Axis x = empty_axis("cells given", side > 9 ? SCALE_PERCENT : SCALE_COUNT);
  for (size_t i = 0; i < bins->count; i++) {
    double givens = (bins->items[i].fewest + bins->items[i].most) / 2;
    tallies[i] = (Point){side > 9 ? 100 * givens / (side * side) : givens, bins->items[i].puzzles};
    cover(&x, tallies[i].x);
  }
  return x;
}

/* Only ranked engines are drawn, so that each point has all its bin's puzzles behind it. */
static void plot_givens(Plot *plot, const Standings *standings, double *scratch) {
  const Row *row = row_at(standings->run, 0);
  Bins bins = bins_of(standings, scratch);
  Point tallies[MOST_BINS], medians[MAX_CONTESTANTS][MOST_BINS];
  Axis x = givens_axis(&bins, row->side, tallies), y = empty_axis("median time", SCALE_SECONDS);
  size_t ranked = 0;
  for (; ranked < standings->count && is_ranked(&standings->engines[ranked]); ranked++)
    for (size_t i = 0; i < bins.count; i++) {
      double time =
          median_time(standings->run, &standings->engines[ranked], bins.items[i], scratch);
      medians[ranked][i] = (Point){tallies[i].x, time};
      cover(&y, time);
    }
  if (bins.count < 2 || y.high <= 0)
    return;
  snprintf(plot->name, sizeof plot->name, "givens-%.0f", row->side);
  plot->title = "Time against givens";
  plot->caption = "Each point is the median of as many puzzles as the number above it. Timeouts "
                  "count at the limit. An engine with a wrong or failed answer is left out.";
  Chart chart = chart_begin(&plot->svg, plot->title, x, y, legend_for(standings));
  chart_tallies(&chart, "puzzles", tallies, bins.count);
  if (y.high == row->timeout)
    chart_guide(&chart, (Point){chart.x.low, y.high}, (Point){chart.x.high, y.high}, "timeout");
  for (size_t i = 0; i < ranked; i++)
    draw_engine(&chart, &standings->engines[i], medians[i], bins.count);
  chart_end(&chart);
}

/* The cactus plot, a scatter for each pair, and time against givens. */
bool next_plot(const Standings *standings, Plot *plot) {
  EnginePair pairs[MAX_CONTESTANTS];
  size_t pair_count = choose_pairs(standings, pairs);
  ARRAY(Point) points = {0};
  ARRAY(double) numbers = {0};
  size_t rows = row_count(standings->run);
  plot->svg.size = 0;
  plot->svg.failed |= !SCRATCH(points, rows) || !SCRATCH(numbers, rows);
  while (!plot->svg.failed && !plot->svg.size && plot->next_kind < pair_count + 2) {
    size_t kind = plot->next_kind++;
    if (kind == 0)
      plot_cactus(plot, standings, points.items);
    else if (kind <= pair_count)
      plot_scatter(plot, standings, pairs[kind - 1], points.items);
    else
      plot_givens(plot, standings, numbers.items);
  }
  RELEASE(points);
  RELEASE(numbers);
  return plot->svg.size && !plot->svg.failed;
}
