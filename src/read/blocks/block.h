/* A block is a piece of the input that has one meaning, such as the rows of a grid, a JSON record
 * or a line of prose. The cutter is the only code that moves through the input. It looks ahead as
 * far as it needs to find where a block ends, and changes nothing but its own state.
 *
 * Each `cut_...` function of this folder tries one kind of block at a line. It fills the block and
 * returns true, or returns false and leaves the line to the next. Either way it may have loaded
 * more text, so they take offsets, and fetch the line anew. */
#pragma once

#include "read/cells/sizes.h"
#include "read/cells/token.h"
#include "read/chunk.h"
#include "read/records/tree.h"
#include "read/text/window.h"

typedef enum {
  BLOCK_END,     /* of the input */
  BLOCK_DIVIDER, /* a line "---" */
  BLOCK_PROSE,   /* a line of anything else */
  BLOCK_COMMENT,
  BLOCK_GRIDS,    /* the cells of one grid, or of several that share a line */
  BLOCK_DAMAGE,   /* there should have been a grid */
  BLOCK_RECORD,   /* a tree */
  BLOCK_ISS,      /* a line of ISS text */
  BLOCK_LINK,     /* a link to a setter's site */
  BLOCK_CODED,    /* a line in one of the codes of read/formats/one_line.h */
  BLOCK_CAGES,    /* a list of a killer's cages */
  BLOCK_CAGE_MAP, /* a map of them, with their sums */
} BlockKind;

typedef struct {
  uint64_t start, end;
} Extent;

/* A puzzle, its solution, and one more to complain of. */
enum { MOST_GRIDS = 3 };

typedef struct {
  BlockKind kind;
  uint64_t start, end; /* with its line end */
  bool after_gap;      /* an empty line comes before it */
  Layout layout;

  /* What else stands on its line: from `start` to `first`, and from `last` to `end`. */
  uint64_t first, last;

  TokenList grids[MOST_GRIDS];
  size_t grid_count;
  Shape drawn; /* the boxes that a frame shows, or zero */

  Extent cages, sums; /* a killer's list or map, and the sums of a map */

  Damage damage;
  bool spoils_last_grid; /* the damage may as well be in the grid just before */

  Tree tree;
  bool is_item;      /* of a list that is too long to be one block */
  bool is_first_row; /* of a table */
  bool is_all;       /* nothing follows it; known only in a file of answers */
} Block;

/* What a line near the cursor holds. Zeroed, there is no such line. */
typedef struct {
  size_t cells;  /* of a puzzle on one line */
  size_t indent; /* of its first cell */
  char blank;
  bool is_text;
} Neighbour;

typedef struct {
  char delimiter; /* 0 outside a table */
  size_t fields;
  bool has_cell_columns; /* 81 of them, from `first_cell` on */
  size_t first_cell;
  uint64_t first_row;
} Table;

/* All that the cutter remembers, as plain data, so that an attempt can be undone. */
typedef struct {
  uint64_t at;
  bool has_puzzle; /* some block so far held one */
  Neighbour above[2];
  Table table;
  size_t open_lists; /* whose items are blocks of their own */
  uint64_t last_iss; /* where the last line of ISS text begins, if `in_iss` */
  bool in_iss, in_sections, skips_section;
  bool tried_loose; /* since the last divider */

  /* The last grid of rows, for rows that follow it at once. */
  uint64_t grid_end, grid_last_row;
  size_t grid_side;

  /* Up to these offsets, looking ahead has settled the matter, and need not be done again. */
  uint64_t loose_until, no_rows_until, no_cages_until, no_markup_until;
} CutterState;

typedef struct {
  Window window;
  const ReadOptions *options;
  CutterState state;
  TokenList tokens; /* scratch */
  Buffer line;      /* scratch */
  Buffer header;    /* of the table, as it was written */
  Buffer header_glyphs;
  ARRAY(Node) columns; /* a node with a name and a role for each */
} Cutter;

enum { LONGEST_LINE = 64 << 20, LONGEST_PEEK = 1 << 16 };

/* The line at an offset that has been looked at before. */
static inline Line line_at(Cutter *cutter, uint64_t offset) {
  Line line = {piece_of(""), offset, false};
  line.text.at = offset;
  window_line(&cutter->window, offset, LONGEST_LINE, &line);
  return line;
}

/* For looking ahead: a long line comes cut. */
static inline bool peek_line(Cutter *cutter, uint64_t offset, Line *line) {
  return window_line(&cutter->window, offset, LONGEST_PEEK, line);
}

static inline bool is_divider(Piece line) {
  return line.size < 8 && piece_is(piece_trim(line), "---");
}

static inline bool is_comment(Piece line) {
  line = piece_trim(line);
  return is_one_of(piece_at(line, 0), "#%") || piece_begins(line, "//");
}

/* Ends the block as one of this kind. Returns true, for its caller to pass on. */
static inline bool end_block(Block *block, BlockKind kind, uint64_t end) {
  block->kind = *block->damage.problem ? BLOCK_DAMAGE : kind;
  block->end = end;
  block->last = block->last ? block->last : end;
  return true;
}
