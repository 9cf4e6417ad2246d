#include "report/groups.h"

#include "report/input_files.h"
#include "report/namesakes.h"
#include "report/puzzle_sets.h"

#include <stdlib.h>

/* Something that all rows of a group have in common. A new reason to keep rows apart is a new entry
 * in `traits`, and no more. */
typedef struct {
  const char *name;
  size_t offset; /* of a Text or a double in Row */
  bool is_text;
  const char *unit; /* after a number */
  void (*describe)(Buffer *text,
                   const BenchRun *group); /* where the bare value would tell a reader nothing */
} Trait;

void print_input(Buffer *text, const BenchRun *group) {
  Text first = row_at(group, 0)->file, last = row_at(group, row_count(group) - 1)->file;
  buffer_print(text, text_of(group, first));
  if (!same_text(group, first, last))
    buffer_printf(text, " to %s", text_of(group, last));
}

static void describe_size(Buffer *text, const BenchRun *group) {
  buffer_printf(text, "%.0f×%.0f", row_at(group, 0)->side, row_at(group, 0)->side);
}

static void describe_engines(Buffer *text, const BenchRun *group) {
  size_t named = 0;
  for (size_t i = 0, end = puzzle_end(group, 0); i < end; i++)
    if (!row_at(group, i)->declined)
      buffer_printf(text, "%s%s", named++ ? ", " : "", text_of(group, row_at(group, i)->engine));
  if (!named)
    buffer_print(text, "none");
}

#define AT(field) offsetof(Row, field)

static const Trait traits[] = {
    {"puzzles", AT(input), .describe = print_input},
    {"size", AT(side), .describe = describe_size},
    {"rules", AT(rules), .is_text = true},
    {"task", AT(task), .is_text = true},
    {"timeout", AT(timeout), .unit = " s"},
    {"symmetries", AT(symmetries), .is_text = true},
    {"threads", AT(threads), .unit = ""},
    {"processor", AT(cpu), .is_text = true},
    {"kernel", AT(kernel), .is_text = true},
    {"satdoku version", AT(satdoku), .is_text = true},
    {"PicoSAT version", AT(picosat), .is_text = true},
    {"engines", AT(absent), .describe = describe_engines},
};

static const Trait *const traits_end = traits + COUNT_OF(traits);

static const char *text_at(const BenchRun *run, const Row *row, const Trait *trait) {
  return text_of(run, *(const Text *)(const void *)((const char *)row + trait->offset));
}

static int compare_trait(const BenchRun *run, const Trait *trait, const Row *a, const Row *b) {
  return trait->is_text ? strcmp(text_at(run, a, trait), text_at(run, b, trait))
                        : compare_numbers(number_at(a, trait->offset), number_at(b, trait->offset));
}

static int compare_groups(const BenchRun *run, const Row *a, const Row *b) {
  int order = 0;
  for (const Trait *trait = traits; !order && trait < traits_end; trait++)
    order = compare_trait(run, trait, a, b);
  return order;
}

static int by_group_puzzle_and_engine(const void *a, const void *b, void *run) {
  const Row *first = a, *second = b;
  int order = compare_groups(run, first, second);
  if (!order)
    order = compare_puzzles(run, first, second);
  return order ? order : (int)first->entrant - (int)second->entrant;
}

static void sort_rows(BenchRun *run) {
  if (row_count(run))
    qsort_r(run->rows.items, row_count(run), sizeof(Row), by_group_puzzle_and_engine, run);
}

bool next_group(const BenchRun *run, Group *group) {
  size_t first = group->end, end = first;
  if (first == row_count(run))
    return false;
  while (end < row_count(run) && !compare_groups(run, row_at(run, first), row_at(run, end)))
    end++;
  BenchRun view = {.rows = {.items = row_at(run, first), .size = end - first},
                   .strings = run->strings};
  *group = (Group){view, group->number + 1, end};
  return true;
}

FilePrefix file_prefix(const BenchRun *run, const Group *group) {
  FilePrefix prefix = {""};
  if (!is_only_group(run, group))
    snprintf(prefix.text, sizeof prefix.text, "group-%zu-", group->number);
  return prefix;
}

/* A variant is written as ISS text, which starts with its shape. */
static bool is_variant(const BenchRun *run, const Row *row) {
  return !strncmp(text_of(run, row->puzzle), ".Shape~", strlen(".Shape~"));
}

/* Also finds the engines that declined a puzzle, which a run file only shows as failed. A native
 * solver, or the naive search on a variant, cannot fail in any other way. A program can, but has no
 * start-up time in the row of a puzzle that it declined. */
