#include "read/layouts/lines/triples.h"

#include "read/layouts/common/givens.h"
#include "read/tokens/cells.h"
#include "read/tokens/scan.h"

enum { MAX_IDLE_LINES = 6 };

typedef struct {
  Givens givens;
  Given open;          /* the triple being read */
  size_t filled;       /* its numbers so far */
  size_t repeats;      /* givens of a cell that had one */
  size_t run_on;       /* triples on this line that nothing parts from the last */
  int depth;           /* of brackets */
  size_t count_at_top; /* the givens before the outermost bracket opened */
  bool enclosed;       /* a bracket opened just before the triple, and is still open */
  bool parted;         /* a bracket or a line end has followed the last triple */
  bool loose;          /* the numbers might as well be cells */
  bool named;          /* as facts are */
  int heading[2];      /* a count or a size above the list */
  size_t headings;
} List;

typedef enum { HOLDS_NOTHING, HOLDS_TRIPLES, HOLDS_TEXT } Holds;

static void take_number(List *list, int number, Place place) {
  if (!list->filled) {
    list->open.place = place;
    list->loose |= !list->parted;
    list->run_on += !list->parted;
  }
  list->open.parts[list->filled++] = number;
  if (list->filled < PARTS)
    return;
  add_given(&list->givens, list->open);
  list->repeats += repeats_cell(&list->givens, list->givens.count - 1);
  list->filled = 0;
  list->parted = list->enclosed = false;
}

static void drop_open_triple(List *list) {
  if (list->filled)
    note_flaw(&list->givens, list->open.place, "a given needs a row, a column and a value");
  list->filled = 0;
}

static bool take_digits(List *list, Piece digits) {
  bool packed = digits.size == PARTS && !list->filled;
  for (size_t i = 0; packed && i < PARTS; i++)
    take_number(list, digits.text[i] - '0', digits.place);
  if (!packed)
    take_number(list, number_of(digits), digits.place);
  list->loose |= packed;
  return digits.size <= PARTS;
}

static void take_bracket(List *list, char sign) {
  bool opens = is_one_of(sign, "([{");
  if (opens && !list->filled && list->depth <= 0)
    list->count_at_top = list->givens.count;
  if (opens && (list->filled == 2 || sign == '('))
    drop_open_triple(list);
  list->depth += opens ? 1 : -1;
  list->enclosed = opens && !list->filled;
  list->parted = true;
}

/* Rows have two or three groups like "530", or up to 49 numbers, or are lists within a list. */
static bool is_row_of_cells(const List *list, size_t numbers, size_t words, size_t before) {
  size_t triples = list->givens.count - before;
  if (!list->run_on || (before >= MIN_SIDE && numbers == MIN_SIDE))
    return false;
  if (numbers <= triples)
    return !before && triples < MIN_SIDE;
  return words < triples && (numbers <= MAX_SIDE + 2 || list->count_at_top < MAX_CELLS);
}

/* `before` is the number of givens above the line. */
static Holds end_list_line(List *list, size_t numbers, size_t words, size_t before) {
  list->parted = true;
  if (!numbers)
    return words && list->depth <= 0 ? HOLDS_TEXT : HOLDS_NOTHING;
  if (is_row_of_cells(list, numbers, words, before))
    return HOLDS_TEXT;
  bool is_short = list->filled && !list->enclosed && list->givens.count == before;
  if (is_short && !before && !words && !list->headings) {
    memcpy(list->heading, list->open.parts, list->filled * sizeof(int));
    list->headings = list->filled;
    list->filled = 0;
    return HOLDS_NOTHING;
  }
  if (is_short && (!before || numbers == 1))
    return HOLDS_TEXT;
  if (!list->enclosed)
    drop_open_triple(list);
  return HOLDS_TRIPLES;
}

/* Those of a JSON record, which has a reader of its own, or of a map of lists: "0: [1, 2]". */
static bool shows_other_keys(const List *list, char last, char kind) {
  return (kind == ':' && last == '"' && !list->filled && list->depth > 0) ||
         (kind == '[' && last == ':' && list->filled == 1);
}

/* Words may stand before a triple, and signs within it. */
static Holds read_list_line(List *list, Scan *scan) {
  size_t numbers = 0, words = 0, before = list->givens.count;
  list->run_on = 0;
  char kind, last = 0;
  for (; (kind = scan_next(scan)) != '\n'; last = kind) {
    if (kind == SCAN_END || list->repeats > 4 + list->givens.count / 4 ||
        shows_other_keys(list, last, kind))
      return HOLDS_TEXT;
    if (is_one_of(kind, "%#/")) {
      scan_skip_line(scan);
    } else if (kind == SCAN_NUMBER && last == SCAN_WORD && is_one_of(scan->rest.text[0], " (") &&
               is_one_of(*skip_spaces(scan->rest.text), "(=") && !list->filled) {
      continue; /* the end of a name */
    } else if (kind == SCAN_NUMBER) {
      numbers++;
      if (!take_digits(list, scan->word) || (list->filled == 2 && is_one_of(last, ".-")))
        return HOLDS_TEXT;
    } else if (is_one_of(kind, "([{}])")) {
      list->named |= last == SCAN_WORD && kind == '(';
      take_bracket(list, kind);
    } else if (kind == SCAN_WORD) {
      words++;
      if (list->filled && !is_among(scan->word, "c col column v val value"))
        drop_open_triple(list);
    } else if (!is_one_of(kind, ",;:=.->\"'_")) {
      return HOLDS_TEXT;
    }
  }
  return end_list_line(list, numbers, words, before);
}

