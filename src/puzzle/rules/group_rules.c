/* Rules that are made of other rules: "this line is a thermometer or a renban". */
#include "puzzle/rules/type.h"

static Puzzle puzzle_of(const Instance *it) { return (Puzzle){{.shape = it->shape}, it->all}; }

static void reduce_or(const Instance *it, Primitives *out) {
  Rules parts = parts_of(it->rule);
  Primitives *options = calloc(parts.count + 1, sizeof *options);
  int count = 0;
  out->pool.failed |= !options;
  for (size_t i = 0; options && i < parts.count; i++) {
    Primitives *option = &options[count];
    primitives_start(option, it->shape);
    it->reduce_part(puzzle_of(it), &parts.items[i], option);
    if (primitives_finish(option)) {
      count++;
    } else {
      primitives_free(option);
      out->pool.failed = true;
    }
  }
  require_choice(out, options, count);
}

static bool or_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (size_t i = 0; i < it->rule->part_count; i++)
    if (it->part_holds(puzzle_of(it), &it->rule->parts[i], grid))
      return true;
  return false;
}

const RuleType or_rule = {"choice", 0, ANY, reduce_or, or_holds};

static void reduce_and(const Instance *it, Primitives *out) {
  for (size_t i = 0; i < it->rule->part_count; i++)
    it->reduce_part(puzzle_of(it), &it->rule->parts[i], out);
}

static bool and_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  for (size_t i = 0; i < it->rule->part_count; i++)
    if (!it->part_holds(puzzle_of(it), &it->rule->parts[i], grid))
      return false;
  return true;
}

const RuleType and_rule = {"group", 0, ANY, reduce_and, and_holds};
