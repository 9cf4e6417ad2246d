#include "read/entries/held.h"

#include "puzzle/iss_items.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/parts.h"
#include "read/entries/remarks.h"
#include "read/entries/unread.h"
#include "read/formats/iss_text.h"
#include "read/text/notes.h"

const Entry *held_puzzle(const Reader *reader) {
  const Entry *entry = reader->holds ? first_entry(&reader->held.puzzle) : NULL;
  return entry && !entry->problem.size ? entry : NULL;
}

static bool holds_iss(const Reader *reader) {
  return reader->holds && reader->held.context.iss.size;
}

static void note_stray_rules(Found *found) {
  Unread *unread = &found->context.unread;
  add_note(&unread->doubts, "rules that stand with several grids, and may be meant for all "
                            "(part puzzles with a line \"---\", or use --rules)");
  unread->line = unread->line ? unread->line : found->line;
}

/* Among several grids, each must have rules of its own, below it. Else whose they are is open. */
static void account_for_rules(Section *section, Found *found, bool has_rules) {
  if (section->is_whole || (section->has_shape && !chunk_size(&found->puzzle))) {
    *section = (Section){0};
    return;
  }
  if (has_rules ? section->has_bare_grid || (section->has_rules && section->has_rules_first)
                : section->has_rules)
    note_stray_rules(found);
  section->has_bare_grid |= !has_rules;
  section->has_rules |= has_rules;
  section->has_shape = section->has_rules_below = false;
}

void release_held(Reader *reader) {
  if (!reader->holds)
    return;
  account_for_rules(&reader->section, &reader->held,
                    holds_iss(reader) || states_parts(&reader->held.context));
  hand_over(reader, &reader->held);
  reader->holds = reader->holds_short_link = false;
}

static void hold_instead(Reader *reader) {
  Found spare = reader->held;
  reader->held = reader->found;
  reader->found = spare;
  reader->holds = true;
  take_remarks(reader, &reader->held);
}

static void join_held(Reader *reader) {
  Found *held = &reader->held, *found = &reader->found;
  Chunk puzzle = held->puzzle, answer = held->answer;
  held->puzzle = found->puzzle;
  held->answer = found->answer;
  found->puzzle = puzzle;
  found->answer = answer;
  push_tokens(&held->cells_without_boxes, tokens_of(&found->cells_without_boxes));
  add_unapplied(&held->context, &found->context);
  take_remarks(reader, held);
}

void hold_found(Reader *reader) {
  Section *section = &reader->section;
  share_remarks(reader);
  if (reader->holds && !chunk_size(&reader->held.puzzle) && !section->is_whole) {
    section->has_rules_first |= holds_iss(reader) && !section->has_rules;
    section->has_rules_below = false;
    join_held(reader);
    return;
  }
  if (section->has_rules_first && section->has_rules_below) /* which may be this grid's */
    note_stray_rules(&reader->held);
  if (!reader->holds_short_link) /* that only said where this puzzle came from */
    release_held(reader);
  reader->holds_short_link = false;
  hold_instead(reader);
}

void hand_over_found(Reader *reader) {
  share_remarks(reader);
  if (reader->holds && !chunk_size(&reader->held.puzzle) && !reader->section.is_whole) {
    Context *context = &reader->found.context;
    add_unapplied(context, &reader->held.context);
    if (holds_iss(reader))
      note_stated_rule(reader, &context->unread, reader->block.start,
                       "the ISS text above this record (put it under its key \"rules\")");
    reader->holds = false;
  }
  reader->holds &= !reader->holds_short_link;
  release_held(reader);
  take_remarks(reader, &reader->found);
  hand_over(reader, &reader->found);
  reader->section.has_bare_grid = true;
}

/* Spaces stand in for the other lines between, so that an index is still an offset. */
static void append_iss(Context *context, Piece line) {
  if (!context->iss.size)
    context->iss_at = line.at;
  size_t gap = line.at - context->iss_at - context->iss.size;
  if (context->iss.size + gap > MAX_ISS_BYTES) /* which read_iss refuses, once it is passed */
    gap = context->iss.size > MAX_ISS_BYTES ? 0 : MAX_ISS_BYTES + 1 - context->iss.size;
  buffer_repeat(&context->iss, " ", gap);
  if (context->iss.size <= MAX_ISS_BYTES)
    buffer_append(&context->iss, line.text, line.size);
}

void hold_iss_line(Reader *reader) {
  Section *section = &reader->section;
  const Block *block = &reader->block;
  Piece line = window_piece(window_of(reader), block->start, block->end);
  Piece text = piece_trim(line);
  reader->value.size = 0;
  buffer_append(&reader->value, text.text, text.size);
  bool has_shape = begins_with_iss_shape(buffer_string(&reader->value));
  bool is_whole = is_whole_iss_puzzle(buffer_string(&reader->value));
  if (!reader->holds || reader->holds_short_link || is_whole || (has_shape && section->has_shape)) {
    share_remarks(reader);
    reader->holds &= !reader->holds_short_link;
    release_held(reader);
    reader->holds_short_link = false;
    if (has_shape)
      *section = (Section){.is_whole = is_whole};
    start_found(reader, block->start, block->start);
    hold_instead(reader);
  }
  section->has_shape |= piece_has(line, ".Shape");
  section->has_rules_below = chunk_size(&reader->held.puzzle);
  reader->held.text.size = 0;
  append_iss(&reader->held.context, line);
}

/* A second map or list of the same kind belongs to the next puzzle. */
void hold_unapplied(Reader *reader) {
  const Context *found = &reader->found.context;
  Context *held = &reader->held.context;
  const Buffer *notes = &found->unread.doubts;
  bool is_second = share_a_part(held, found) ||
                   (notes->size && has_note(&held->unread.doubts, notes->data, notes->size));
  if (reader->holds && !is_second) {
    add_unapplied(held, found);
    reader->held.text.size = 0;
    return;
  }
  share_remarks(reader);
  release_held(reader);
  reader->found.text.size = 0;
  hold_instead(reader);
}

void end_section(Reader *reader) {
  end_remarks(reader);
  release_held(reader);
  reader->section = (Section){0};
}
