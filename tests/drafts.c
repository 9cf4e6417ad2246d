#include "drafts.h"

#include "puzzle/rules/rules.h"
#include "support.h"

static void print_draft(Buffer *text, Draft *draft) {
  if (draft->problem.size) {
    buffer_printf(text, "error at %zu: %s", draft->problem_offset, buffer_string(&draft->problem));
    return;
  }
  if (draft->has_unknown_rule)
    buffer_printf(text, "unknown at %zu: %s", draft->problem_offset, buffer_string(&draft->unread));
  else if (draft->unread.size)
    buffer_printf(text, "unread: %s", buffer_string(&draft->unread));
  if (draft->warning.size)
    buffer_printf(text, "warning: %s", buffer_string(&draft->warning));
  if (draft->contradicts_solution)
    buffer_print(text, "contradicted");
  for (size_t i = 0; i < draft->rules.size; i++) {
    const Rule *rule = &draft->rules.items[i];
    buffer_printf(text, "<%s=%d", rule_name(rule->kind), rule->value);
    for (int j = 0; j < rule->size; j++)
      buffer_printf(text, " %d", rule->cells[j]);
    buffer_put(text, '>');
  }
}

const char *sum_up(Draft *draft) {
  static char summary[4096];
  Buffer text = {0};
  assert_false(draft_lacks_memory(draft));
  print_draft(&text, draft);
  snprintf(summary, sizeof summary, "%s", buffer_string(&text));
  buffer_free(&text);
  draft_free(draft);
  return summary;
}

void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("\"%s\" lacks \"%s\"", text, part);
}

json_t *json_of(const char *format, va_list arguments) {
  Buffer text = {0};
  buffer_vprintf(&text, format, arguments);
  for (size_t i = 0; i < text.size; i++)
    if (text.data[i] == '\'')
      text.data[i] = '"';
  json_t *object = json_loadb(text.data, text.size, 0, NULL);
  assert_non_null(object);
  buffer_free(&text);
  return object;
}
