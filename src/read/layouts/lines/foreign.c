#include "read/layouts/lines/foreign.h"

static bool begins_with(Piece line, const char *text) {
  return !strncmp(skip_spaces(line.text), text, strlen(text));
}

static bool is_dimacs_header(Piece line) {
  const char *text = skip_spaces(line.text);
  if (text[0] != 'p' || !is_space(text[1]))
    return false;
  text = skip_spaces(text + 1);
  text += *text == 'w';
  return !strncmp(text, "cnf", 3) && is_space(text[3]);
}

/* A formula's comments may hold anything, so they are passed over if a header follows them. */
static bool find_dimacs_header(Reader *reader, Piece *line) {
  enum { MAX_COMMENTS = 200 };
  Line next;
  for (size_t i = 0; i < MAX_COMMENTS && (!line->size || line->text[0] == 'c'); i++) {
    if ((line->size > 1 && !is_space(line->text[1])) || !lines_next(&reader->lines, &next))
      return false;
    *line = piece_of_line(&reader->spare, next);
  }
  return is_dimacs_header(*line);
}

bool reject_foreign_file(Reader *reader, Origin origin, Piece line) {
  Mark after = reader->lines.cursor;
  if (begins_with(line, "SAVEFILE:41:Simon Tatham")) {
    reject(reader, origin, line.place,
           "this is a saved game of Simon Tatham's puzzles; copy Solo's game id instead");
  } else if (reader->entries ? is_dimacs_header(line) : find_dimacs_header(reader, &line)) {
    reject(reader, origin, line.place,
           "this is a DIMACS formula, not a puzzle; give the puzzle that it was made from");
  } else {
    reader->lines.cursor = after;
    return false;
  }
  for (Line rest; lines_next(&reader->lines, &rest);)
    lines_release(&reader->lines);
  return true;
}
