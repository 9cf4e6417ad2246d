#include "read/formats/facts.h"

#include "puzzle/rule_check.h"
#include "puzzle/rule_words.h"
#include "read/formats/iss_text.h"
#include "read/formats/prose.h"
#include "read/text/piece.h"

enum { LONGEST_NAME = 200 };

static void keep_name(Buffer *kept, const char *name) {
  size_t size = strnlen(name, LONGEST_NAME);
  while (size && (name[size] & 0xc0) == 0x80) /* amid a character */
    size--;
  if (!kept->size)
    buffer_append(kept, name, size);
}

static bool is_sentence_of_a_rule(Draft *draft, Piece line) {
  Buffer sentence = {0};
  bool found = false;
  for (size_t i = 0; i < draft->rules.size && line.size && !found; i++) {
    sentence.size = 0;
    print_rule_in_words(&sentence, draft->rules.items[i].kind, draft->rules.items[i].value);
    found = piece_equals(line, buffer_string(&sentence));
  }
  draft->out_of_memory |= sentence.failed;
  buffer_free(&sentence);
  return found;
}

/* Our own links end with a line for each kind of rule that they have. */
static Piece without_our_sentences(Draft *draft, Piece text) {
  for (int lines = 0; lines < 2 * RULE_KINDS && text.size; lines++) {
    const char *end = memrchr(text.text, '\n', text.size);
    size_t start = end ? (size_t)(end - text.text) + 1 : 0;
    if (!is_sentence_of_a_rule(draft, piece_from(text, start)))
      break;
    text.size = start ? start - 1 : 0;
  }
  return text;
}

static void read_rules_text(Draft *draft, const json_t *value) {
  Piece text =
      without_our_sentences(draft, (Piece){json_text(value), json_string_length(value), 0});
  if (json_is_string(value) && is_plain_rules_text(text.text, text.size))
    return;
  note_unread(draft, "the rules text");
  buffer_print(&draft->rules_text, draft->rules_text.size ? "\n" : "");
  buffer_append(&draft->rules_text, text.text, text.size);
}

void check_stored_solution(Draft *draft, const json_t *solution) {
  uint16_t cells[MAX_RULE_CELLS];
  const char *text = json_string_value(solution);
  if ((text ? strlen(text) : json_array_size(solution)) != draft->shape.cells)
    return;
  for (unsigned cell = 0; cell < draft->shape.cells; cell++) {
    int digit = text && is_digit(text[cell]) ? text[cell] - '0' : 0;
    json_whole_number(json_array_get(solution, cell), &digit);
    if (digit < 1 || digit > (int)draft->shape.side)
      return;
    cells[cell] = (uint16_t)digit_bit((unsigned)digit - 1);
  }
  draft->contradicts_solution |= !is_solution(draft_puzzle(draft), (Grid){draft->shape, cells});
}

void read_fact(Draft *draft, const char *name, const json_t *value) {
  static const char harmless[] = " source msgcorrect msgincorrect msgvalid msginvalid "
                                 "msgunknown foglight foganim id date difficulty ";
  if (json_is_unset(value) || is_listed_word(name, harmless))
    return;
  if (!strcmp(name, "title"))
    keep_name(&draft->title, json_text(value));
  else if (!strcmp(name, "author"))
    keep_name(&draft->author, json_text(value));
  else if (!strcmp(name, "solution"))
    check_stored_solution(draft, value);
  else if (is_listed_word(name, " rules ruleset "))
    read_rules_text(draft, value);
  else
    note_unread(draft, "the metadata \"%.60s\"", name);
}

bool read_fact_of_cage(Draft *draft, const char *text) {
  char name[32] = "";
  size_t size = strspn(text, "abcdefghijklmnopqrstuvwxyz");
  if (!size || size >= sizeof name || text[size] != ':')
    return is_listed_word(text, " FOW FOGLIGHT ");
  memcpy(name, text, size);
  json_t *value = json_string(skip_spaces(text + size + 1));
  draft->out_of_memory |= !value;
  read_fact(draft, name, value);
  json_decref(value);
  return true;
}

bool read_added_iss(Draft *draft, const json_t *object) {
  const json_t *text = json_object_get(object, "iss");
  if (json_is_unset(text))
    return true;
  if (!json_is_string(text))
    return note_problem(draft, 0, "expected ISS text under \"iss\"");
  read_iss(draft, json_text(text), json_string_length(text));
  draft->problem_offset = 0;
  return !draft->problem.size;
}

void doubt_title(Draft *draft) {
  const char *variant = names_variant(draft->title.data, draft->title.size);
  if (variant && !draft->rules.size)
    note_unread(draft, "the title, which names a variant (%s)", variant);
}
