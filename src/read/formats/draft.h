/* A puzzle while it is being read, with everything that its reader has to say about it.
 *
 * The readers in this folder are functions from text or JSON to a Draft. They know nothing of files
 * or lines. A zeroed Draft is ready for any of them. Afterwards the caller looks at, in this order:
 * draft_lacks_memory, `problem`, `has_unknown_rule`, and `unread`. */
#pragma once

#include "base/array.h"
#include "puzzle/puzzle.h"
#include "puzzle/rule_texts.h"

typedef struct {
  Shape shape; /* zero until a reader has found it */
  union {      /* the Digits that each cell may hold; draft_grid picks the right member */
    uint16_t cells[MAX_VARIANT_CELLS];
    Digits wide_cells[MAX_CELLS]; /* above 16x16, which only a classic Solo id can be */
  };
  ARRAY(Rule) rules; /* each has passed rule_fault */
  RuleTexts rule_texts;
  size_t weight;        /* of the rules that add_rule added; see rule_weight */
  size_t automata_size; /* the same, for measure_automaton */
  size_t part_count;    /* of its groups, at any depth; they count as rules too */

  /* As the file has them, so not safe to show. */
  Buffer title, author, rules_text;

  /* These three are safe to show. Several notes are joined by "; ". */
  Buffer problem; /* an error, which leaves the rest of the draft without meaning */
  Buffer unread;  /* names what may be a rule and was not applied: `the item ".Lockout"` */
  Buffer warning; /* no doubt about a rule, but worth saying: a cell that is in two cages */

  /* Where the problem is in the text that the reader was given, or else the first unknown rule. */
  size_t problem_offset;
  bool has_unknown_rule;     /* `unread` names a stated rule that is misspelt, or that we lack */
  bool contradicts_solution; /* the file stores a full solution, which breaks the puzzle as read */
  bool out_of_memory;        /* in a reader's own scratch space; see draft_lacks_memory */
} Draft;

void draft_free(Draft *draft);

bool draft_lacks_memory(const Draft *draft);

static inline Grid draft_grid(Draft *draft) { return (Grid){draft->shape, draft->cells}; }

static inline Rules draft_rules(const Draft *draft) {
  return (Rules){draft->rules.items, draft->rules.size};
}

static inline Puzzle draft_puzzle(Draft *draft) {
  return (Puzzle){draft_grid(draft), draft_rules(draft)};
}

/* Sets the shape, and makes every cell a blank. */
void start_draft(Draft *draft, Shape shape);

/* The usual boxes of a side from 4 to 49. A prime side gets "boxes" one cell high, and its puzzle
 * needs RULE_NO_BOXES. */
Shape usual_shape(unsigned side);

/* Adds a rule, with copies of its texts. If it makes no sense, or is beyond the limits, that is the
 * problem, at `offset`. */
bool add_rule(Draft *draft, size_t offset, const Rule *rule);

/* Makes the rules from `first` on the parts of one RULE_OR or RULE_AND. Like add_rule. */
bool group_rules(Draft *draft, size_t offset, size_t first, RuleKind kind);

/* Turns a jigsaw whose regions are boxes, such as the upright ones of a 6x6, into a grid with those
 * boxes. Leaves the draft alone if that would change the meaning of another rule. */
void turn_regions_into_boxes(Draft *draft);

/* The arguments of these may be text from the input, since control characters are escaped. A note
 * that is there already is not added again. note_problem returns false, for its caller to pass on.
 */
PRINTF_LIKE(3, 4) bool note_problem(Draft *draft, size_t offset, const char *format, ...);
PRINTF_LIKE(2, 3) void note_unread(Draft *draft, const char *format, ...);
PRINTF_LIKE(3, 4) void note_unknown_rule(Draft *draft, size_t offset, const char *format, ...);
PRINTF_LIKE(2, 3) void note_warning(Draft *draft, const char *format, ...);
