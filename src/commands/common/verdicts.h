/* What commands do with the engines' result, besides printing it: count it, let it raise the exit
 * status, and say in a note what the format cannot show. */
#pragma once

#include "run/page.h"

/* Notes on puzzles by their verdict, on a disagreement, and on a list that --limit cut short. */
extern const NoteKind note_none, note_multiple, note_unknown, note_disagreement, note_cut;

/* Counts the result, raises the exit status, and adds the notes that any format needs. */
void tally_result(Page *page, const Entry *entry, const Result *result);

/* The same for a command that needs exactly one solution. Any other puzzle gives status 1, and a
 * note on where to look next. */
void expect_unique(Page *page, const Entry *entry, const Result *result);

/* For an unknown verdict. */
void note_count_so_far(Page *page, const Entry *entry, const Result *result);

/* If a limit or a failure left the result open, notes which. */
void note_unfinished(Page *page, const Entry *entry, const Result *result);

/* Notes what only a record or a boxed grid can show, such as that an answer is unconfirmed. */
void note_caveats(Page *page, const Entry *entry, const Result *result);

/* If other options would get an unconfirmed answer confirmed, appends `opening` and names them. */
void print_how_to_confirm(Buffer *text, const char *opening, const Settings *settings,
                          const Result *result);

/* Valid until the page's scratch is used again; "" if there is none. */
const char *reason_for(Page *page, const Entry *entry, const Result *result);
