#include "commands/explain/wording.h"

#include "commands/explain/rule_words.h"
#include "puzzle/breach.h"
#include "puzzle/extra_cells.h"
#include "puzzle/rule_check.h"
#include "read/rule_switches.h"
#include "write/grids.h"

#include <assert.h>
#include <inttypes.h>

enum { CELLS_IN_A_SENTENCE = 12 };

/* In place of a finding: the explanation's other lists. */
enum { FIXES = 1 << 8, MOVED_GIVENS = 1 << 9, CANDIDATES = 1 << 10 };

/* Items go into `text` with spaces between them. Past `most`, they are only counted. */
typedef struct {
  Buffer *text;
  const Explained *explained;
  size_t most, count;
} ItemList;

static void add_item(ItemList *list, unsigned cell, Digits digit) {
  if (list->count++ >= list->most)
    return;
  buffer_repeat(list->text, " ", list->count > 1);
  print_cell_of(list->text, list->explained->puzzle, cell);
  if (digit) {
    buffer_put(list->text, '=');
    print_symbol(list->text, list->explained->symbols, lowest_digit(digit));
  }
}

static void add_moves(ItemList *list, unsigned cell) {
  Shape shape = list->explained->puzzle.grid.shape;
  for (Move move = 0; move < MOVES; move++) {
    if (!(list->explained->explanation->moves[cell] >> move & 1))
      continue;
    add_item(list, cell, 0);
    if (list->count <= list->most) {
      buffer_put(list->text, '>');
      print_cell(list->text, shape, (unsigned)moved_cell(shape, cell, move));
    }
  }
}

static void add_digits(ItemList *list, unsigned cell, Digits digits) {
  for (; digits; digits &= digits - 1)
    add_item(list, cell, digits & -digits);
}

static void add_cell(ItemList *list, unsigned cell, unsigned finding) {
  const Explanation *explanation = list->explained->explanation;
  if (finding == FIXES)
    add_digits(list, cell, explanation->fixes[cell]);
  else if (finding == CANDIDATES)
    add_digits(list, cell, explanation->candidates[cell]);
  else if (finding == MOVED_GIVENS)
    add_moves(list, cell);
  else if (explanation->findings[cell] & finding)
    add_item(list, cell,
             finding == CELL_TO_ADD ? grid_get(list->explained->result.solution, cell) : 0);
}

/* Among suspects and fixes, the sure typos come first. */
static void add_items(ItemList *list, unsigned finding) {
  const uint8_t *findings = list->explained->explanation->findings;
  unsigned cells = list->explained->puzzle.grid.shape.cells;
  unsigned first = finding == FIXES || finding == CELL_SUSPECT ? CELL_TYPO : 0;
  for (unsigned cell = 0; cell < cells; cell++)
    if (findings[cell] & first)
      add_cell(list, cell, finding);
  for (unsigned cell = 0; cell < cells; cell++)
    if (!(findings[cell] & first))
      add_cell(list, cell, finding);
}

static size_t count_items(const Explained *explained, unsigned finding) {
  ItemList list = {.explained = explained};
  add_items(&list, finding);
  return list.count;
}

/* Prints nothing if the list is empty. */
static void print_sentence(Buffer *text, const Explained *explained, const char *before,
                           unsigned finding, const char *after) {
  if (!count_items(explained, finding))
    return;
  ItemList list = {text, explained, finding == CELL_TO_ADD ? SIZE_MAX : CELLS_IN_A_SENTENCE, 0};
  buffer_print(text, before);
  add_items(&list, finding);
  if (list.count > list.most)
    buffer_printf(text, " and %zu more", list.count - list.most);
  buffer_printf(text, "%s.\n", after);
}

