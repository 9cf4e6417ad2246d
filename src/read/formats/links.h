/* Links to setters' and solvers' sites. Those of f-puzzles, SudokuMaker, SudokuPad and ISS hold a
 * whole puzzle, and are read. The others are refused by name. A link that only has plain cells in
 * it is none of these. */
#pragma once

#include "read/formats/draft.h"

typedef enum {
  LINK_NONE,
  LINK_FPUZZLES,
  LINK_SUDOKUMAKER,
  LINK_SUDOKUPAD,
  LINK_PACKED, /* packed JSON, as those above are, that does not say whose it is */
  LINK_ISS,
  LINK_SCF, /* SudokuPad's third format */
  LINK_SUDOKU_STUDIO,
  LINK_PENPA,
  LINK_SHORT, /* holds no puzzle; beside one that is written out, it only gives credit */
} LinkKind;

/* Offsets in a line. */
typedef struct {
  LinkKind kind;
  size_t start, end;
  size_t payload; /* where the puzzle itself begins */
} Link;

/* The first link in a line, which need not be terminated. Quick if there is none. */
Link find_link(const char *line, size_t size);

/* Fills a zeroed draft with the link's puzzle, or with a problem that names the link. Returns where
 * the link ends. That is beyond link.end if spaces stand for plus signs in its payload. */
size_t read_link(Draft *draft, const char *line, size_t size, Link link);
