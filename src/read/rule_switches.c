#include "read/rule_switches.h"

#include "puzzle/rules/rules.h"

const char *const switch_names[] = {"diagonal", "antiknight", "antiking", "nonconsecutive",
                                    "disjoint", "windoku",    NULL};

static const struct {
  unsigned name;
  RuleKind kind;
  int value;
} switched[] = {{0, RULE_DIAGONAL, 1},  {0, RULE_DIAGONAL, -1},      {1, RULE_ANTI_KNIGHT, 0},
                {2, RULE_ANTI_KING, 0}, {3, RULE_NONCONSECUTIVE, 0}, {4, RULE_DISJOINT, 0},
                {5, RULE_WINDOKU, 0}};

static bool has_already(Rules rules, const Rule *rule) {
  for (size_t i = 0; rules.items && i < rules.count; i++)
    if (rules.items[i].kind == rule->kind && rules.items[i].value == rule->value)
      return true;
  return false;
}

/* An entry's rules lie together, so they move to the end to grow. */
static void append_rule(Chunk *chunk, Entry *entry, const Rule *rule) {
  Buffer *rules = &chunk->rules;
  size_t start = entry->first_rule * sizeof *rule, size = entry->rule_count * sizeof *rule;
  if (start + size != rules->size) {
    char *room = buffer_extend(rules, size);
    if (room) {
      memcpy(room, rules->data + start, size);
      entry->first_rule = (uint32_t)((rules->size - size) / sizeof *rule);
    }
  }
  buffer_append(rules, rule, sizeof *rule);
  chunk->out_of_memory |= rules->failed;
  entry->rule_count += !rules->failed;
}

void apply_switches(Chunk *chunk, Entry *entry, unsigned switches) {
  if (switches && entry->shape.side)
    entry->text = (Span){0}; /* which may lack a rule */
  for (size_t i = 0; i < COUNT_OF(switched) && entry->shape.side; i++) {
    Rule rule = {.kind = (uint16_t)switched[i].kind, .value = switched[i].value};
    if (!(switches >> switched[i].name & 1) || has_already(chunk_puzzle(chunk, entry).rules, &rule))
      continue;
    const char *fault =
        entry->rule_count < MAX_RULES ? rule_fault(&rule, entry->shape) : "it has too many rules";
    if (!fault) {
      append_rule(chunk, entry, &rule);
      continue;
    }
    size_t start = chunk->text.size;
    buffer_printf(&chunk->text, "this puzzle cannot take --rules %s: %s",
                  switch_names[switched[i].name], fault);
    entry->problem = chunk_end_span(chunk, start);
    entry->shape = (Shape){0};
    entry->rule_count = 0;
  }
}

Rules switched_rules(Chunk *scratch, Shape shape, unsigned switches) {
  chunk_clear(scratch);
  Entry *entry = chunk_add(scratch, &(Entry){.shape = shape});
  if (!entry)
    return (Rules){0};
  apply_switches(scratch, entry, switches);
  return chunk_puzzle(scratch, entry).rules;
}

bool has_own_rules(Puzzle puzzle, unsigned switches) {
  if (is_classic(puzzle) || is_samurai(puzzle.grid.shape))
    return false;
  if (!is_classic_shape(puzzle.grid.shape))
    return true;
  Chunk scratch = {0};
  size_t named = switched_rules(&scratch, puzzle.grid.shape, switches).count;
  chunk_free(&scratch);
  return puzzle.rules.count > named;
}