static CellFinding finding_to_mark(const Explained *explained) {
  Clash clash;
  Breach breach;
  if (explained->result.verdict != VERDICT_NONE)
    return explained->result.verdict == VERDICT_UNIQUE ? CELL_REDUNDANT : CELL_OPEN;
  if (count_items(explained, CELL_STARVED))
    return CELL_STARVED | CELL_CONFLICT;
  return find_clash(explained->puzzle, &clash) || find_breach(explained->puzzle, &breach) ||
                 !count_items(explained, CELL_SUSPECT)
             ? CELL_CONFLICT
             : CELL_SUSPECT;
}

static void print_conflict(Buffer *text, const Explained *explained) {
  const Blame *blame = &explained->explanation->blame;
  size_t givens = count_items(explained, CELL_CONFLICT);
  size_t rules = count_blamed(blame, BLAME_CONFLICT);
  const char *marked = finding_to_mark(explained) == CELL_CONFLICT ? " (marked)" : "";
  buffer_print(text, "no solution, because ");
  if (givens)
    buffer_printf(text, "%zu given%s%s", givens, givens == 1 ? "" : "s", rules ? " and " : "");
  if (rules)
    buffer_printf(text, "%zu rule%s", rules, rules == 1 ? "" : "s");
  if (!givens && !rules)
    buffer_print(text, "its rules");
  buffer_print(text, givens + rules == 1 ? " cannot stand in this grid" : " cannot stand together");
  print_sentence(text, explained, ": ", CELL_CONFLICT, marked);
  print_blamed(text, blame, givens ? "The rules: " : ": ", BLAME_CONFLICT);
  if (!givens && !rules)
    buffer_print(text, ".\n");
}

static void print_moves(Buffer *text, const Explained *explained) {
  print_sentence(text, explained,
                 "A digit one cell off? Any one of these moves makes it unique: ", MOVED_GIVENS,
                 "");
}

static void print_fixes(Buffer *text, const Explained *explained) {
  print_sentence(text, explained, "A typo? Any one of these changes makes it unique: ", FIXES, "");
  print_blamed(text, &explained->explanation->blame,
               "A mistyped clue? Any one of these changes makes it unique: ", BLAME_FIXES);
}

static void print_none(Buffer *text, const Explained *explained) {
  const Blame *blame = &explained->explanation->blame;
  Clash clash;
  Breach breach;
  buffer_print(text, "none: ");
  if (find_clash(explained->puzzle, &clash)) {
    print_clash(text, explained->puzzle.grid.shape, clash);
    buffer_print(text, " (marked).\n");
  } else if (find_breach(explained->puzzle, &breach)) {
    print_breach_as_reason(text, explained->puzzle, &breach);
    buffer_print(text, ".\n");
  } else if (count_items(explained, CELL_STARVED)) {
    print_sentence(text, explained, "the marked givens leave no candidate for ", CELL_STARVED, "");
  } else {
    print_conflict(text, explained);
  }
  print_moves(text, explained);
  print_fixes(text, explained);
  print_sentence(text, explained, "Removing any one of these makes it solvable: ", CELL_SUSPECT,
                 finding_to_mark(explained) == CELL_SUSPECT ? " (marked)" : "");
  print_blamed(text, blame, "Removing any one of these rules makes it solvable: ", BLAME_SUSPECTS);
  if (count_items(explained, CELL_SUSPECT) || count_blamed(blame, BLAME_SUSPECTS) ||
      explained->explanation->cut_short)
    return;
  buffer_print(text, is_classic(explained->puzzle)
                         ? "No single given is to blame: at least two are wrong.\n"
                         : "Removing a single given or rule does not help.\n");
}

static void print_switches(Buffer *text, unsigned switches, const char *between) {
  for (unsigned i = 0, named = 0; switch_names[i]; i++)
    if (switches >> i & 1)
      buffer_printf(text, "%s%s", named++ ? between : "", switch_names[i]);
}

