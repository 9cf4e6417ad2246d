#include "read/entries/take.h"

#include "puzzle/verdict.h"
#include "read/cells/patches.h"
#include "read/entries/answers.h"
#include "read/entries/chooser.h"
#include "read/entries/examine.h"
#include "read/entries/fields.h"
#include "read/entries/held.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/parts.h"
#include "read/entries/records.h"
#include "read/entries/remarks.h"
#include "read/entries/solutions.h"
#include "read/entries/unread.h"
#include "read/entries/values.h"
#include "read/formats/links.h"
#include "read/formats/one_line.h"

static Piece between(Reader *reader, uint64_t from, uint64_t to) {
  return window_piece(window_of(reader), from, to);
}

static Piece block_text(Reader *reader) {
  return piece_trim(between(reader, reader->block.start, reader->block.end));
}

static void start_block_found(Reader *reader) {
  start_found(reader, reader->block.start, reader->block.end);
}

static void hold_block(Reader *reader) {
  Entry *entry = first_entry(&reader->found.puzzle);
  if (!entry)
    return;
  entry->layout = reader->block.layout;
  hold_found(reader);
}

static void hold_error(Reader *reader, uint64_t at, const char *problem) {
  start_block_found(reader);
  add_error(reader, &reader->found.puzzle, at, "%s", problem);
  hold_block(reader);
}

static void take_damage(Reader *reader) {
  const Block *block = &reader->block;
  if (block->spoils_last_grid && reader->holds) {
    reader->out_of_memory |= reader->held.puzzle.out_of_memory;
    chunk_clear(&reader->held.puzzle); /* so that the error takes its place */
  }
  hold_error(reader, block->damage.at, block->damage.problem);
}

/* In a file of answers, a verdict as solve prints it always stands for a missing answer. */
static void take_prose_among_answers(Reader *reader) {
  Piece text = block_text(reader), name = piece_unquote(text);
  for (size_t i = 0; i < VERDICTS; i++)
    if (piece_is(text, verdict_names[i])) {
      hold_error(reader, text.at, "this is a verdict, where an answer should be");
      return;
    }
  release_held(reader);
  bool is_first = !reader->entries && !chunk_size(&reader->undecided);
  bool is_heading = is_first && piece_find(name, " ") == name.size && role_of(name) >= ROLE_ANSWER;
  if (is_first && is_answer_name(reader, name))
    reader->is_under_name = reader->has_named_answer = true;
  else if (!is_heading && !piece_begins(text, "```"))
    hand_over_excuse(reader, text.at);
}

/* In a list with a puzzle on each line, "N/A" stands for one that is missing. Below other prose,
 * such as "Rating:", or below a grid of rows, it is about something else. */
static bool is_missing_puzzle(Reader *reader, Piece text) {
  const Entry *above = reader->holds ? first_entry(&reader->held.puzzle) : NULL;
  bool is_in_list = above ? above->layout == LAYOUT_LINE : !reader->section.has_bare_grid;
  return is_in_list && !reader->remarks.in_paragraph &&
         is_among(piece_unquote(text), "n/a na <na> nan null none");
}

static void take_prose(Reader *reader) {
  Piece text = block_text(reader);
  if (reader->options.holds_answers) {
    if (reader->block.kind != BLOCK_COMMENT)
      take_prose_among_answers(reader);
    return;
  }
  if (reader->block.kind == BLOCK_COMMENT && !is_comment(text)) /* a frame, or a table's header */
    return;
  if (is_missing_puzzle(reader, text)) {
    hold_error(reader, text.at, "this marks a missing value, where a puzzle should be");
    return;
  }
  note_heading(reader, text);
  examine_prose(reader, text, begin_remark(reader));
}

/* Reads the block's grids into the probe, but for maps, which are kept. One of the boxes
 * matters only alone, as an empty grid. */
static void read_grids(Reader *reader) {
  const Block *block = &reader->block;
  reader->out_of_memory |= reader->probe.out_of_memory;
  chunk_clear(&reader->probe);
  bool is_all_so_far = !reader->entries && !reader->holds && block->grid_count == 1;
  for (size_t i = 0; i < block->grid_count; i++) {
    Tokens cells = tokens_of(&block->grids[i]);
    MapKind map =
        reader->options.holds_answers ? MAP_NONE : classify_map(cells, reader->options.box);
    if (!map)
      add_cells(reader, &reader->probe, cells, block->drawn, &reader->options);
    else if (map != MAP_OF_BOXES || is_all_so_far)
      keep_map(reader, cells, map, piece_of(""), &reader->found.context);
    if (!map && block->grid_count == 1 && has_prime_side(cells.count))
      push_tokens(&reader->found.cells_without_boxes, cells);
  }
}

static void take_answer_grids(Reader *reader) {
  settle_answer(reader, &reader->probe, reader->block.first);
  if (reader->options.answer_name && !reader->is_under_name)
    refuse_unnamed_answer(reader, reader->block.first);
  else if (chunk_size(&reader->probe))
    chunk_copy(&reader->found.puzzle, &reader->probe, first_entry(&reader->probe));
  hold_block(reader);
}

static void take_grids(Reader *reader) {
  const Block *block = &reader->block;
  Unread *unread = &reader->found.context.unread;
  start_block_found(reader);
  read_grids(reader);
  if (reader->options.holds_answers) {
    take_answer_grids(reader);
    return;
  }
  if (!chunk_size(&reader->probe)) {
    if (reader->found.context.regions.map.size || reader->found.context.cages.map.size)
      hold_unapplied(reader);
    return;
  }
  Piece label = between(reader, block->start, block->first);
  examine_prose(reader, label, unread);
  examine_prose(reader, between(reader, block->last, block->end), unread);
  pick_puzzle_of_line(reader);
  if (!take_as_solution(reader, label))
    hold_block(reader);
}

