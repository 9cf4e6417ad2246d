/* Some rules have no drawing, so a setter who states one only in prose leaves no other trace. */
#include "read/layouts/variants/fpuzzles_board.h"
#include "read/rule_switches.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
  const char *name; /* among --rules */
  RuleKind kind, dotted_kind;
  const char *phrases[3];
} UnseenRule;

static const UnseenRule unseen_rules[] = {
    {"antiknight", RULE_ANTI_KNIGHT, RULE_ANTI_KNIGHT, {"antiknight", "knight"}},
    {"antiking", RULE_ANTI_KING, RULE_ANTI_KING, {"antiking", "king"}},
    {"disjoint", RULE_DISJOINT, RULE_DISJOINT, {"disjoint"}},
    {"nonconsecutive",
     RULE_NONCONSECUTIVE,
     RULE_NO_DIFFERENCE,
     {"nonconsecutive", "non-consecutive"}},
};

/* At the start of a word, so that "king's" counts and "looking" does not. */
static bool has_phrase(const char *prose, const char *phrase) {
  size_t size = strlen(phrase);
  for (const char *at = prose; *at; at++)
    if ((at == prose || !isalpha((uint8_t)at[-1])) && !strncasecmp(at, phrase, size))
      return true;
  return false;
}

static bool speaks_of(const char *prose, const UnseenRule *rule) {
  for (const char *const *phrase = rule->phrases; *phrase; phrase++)
    if (has_phrase(prose, *phrase))
      return true;
  return false;
}

static bool is_applied(Rules rules, unsigned switches, const UnseenRule *rule) {
  for (unsigned i = 0; switch_names[i]; i++)
    if (switches >> i & 1 && !strcmp(switch_names[i], rule->name))
      return true;
  return has_rule(rules, rule->kind) || has_rule(rules, rule->dotted_kind);
}

void warn_of_prose(Board *board, const char *prose, unsigned switches) {
  for (size_t i = 0; prose && i < COUNT_OF(unseen_rules); i++) {
    const UnseenRule *rule = &unseen_rules[i];
    if (speaks_of(prose, rule) && !is_applied(board_puzzle(board).rules, switches, rule))
      board_warn(board, "its \"ruleset\" may ask for --rules %s, which was not applied",
                 rule->name);
  }
}
