/* A variant rule, as its setter names it. docs/variants.md says what each means.
 *
 * Here a digit is what it is worth, from lowest_value up, since rules do arithmetic on it. */
#pragma once

#include "base/buffer.h"

enum {
  MAX_VARIANT_SIDE = 16,    /* of digits, and but for a samurai of rows and columns */
  MAX_VARIANT_CELLS = 1024, /* in a puzzle, the extra ones too */
  MAX_RULE_CELLS = MAX_VARIANT_SIDE * MAX_VARIANT_SIDE /* in one rule */
};

typedef enum {
  /* Without cells. */
  RULE_EXTRA_CELLS, /* only names them: see extra_cells.h */
  RULE_NO_BOXES,
  RULE_DIAGONAL, /* value: 1 rises to the right, -1 falls */
  RULE_ANTI_KNIGHT,
  RULE_ANTI_KING,
  RULE_DISJOINT,
  RULE_WINDOKU,
  RULE_NONCONSECUTIVE,
  RULE_NO_DIFFERENCE, /* neighbours without a dot of either colour do not differ by `value` */
  RULE_NO_RATIO,      /* nor is one `value` times the other */
  RULE_NO_XV,         /* neighbours without an X or a V add up to neither */
  RULE_GLOBAL_ENTROPY,
  RULE_GLOBAL_MOD,
  RULE_FLATMATES,
  RULE_ANTI_TAXICAB,

  /* On a set of cells. */
  RULE_JIGSAW, /* one region, as large as a box; the boxes stay unless RULE_NO_BOXES is there too */
  RULE_DIFFERENT,
  RULE_CAGE,      /* value: the sum, or 0 for none */
  RULE_SUM,       /* value: the sum; numbers: a coefficient for each cell */
  RULE_DIGITS,    /* value: a bit for each allowed digit, as in Digits; odd and even cells */
  RULE_QUADRUPLE, /* value: how many digits are listed, 4 at most; numbers: those */
  RULE_MINIMUM,
  RULE_MAXIMUM,
  RULE_CLONE, /* the second half of the cells equals the first */
  RULE_ROW_INDEXER,
  RULE_COLUMN_INDEXER,
  RULE_RELLIK, /* value: the sum that no digits of the cage have */
  RULE_EQUALITY,
  RULE_CONTAINS,         /* value: the Digits that it names; numbers[digit from 0]: how often */
  RULE_CONTAINS_EXACTLY, /* the same */
  RULE_LOOK_AND_SAY,     /* the same, with values and numbers from 0 to 9 */
  RULE_COUNTING_CIRCLES,
  RULE_COUNT_DISTINCT, /* the first cell counts */
  RULE_SAME_VALUES,    /* value: into how many sets the cells are cut */
  RULE_EQUAL_SUM,      /* numbers: see gaps_before */

  /* On two cells. */
  RULE_DIFFERENCE, /* a white dot; value: 1, or what is written in it */
  RULE_RATIO,      /* a black dot; value: 2, or what is written in it */
  RULE_XV,         /* value: 10 or 5 */
  RULE_GREATER,    /* the first is */

  /* On a line, in its order. */
  RULE_THERMO,
  RULE_SLOW_THERMO,
  RULE_RENBAN,
  RULE_WHISPER, /* value: the least difference */
  RULE_PALINDROME,
  RULE_BETWEEN,
  RULE_ENTROPIC,
  RULE_MODULAR, /* value: the modulus */
  RULE_PAIRS,   /* numbers[16 * a + b], both from 0: b may follow a; value 1: also further on */
  RULE_ARROW,   /* value: how many cells, 1 to 3, are the circle or pill; highest place first */
  RULE_DOUBLE_ARROW,
  RULE_ZIPPER,
  RULE_REGION_SUM,
  RULE_LOCKOUT,  /* value: the least difference of its ends */
  RULE_SUM_LINE, /* value: the sum; numbers[0]: it is a loop */
  RULE_LUNCHBOX, /* value: the sum */
  RULE_VALUE_INDEXING,
  RULE_REGEX, /* text: the pattern */
  RULE_NFA,   /* text: see packed_nfa.h; numbers: see gaps_before */

  /* Outside clues. The cells run from the clue across the grid, and `value` is the clue. */
  RULE_LITTLE_KILLER,
  RULE_SANDWICH,
  RULE_X_SUM, /* from here on, each end of a line can have a clue */
  RULE_SKYSCRAPER,
  RULE_HIDDEN_SKYSCRAPER,
  RULE_NUMBERED_ROOM,

  /* Made of other rules, their `parts`. Their cells only say where those lie. */
  RULE_OR,  /* at least one part holds */
  RULE_AND, /* all do */

  RULE_KINDS
} RuleKind;

/* Values for RULE_DIGITS, once they are cut down to the grid's digits. */
enum { ODD_DIGITS = 0x5555, EVEN_DIGITS = 0xaaaa };

/* Zeroed where unused, so that it can be compared (see same_rule). */
typedef struct Rule {
  uint16_t kind, size;
  int32_t value;
  uint16_t cells[MAX_RULE_CELLS];
  int8_t numbers[MAX_RULE_CELLS];
  /* These two may be NULL. They belong to whoever owns the rule (see rule_texts.h). */
  const char *text;         /* a pattern, or a packed automaton */
  const char *label;        /* its setter's own name for it, which is not safe to show */
  const struct Rule *parts; /* belong to the same owner */
  size_t part_count;
} Rule;

/* Gaps part the cells of some rules into segments, which may be empty. The place can be the rule's
 * size, for the gaps at its end. */
static inline int gaps_before(const Rule *rule, int place) {
  bool has_segments = rule->kind == RULE_EQUAL_SUM || rule->kind == RULE_NFA;
  return has_segments && place < MAX_RULE_CELLS ? (uint8_t)rule->numbers[place] : 0;
}

/* Is the cell among the first `count` of a rule's cells? */
static inline bool is_among_first(const Rule *rule, int count, int cell) {
  for (int i = 0; i < count; i++)
    if (rule->cells[i] == cell)
      return true;
  return false;
}

static inline bool rule_has_cell(const Rule *rule, int cell) {
  return is_among_first(rule, rule->size, cell);
}

/* A view of rules that somebody else owns. */
typedef struct {
  const Rule *items;
  size_t count;
} Rules;

static inline bool same_rule_text(const char *a, const char *b) {
  return a == b || (a && b && !strcmp(a, b));
}

static inline bool is_group(const Rule *rule) {
  return rule->kind == RULE_OR || rule->kind == RULE_AND;
}

static inline Rules parts_of(const Rule *rule) { return (Rules){rule->parts, rule->part_count}; }

static inline bool same_rules(Rules a, Rules b);

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
static inline bool same_rule(const Rule *a, const Rule *b) {
  return !memcmp(a, b, offsetof(Rule, numbers) + sizeof a->numbers) &&
         same_rule_text(a->text, b->text) && same_rule_text(a->label, b->label) &&
         same_rules(parts_of(a), parts_of(b));
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
static inline bool same_rules(Rules a, Rules b) {
  bool same = a.count == b.count;
  for (size_t i = 0; same && i < a.count; i++)
    same = same_rule(&a.items[i], &b.items[i]);
  return same;
}

static inline bool contains_rule(Rules rules, const Rule *rule) {
  for (size_t i = 0; i < rules.count; i++)
    if (same_rule(&rules.items[i], rule))
      return true;
  return false;
}

static inline bool has_rule(Rules rules, RuleKind kind) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == kind)
      return true;
  return false;
}
