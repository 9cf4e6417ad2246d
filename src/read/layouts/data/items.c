#include "read/layouts/data/items.h"

#include "read/layouts/common/givens.h"
#include "read/layouts/variants/fpuzzles.h"
#include "read/tokens/scan.h"

/* Words and signs without a cell, after which the text is something else. */
enum { MAX_IDLE = 400, FEWEST_IN_ORDER = 16 };

typedef struct {
  Reader *reader;
  Mark first;
  Scan scan;
  Givens givens;
  Given item;
  bool open; /* there is an item */
  size_t idle;
} Items;

static Part part_named(Piece key) {
  static const char *const names[PARTS] = {
      "row r y i rowindex rowidx rownumber posy line",
      "col column c x j colindex colidx columnindex columnnumber posx",
      "value val v digit d number num n given clue content cellvalue"};
  Part part = PART_ROW;
  while (part < PARTS && !is_among(key, names[part]))
    part++;
  return part;
}

static void close_item(Items *items) {
  if (items->open) {
    add_given(&items->givens, items->item);
    items->idle = 0;
  }
  items->open = false;
}

static void open_item(Items *items) {
  if (!items->open)
    items->item = (Given){{ABSENT, ABSENT, ABSENT}, items->scan.word.place};
  items->open = true;
}

/* Takes what was just scanned for this part of the item. */
static void set_part(Items *items, Part part, char kind) {
  Piece word = items->scan.word;
  open_item(items);
  if (kind == SCAN_NUMBER && word.size <= 2)
    items->item.parts[part] = word.place.column && word.text[-1] == '-' ? ABSENT : number_of(word);
  else if (kind == SCAN_NUMBER || kind == '[' ||
           (kind == SCAN_WORD && !is_among(word, "null none nil nan undefined nbsp x")))
    note_flaw(&items->givens, word.place, "expected a cell's number or a blank here");
}

static bool goes_on(Items *items) {
  return items->idle++ < MAX_IDLE && items->givens.flaws <= 2 + items->givens.count / 8;
}

static bool is_placed(const Givens *givens) {
  return givens->count && givens->items->parts[PART_ROW] != ABSENT &&
         givens->items->parts[PART_COLUMN] != ABSENT;
}

/* Adds the list's puzzle, if it is long enough to be one, and starts another. */
static bool end_list(Items *items) {
  Givens *givens = &items->givens;
  close_item(items);
  size_t values = 0;
  for (size_t i = 0; i < givens->count; i++)
    values += givens->items[i].parts[PART_VALUE] != ABSENT;
  bool is_list = values && givens->count >= (is_placed(givens) ? MIN_SIDE : FEWEST_IN_ORDER) &&
                 givens->flaws <= givens->count / 8 + 1;
  if (is_list)
    accept_givens(items->reader, origin_since(items->reader, items->first, LAYOUT_OTHER), givens);
  *givens = (Givens){.items = givens->items};
  return is_list;
}

static Items begin_items(Reader *reader, Given *room) {
  return (Items){.reader = reader,
                 .first = reader->lines.cursor,
                 .scan = scan_from_cursor(&reader->lines, &reader->spare),
                 .givens.items = room};
}

static char next_besides(Scan *scan, const char *signs) {
  char kind = scan_next(scan);
  while (is_one_of(kind, signs))
    kind = scan_next(scan);
  return kind;
}

static bool is_key(const Scan *scan) {
  return is_one_of(scan->rest.text[strspn(scan->rest.text, "\"' ")], ":=");
}

/* Does the key end here, perhaps after "_index"? Neither "max_value" nor "value_max" is a part. */
static Part part_of_key(Scan *scan) {
  Part part =
      scan->word.place.column && scan->word.text[-1] == '_' ? PARTS : part_named(scan->word);
  if (part < PARTS && (!strncmp(scan->rest.text, "_i", 2) || !strncmp(scan->rest.text, "_n", 2))) {
    scan_next(scan);
    scan_next(scan);
  }
  return is_key(scan) ? part : PARTS;
}

/* Where a scan stands in a JSON document. */
typedef struct {
  int depth;
  int rows_depth;     /* of a list of rows, or 0 */
  int solution_depth; /* of the key whose list is passed over */
  bool in_solution, in_object, found;
} Outline;

/* False if the key shows that the document is for the JSON reader. */
static bool read_key(Items *items, Outline *outline, char *kind) {
  Scan *scan = &items->scan;
  Part part = part_of_key(scan);
  if (part < PARTS) {
    next_besides(scan, "\"'"); /* the colon */
    *kind = next_besides(scan, "\n");
    if (is_one_of(*kind, "\"'-"))
      *kind = scan_next(scan);
    if (!outline->in_solution)
      set_part(items, part, *kind);
    return *kind != '[';
  }
  if (!is_key(scan) || items->open || outline->in_solution)
    return true;
  if (is_among(scan->word, "solution answer solved") &&
      *skip_spaces(strpbrk(scan->rest.text, ":=") + 1) == '[') {
    outline->in_solution = true;
    outline->solution_depth = outline->depth;
  }
  return true;
}

/* Of a list that has just closed: do rows like it follow, to make up the grid? */
static bool is_row(const Items *items, Outline *outline) {
  const Givens *givens = &items->givens;
  const int *first = givens->items->parts, *last = givens->items[givens->count - 1].parts;
  bool crosses = first[PART_ROW] != last[PART_ROW] && first[PART_COLUMN] != last[PART_COLUMN];
  if (!outline->rows_depth && !crosses && givens->count <= MAX_SIDE)
    outline->rows_depth = outline->depth;
  if (outline->depth < outline->rows_depth)
    outline->rows_depth = 0;
  return outline->rows_depth && outline->depth;
}

