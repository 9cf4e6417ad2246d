#include "read/entries/examine.h"

#include "read/alphabet.h"
#include "read/cells/patches.h"
#include "read/entries/parts.h"
#include "read/entries/unread.h"
#include "read/formats/iss_text.h"
#include "read/formats/links.h"
#include "read/formats/prose.h"
#include "read/rule_switches.h"
#include "read/text/notes.h"

/* For printf's "%.*s": the start of a user's text. */
#define SHOWN(piece) (int)((piece).size < 60 ? (piece).size : 60), (piece).text

static const char classic_words[] =
    "sudoku classic classical standard normal regular vanilla plain default basic original "
    "traditional base mini easy medium hard expert daily row rows column columns box boxes none";

static bool has_word_among(Piece text, const char *list) {
  for (Piece word; next_word(&text, is_letter, &word);)
    if (is_among(word, list))
      return true;
  return false;
}

static size_t count_words(Piece text) {
  size_t count = 0;
  for (Piece word; next_word(&text, is_letter, &word);)
    count += word.size > 1;
  return count;
}

bool is_unset(Piece value) {
  for (Piece word; next_word(&value, is_alphanumeric, &word);)
    if (!is_among(word, "false null none nil nan na no n f off 0 undefined"))
      return false;
  return true;
}

static bool is_true(Piece value) { return is_among(piece_unquote(value), "true yes on"); }

static const char *terminated(Reader *reader, Piece text) {
  reader->scratch.size = 0;
  buffer_append(&reader->scratch, text.text, text.size);
  return buffer_string(&reader->scratch);
}

/* Where the first item of ISS text stands, or else the text's size. */
static size_t find_iss(Reader *reader, Piece text) {
  const char *copy = piece_find(text, ".~") < text.size ? terminated(reader, text) : "";
  const char *item = find_iss_item(copy);
  return item ? (size_t)(item - copy) : text.size;
}

/* The bit of the rule in --rules that a name stands for, or 0. */
static unsigned switch_of(Piece name, const char **spelling) {
  char plain[LONGEST_NAME + 1];
  plain_name(name, plain);
  const char *variant = names_variant(name.text, name.size);
  for (unsigned i = 0; switch_names[i]; i++)
    if (!strcmp(switch_names[i], plain) || (variant && !strcmp(switch_names[i], variant))) {
      *spelling = switch_names[i];
      return 1U << i;
    }
  return 0;
}

/* `rule` is the setting's name, or else its value. */
static void note_rule(Reader *reader, Setting setting, Piece rule, Context *context) {
  Parts *announced = setting.is_data ? NULL : parts_announced_by(rule, context);
  Unread *unread = announced ? &announced->unread : &context->unread;
  const char *spelling = NULL;
  if (switch_of(rule, &spelling) & reader->options.switches)
    return;
  char value[80] = "", advice[80] = "";
  if (rule.text != setting.name.text)
    snprintf(value, sizeof value, "\"%.*s\" under ", SHOWN(rule));
  if (spelling)
    snprintf(advice, sizeof advice, " (give --rules %s)", spelling);
  else if (setting.is_data && (piece_has(rule, "cage") || piece_has(rule, "killer")))
    snprintf(advice, sizeof advice, ", so this seems to be a killer");
  note_stated_rule(reader, unread, setting.value.at, "%sthe %s \"%.*s\"%s", value, setting.noun,
                   SHOWN(setting.name), advice);
}

static void note_doubt(Setting setting, const char *what, Buffer *notes) {
  if (setting.name.size)
    add_note(notes, "%sthe %s \"%.*s\"", what, setting.noun, SHOWN(setting.name));
  else
    add_note(notes, "the value %.*s", SHOWN(setting.value));
}

static size_t count_iss_rules(Piece text) {
  size_t count = 0;
  for (size_t at = 0; at + 1 < text.size; at++)
    count += text.text[at] == '.' && is_letter(text.text[at + 1]) &&
             !piece_begins(piece_from(text, at), ".Shape");
  return count;
}

/* Our own records say their rules twice: under "rules", and with the givens under "iss". */
static void collect_iss(Context *context, Piece text) {
  Piece have = {buffer_string(&context->iss), context->iss.size, 0};
  size_t rules = count_iss_rules(text), rules_before = count_iss_rules(have);
  bool is_within = memmem(have.text, have.size, text.text, text.size);
  bool takes_in = memmem(text.text, text.size, have.text, have.size);
  if (have.size && ((is_within && rules < rules_before) || (takes_in && rules == rules_before)))
    return;
  if (is_within || takes_in) {
    context->iss.size = 0;
    context->iss_at = text.at;
  }
  buffer_append(&context->iss, text.text, text.size);
}

