#include "read/layouts/common/context.h"

#include "read/tokens/names.h"
#include "read/tokens/stretch.h"

enum { LONGEST_TITLE = 24, LONGEST_CAPTION = 40 };

/* "Loading", "Please wait" or "Test run..." */
static bool tells_of_progress(Piece text) {
  Piece rest = text, word;
  if (next_word(&rest, is_letter, &word) && word.size > 4 &&
      piece_is(piece_slice(word, word.size - 3, 3), "ing"))
    return true;
  return piece_has(text, "progress") || piece_has(text, "wait") || piece_has(text, "..");
}

static HeadingKind classify_heading(Piece text) {
  bool short_title = text.size <= LONGEST_TITLE, numbered = piece_count(text, "0123456789");
  if (short_title && (piece_has(text, "solution") || piece_has(text, "solved")) &&
      !piece_has(text, "unsolved") && !piece_has(text, "solutions") && !piece_has(text, "uniq") &&
      !piece_has(text, " in ") && !piece_has(text, "no s"))
    return HEADING_SOLUTION;
  if (classify_name(text) > NAME_OTHER || piece_has(text, "empty") || piece_has(text, "blank") ||
      piece_has(text, "clue") || (short_title && numbered))
    return HEADING_TITLE;
  return text.size > LONGEST_CAPTION || tells_of_progress(text) ? HEADING_PROSE : HEADING_TITLE;
}

void note_heading(Reader *reader, Piece text) {
  while (text.size && is_one_of(text.text[text.size - 1], " \t=-*:"))
    text.size--;
  while (text.size && is_one_of(text.text[0], " \t=-*"))
    text = piece_slice(text, 1, text.size - 1);
  reader->context.heading = classify_heading(text);
  reader->context.entries = reader->entries;
}

static HeadingKind heading(const Reader *reader) {
  return reader->context.entries == reader->entries ? reader->context.heading : HEADING_TITLE;
}

/* Is this the only line of the input, or does the next hold a puzzle with the same blank? */
static bool is_alone_or_heads_list(Reader *reader, char blank) {
  Mark cursor = reader->lines.cursor;
  Line line;
  bool more = lines_next(&reader->lines, &line);
  while (more && !line.size && !reader->entries)
    more = lines_next(&reader->lines, &line);
  reader->lines.cursor = cursor;
  if (!more)
    return !reader->entries;
  Stretch next = find_stretches(piece_of_line(&reader->spare, line), 16).puzzle;
  return next.blanks < next.cells && piece_count(next.piece, (char[]){blank, '\0'}) >= MIN_SIDE;
}

bool is_empty_puzzle(Reader *reader, char blank) {
  bool draws_lines = is_one_of(blank, ";-*_+xX");
  if (blank == '0' || reader->options.holds_answers)
    return true;
  if (heading(reader) != HEADING_PROSE && (!draws_lines || reader->context.blank == blank))
    return true;
  return is_alone_or_heads_list(reader, blank);
}

void accept_unless_solution(Reader *reader, Origin origin, Tokens tokens) {
  Context *context = &reader->context;
  const Token *blank = NULL;
  for (size_t i = 0; i < tokens.count && !blank; i++)
    blank = token_is_blank(&tokens.items[i]) ? &tokens.items[i] : NULL;
  bool solution = !blank && heading(reader) == HEADING_SOLUTION && !reader->options.holds_answers;
  context->heading = HEADING_TITLE;
  if (solution && reader->entries > context->solutions)
    return;
  context->solutions += solution;
  if (blank)
    context->blank = *(blank->text[0] ? blank->text : ";");
  accept_tokens(reader, origin, tokens);
}