static void print_multiple(Buffer *text, const Explained *explained) {
  uint64_t count = explained->explanation->count;
  buffer_printf(text, "multiple: %s%" PRIu64 " solutions, which differ in %zu cells (marked).\n",
                explained->explanation->counted ? "" : "at least ", count,
                count_items(explained, CELL_OPEN));
  if (explained->unique_under) {
    buffer_print(text, "A dropped rule? It is unique with --rules ");
    print_switches(text, explained->unique_under, ", or with --rules ");
    buffer_print(text, ".\n");
  }
  print_moves(text, explained);
  print_sentence(text, explained,
                 count_items(explained, CELL_TO_ADD) > 1
                     ? "Dropped clues? Adding all of these makes it unique: "
                     : "A dropped clue? Adding this one makes it unique: ",
                 CELL_TO_ADD, "");
  print_fixes(text, explained);
}

static void print_unique(Buffer *text, const Explained *explained) {
  const Blame *blame = &explained->explanation->blame;
  if (count_items(explained, CELL_REDUNDANT))
    print_sentence(text, explained,
                   "unique, but not minimal. Any one of these givens is redundant: ",
                   CELL_REDUNDANT, " (marked)");
  else if (explained->explanation->cut_short)
    buffer_print(text, "unique.\n");
  else if (count_blamed(blame, BLAME_REDUNDANT))
    buffer_print(text, "unique, but not minimal, although no given can go.\n");
  else
    buffer_printf(text, "unique, and minimal: every given %sis needed.\n",
                  is_classic(explained->puzzle) ? "" : "and every rule ");
  print_blamed(text, blame, "Any one of these rules is redundant: ", BLAME_REDUNDANT);
}

void print_explanation(Buffer *text, const Explained *explained, bool colour) {
  Emphasis emphasis[MAX_CELLS] = {0};
  assert(explained->explanation && explained->result.answered_by);
  CellFinding marked = finding_to_mark(explained);
  Verdict verdict = explained->result.verdict;
  for (unsigned cell = 0; cell < explained->puzzle.grid.shape.cells; cell++)
    emphasis[cell] =
        explained->explanation->findings[cell] & marked ? EMPHASIS_MARKED : EMPHASIS_NONE;
  print_boxed(text, explained->puzzle, explained->symbols, emphasis, colour);
  if (verdict == VERDICT_NONE)
    print_none(text, explained);
  else if (verdict == VERDICT_UNIQUE)
    print_unique(text, explained);
  else
    print_multiple(text, explained);
  if (explained->explanation->cut_short)
    buffer_printf(text,
                  "Some questions were too hard for the time that they get, so there may be more "
                  "to find%s.\n",
                  verdict == VERDICT_NONE ? ", and a smaller conflict" : "");
  if (has_pencil_marks(explained->puzzle.grid))
    buffer_print(text, "Here a cell's pencil marks count as one given, and are drawn as a dot.\n");
}

/* A cell and its digits: "r4c7 258". Numbers need commas. */
static void print_cell_candidates(Buffer *text, const Explained *explained, unsigned cell) {
  print_cell_of(text, explained->puzzle, cell);
  buffer_put(text, ' ');
  for (Digits left = explained->explanation->candidates[cell]; left; left &= left - 1) {
    print_symbol(text, explained->symbols, lowest_digit(left));
    if (!explained->symbols.alphabet && !one_digit(left))
      buffer_put(text, ',');
  }
}

static size_t widest_candidates(Buffer *text, const Explained *explained) {
  size_t widest = 0, start = text->size;
  for (unsigned cell = 0; cell < explained->puzzle.grid.shape.cells; cell++) {
    print_cell_candidates(text, explained, cell);
    widest = text->size - start > widest ? text->size - start : widest;
    text->size = start;
  }
  return widest;
}

/* The extra cells make one more row. */
static int row_of(Shape shape, unsigned cell) {
  return cell < grid_cells(shape) ? place_of(shape, cell).row : shape.rows;
}

