#include "read/layouts/variants/links.h"

#include "read/layouts/common/json_syntax.h"
#include "read/layouts/variants/fpuzzles.h"
#include "read/text/lzstring.h"
#include "read/tokens/scan.h"

#define WAY_OUT "give its f-puzzles link or JSON, or type its rules as ISS text"

static const char sudokupad[] =
    "this is a SudokuPad puzzle (scl, ctc or scf), whose rules are drawings and prose; " WAY_OUT;
static const char penpa[] = "this is a Penpa link, whose rules are drawings and prose; " WAY_OUT;
static const char sudokumaker[] = "this is a SudokuMaker link, which satdoku cannot read; " WAY_OUT;
static const char iss_link[] =
    "this is an ISS link; give the text after its \"q=\", with \"~\" for each \"%7E\"";
static const char short_link[] = "this is a short link, which holds no puzzle, and satdoku fetches "
                                 "nothing; open it in a browser, and " WAY_OUT;

typedef struct {
  const char *sign;
  size_t prefix;       /* of the sign, before the payload */
  const char *refusal; /* NULL: it is read */
} LinkKind;

/* The first that fits counts. Compressed, every JSON object begins with N4I. */
static const LinkKind kinds[] = {
    {"f-puzzles.com/?load=", 20, NULL},
    {"fpuzzlesN4I", 8, NULL},
    {"fpuzN4I", 4, NULL},
    {"sudokumaker.app/?puzzle=", 0, sudokumaker},
    {"sclN4I", 0, sudokupad},
    {"ctcN4I", 0, sudokupad},
    {"sudokupad.app/scl", 0, sudokupad},
    {"sudokupad.app/ctc", 0, sudokupad},
    {"sudokupad.app/scf", 0, sudokupad},
    {"puzzleid=scl", 0, sudokupad},
    {"puzzleid=ctc", 0, sudokupad},
    {"/penpa-edit/", 0, penpa},
    {"Interactive-Sudoku-Solver/?q=", 0, iss_link},
    {"f-puzzles.com/?id=", 0, short_link},
    {"sudokupad.app/", 0, short_link},
    {"crackingthecryptic.com/", 0, short_link},
    {"tinyurl.com/", 0, short_link},
    {"bit.ly/", 0, short_link},
};

static const LinkKind bare_payload = {"N4I", 0, NULL};

typedef struct {
  const LinkKind *kind; /* NULL: there is none */
  Piece word, payload;  /* the payload runs on to the end of the text */
} Link;

static bool is_in_link(char glyph) { return !is_space(glyph) && !is_one_of(glyph, "\"'<>[](),"); }

static Link find_link(Piece text) {
  enum { SHORTEST_PAYLOAD = 40 };
  Piece rest = text;
  for (Piece word; next_word(&rest, is_in_link, &word);) {
    size_t start = (size_t)(word.text - text.text);
    if (!start && text.size >= SHORTEST_PAYLOAD && !strncmp(word.text, bare_payload.sign, 3))
      return (Link){&bare_payload, word, text};
    for (const LinkKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
      for (size_t at = 0, size = strlen(kind->sign); at + size <= word.size; at++)
        if (word.text[at] == kind->sign[0] && !memcmp(word.text + at, kind->sign, size)) {
          start += at + kind->prefix;
          return (Link){kind, word, piece_slice(text, start, text.size - start)};
        }
  }
  return (Link){0};
}

/* Returns how much of the payload it took. */
static size_t read_payload(Reader *reader, Origin origin, Piece payload) {
  static const char *const problems[] = {
      [EXPANDED] = "this f-puzzles link is damaged: it does not unpack to a puzzle",
      [EXPANSION_CUT_SHORT] = "this f-puzzles link breaks off here; copy all of it, on one line",
      [EXPANSION_DAMAGED] = "this f-puzzles link is damaged, here or earlier",
      [EXPANSION_TOO_LONG] = "this f-puzzles link unpacks to more than the limit of 1 MiB"};
  Buffer text = {0};
  size_t used;
  json_error_t error;
  Expansion expansion = expand_lz_string(payload.text, &text, &used);
  json_t *object = text.size ? parse_json(reader, text.data, text.size, &error) : NULL;
  reader->chunk->out_of_memory |= text.failed;
  if (is_fpuzzles(object))
    read_fpuzzles(reader, origin, payload.place, object);
  else
    reject(reader, origin, piece_slice(payload, expansion == EXPANDED ? 0 : used, 0).place, "%s",
           problems[expansion]);
  json_decref(object);
  buffer_free(&text);
  return used;
}

/* Beside puzzles that are written out, a short link says where they came from. It only looks. */
static bool is_credit(Reader *reader, Piece text) {
  if (piece_count(text, "0123456789.") >= MIN_SIDE * MIN_SIDE) /* on the same line */
    return true;
  if (reader->entries)
    return reader->entries > reader->links;
  Mark after = reader->lines.cursor;
  Piece next = {0};
  for (Line line; !next.size && lines_next(&reader->lines, &line);)
    next = piece_trim(piece_of_line(&reader->spare, line));
  reader->lines.cursor = after;
  return next.size && !find_link(next).kind;
}

static bool may_have_link(Piece text) {
  return memchr(text.text, '/', text.size) || strstr(text.text, bare_payload.sign);
}

bool read_links(Reader *reader, Origin origin, Piece text) {
  Link link = may_have_link(text) ? find_link(text) : (Link){0};
  if (!link.kind || (link.kind->refusal == short_link && is_credit(reader, text)))
    return false;
  while (link.kind && !reader->chunk->out_of_memory) {
    const char *end = link.word.text + link.word.size, *payload_end = end;
    if (link.kind->refusal)
      reject(reader, origin, link.word.place, "%s", link.kind->refusal);
    else
      payload_end = link.payload.text + read_payload(reader, origin, link.payload);
    reader->links++;
    size_t taken = (size_t)((payload_end > end ? payload_end : end) - text.text);
    text = piece_slice(text, taken, text.size - taken);
    link = find_link(text);
  }
  return true;
}
