#include "read/formats/facts.h"

#include "puzzle/rule_check.h"
#include "read/formats/prose.h"
#include "read/text/piece.h"

enum { LONGEST_TITLE = 200 };

static void keep_title(Draft *draft, const char *title) {
  size_t size = strnlen(title, LONGEST_TITLE);
  while (size && (title[size] & 0xc0) == 0x80) /* amid a character */
    size--;
  if (!draft->title.size)
    buffer_append(&draft->title, title, size);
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
  static const char harmless[] = " author source msgcorrect msgincorrect msgvalid msginvalid "
                                 "msgunknown foglight foganim id date difficulty ";
  if (json_is_unset(value) || is_listed_word(name, harmless))
    return;
  if (!strcmp(name, "title"))
    keep_title(draft, json_text(value));
  else if (!strcmp(name, "solution"))
    check_stored_solution(draft, value);
  else if (!is_listed_word(name, " rules ruleset "))
    note_unread(draft, "the metadata \"%.60s\"", name);
  else if (!json_is_string(value) ||
           !is_plain_rules_text(json_text(value), json_string_length(value)))
    note_unread(draft, "the rules text");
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

void doubt_title(Draft *draft) {
  const char *variant = names_variant(draft->title.data, draft->title.size);
  if (variant && !draft->rules.size)
    note_unread(draft, "the title, which names a variant (%s)", variant);
}
