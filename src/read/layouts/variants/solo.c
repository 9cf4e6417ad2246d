#include "read/layouts/variants/solo.h"

#include "read/layouts/variants/parts.h"
#include "read/tokens/scan.h"

typedef struct {
  int box_height, box_width;
  bool jigsaw, diagonals, killer, variant; /* the last: any of them */
  bool is_seed;
  Piece description; /* the givens, then a part after a comma for each variant that needs one */
} GameId;

static Piece take(Piece *rest, size_t size) {
  Piece taken = piece_slice(*rest, 0, size);
  *rest = piece_slice(*rest, size, rest->size - size);
  return taken;
}

static Piece take_digits(Piece *rest) { return take(rest, strspn(rest->text, "0123456789")); }

static bool is_in_id(char glyph) {
  return is_digit(glyph) || is_letter(glyph) || is_one_of(glyph, ":#_,");
}

static bool parse_id(Piece word, GameId *id) {
  if (word.text[0] == '#') /* in a link */
    take(&word, 1);
  *id = (GameId){.box_height = number_of(take_digits(&word))};
  if (word.text[0] == 'x' && is_digit(word.text[1])) {
    take(&word, 1);
    id->box_width = number_of(take_digits(&word));
  }
  if (!id->box_height || (!id->box_width && word.text[0] != 'j'))
    return false;
  Piece letters = piece_slice(word, 0, strspn(word.text, "jxk"));
  id->jigsaw = piece_count(letters, "j");
  id->diagonals = piece_count(letters, "x");
  id->killer = piece_count(letters, "k");
  id->variant = letters.size;
  take(&word, strspn(word.text, "jxkrmdabeituy248")); /* with symmetry and difficulty */
  if (word.size < 2 || !is_one_of(word.text[0], ":#") || strchr(":#", word.text[1]))
    return false;
  id->is_seed = take(&word, 1).text[0] == '#';
  id->description = word;
  size_t runs = piece_count(word, "abcdefghijklmnopqrstuvwxyz_");
  size_t digits = piece_count(word, "0123456789");
  bool is_puzzle_after_label = word.size >= 16 && runs == piece_count(word, "x_") && !id->variant &&
                               (!runs || word.size <= 81);
  bool is_empty = word.size <= 4 && piece_count(word, "z") + 1 >= word.size; /* "zzzc" */
  return id->is_seed ? digits == word.size
                     : runs && !is_puzzle_after_label && (digits || is_empty || id->variant);
}

/* Numbers, with "_" between two, and a letter for a run of blanks. Stops at anything else. */
static void read_numbers(Piece *rest, Buffer *tokens) {
  while (rest->size && tokens_from(tokens, 0).count <= MAX_CELLS && !tokens->failed) {
    char glyph = rest->text[0];
    if (is_digit(glyph)) {
      push_token(tokens, take_digits(rest));
      continue;
    }
    if (glyph != '_' && !is_lower(glyph))
      return;
    Piece blank = {".", 1, take(rest, 1).place};
    for (char run = 'a'; run <= glyph; run++)
      push_token(tokens, blank);
  }
}

static void accept_id(Reader *reader, Origin origin, const GameId *id) {
  Piece rest = id->description;
  Shape shape = shape_of((unsigned)id->box_height, (unsigned)id->box_width);
  reader->tokens.size = 0;
  read_numbers(&rest, &reader->tokens);
  Tokens tokens = tokens_from(&reader->tokens, 0);
  if (id->box_height < 2 || id->box_width < 2 || shape.side > MAX_SIDE) {
    reject(reader, origin, id->description.place, "this Solo game id has no box shape up to 49x49");
  } else if (tokens.count != shape.cells || (rest.size && rest.text[0] != ',')) {
    reject(reader, origin, rest.place, "this Solo game id has %zu cells up to here, but needs %u",
           tokens.count, shape.cells);
  } else {
    Shape chosen = reader->options.box;
    reader->options.box = chosen.side ? chosen : shape;
    accept_tokens(reader, origin, tokens);
    reader->options.box = chosen;
  }
}

/* A number for each cell, with 0 for a blank. */
static bool read_values(Draft *draft, Piece *rest, Buffer *tokens, PartCell *cells) {
  tokens->size = 0;
  read_numbers(rest, tokens);
  Tokens read = tokens_from(tokens, 0);
  if (read.count != draft->shape.cells)
    return note_fault(draft, *rest, "this Solo game id has %zu cells up to here, but needs %u",
                      read.count, draft->shape.cells);
  for (size_t i = 0; i < read.count; i++) {
    const Token *token = &read.items[i];
    cells[i].sum = is_digit(token->text[0]) ? number_of(piece_of_text(token->text)) : 0;
    cells[i].where.place = token->place;
  }
  return true;
}

