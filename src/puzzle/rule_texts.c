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

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
static const Rule *keep_parts(RuleTexts *texts, Rules parts) {
  if (!parts.count)
    return NULL;
  Rule *copies = calloc(parts.count, sizeof *copies);
  if (!copies || !PUSH(texts->parts, copies)) {
    free(copies);
    texts->list.failed = true;
    return NULL;
  }
  texts->bytes += parts.count * sizeof *copies;
  for (size_t i = 0; i < parts.count; i++)
    copies[i] = keep_rule(texts, &parts.items[i]);
  return copies;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
Rule keep_rule(RuleTexts *texts, const Rule *rule) {
  Rule kept = *rule;
  kept.text = keep_text(texts, rule->text);
  kept.label = keep_text(texts, rule->label);
  kept.parts = keep_parts(texts, parts_of(rule));
  kept.part_count = kept.parts ? rule->part_count : 0;
  return kept;
}

void clear_texts(RuleTexts *texts) {
  for (size_t i = 0; i < texts->list.size; i++)
    free(texts->list.items[i]);
  for (size_t i = 0; i < texts->parts.size; i++)
    free(texts->parts.items[i]);
  RELEASE(texts->list);
  RELEASE(texts->parts);
  texts->bytes = 0;
}