static void read_bracket(Items *items, Outline *outline, char sign) {
  outline->depth += is_one_of(sign, "[{") ? 1 : -1;
  outline->in_object = sign != '[';
  if (outline->in_solution) {
    outline->in_solution = outline->depth > outline->solution_depth;
    return;
  }
  if (sign == '}' && items->open) {
    const char *next = items->scan.rest.text + strspn(items->scan.rest.text, ", ");
    if (items->item.parts[PART_VALUE] != ABSENT || !is_one_of(*next, "\"'"))
      close_item(items);
  }
  if (sign == ']' && !items->open && items->givens.count && !is_row(items, outline))
    outline->found |= end_list(items);
}

/* Before the first cell is taken. */
static bool is_for_another_layout(Items *items, const Outline *outline, char kind) {
  if (items->scan.word.size >= 16 || (kind == '.' && items->scan.rest.text[0] == '.') ||
      (kind == SCAN_NUMBER && !outline->in_object && !outline->in_solution))
    return true;
  return kind == '}' && items->open && shows_fpuzzles(items->reader, items->first);
}

bool read_objects(Reader *reader) {
  Given room[MAX_CELLS];
  Items items = begin_items(reader, room);
  Outline outline = {0};
  for (char kind; goes_on(&items) && (kind = scan_next(&items.scan));) {
    bool fresh = !outline.found && !items.givens.count;
    if (kind == SCAN_WORD && !read_key(&items, &outline, &kind) && !outline.found)
      return false;
    if (fresh && is_for_another_layout(&items, &outline, kind))
      return false;
    if (kind == ';' && items.open && !outline.found) /* a statement such as "j = 1;" */
      return false;
    if (is_one_of(kind, "[{}]"))
      read_bracket(&items, &outline, kind);
    items.idle = outline.in_solution ? 0 : items.idle;
    if (kind == '\n' && outline.depth <= 0 && (outline.found || !is_placed(&items.givens)))
      return outline.found;
  }
  return end_list(&items) || outline.found;
}

static const char cell_tags[] =
    "td cell c given clue square field entry item input col column value digit number int";

/* Reads a tag's attributes, up to its end. True if the tag closes itself. */
static bool read_attributes_of_tag(Items *items) {
  char last = 0;
  for (char kind; (kind = scan_next(&items->scan)) && kind != '>'; last = kind) {
    Part part = kind == SCAN_WORD && items->open ? part_of_key(&items->scan) : PARTS;
    if (part == PARTS)
      continue;
    kind = next_besides(&items->scan, "=");
    if (is_one_of(kind, "\"'"))
      kind = scan_next(&items->scan);
    if (kind == '>')
      break;
    if (!is_among(items->scan.word, "true false"))
      set_part(items, part, kind);
  }
  return last == '/';
}

/* Where a scan stands among tags. */
typedef struct {
  char cell_tag[8]; /* the name of the items, once there is one */
  Part part;        /* that text is taken for, or PARTS */
} Tags;

/* False if the tag ends the list. */
static bool read_tag(Items *items, Tags *tags) {
  Scan *scan = &items->scan;
  bool closes = scan->rest.text[0] == '/';
  if (next_besides(scan, "/") != SCAN_WORD)
    return true;
  Piece name = scan->word;
  if (!closes && !tags->cell_tag[0] && is_among(name, cell_tags))
    memcpy(tags->cell_tag, name.text, name.size);
  bool is_cell = piece_is(name, tags->cell_tag), was_open = items->open;
  bool ends = closes && (piece_is(name, "table") ||
                         (!was_open && !is_among(name, "tr row r line th thead tbody div")));
  if (is_cell || ends)
    close_item(items);
  if (is_cell && !closes)
    open_item(items);
  bool only_styles = is_among(name, "b i u em strong span font div p a center input");
  tags->part = is_cell || closes || only_styles ? PART_VALUE : part_named(name);
  if (read_attributes_of_tag(items) && is_cell)
    close_item(items);
  return !ends || !items->givens.count;
}

static void read_text_in_item(Items *items, Part part, char kind) {
  if (kind == '&') { /* an entity, such as a space that does not break */
    next_besides(&items->scan, "#a0");
  } else if (kind == SCAN_NUMBER && items->item.parts[part] != ABSENT &&
             items->item.parts[part] != number_of(items->scan.word)) {
    note_flaw(&items->givens, items->scan.word.place, "this cell has two numbers");
  } else if (kind == SCAN_NUMBER || kind == SCAN_WORD) {
    set_part(items, part, kind);
  }
}

/* At a "<": is it that of "vector<int>"? */
static bool follows_name(const Scan *scan) {
  return scan->word.place.column && is_letter(scan->word.text[-1]) && scan->rest.text[0] != '/';
}

bool read_elements(Reader *reader) {
  Given room[MAX_CELLS];
  Items items = begin_items(reader, room);
  Tags tags = {.part = PART_VALUE};
  bool found = false;
  for (char kind; goes_on(&items) && (kind = scan_next(&items.scan));) {
    if (kind == '\n' && !items.open && !items.givens.count)
      return found;
    if (kind == '<' && !tags.cell_tag[0] && follows_name(&items.scan))
      return false;
    if (kind == '<' && !read_tag(&items, &tags))
      found |= end_list(&items);
    else if (kind != '<' && items.open && tags.part < PARTS)
      read_text_in_item(&items, tags.part, kind);
  }
  return end_list(&items) || found;
}