/* In columns, with each row of the grid on lines of its own. */
void print_candidates_table(Buffer *text, const Explained *explained) {
  enum { LINE_WIDTH = 80, GAP = 2 };
  if (explained->result.verdict != VERDICT_MULTIPLE)
    return;
  Shape shape = explained->puzzle.grid.shape;
  size_t width = widest_candidates(text, explained) + GAP;
  buffer_print(text, "The digits that each marked cell can hold:\n");
  for (unsigned cell = 0; cell < shape.cells;) {
    size_t line = text->size, column = 0;
    for (int row = row_of(shape, cell); cell < shape.cells && row_of(shape, cell) == row; cell++) {
      if (!explained->explanation->candidates[cell])
        continue;
      if (column && (column + 1) * width > LINE_WIDTH) {
        buffer_put(text, '\n');
        line = text->size;
        column = 0;
      }
      buffer_repeat(text, " ", text->failed ? 0 : line + GAP + column++ * width - text->size);
      print_cell_candidates(text, explained, cell);
    }
    buffer_repeat(text, "\n", column > 0);
  }
}

static void record_rule_findings(Record *record, const Explained *explained) {
  const Explanation *explanation = explained->explanation;
  const Blame *blame = explanation ? &explanation->blame : NULL;
  record_blamed(record, "rule_conflict", blame, BLAME_CONFLICT);
  record_blamed(record, "rule_suspects", blame, BLAME_SUSPECTS);
  record_blamed(record, "rule_fixes", blame, BLAME_FIXES);
  Buffer names = {0};
  bool tried =
      explanation && is_classic(explained->puzzle) && explained->result.verdict == VERDICT_MULTIPLE;
  print_switches(&names, explained->unique_under, " ");
  record_words(record, "unique_under", tried ? buffer_string(&names) : NULL);
  record_flag(record, "cut_short", explanation && explanation->cut_short);
  record->text->failed |= names.failed;
  buffer_free(&names);
}

/* `verdicts` has a bit for each to which the list applies. */
static void record_list(Record *record, const Explained *explained, const char *name,
                        unsigned finding, unsigned verdicts) {
  bool applies = explained->explanation && verdicts >> explained->result.verdict & 1;
  Buffer words = {0};
  if (applies)
    add_items(&(ItemList){&words, explained, SIZE_MAX, 0}, finding);
  record_words(record, name, applies ? buffer_string(&words) : NULL);
  record->text->failed |= words.failed;
  buffer_free(&words);
}

void record_explanation(Record *record, Page *page, const Entry *entry, const void *result) {
  const Explained *explained = result;
  enum { NONE = 1 << VERDICT_NONE, UNIQUE = 1 << VERDICT_UNIQUE, MULTIPLE = 1 << VERDICT_MULTIPLE };
  const Explanation *explanation = explained->explanation;
  record_result(record, page, entry, &explained->result);
  record_optional(record, "count", explanation, explanation ? explanation->count : 0);
  record_flag(record, "complete", explanation && explanation->counted);
  record_list(record, explained, "conflict", CELL_CONFLICT, NONE);
  record_list(record, explained, "suspects", CELL_SUSPECT, NONE);
  record_list(record, explained, "fixes", FIXES, NONE | MULTIPLE);
  record_list(record, explained, "open_cells", CELL_OPEN, MULTIPLE);
  record_list(record, explained, "add_clues", CELL_TO_ADD, MULTIPLE);
  record_list(record, explained, "redundant", CELL_REDUNDANT, UNIQUE);
  record_stats(record, page, &explained->result);
  record_rule_findings(record, explained);
  record_rules_and_givens(record, explained->puzzle);
  record_list(record, explained, "candidates", CANDIDATES, MULTIPLE);
  record_list(record, explained, "moves", MOVED_GIVENS, NONE | MULTIPLE);
  record_blamed(record, "redundant_rules", explanation ? &explanation->blame : NULL,
                BLAME_REDUNDANT);
}
