#include "read/formats/links.h"

#include "read/formats/iss_text.h"
#include "read/formats/lzstring.h"
#include "read/formats/one_line.h"
#include "read/formats/percent.h"
#include "read/formats/setter_json.h"
#include "read/formats/sudokupad.h"

#include <errno.h>

/* Packed with lz-string, every JSON object begins so. */
#define PACKED "N4I"

/* How the message ends that refuses another tool's link. */
#define SETTER_WAY_OUT "give its f-puzzles link or JSON, or type its rules as ISS text"

typedef struct {
  const char *before, *payload; /* the link has these two, one after the other */
  LinkKind kind;
} LinkSign;

/* The first that fits counts. */
static const LinkSign signs[] = {
    {"f-puzzles.com/?load=", "", LINK_FPUZZLES},
    {"fpuzzles", PACKED, LINK_FPUZZLES},
    {"fpuz", PACKED, LINK_FPUZZLES},
    {"Interactive-Sudoku-Solver/?q=", "", LINK_ISS},
    {"Interactive-Sudoku-Solver/index.html?q=", "", LINK_ISS},
    {"?q=", ".Shape~", LINK_ISS},
    {"sudokumaker.app/?puzzle=", "", LINK_SUDOKUMAKER},
    {"scl", PACKED, LINK_SUDOKUPAD},
    {"ctc", PACKED, LINK_SUDOKUPAD},
    {"sudokupad.app/scl", "", LINK_SUDOKUPAD},
    {"sudokupad.app/ctc", "", LINK_SUDOKUPAD},
    {"sudokupad.app/scf", "", LINK_SCF},
    {"puzzleid=scl", "", LINK_SUDOKUPAD},
    {"puzzleid=ctc", "", LINK_SUDOKUPAD},
    {"SudokuStudio/?b=", "", LINK_SUDOKU_STUDIO},
    {"/penpa-edit/", "", LINK_PENPA},
    {"=", PACKED, LINK_PACKED},
    {"f-puzzles.com/?id=", "", LINK_SHORT},
    {"sudokupad.app/", "", LINK_SHORT},
    {"crackingthecryptic.com/", "", LINK_SHORT},
    {"tinyurl.com/", "", LINK_SHORT},
    {"bit.ly/", "", LINK_SHORT},
};

/* Takes the text off the front of `rest` if it stands there, escaped or not. */
static bool take_sign(Piece *rest, const char *text) {
  for (; *text; text++)
    if (take_unescaped(rest, 2) != *text)
      return false;
  return true;
}

static bool find_sign(Piece word, const LinkSign *sign, Piece *payload) {
  for (size_t at = 0; at < word.size; at++) {
    if (word.text[at] != sign->before[0] && word.text[at] != '%')
      continue;
    Piece rest = piece_from(word, at);
    if (!take_sign(&rest, sign->before))
      continue;
    *payload = rest;
    if (take_sign(&rest, sign->payload))
      return true;
  }
  return false;
}

static bool is_plain_cells(Piece payload) {
  Piece value = piece_take_until(&payload, '&');
  return piece_count(value, DECIMAL_DIGITS ".") == value.size;
}

static LinkKind kind_of_word(Piece word, Piece *payload) {
  for (const LinkSign *sign = signs; sign < signs + COUNT_OF(signs); sign++)
    if (find_sign(word, sign, payload))
      return sign->kind == LINK_ISS && is_plain_cells(*payload) ? LINK_NONE : sign->kind;
  return LINK_NONE;
}

static bool is_in_link(char glyph) { return !is_one_of(glyph, " \t\r\n\"'<>[](),"); }

/* Every link has a slash, an escape, or the "I" of PACKED. */
static bool may_have_link(Piece text) {
  return memchr(text.text, '/', text.size) || memchr(text.text, '%', text.size) ||
         memchr(text.text, 'I', text.size);
}

Link find_link(const char *line, size_t size) {
  enum { SHORTEST_BARE_PAYLOAD = 50 }; /* longer than any row of a grid */
  Piece rest = {line, size, 0};
  if (!may_have_link(rest))
    return (Link){0};
  for (Piece word; next_word(&rest, is_in_link, &word);) {
    Piece payload = word;
    bool is_bare =
        !word.at && size >= SHORTEST_BARE_PAYLOAD && take_sign(&(Piece){line, size, 0}, PACKED);
    LinkKind kind = is_bare ? LINK_PACKED : LINK_NONE;
    if (!is_bare && may_have_link(word))
      kind = kind_of_word(word, &payload);
    if (kind)
      return (Link){kind, word.at, word.at + word.size, payload.at};
  }
  return (Link){0};
}

