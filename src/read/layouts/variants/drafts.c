#include "read/layouts/variants/drafts.h"

#include "read/formats/links.h"
#include "read/formats/one_line.h"
#include "read/formats/solo.h"

static Entry *add_draft(Reader *reader, Origin origin, Draft *draft) {
  Chunk *chunk = reader->chunk;
  if (draft->unread.size)
    note_warning(draft, "not read: %s", buffer_string(&draft->unread));
  if (draft->contradicts_solution)
    note_warning(draft, "its \"solution\" breaks the rules as read");
  add_variant(reader, origin, draft_puzzle(draft));
  if (chunk->out_of_memory)
    return NULL;
  Entry *entry = chunk_entry(chunk, chunk_size(chunk) - 1);
  entry->symbols = usual_symbols(draft->shape);
  if (draft->title.size)
    entry->title = chunk_keep(chunk, draft->title.data, draft->title.size);
  if (draft->warning.size)
    entry->warning = chunk_keep(chunk, draft->warning.data, draft->warning.size);
  return entry;
}

Entry *accept_draft(Reader *reader, Origin origin, Place place, Draft *draft) {
  Entry *entry = NULL;
  if (draft->problem.size)
    reject(reader, origin, place, "%s", buffer_string(&draft->problem));
  else if (draft->has_unknown_rule)
    reject(reader, origin, place, "satdoku does not know %s", buffer_string(&draft->unread));
  else if (!draft_lacks_memory(draft))
    entry = add_draft(reader, origin, draft);
  reader->chunk->out_of_memory |= draft_lacks_memory(draft);
  draft_free(draft);
  return entry;
}

static Entry *accept_in_line(Reader *reader, Origin origin, Piece line, Draft *draft) {
  return accept_draft(reader, origin, piece_slice(line, draft->problem_offset, 0).place, draft);
}

/* A Solo id may be a field of a table, so it waits until tables have had their turn. */
bool accept_one_line_variant(Reader *reader, Origin origin, Piece line) {
  Draft draft = {0};
  if (!strstr(line.text, ":k:") && read_solo_id(&draft, (Slice){line.text, line.size, 0})) {
    draft_free(&draft);
    return false;
  }
  if (!read_one_line_variant(&draft, line.text, line.size))
    return false;
  accept_in_line(reader, origin, line, &draft);
  return true;
}

bool accept_solo_id(Reader *reader, Origin origin, Piece line) {
  Draft draft = {0};
  if (!read_solo_id(&draft, (Slice){line.text, line.size, 0}))
    return false;
  bool has_numbers = !draft.rules.size && draft.shape.side > 9;
  Entry *entry = accept_in_line(reader, origin, line, &draft);
  if (entry && has_numbers)
    entry->symbols = (Symbols){.first_number = 1};
  return true;
}

/* Beside puzzles that are written out, a short link says where they came from. It only looks. */
static bool is_credit(Reader *reader, Piece text) {
  if (piece_count(text, "0123456789.") >= MIN_SIDE * MIN_SIDE) /* on the same line */
    return true;
  if (reader->entries)
    return reader->entries > reader->links;
  Mark after = reader->lines.cursor;
  Piece next = {0};
  for (Line line; !next.size && lines_next(&reader->lines, &line);)
    next = piece_trim(piece_of_line(&reader->spare, line));
  reader->lines.cursor = after;
  return next.size && !find_link(next.text, next.size).kind;
}

bool accept_links(Reader *reader, Origin origin, Piece line) {
  Link link = find_link(line.text, line.size);
  if (!link.kind || (link.kind == LINK_SHORT && is_credit(reader, line)))
    return false;
  while (link.kind && !reader->chunk->out_of_memory) {
    Draft draft = {0};
    size_t end = read_link(&draft, line.text, line.size, link);
    accept_in_line(reader, origin, line, &draft);
    reader->links++;
    line = piece_slice(line, end, line.size - end);
    link = find_link(line.text, line.size);
  }
  return true;
}
