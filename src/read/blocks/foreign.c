#include "read/blocks/foreign.h"

/* In a puzzle, or once there has been one, a NUL is only a stray character. */
bool refuse_binary_data(Cutter *cutter, Line line) {
  if (cutter->state.has_puzzle || !memchr(line.text.text, GLYPH_NUL, line.text.size) ||
      4 * piece_count(line.text, "0123456789.") > 3 * line.text.size)
    return false;
  window_fail(&cutter->window, line.text.at,
              "this is not text in UTF-8, but perhaps an image, a PDF, a workbook or an archive; "
              "save the puzzles as plain text or CSV");
  return true;
}

static bool is_not_space(char glyph) { return !is_space(glyph); }

/* Its header, or a clause such as "-111 -112 0". A blank may be -1, but no other number below 0. */
static bool is_dimacs(Piece line) {
  Piece word;
  if (piece_at(line, 0) == 'p' && is_space(piece_at(line, 1))) {
    line = piece_from(line, 1);
    return next_word(&line, is_not_space, &word) && is_among(word, "cnf wcnf");
  }
  size_t literals = 0;
  while (next_word(&line, is_not_space, &word) && *word.text == '-' &&
         piece_number(piece_from(word, 1)) > 1)
    literals++;
  return literals == 2 && piece_is(word, "0") && !piece_trim(line).size;
}

/* A formula's comments may hold anything, even the puzzle that it was made from. */
static bool find_dimacs(Cutter *cutter, Line *line) {
  enum { MOST_COMMENTS = 200 };
  for (size_t i = 0; i < MOST_COMMENTS && !cutter->state.has_puzzle; i++) {
    bool is_comment = piece_begins(line->text, "c ") || piece_is(line->text, "c");
    if ((line->text.size && !is_comment) || !peek_line(cutter, line->end, line))
      break;
  }
  return !cutter->window.starved && is_dimacs(line_at(cutter, line->text.at).text);
}

bool cut_foreign_file(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start);
  if (piece_begins(line.text, "SAVEFILE:41:Simon Tatham"))
    note_damage(&block->damage, block->start,
                "this is a saved game of Simon Tatham's puzzles; copy Solo's game id instead");
  else if (is_one_of(piece_at(line.text, 0), "cp-") && find_dimacs(cutter, &line))
    note_damage(&block->damage, line.text.at,
                "this is a DIMACS formula, not a puzzle; give the puzzle that it was made from");
  else
    return false;
  window_fail(&cutter->window, line.end, NULL);
  return end_block(block, BLOCK_DAMAGE, line.end);
}
