#include "backtrack/general/telling.h"

typedef struct {
  const char *kind;
  unsigned number;
} UnitName;

static UnitName unit_of(const Geometry *geometry, unsigned group) {
  static const char *const kinds[] = {[IN_ROW] = "row", [IN_COLUMN] = "column", [IN_BOX] = "box"};
  unsigned unit = (group - geometry->cells) / geometry->side;
  return (UnitName){kinds[unit / geometry->side], unit % geometry->side + 1};
}

static void tell_single(Watcher *watcher, const Board *board, unsigned group) {
  Candidate single = first_member(board, group);
  watcher_add(watcher, single.cell, single.digit);
  if (group < board->geometry->cells) {
    watcher_tell(watcher, EVENT_DEDUCE, "Deduce {all}: the cell has no other digit left.");
    return;
  }
  UnitName unit = unit_of(board->geometry, group);
  watcher_tell(watcher, EVENT_DEDUCE, "Deduce {all}: %s %u has no other place for {digit}.",
               unit.kind, unit.number);
}

void tell_singles(Watcher *watcher, const Board *board, unsigned settled) {
  for (unsigned i = 0; i < settled; i++)
    if (board->members[board->forced[i]])
      tell_single(watcher, board, board->forced[i]);
}

void tell_removals(Watcher *watcher, const Board *board, unsigned trail_size,
                   const char *sentence) {
  for (unsigned at = trail_size; at < board->trail_size; at++)
    watcher_deny(watcher, board->trail[at].cell, board->trail[at].digit);
  watcher_tell(watcher, EVENT_DEDUCE, "%s", sentence);
}

/* A board fails at a group without members, or when matching blames the cells of a crowded unit. */
void tell_conflict(Watcher *watcher, const Board *board) {
  assert(board->failed);
  if (!board->blamed_count) {
    watcher_tell(watcher, EVENT_CONFLICT, "Conflict: two givens clash.");
    return;
  }
  unsigned group = board->blamed[0];
  Candidate member = member_of(board->geometry, group, 0);
  watcher_add(watcher, member.cell, member.digit);
  if (board->members[group]) {
    watcher_tell(watcher, EVENT_CONFLICT,
                 "Conflict: {cell} and other cells of one row, column or box have too few digits "
                 "between them.");
  } else if (group < board->geometry->cells) {
    watcher_tell(watcher, EVENT_CONFLICT, "Conflict: {cell} has no digit left.");
  } else {
    UnitName unit = unit_of(board->geometry, group);
    watcher_tell(watcher, EVENT_CONFLICT, "Conflict: %s %u has no place left for {digit}.",
                 unit.kind, unit.number);
  }
}