static void lengthen_if_shortened(Buffer *json) {
  Buffer longer = {0};
  const char *text = buffer_string(json);
  if (text[0] != '{' || !is_letter(text[1]))
    return;
  lengthen_sudokupad(&longer, text);
  buffer_free(json);
  *json = longer;
}

static void read_unpacked(Draft *draft, Buffer *json, const char *link_name) {
  json_error_t error;
  lengthen_if_shortened(json);
  mend_half_surrogates(json->data, json->size);
  errno = 0; /* jansson does not report every failed allocation, and may drop a character instead */
  json_t *object =
      json_loadb(buffer_string(json), json->size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
  draft->out_of_memory |= errno == ENOMEM || (!object && !error.text[0]);
  if (!object)
    note_problem(draft, 0, "this %s is damaged: it does not unpack to a puzzle", link_name);
  else if (!read_setter_json(draft, object))
    note_problem(draft, 0, "this %s unpacks to no puzzle that satdoku reads; " SETTER_WAY_OUT,
                 link_name);
  json_decref(object);
}

/* Returns where the packed text ends. */
static size_t read_packed(Draft *draft, Piece payload, const char *link_name) {
  static const char *const problems[] = {
      [EXPANSION_CUT_SHORT] = "breaks off here; copy all of it, on one line",
      [EXPANSION_DAMAGED] = "is damaged, here or earlier",
      [EXPANSION_TOO_LONG] = "unpacks to more than the limit of 1 MiB"};
  Buffer json = {0};
  Piece rest = payload;
  Expansion expansion = expand_lz_string(&rest, &json);
  if (expansion != EXPANDED) {
    note_problem(draft, rest.at, "this %s %s", link_name, problems[expansion]);
  } else if (!json.failed) {
    read_unpacked(draft, &json, link_name);
    draft->problem_offset = payload.at;
  }
  draft->out_of_memory |= json.failed;
  buffer_free(&json);
  return rest.at;
}

static void unescape_query(Buffer *text, Piece query, int times) {
  text->size = 0;
  while (query.size && query.text[0] != '&' && query.text[0] != '#') {
    bool is_plus = query.text[0] == '+';
    char character = take_unescaped(&query, times);
    buffer_put(text, (char)(is_plus ? ' ' : character));
  }
}

/* ISS itself escapes the dots and tildes within a line's name, and those must stay escaped. So the
 * text is unescaped a second time only if the first time brought out no tilde. */
static void read_iss_query(Draft *draft, Piece query) {
  Buffer text = {0};
  unescape_query(&text, query, 1);
  if (!strchr(buffer_string(&text), '~'))
    unescape_query(&text, query, 2);
  if (is_one_line_variant(buffer_string(&text), text.size))
    read_one_line_variant(draft, buffer_string(&text), text.size);
  else if (!text.failed)
    read_iss(draft, buffer_string(&text), text.size);
  draft->problem_offset = query.at;
  draft->out_of_memory |= text.failed;
  buffer_free(&text);
}

size_t read_link(Draft *draft, const char *line, size_t size, Link link) {
  static const char *const packed_names[] = {[LINK_FPUZZLES] = "f-puzzles link",
                                             [LINK_SUDOKUMAKER] = "SudokuMaker link",
                                             [LINK_SUDOKUPAD] = "SudokuPad link",
                                             [LINK_PACKED] = "link"};
  static const char *const refusals[] = {
      [LINK_SCF] = "a SudokuPad link of the kind scf, which satdoku cannot read;",
      [LINK_SUDOKU_STUDIO] = "a Sudoku Studio link, which satdoku cannot read;",
      [LINK_PENPA] = "a Penpa link, whose rules are drawings and prose;",
      [LINK_SHORT] = ("a short link, which holds no puzzle, and satdoku fetches nothing; "
                      "open it in a browser, and")};
  assert(link.kind && link.start <= link.payload && link.payload <= link.end && link.end <= size);
  Piece payload = {line + link.payload, size - link.payload, link.payload};
  size_t end = link.end;
  if (link.kind <= LINK_PACKED)
    end = read_packed(draft, payload, packed_names[link.kind]);
  else if (link.kind == LINK_ISS)
    read_iss_query(draft, piece_slice(payload, 0, link.end - link.payload));
  else
    note_problem(draft, link.start, "this is %s " SETTER_WAY_OUT, refusals[link.kind]);
  return end > link.end ? end : link.end;
}