/* Taken a row at a time, the cells of a grid seldom repeat a digit, and triples often do. */
static bool could_be_cells(const Givens *givens) {
  size_t repeats = 0;
  size_t row = givens->count == 12 ? 6 : 9; /* a 6x6 grid has 12 groups of three */
  Digits seen = 0;
  for (size_t i = 0; i < PARTS * givens->count; i++) {
    int number = givens->items[i / PARTS].parts[i % PARTS];
    Digits digit = number && number <= MAX_SIDE ? digit_bit((unsigned)number) : 0;
    seen = i % row ? seen : 0;
    repeats += (seen & digit) != 0;
    seen |= digit;
  }
  return 2 * repeats < givens->count;
}

static bool is_hopeless(const List *list) {
  const Givens *givens = &list->givens;
  return givens->flaws > (givens->count + 6) / 8 || list->repeats > 1 + givens->count / 8 ||
         (list->loose && givens->count >= 12 && could_be_cells(givens)) ||
         (givens->count == 4 && !likely_side(givens));
}

/* Empty lines part the rows or bands of one list, or else lists that each cross the whole grid. */
static bool crosses_bands(const Givens *givens, size_t first) {
  Digits rows = 0, columns = 0;
  for (size_t i = first; i < givens->count; i++) {
    rows |= digit_bit((unsigned)givens->items[i].parts[PART_ROW] % 64);
    columns |= digit_bit((unsigned)givens->items[i].parts[PART_COLUMN] % 64);
  }
  return count_digits(rows) > 3 && count_digits(columns) > 3;
}

static bool drop_terminator(List *list) {
  Givens *givens = &list->givens;
  bool found = givens->count > MIN_SIDE &&
               !memcmp(givens->items[givens->count - 1].parts, (int[PARTS]){0}, sizeof(int[PARTS]));
  givens->count -= found;
  return found;
}

/* Leaves the cursor after the list's last line. */
static void gather(Reader *reader, List *list) {
  Scan scan = scan_from_cursor(&reader->lines, &reader->spare);
  List kept = *list, at_gap = *list;
  Mark end = reader->lines.cursor, gap = end;
  for (size_t idle = 0, paragraph = 0; idle < MAX_IDLE_LINES;) {
    Holds holds = read_list_line(list, &scan);
    if (holds == HOLDS_TEXT || (!list->givens.count && !list->headings && list->depth <= 0))
      break;
    if (at_gap.givens.count && list->repeats > at_gap.repeats) {
      kept = at_gap;
      end = gap;
      break;
    }
    if (holds == HOLDS_NOTHING && crosses_bands(&list->givens, paragraph)) {
      at_gap = kept;
      gap = end;
    }
    paragraph = holds == HOLDS_NOTHING ? list->givens.count : paragraph;
    idle = holds == HOLDS_NOTHING ? idle + 1 : 0;
    bool over = drop_terminator(list) || is_hopeless(list) ||
                (list->depth <= 0 && list->count_at_top + MIN_SIDE <= list->givens.count);
    if (!idle || over) {
      kept = *list;
      end = reader->lines.cursor;
    }
    if (over)
      break;
  }
  *list = kept;
  reader->lines.cursor = end;
}

/* "9 9 23" is a heading too. Small numbers may be a box's side, or the number of puzzles. */
static void apply_heading(List *list, Mark first) {
  Givens *givens = &list->givens;
  const int *top = givens->items->parts;
  if (top[0] == top[1] && top[2] > top[0] && (size_t)top[2] == givens->count - 1)
    memmove(givens->items, givens->items + 1, --givens->count * sizeof(Given));
  int side = likely_side(givens);
  for (size_t i = 0; i < list->headings; i++) {
    int number = list->heading[i];
    if ((size_t)number == givens->count)
      continue;
    if (number == side || (number == 9 && side < 9))
      givens->side = number;
    else if (number > side && number != side * side)
      note_flaw(givens, (Place){first, 0}, "this is neither the number of givens nor their side");
    else if (list->headings == 2 && number != side * side && number * number != side &&
             list->heading[0] * list->heading[1] != side)
      note_flaw(givens, (Place){first, 0}, "a given needs a row, a column and a value");
  }
}

bool read_triples(Reader *reader) {
  Given room[MAX_CELLS];
  List list = {.givens.items = room, .parted = true, .count_at_top = MAX_CELLS};
  Givens *givens = &list.givens;
  Mark first = reader->lines.cursor;
  gather(reader, &list);
  if (givens->count < MIN_SIDE || is_hopeless(&list))
    return false;
  if (!list.named && givens->count < 12 && (givens->flaws || list.loose)) /* a small grid's rows */
    return false;
  if ((list.loose || (!list.named && is_puzzle_size(PARTS * givens->count))) &&
      could_be_cells(givens))
    return false;
  apply_heading(&list, first);
  size_t side = (size_t)likely_side(givens);
  if (!side || givens->count < (list.named ? side / 2 : side * side / 8))
    return false;
  accept_givens(reader, origin_since(reader, first, LAYOUT_OTHER), givens);
  return true;
}
