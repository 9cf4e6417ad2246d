#include "puzzle/rule_texts.h"

static const char *keep_text(RuleTexts *texts, const char *text) {
  if (!text)
    return NULL;
  for (size_t i = texts->list.size; i--;)
    if (!strcmp(texts->list.items[i], text))
      return texts->list.items[i];
  char *copy = strdup(text);
  if (!copy || !PUSH(texts->list, copy)) {
    free(copy);
    texts->list.failed = true;
    return "";
  }
  texts->bytes += strlen(copy);
  return copy;
}

Rule keep_rule(RuleTexts *texts, const Rule *rule) {
  Rule kept = *rule;
  kept.text = keep_text(texts, rule->text);
  kept.label = keep_text(texts, rule->label);
  return kept;
}

void clear_texts(RuleTexts *texts) {
  for (size_t i = 0; i < texts->list.size; i++)
    free(texts->list.items[i]);
  RELEASE(texts->list);
  texts->bytes = 0;
}