static bool is_in_rule_name(char glyph) { return !is_one_of(glyph, ",;+&"); }

static bool are_classic_words(Piece text) {
  for (Piece word; next_word(&text, is_letter, &word);)
    if (word.size > 1 && !is_among(word, classic_words))
      return false;
  return !piece_is(text, "x");
}

/* A name is a stated rule, and a sentence is a doubt. Under "variant", an unknown name may also be
 * the puzzle's edition. */
void examine_rules_value(Reader *reader, Setting setting, Context *context) {
  enum { MOST_WORDS_IN_NAME = 3 };
  Piece rest = piece_trim(setting.value);
  if (begins_iss(terminated(reader, rest))) {
    collect_iss(context, rest);
    return;
  }
  if (is_plain_rules_text(rest.text, rest.size))
    return;
  if (count_words(rest) > MOST_WORDS_IN_NAME * (1 + piece_count(rest, ",;+&")) ||
      piece_count(rest, ".")) {
    note_doubt(setting, "the text under ", &context->unread.doubts);
    return;
  }
  for (Piece name; next_word(&rest, is_in_rule_name, &name);) {
    name = piece_unquote(name);
    if (are_classic_words(name))
      continue;
    if (setting.role == ROLE_RULES || role_of(name) == ROLE_RULE || piece_is(name, "x") ||
        names_variant(name.text, name.size))
      note_rule(reader, setting, name, context);
    else
      note_doubt(setting, "", &context->unread.doubts);
  }
}

static void examine_regions(Reader *reader, Setting setting, Context *context) {
  reader->tokens.size = 0;
  push_names(&reader->tokens, setting.value);
  Tokens names = tokens_of(&reader->tokens);
  if (names.count >= FEWEST_CELLS && !lists_the_boxes(names, reader->options.box) &&
      piece_count_if(setting.value, is_digit) >= FEWEST_CELLS)
    note_stated_rule(reader, &context->unread, setting.value.at,
                     "the %s \"%.*s\", so this seems to be a jigsaw", setting.noun,
                     SHOWN(setting.name));
}

/* True if the value is a map, under whatever name. One of the boxes is harmless. */
static bool examine_map(Reader *reader, Setting setting, Context *context) {
  if (setting.value.size < FEWEST_CELLS || setting.value.size > 20 * (size_t)MAX_CELLS)
    return false;
  reader->tokens.size = 0;
  push_names(&reader->tokens, setting.value);
  MapKind map = classify_map(tokens_of(&reader->tokens), reader->options.box);
  if (map > MAP_OF_BOXES)
    keep_map(reader, tokens_of(&reader->tokens), map, setting.name, context);
  return map;
}

static void examine_box(Setting setting, Context *context) {
  Piece rest = setting.value, first, second;
  int height = next_word(&rest, is_digit, &first) ? piece_number(first) : 0;
  int width = next_word(&rest, is_digit, &second) ? piece_number(second) : 0;
  if (height < 2 || height > MAX_SIDE || width > MAX_SIDE)
    return;
  if (setting.role == ROLE_SIDE)
    context->side = (unsigned)height;
  if (setting.role == ROLE_BOX_HEIGHT || (setting.role == ROLE_BOX && width > 1))
    context->box_height = (unsigned)height;
  if (setting.role == ROLE_BOX_WIDTH || (setting.role == ROLE_BOX && width > 1))
    context->box_width = (unsigned)(setting.role == ROLE_BOX ? width : height);
}

static void examine_symbols(Reader *reader, Setting setting, Context *context) {
  const char *text = terminated(reader, setting.value);
  if (names_numbers(text))
    snprintf(context->symbols, sizeof context->symbols, "%s", text);
  else if (!expand_symbols(text, context->symbols))
    context->symbols[0] = '\0';
}