/* The last name before a literal is its own, as in "int cages[] = {". */
static Piece name_before(Piece code) {
  Piece name = piece_slice(code, 0, 0), rest = code;
  rest.size = piece_find(code, "=:");
  for (Piece word; rest.size < code.size && next_word(&rest, is_cell_glyph, &word);)
    name = is_letter(*word.text) && word.size > 1 ? word : name;
  return name;
}

/* A tree without a puzzle may still be about one, as "cages = [...]" is. */
static void take_tree_without_puzzle(Reader *reader, Node *root) {
  Context *context = &reader->found.context;
  start_block_found(reader);
  bool is_code = root->name_size || (root->kind == NODE_LIST && !is_one_of(*root->text, "[<"));
  if (root->role == ROLE_UNKNOWN && is_code) /* a program's own tables are no doubt */
    root->role = ROLE_GRID;
  examine_field(reader, root, context);
  if (context->iss.size)
    note_stated_rule(reader, &context->unread, context->iss_at,
                     "ISS text in a record without a puzzle");
  context->iss.size = 0;
  if (context->unread.line || states_parts(context) || context->cages.sums.size)
    hold_unapplied(reader);
  else
    add_unread(begin_remark(reader), &context->unread);
}

static void take_tree(Reader *reader) {
  const Block *block = &reader->block;
  Node *root = block->tree.nodes.items;
  if (reader->options.holds_answers) {
    if (!read_answer_records(reader))
      take_prose(reader);
    return;
  }
  Piece name = name_before(between(reader, block->start, block->first));
  root->name = name.text;
  root->name_size = (uint16_t)(name.size <= LONGEST_NAME ? name.size : 0);
  Role role = node_role(root, &reader->roles);
  bool is_aside = role == ROLE_RULE || role == ROLE_REGIONS || is_about_cages(reader, root) ||
                  (role == ROLE_HARMLESS && is_among(name, "steps moves history"));
  if (!is_aside && take_tree_as_solution(reader, root))
    return;
  if (!is_aside && read_records(reader))
    return;
  if (!is_list_of_killers(root)) {
    take_tree_without_puzzle(reader, root);
    return;
  }
  FOR_CHILDREN(killer, root)
    take_tree_without_puzzle(reader, killer);
}

/* Beside puzzles that are written out, a short link only says where they came from. */
static void take_links(Reader *reader) {
  const Block *block = &reader->block;
  Piece rest = block_text(reader);
  for (Link link; (link = find_link(rest.text, rest.size)).kind;) {
    bool is_short = link.kind == LINK_SHORT;
    if (is_short && reader->has_written_puzzle)
      return;
    Draft draft = {0};
    size_t end = read_link(&draft, rest.text, rest.size, link);
    bool is_alone =
        rest.at == block_text(reader).at && !find_link(rest.text + end, rest.size - end).kind;
    start_found(reader, block->start, is_alone ? block->end : block->start);
    add_draft(reader, &reader->found.puzzle, &draft, rest.at);
    if (reader->holds_short_link)
      release_held(reader);
    hold_block(reader);
    reader->holds_short_link = is_short && reader->holds;
    rest = piece_from(rest, end);
  }
}

static void take_coded_line(Reader *reader) {
  Piece line = block_text(reader);
  Draft draft = {0};
  start_block_found(reader);
  read_one_line_variant(&draft, line.text, line.size);
  add_draft(reader, &reader->found.puzzle, &draft, line.at);
  hold_block(reader);
}

static void take_cages(Reader *reader) {
  const Block *block = &reader->block;
  Parts *cages = &reader->found.context.cages;
  start_block_found(reader);
  if (block->kind == BLOCK_CAGES) {
    keep_part_text(cages, &cages->list, between(reader, block->cages.start, block->cages.end));
  } else {
    keep_part_text(cages, &cages->map, between(reader, block->cages.start, block->cages.end));
    keep_part_text(cages, &cages->sums, between(reader, block->sums.start, block->sums.end));
  }
  note_stated_rule(reader, &cages->unread, block->start, "%s", seems_killer);
  hold_unapplied(reader);
}

void take_block(Reader *reader) {
  static void (*const takers[])(Reader *) = {
      [BLOCK_END] = end_section,       [BLOCK_DIVIDER] = end_section, [BLOCK_PROSE] = take_prose,
      [BLOCK_COMMENT] = take_prose,    [BLOCK_GRIDS] = take_grids,    [BLOCK_DAMAGE] = take_damage,
      [BLOCK_RECORD] = take_tree,      [BLOCK_ISS] = hold_iss_line,   [BLOCK_LINK] = take_links,
      [BLOCK_CODED] = take_coded_line, [BLOCK_CAGES] = take_cages,    [BLOCK_CAGE_MAP] = take_cages,
  };
  BlockKind kind = reader->block.kind;
  takers[kind](reader);
  reader->has_written_puzzle |= kind > BLOCK_COMMENT && kind != BLOCK_LINK;
  reader->last_record_had_one &=
      kind == BLOCK_RECORD || kind == BLOCK_COMMENT || kind == BLOCK_DAMAGE;
  reader->is_under_solution &= kind == BLOCK_PROSE || kind == BLOCK_COMMENT;
}
