#include "cli/typing.h"

#include "cli/log.h"
#include "read/formats/iss_text.h"
#include "read/reader.h"
#include "run/run.h"

#include <assert.h>
#include <ctype.h>
#include <poll.h>
#include <unistd.h>

enum { USUAL_SIDE = 9, SMALLEST_PUZZLE = 16 };

/* The lines of a paste arrive together. */
enum { PASTE_MILLISECONDS = 2 };

/* What a line is made of. */
typedef struct {
  unsigned cells, strays; /* the latter are neither cells nor what stands between cells */
  char stray;             /* the first of them */
  bool ruled;             /* it is empty, or a line between bands */
} Makeup;

static bool is_among(char byte, const char *set) { return byte && strchr(set, byte); }

static Makeup look_at(const Typing *typing, const char *line, size_t size) {
  static const char between[] = " \t|\r\n";
  Makeup makeup = {.ruled = true};
  unsigned words = 0, dashes = 0;
  for (size_t i = 0; i < size; i++) {
    if (is_among(line[i], between))
      continue;
    words += !i || is_among(line[i - 1], between);
    dashes += line[i] == '-';
    makeup.ruled &= is_among(line[i], "-+=");
    if (is_among(line[i], "0123456789._-*xX?") ||
        ((typing->letters || typing->side > USUAL_SIDE) && isalpha((unsigned char)line[i])))
      makeup.cells++;
    else if (!makeup.strays++)
      makeup.stray = line[i];
  }
  makeup.ruled &= makeup.strays || dashes != typing->side;
  if (words > USUAL_SIDE && typing->side != USUAL_SIDE) /* they may be numbers of two digits */
    makeup.cells = words;
  return makeup;
}

static void point_out(const Typing *typing, Makeup row, const char *advice) {
  unsigned number = typing->rows + 1;
  if (row.strays && isgraph((unsigned char)row.stray))
    say("row %u has '%c', which is neither a digit nor a blank; type it again", number, row.stray);
  else if (row.strays)
    say("row %u has something that is neither a digit nor a blank; type it again", number);
  else
    say("row %u has %u cell%s, not %u; type it again%s", number, row.cells, plural(row.cells),
        typing->side, advice);
}

static size_t take_row(Typing *typing, unsigned side, size_t size) {
  typing->side = side;
  typing->doubtful_size = 0;
  typing->hands_off = ++typing->rows >= side;
  return size;
}

/* Two rows of one length show the grid's side. The first goes back in before the second. */
static size_t take_both_rows(Typing *typing, char *line, size_t size) {
  size_t first = typing->doubtful_size;
  unsigned side = typing->doubtful_cells;
  assert(first <= LONGEST_TYPED_ROW && size <= LONGEST_TYPED_ROW);
  memmove(line + first, line, size);
  memcpy(line, typing->doubtful, first);
  say("reading a %ux%u grid; go on with row 3", side, side);
  typing->rows = 1;
  return take_row(typing, side, first + size);
}

static bool confirms_doubtful_row(const Typing *typing, const char *line, size_t size, Makeup row) {
  return typing->doubtful_size && row.cells + row.strays == typing->doubtful_cells &&
         (size != typing->doubtful_size || memcmp(line, typing->doubtful, size) != 0);
}

static size_t refuse_first_row(Typing *typing, const char *line, size_t size, Makeup row) {
  Shape shape;
  bool may_be_right = !typing->fixed && !row.strays && shape_for_side(row.cells, &shape);
  assert(size <= sizeof typing->doubtful);
  memcpy(typing->doubtful, line, size);
  typing->doubtful_size = may_be_right ? size : 0;
  typing->doubtful_cells = row.cells;
  point_out(typing, row, may_be_right ? ", or go on if the grid is that wide" : "");
  return 0;
}

/* The first line may also be a title, a whole puzzle, or the start of any other layout. */
static size_t pass_first_row(Typing *typing, char *line, size_t size, Makeup row) {
  bool usual = !typing->fixed && row.cells == USUAL_SIDE;
  if (!row.strays && (row.cells == typing->side || usual))
    return take_row(typing, row.cells, size);
  if (confirms_doubtful_row(typing, line, size, row))
    return take_both_rows(typing, line, size);
  if (!row.cells)
    return size;
  bool is_whole = row.cells >= SMALLEST_PUZZLE && row.cells > typing->side + 2;
  bool has_slip = row.strays == 1 && row.cells + 1 == typing->side && !is_among(row.stray, "#[{");
  typing->hands_off = is_whole || (row.strays && !has_slip);
  return typing->hands_off ? size : refuse_first_row(typing, line, size, row);
}