static bool take_comma(Draft *draft, Piece *rest) {
  return (rest->size && take(rest, 1).text[0] == ',') ||
         note_fault(draft, *rest, "this Solo game id lacks its regions, cages or sums");
}

/* The upright inner edges come first, by rows, and then the level ones, by columns. */
static void open_edge(PartCell *cells, unsigned side, unsigned edge) {
  unsigned line = edge / (side - 1), along = edge % (side - 1);
  unsigned cell = line < side ? line * side + along : along * side + line - side;
  int kept = cells[cell].label, gone = cells[cell + (line < side ? 1 : side)].label;
  for (unsigned i = 0; i < side * side; i++)
    cells[i].label = cells[i].label == gone ? kept : cells[i].label;
}

/* "_" is a wall, "a" to "y" are open edges and a wall, and "z" is 25 with none. A wall ends all. */
static bool read_walls(Draft *draft, Piece *rest, PartCell *cells) {
  unsigned side = draft->shape.side, edges = 2 * side * (side - 1), edge = 0;
  if (!take_comma(draft, rest))
    return false;
  for (unsigned cell = 0; cell < draft->shape.cells; cell++)
    cells[cell] = (PartCell){(int)cell, 0, *rest};
  while (edge <= edges && rest->size && (is_lower(rest->text[0]) || rest->text[0] == '_')) {
    char glyph = take(rest, 1).text[0];
    for (char run = 'a'; run <= glyph && run < 'z'; run++, edge++)
      if (edge < edges)
        open_edge(cells, side, edge);
    edge += glyph != 'z';
  }
  return edge == edges + 1 || note_fault(draft, *rest, "these walls do not fit the grid");
}

static bool read_variant(Draft *draft, const GameId *id, Buffer *tokens) {
  PartCell cells[MAX_RULE_CELLS] = {{0}};
  Piece rest = id->description;
  if (!read_values(draft, &rest, tokens, cells))
    return false;
  for (unsigned cell = 0; cell < draft->shape.cells; cell++) {
    unsigned digit = (unsigned)cells[cell].sum;
    if (digit > draft->shape.side)
      return note_fault(draft, cells[cell].where, "%u is no digit of this grid", digit);
    draft->allowed[cell] = (uint16_t)(digit ? digit_bit(digit - 1) : all_digits(draft->shape));
  }
  for (int slope = 1; id->diagonals && slope >= -1; slope -= 2)
    add_rule(draft, &(Rule){.kind = RULE_DIAGONAL, .value = slope});
  if (id->jigsaw && !(add_rule(draft, &(Rule){.kind = RULE_NO_BOXES}) &&
                      read_walls(draft, &rest, cells) && add_parts(draft, RULE_JIGSAW, cells)))
    return false;
  if (id->killer &&
      !(read_walls(draft, &rest, cells) && take_comma(draft, &rest) &&
        read_values(draft, &rest, tokens, cells) && add_parts(draft, RULE_CAGE, cells)))
    return false;
  return !rest.size || note_fault(draft, rest, "this Solo game id goes on after its end");
}

static void accept_variant_id(Reader *reader, Origin origin, const GameId *id) {
  Draft draft = {
      .shape = shape_of((unsigned)id->box_height, (unsigned)(id->box_width + !id->box_width))};
  unsigned side = draft.shape.side;
  if (side < MIN_SIDE || side > MAX_VARIANT_SIDE ||
      (!id->jigsaw && (id->box_height < 2 || id->box_width < 2))) {
    note_fault(&draft, id->description, "variant rules are for grids from 4x4 to 16x16");
  } else {
    if (id->jigsaw && !shape_for_side(side, &draft.shape))
      draft.shape = shape_of(1, side);
    read_variant(&draft, id, &reader->tokens);
  }
  accept_draft(reader, origin, id->description, &draft);
}

/* "3x3" or "9j". Few other lines have one, so this spares them the search. */
static bool has_size(const char *text) {
  for (const char *at = text; (at = strpbrk(at, "xj")); at++)
    if (at > text && is_digit(at[-1]))
      return true;
  return false;
}

bool read_solo_id(Reader *reader, Origin origin, Piece line) {
  GameId id;
  if (!strpbrk(line.text, ":#") || !has_size(line.text))
    return false;
  for (Piece word; next_word(&line, is_in_id, &word);) {
    const char *link = memchr(word.text, '#', word.size);
    if (link && is_letter(word.text[0]))
      take(&word, (size_t)(link - word.text));
    if (!parse_id(word, &id))
      continue;
    if (id.is_seed)
      reject(reader, origin, word.place,
             "this is a random seed for Solo; copy the game id instead");
    else if (id.variant)
      accept_variant_id(reader, origin, &id);
    else
      accept_id(reader, origin, &id);
    return true;
  }
  return false;
}