/* A name that we do not know may be a rule if it is switched on, or lists cells. */
static void examine_unknown(Reader *reader, Setting setting, Context *context) {
  Piece value = setting.value;
  bool is_data = setting.is_data || is_one_of(piece_at(value, 0), "[{(");
  LinkKind link = find_link(value.text, value.size).kind;
  if (find_iss(reader, value) < value.size)
    note_stated_rule(reader, &context->unread, value.at,
                     "ISS text under the %s \"%.*s\" (put it under \"rules\")", setting.noun,
                     SHOWN(setting.name));
  else if (setting.role == ROLE_UNKNOWN &&
           (is_true(value) || (is_data && piece_count_if(value, is_digit) > 1)))
    note_doubt(setting, "", &context->unread.doubts);
  else if (link && link != LINK_SHORT)
    note_doubt(setting, "the link under ", &context->unread.doubts);
  else if (!is_data)
    examine_prose(reader, value, &context->unread);
}

/* False if the setting's name does not tell what its value means. */
static bool examine_known(Reader *reader, Setting setting, Context *context) {
  Role role = setting.role;
  if (role == ROLE_HARMLESS || role == ROLE_ANSWER || is_unset(setting.value) ||
      examine_map(reader, setting, context))
    return true;
  if (role == ROLE_RULE)
    note_rule(reader, setting, setting.name, context);
  else if (role == ROLE_KIND && role_of(setting.value) == ROLE_RULE)
    note_rule(reader, setting, setting.value, context);
  else if (role == ROLE_RULES || role == ROLE_VARIANT)
    examine_rules_value(reader, setting, context);
  else if (role == ROLE_REGIONS)
    examine_regions(reader, setting, context);
  else if (role == ROLE_UNREAD)
    add_note(&context->unread.doubts, "%.*s", (int)setting.value.size, setting.value.text);
  else if (role >= ROLE_BOX && role <= ROLE_SIDE)
    examine_box(setting, context);
  else if (role == ROLE_SYMBOLS)
    examine_symbols(reader, setting, context);
  else
    return role > ROLE_KIND;
  return true;
}

void examine_setting(Reader *reader, Setting setting, Context *context) {
  if (!examine_known(reader, setting, context))
    examine_unknown(reader, setting, context);
}

static bool is_in_name(char glyph) {
  return is_alphanumeric(glyph) || glyph == '_' || glyph == '-';
}

/* The setting around a colon or an equals sign. Its name is the word before, or all the words since
 * the start if they are few, as in "Extra rules: ...". */
static Setting setting_at(Piece text, size_t sign) {
  Piece before = piece_slice(text, 0, sign), value = piece_from(text, sign + 1);
  before = piece_unquote(piece_from(before, sign > LONGEST_NAME ? sign - LONGEST_NAME : 0));
  size_t start = before.size;
  while (start && is_in_name(before.text[start - 1]))
    start--;
  Piece name = role_of(before) > ROLE_KIND ? before : piece_from(before, start);
  value.size = value.size < LONGEST_PEEK / 64 ? value.size : LONGEST_PEEK / 64;
  value.size = piece_find(value, "&#\n");
  return (Setting){"setting", name, piece_unquote(value), role_of(name), false};
}

static Piece first_word(Piece text) {
  Piece word;
  next_word(&text, is_alphanumeric, &word);
  return word;
}

static bool is_cell_name(Piece word) {
  return word.size >= 4 && (word.text[0] | 0x20) == 'r' && is_digit(word.text[1]) &&
         is_one_of(word.text[2], "cC") && is_digit(word.text[3]);
}

static void note_variant_name(Piece text, Unread *unread) {
  if (names_variant(text.text, text.size) || role_of(text) == ROLE_RULE)
    add_note(&unread->names, "text that names a variant: \"%.*s\"", SHOWN(text));
}

/* "antiknight: true" in YAML, or "&diagonal=1" in a link. A title such as "Killer: no. 5" or code
 * such as "cage = find(x)" has the same form, so the value has to be one that sets a rule. */
static bool examine_line_setting(Reader *reader, Setting setting, bool is_code, Unread *unread) {
  Piece word = first_word(setting.value);
  bool is_on = is_true(word) || is_cell_name(word) || (!is_code && piece_is(setting.value, "1"));
  Context context = {.unread = *unread};
  if (setting.role == ROLE_RULE && is_on)
    note_rule(reader, setting, setting.name, &context);
  else if (setting.role == ROLE_UNKNOWN && !is_code && is_true(setting.value) && setting.name.size)
    note_doubt(setting, "", &context.unread.doubts);
  else if (setting.role == ROLE_REGIONS && !setting.value.size && !is_code)
    note_doubt(setting, "", &context.unread.names);
  else if (setting.role != ROLE_RULE && setting.role >= ROLE_KIND && setting.role <= ROLE_BOX &&
           !(is_code && piece_count(setting.value, "([")) &&
           !examine_known(reader, setting, &context))
    note_variant_name(setting.value, &context.unread);
  Shape box = shape_of(context.box_height, context.box_width);
  if (context.iss.size ||
      (box.side && has_unusual_boxes(box) && !same_shape(box, reader->options.box)))
    note_rule(reader, setting, setting.value, &context);
  give_up_parts(&context);
  *unread = context.unread;
  context.unread = (Unread){0};
  unread->doubts.failed |= free_context(&context);
  return setting.role == ROLE_RULE && (is_on || (word.size && is_unset(word)));
}