static size_t check_line(Typing *typing, char *line, size_t size, size_t room) {
  bool followed = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, PASTE_MILLISECONDS) > 0;
  bool pasted = followed || typing->in_paste;
  typing->in_paste = followed;
  Makeup row = look_at(typing, line, size);
  if (row.ruled || line[0] == '#') /* it may belong to the puzzle before */
    return size;
  typing->pasted |= pasted;
  typing->hands_off |=
      line[size - 1] != '\n' || size > LONGEST_TYPED_ROW || room < size + LONGEST_TYPED_ROW;
  if (typing->hands_off || typing->pasted)
    return size;
  if (!typing->rows)
    return pass_first_row(typing, line, size, row);
  if (!row.strays && row.cells == typing->side)
    return take_row(typing, typing->side, size);
  point_out(typing, row, "");
  return 0;
}

/* Damage counts only once there is as much as a puzzle takes, since half of one is damaged too. ISS
 * text could always go on. */
static bool is_whole(const Typing *typing) {
  enum { MORE_THAN_A_ROW = 52 };
  uint64_t index = 0;
  Chunk chunk = {0};
  Reader *reader =
      reader_open((Input){"", -1, typing->text, typing->text_size, NULL}, &typing->options, &index);
  while (reader && reader_read(reader, &chunk, SIZE_MAX))
    chunk_clear(&chunk);
  const Entry *last = chunk_size(&chunk) ? chunk_entry(&chunk, chunk_size(&chunk) - 1) : NULL;
  size_t rows = typing->text_rows, cells = typing->text_cells;
  bool is_enough = rows == 1 ? cells >= MORE_THAN_A_ROW : rows * (rows + 1) > cells;
  bool whole = last && last->index && (!last->problem.size || is_enough);
  reader_close(reader);
  chunk_free(&chunk);
  return whole;
}

static bool is_iss(const char *line, size_t size) {
  char start[LONGEST_TYPED_ROW + 1] = "";
  memcpy(start, line, size < LONGEST_TYPED_ROW ? size : LONGEST_TYPED_ROW);
  start[strcspn(start, "\r\n")] = '\0';
  return begins_iss(start) || strchr(start, '~');
}

static size_t pass_line(LineFilter *filter, char *line, size_t size, size_t room) {
  static const char divider[] = {'-', '-', '-', '\n'};
  Typing *typing = (Typing *)filter;
  size = check_line(typing, line, size, room);
  if (!size || typing->text_size + size > sizeof typing->text)
    return size;
  Makeup row = look_at(typing, line, size);
  memcpy(typing->text + typing->text_size, line, size);
  typing->text_size += size;
  typing->text_rows += !row.ruled && row.cells >= MIN_SIDE;
  typing->text_cells += row.ruled ? 0 : row.cells;
  typing->has_iss |= is_iss(line, size);
  bool is_divider = size == sizeof divider && !memcmp(line, divider, size) && typing->has_iss;
  bool ends = !typing->in_paste && line[size - 1] == '\n' && size + sizeof divider <= room &&
              !typing->has_iss && is_whole(typing);
  if (ends || is_divider)
    typing->text_size = typing->text_rows = typing->text_cells = typing->has_iss = 0;
  if (ends)
    memcpy(line + size, divider, sizeof divider);
  return size + (ends ? sizeof divider : 0);
}

void typing_start(Typing *typing, ReadOptions *options, const char *what) {

  unsigned side = options->box.side;
  *typing = (Typing){.filter = {pass_line},
                     .fixed = side,
                     .letters = options->symbols,
                     .side = side ? side : USUAL_SIDE,
                     .options = {.box = options->box, .symbols = options->symbols}};
  options->stdin_filter = &typing->filter;
  fprintf(stderr,
          "Type or paste %s: a row on each line, with . or 0 for a blank.\n%sCtrl-D ends.\n", what,
          typing->side == USUAL_SIDE ? "A row looks like 53..7.... and spaces do not matter. "
                                     : "");
}

bool typing_next_puzzle(Typing *typing, unsigned side) {
  bool typed = typing->filter.pass && !typing->pasted;
  if (side && !typing->fixed)
    typing->side = side;
  typing->rows = 0;
  typing->doubtful_size = 0;
  typing->hands_off = typing->pasted = false;
  return typed;
}
