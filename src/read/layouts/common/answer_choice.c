#include "read/layouts/common/answer_choice.h"

#include "base/escape.h"
#include "read/layouts/common/entries.h"
#include "read/tokens/cells.h"
#include "read/tokens/names.h"
#include "read/tokens/stretch.h"

enum { MAX_NAME_BYTES = 100, MAX_LIST_BYTES = 1000 };

/* A key comes as UTF-8, but a header as glyphs, where all foreign letters are alike. */
bool is_chosen_name(const ReadOptions *options, Piece name) {
  const char *chosen = options->answer_name;
  if (!chosen)
    return false;
  const char *chosen_end = chosen + strlen(chosen), *text = name.text, *end = text + name.size;
  while (chosen < chosen_end && text < end) {
    char expected = (char)(*text == GLYPH_FOREIGN ? next_glyph(&chosen, chosen_end) : *chosen++);
    if (*text++ != expected)
      return false;
  }
  return chosen == chosen_end && text == end;
}

bool sounds_like_answer(Piece name) {
  return classify_name(name) == NAME_SOLUTION && !piece_has(name, "count") &&
         !piece_has(name, "num");
}

bool is_answer_heading(const ReadOptions *options, Piece name) {
  static const char *const headings[] = {"solution",   "solutions",   "answer", "answers",
                                         "prediction", "predictions", "output"};
  for (size_t i = 0; i < COUNT_OF(headings); i++)
    if (piece_is(name, headings[i]))
      return true;
  return is_chosen_name(options, name);
}

bool holds_grid(Piece field) {
  size_t cells = find_stretches(field, 16).puzzle.cells;
  return cells > LONGEST_ROW || is_puzzle_size(cells);
}

void list_name(Buffer *list, Piece name) {
  if (list->size > MAX_LIST_BYTES)
    return;
  buffer_print(list, list->size ? ", \"" : "\"");
  print_visible(list, name.text, name.size < MAX_NAME_BYTES ? name.size : MAX_NAME_BYTES);
  buffer_put(list, '"');
}

void note_choice(Reader *reader, const char *noun, Choice *choice) {
  const char *used = buffer_string(&choice->used), *others = buffer_string(&choice->passed_over);
  if (*used && *others)
    note_once(reader, "answers from %s %s; passed over %s (choose with --answer-column)", noun,
              used, others);
  else if (*used)
    note_once(reader, "answers from %s %s", noun, used);
  else if (*others)
    note_once(reader, "no %s with the answers; passed over %s (choose with --answer-column)", noun,
              others);
  reader->chunk->out_of_memory |= choice->used.failed || choice->passed_over.failed;
  buffer_free(&choice->used);
  buffer_free(&choice->passed_over);
}
