/* What the reader and its layouts remember from one step to the next. */
#pragma once

#include "read/chunk.h"
#include "read/tokens/row.h"

typedef struct Reader Reader;

#define NO_COLUMN SIZE_MAX

typedef struct {
  Buffer candidate; /* the last line, if it was text */
  Buffer header;    /* with its line end */
  bool active;
  bool has_rule_column;
  char delimiter;
  size_t fields; /* of the first row */
  size_t column;
  size_t answer_column; /* or NO_COLUMN */
  size_t span;          /* the columns that the puzzle takes: 1, or one for each cell */
} Table;

enum { MAX_NESTING = 64 };

/* A place with its byte offset. */
typedef struct {
  Place place;
  uint64_t byte;
} Spot;

typedef struct {
  Buffer tokens;
  size_t depth, row_count;
  size_t rows_depth;       /* of the list that holds the rows */
  bool outermost_was_grid; /* and so no list of grids */
  bool by_column;          /* as R fills a matrix */
  Spot opened[MAX_NESTING + 1];
  Row rows[MAX_SIDE + 2];
} Nest;

typedef struct {
  bool active;
  Spot spot;                    /* the next glyph */
  uint64_t line_end;            /* of its line */
  uint64_t entries_before_item; /* of a list of answers */
  uint64_t entries_before;      /* it began */
  size_t answer_depth;          /* of the list that holds the answers */
  Mark second_line;
  size_t retreats;   /* from brackets that were never closed */
  bool in_code;      /* something stands before it on its line */
  bool names_puzzle; /* that line has a word such as "grid" */
  char outer_bracket, last_sign;
  Buffer word; /* the last word or string, which other layouts go on to read */
  Nest nest;
} Literal;

typedef enum { HEADING_TITLE, HEADING_PROSE, HEADING_SOLUTION } HeadingKind;

typedef struct {
  HeadingKind heading;    /* of the last text */
  uint64_t entries;       /* that came before that text */
  uint64_t solutions;     /* read as puzzles, for want of a puzzle before them */
  char blank;             /* of the last puzzle, with ';' for empty fields */
  bool was_full;          /* the last plain line had no blank */
  Mark last_start;        /* of the last entry */
  uint16_t handed_on[81]; /* the last 9x9 of the chunk before, or zeros */
} Context;

struct Reader {
  ReadOptions options;
  Lines lines;
  Chunk *chunk;
  uint64_t *index;
  uint64_t entries, errors;              /* from this input so far */
  uint64_t divided_entries;              /* those that no later ISS text belongs to */
  uint64_t links;                        /* among those entries */
  Buffer glyphs, spare, tokens, problem; /* scratch, which any layout may overwrite */
  bool in_answer;                        /* between begin_answer and end_answer */
  bool in_sections, skipping_section;
  bool surveyed, one_a_line; /* of a file of answers */
  bool one_an_item;          /* it is a list, with an answer in each item */
  bool under_chosen_name;    /* its only column has the name that the user gave */
  Context context;
  Table table;
  Literal literal;
};
