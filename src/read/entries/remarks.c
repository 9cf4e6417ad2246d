#include "read/entries/remarks.h"

#include "read/entries/unread.h"

static bool is_at_head(const Reader *reader) { return !reader->entries && !reader->holds; }

/* A puzzle's own text would read back without a doubt that stands elsewhere. */
static void give(Found *found, const Unread *unread) {
  if (!has_unread(unread))
    return;
  add_unread(&found->context.unread, unread);
  found->text.size = 0;
}

static void close_paragraph(Remarks *remarks) {
  clear_unread(&remarks->paragraph);
  remarks->in_paragraph = false;
}

static void end_paragraph_at_gap(Reader *reader) {
  Remarks *remarks = &reader->remarks;
  if (reader->holds)
    give(&reader->held, &remarks->paragraph);
  if (!remarks->touches_held)
    add_unread(is_at_head(reader) ? &remarks->head : &remarks->title, &remarks->paragraph);
  close_paragraph(remarks);
}

Unread *begin_remark(Reader *reader) {
  Remarks *remarks = &reader->remarks;
  if (remarks->in_paragraph &&
      (reader->block.after_gap || (is_at_head(reader) && !remarks->paragraph.line)))
    end_paragraph_at_gap(reader);
  if (remarks->in_paragraph)
    return &remarks->paragraph;
  if (remarks->title_is_used)
    clear_unread(&remarks->title);
  remarks->title_is_used = false;
  remarks->in_paragraph = true;
  remarks->touches_held = reader->holds && !reader->block.after_gap;
  return &remarks->paragraph;
}

/* Text that touches two puzzles is a title if the one above had a title too. A stated rule is never
 * left to such a guess. */
void share_remarks(Reader *reader) {
  Remarks *remarks = &reader->remarks;
  if (remarks->in_paragraph && reader->block.after_gap)
    end_paragraph_at_gap(reader);
  bool has_title = remarks->in_paragraph;
  if (has_title && remarks->touches_held && (!remarks->held_has_title || remarks->paragraph.line))
    give(&reader->held, &remarks->paragraph);
  if (has_title)
    add_unread(&remarks->title, &remarks->paragraph);
  close_paragraph(remarks);
  remarks->held_has_title = has_title;
  remarks->title_is_used = true;
  remarks->in_rules_text = false;
}

void take_remarks(Reader *reader, Found *found) {
  give(found, &reader->remarks.head);
  give(found, &reader->remarks.title);
}

void end_remarks(Reader *reader) {
  Remarks *remarks = &reader->remarks;
  if (remarks->in_paragraph) {
    remarks->touches_held = reader->holds;
    end_paragraph_at_gap(reader);
  }
  if (reader->holds || remarks->title_is_used)
    clear_unread(&remarks->title);
}
