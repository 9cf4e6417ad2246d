/* The digits of a line match a pattern.
 *
 * Its automaton has a state for each digit in the pattern, and an arc to each that may come next
 * (Glushkov's construction). It is never made deterministic, so ".*1.{20}" has 23 states and not
 * two million. The final check does without it, and finds the stretches that each part matches. */
#include "puzzle/rules/blueprint.h"
#include "puzzle/rules/pattern.h"

/* A part of the pattern. The states that it can begin and end with lie on two stacks, from these
 * indices up to those of the next part. */
typedef struct {
  int firsts, lasts;
  bool can_be_empty;
} Part;

typedef struct {
  Blueprint *blueprint;
  Part parts[MAX_PATTERN_STEPS + 2];
  Part *top; /* is above the last part, and has the heights of the stacks */
  int firsts[MAX_PATTERN_STEPS], lasts[MAX_PATTERN_STEPS + 1];
  Digits digits[MAX_PATTERN_STEPS + 1]; /* that lead into each state */
} Parts;

static void link_parts(Parts *parts, const Part *from, const Part *to) {
  for (int i = from->lasts; i < from[1].lasts && !parts->blueprint->fault; i++)
    for (int j = to->firsts; j < to[1].firsts; j++)
      add_arc(parts->blueprint, parts->lasts[i], parts->firsts[j], parts->digits[parts->firsts[j]]);
}

/* A digit that nothing matches gets no state. */
static void push_part(Parts *parts, PatternStep step) {
  Part next = *parts->top;
  int state = step.digits ? add_state(parts->blueprint, false) : 0;
  if (state > 0) {
    parts->firsts[next.firsts++] = parts->lasts[next.lasts++] = state;
    parts->digits[state] = step.digits;
  }
  parts->top->can_be_empty = step.kind == STEP_EMPTY;
  *++parts->top = next;
}

static void join_parts(Parts *parts, StepKind kind) {
  Part *a = parts->top - 2, *b = parts->top - 1, next = *parts->top;
  if (kind == STEP_THEN)
    link_parts(parts, a, b);
  if (kind == STEP_THEN && !a->can_be_empty)
    next.firsts = b->firsts;
  if (kind == STEP_THEN && !b->can_be_empty) {
    size_t count = (size_t)(next.lasts - b->lasts);
    memmove(&parts->lasts[a->lasts], &parts->lasts[b->lasts], count * sizeof(int));
    next.lasts -= b->lasts - a->lasts;
  }
  a->can_be_empty =
      kind == STEP_THEN ? a->can_be_empty && b->can_be_empty : a->can_be_empty || b->can_be_empty;
  *--parts->top = next;
}

/* The start is a part of its own, which stands before the pattern. */
static void draw_up_steps(Parts *parts, const Pattern *pattern, Blueprint *blueprint) {
  parts->blueprint = blueprint;
  parts->lasts[0] = add_state(blueprint, false);
  parts->top = &parts->parts[1];
  *parts->top = (Part){.lasts = 1};
  for (const PatternStep *step = pattern->items; step < pattern->items + pattern->size; step++)
    if (step->kind == STEP_DIGIT || step->kind == STEP_EMPTY)
      push_part(parts, *step);
    else if (step->kind == STEP_AGAIN)
      link_parts(parts, parts->top - 1, parts->top - 1);
    else
      join_parts(parts, step->kind);
  join_parts(parts, STEP_THEN);
  for (int i = 0; i < parts->top->lasts && !blueprint->fault; i++)
    blueprint->accepting.items[parts->lasts[i]] = true;
}

void draw_up_regex(const Instance *it, Blueprint *blueprint) {
  Pattern pattern = {0};
  Parts *parts = calloc(1, sizeof *parts);
  blueprint->fault = parts ? parse_pattern(&pattern, it->rule->text, it->shape)
                           : "there is no memory for its pattern";
  if (parts && !blueprint->fault)
    draw_up_steps(parts, &pattern, blueprint);
  blueprint->source_size = pattern.size;
  free(parts);
  RELEASE(pattern);
}

static void reduce_regex(const Instance *it, Primitives *out) {
  require_drawn(it, out, it->cells, draw_up_regex);
}

/* A set of the places between a line's cells. A part of the pattern has one for each place: where
 * it can end, if it begins there. */
typedef struct {
  uint64_t words[MAX_RULE_CELLS / 64 + 1];
} Ends;

static bool has_end(const Ends *ends, int place) {
  return ends->words[place / 64] >> place % 64 & 1;
}

static void add_ends(Ends *ends, const Ends *more) {
  for (size_t i = 0; i < COUNT_OF(ends->words); i++)
    ends->words[i] |= more->words[i];
}

static void match_digit(const Instance *it, const int *line, PatternStep step, Ends *part) {
  for (int place = 0; place <= it->size; place++) {
    int end = step.kind == STEP_EMPTY ? place : place + 1;
    part[place] = (Ends){{0}};
    if (end == place || (end <= it->size && step.digits >> (line[place] - it->lowest) & 1))
      part[place].words[end / 64] = (uint64_t)1 << end % 64;
  }
}

/* For STEP_AGAIN the two parts are the same. Going backwards, its later places are done. */
static void match_both(int size, StepKind kind, Ends *first, const Ends *second) {
  for (int place = size; place >= 0; place--) {
    Ends ends = kind == STEP_THEN ? (Ends){{0}} : second[place];
    if (kind == STEP_OR)
      add_ends(&ends, &first[place]);
    for (int middle = place; kind != STEP_OR && middle <= size; middle++)
      if (has_end(&first[place], middle))
        add_ends(&ends, &second[middle]);
    first[place] = ends;
  }
}

static bool regex_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  Pattern pattern = {0};
  ARRAY(Ends) stack = {0};
  size_t places = (size_t)it->size + 1;
  bool works = !parse_pattern(&pattern, it->rule->text, it->shape);
  for (size_t i = 0; works && i < pattern.size; i++) {
    PatternStep step = pattern.items[i];
    if (step.kind == STEP_DIGIT || step.kind == STEP_EMPTY) {
      Ends *part = EXTEND(stack, places);
      works = part;
      if (part)
        match_digit(it, line, step, part);
    } else {
      assert(stack.items);
      const Ends *second = &stack.items[stack.size - places];
      stack.size -= step.kind == STEP_AGAIN ? 0 : places;
      match_both(it->size, step.kind, &stack.items[stack.size - places], second);
    }
  }
  bool matches = works && stack.items && has_end(stack.items, it->size);
  RELEASE(stack);
  RELEASE(pattern);
  return matches;
}

const RuleType regex_rule = {"pattern line", 1, ANY, reduce_regex, regex_holds};