/* True if a rule is switched on or off there, which says all that its name could. */
static bool examine_line_settings(Reader *reader, Piece text, bool is_code, Unread *unread) {
  enum { MOST_SETTINGS = 64 };
  bool names_rule = false;
  size_t at = 0;
  for (size_t i = 0;
       i < MOST_SETTINGS && (at += piece_find(piece_from(text, at), ":=")) < text.size; i++, at++)
    if (at && !is_digit(text.text[at - 1]))
      names_rule |= examine_line_setting(reader, setting_at(text, at), is_code, unread);
  return names_rule;
}

static bool looks_like_code(Piece text) {
  size_t bracket = piece_find(text, "(");
  bool is_toml = memmem(text.text, text.size, " = true", strlen(" = true"));
  return (bracket && bracket < text.size && is_alphanumeric(text.text[bracket - 1])) ||
         is_one_of(text.text[text.size - 1], ";{") || (piece_has(text, " = ") && !is_toml);
}

/* "Both diagonals contain 1 to 9" does, but not "Each line contains 9 numbers". */
static bool makes_demand(Piece text) {
  if (has_word_among(text, "diagonal diagonals cage cages knight king"))
    return has_word_among(text, "must cannot never repeat sum contain contains also too");
  return has_word_among(text, "digits numbers cells") &&
         has_word_among(text, "must cannot never repeat differ sum increase");
}

/* Once rules have been spoken of, the sentences and the items after that go on with them. */
static bool is_rules_text(Remarks *remarks, Piece text) {
  enum { FEWEST_IN_SENTENCE = 4 };
  bool speaks_of_rules = has_word_among(text, "rules ruleset") || piece_has(text, "rule:") ||
                         piece_has(text, "constraints:");
  bool goes_on = remarks->in_rules_text &&
                 (count_words(text) >= FEWEST_IN_SENTENCE || is_one_of(*text.text, "-*"));
  remarks->in_rules_text |= speaks_of_rules;
  return (speaks_of_rules || goes_on || makes_demand(text)) &&
         !is_plain_rules_text(text.text, text.size);
}

/* "r1c1 r1c2 r2c2" or "12: (1,1) (1,2)", but not the step of a log, "forced ==> r5c9=5". */
static bool lists_cells(Piece text) {
  size_t names = 0, numbers = 0, words = 0;
  Piece rest = text;
  for (Piece word; next_word(&rest, is_alphanumeric, &word);) {
    names += is_cell_name(word);
    numbers += word.size <= 2 && is_digit(*word.text);
    words += is_letter(*word.text) && !is_cell_name(word);
  }
  return words <= 1 &&
         ((names >= 2 && numbers <= 1 && !piece_count(text, "<>")) ||
          (numbers >= 5 && piece_count(text, ",") >= 2 && piece_count(text, " (") >= 2 &&
           !piece_begins(text, "[,1]"))); /* R's labels of columns */
}

void examine_prose(Reader *reader, Piece text, Unread *unread) {
  text = piece_trim(text);
  if (text.size < 2 || (text.size < 9 && !piece_count_if(text, is_letter)))
    return;
  bool is_code = looks_like_code(text), is_aside = is_comment(text);
  size_t item = is_aside ? text.size : find_iss(reader, text);
  if (item < text.size) {
    note_stated_rule(reader, unread, text.at + item,
                     "ISS text amid other text (it needs a line of its own, or the key \"rules\")");
    return;
  }
  if (!is_aside && examine_line_settings(reader, text, is_code, unread))
    return;
  if (is_code)
    return;
  note_variant_name(text, unread);
  if (is_rules_text(&reader->remarks, text))
    add_note(is_aside ? &unread->names : &unread->doubts, "the text \"%.*s\"", SHOWN(text));
  else if (!is_aside && lists_cells(text))
    add_note(&unread->doubts, "lines that list cells");
}