static void read_rules(BenchRun *run) {
  Text classic = bench_run_text(run, "classic", 0), variant = bench_run_text(run, "variant", 0);
  for (size_t i = 0; i < row_count(run); i++) {
    Row *row = row_at(run, i);
    bool naive = !strcmp(text_of(run, row->engine), "naive");
    bool unstarted = row->family == FAMILY_PROGRAM && isnan(row->startup_seconds);
    row->rules = is_variant(run, row) ? variant : classic;
    row->declined = row->ending == ENDING_FAILED &&
                    (row->family == FAMILY_NATIVE || unstarted || (naive && is_variant(run, row)));
  }
}

/* A run file has no columns for threads and symmetries, so they are read from its options. */
static void read_options(BenchRun *run) {
  Buffer text = {0};
  Text symmetries = 0;
  for (size_t i = 0; i < row_count(run); i++) {
    Row *row = row_at(run, i);
    const char *options = text_of(run, row->options), *threads = strstr(options, "threads=");
    row->threads = threads ? (double)strtoul(threads + strlen("threads="), NULL, 10) : 1;
    text.size = 0;
    if (strstr(options, " --symmetries") && !is_variant(run, row))
      buffer_printf(&text, "seed %s", text_of(run, row->seed));
    else
      buffer_print(&text, "none");
    row->symmetries = symmetries = bench_run_text(run, buffer_string(&text), symmetries);
  }
  run->rows.failed |= text.failed;
  buffer_free(&text);
}

/* Sets each row's `entrant`. Engines are numbered in the order in which they first appear. */
static bool number_engines(BenchRun *run, Buffer *problem) {
  Text names[MAX_CONTESTANTS];
  unsigned count = 0;
  for (size_t i = 0; i < row_count(run); i++) {
    Row *row = row_at(run, i);
    row->entrant = 0;
    while (row->entrant < count && !same_text(run, names[row->entrant], row->engine))
      row->entrant++;
    if (row->entrant == MAX_CONTESTANTS) {
      buffer_printf(problem, "a report holds at most %d engines", MAX_CONTESTANTS);
      return false;
    }
    if (row->entrant == count)
      names[count++] = row->engine;
  }
  return true;
}

/* Marks the rows of one puzzle with the engines that did not take it. */
static bool note_absent(const BenchRun *run, size_t first, size_t end, Buffer *problem) {
  _Static_assert(MAX_CONTESTANTS <= 32, "each engine has a bit");
  uint32_t absent = UINT32_MAX;
  for (size_t i = first; i < end; i++) {
    const Row *row = row_at(run, i);
    assert(i == first || row->entrant >= row_at(run, i - 1)->entrant);
    if (i > first && row->entrant == row_at(run, i - 1)->entrant) {
      buffer_printf(problem, "puzzle %.0f is there twice for %s; is a run given twice?", row->index,
                    text_of(run, row->engine));
      return false;
    }
    if (!row->declined)
      absent &= ~(UINT32_C(1) << row->entrant);
  }
  for (size_t i = first; i < end; i++)
    row_at(run, i)->absent = absent;
  return true;
}

/* Which engines took a puzzle shows only once its rows stand together, hence the second sort. */
bool sort_into_groups(BenchRun *run, Buffer *problem) {
  read_rules(run);
  read_options(run);
  number_puzzle_sets(run);
  number_inputs(run);
  if (bench_run_failed(run) || !number_engines(run, problem))
    return false;
  rename_namesakes(run);
  if (bench_run_failed(run) || !number_engines(run, problem))
    return false;
  sort_rows(run);
  for (Group group = {0}; next_group(run, &group);)
    for (size_t first = 0, end; first < row_count(&group.run); first = end) {
      end = puzzle_end(&group.run, first);
      if (!note_absent(&group.run, first, end, problem))
        return false;
    }
  sort_rows(run);
  return true;
}

static bool varies(const BenchRun *run, const Trait *trait) {
  for (size_t i = 1; i < row_count(run); i++)
    if (compare_trait(run, trait, row_at(run, 0), row_at(run, i)))
      return true;
  return false;
}

void print_why_apart(Buffer *text, const BenchRun *run) {
  size_t named = 0;
  buffer_print(text, "Only like is compared with like. These groups differ in: ");
  for (const Trait *trait = traits; trait < traits_end; trait++)
    if (varies(run, trait))
      buffer_printf(text, "%s%s", named++ ? ", " : "", trait->name);
  buffer_put(text, '.');
}

void print_group_title(Buffer *text, const BenchRun *run, const Group *group) {
  const Row *row = row_at(&group->run, 0);
  size_t named = 0;
  buffer_printf(text, "Group %zu (", group->number);
  for (const Trait *trait = traits; trait < traits_end; trait++) {
    if (!varies(run, trait))
      continue;
    buffer_printf(text, "%s%s: ", named++ ? "; " : "", trait->name);
    if (trait->describe)
      trait->describe(text, &group->run);
    else if (trait->is_text)
      buffer_print(text, text_at(run, row, trait));
    else
      buffer_printf(text, "%g%s", number_at(row, trait->offset), trait->unit);
  }
  buffer_put(text, ')');
}
