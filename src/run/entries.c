#include "run/entries.h"

#include "read/rule_switches.h"

void refuse_variants(Chunk *chunk, const Settings *settings, const char *cause) {
  if (!cause && settings->engine == ENGINE_NAIVE)
    cause = "--engine naive takes no variant rules; the other engines do";
  for (size_t i = 0; cause && i < chunk_size(chunk); i++) {
    Entry *entry = chunk_entry(chunk, i);
    if (entry->rule_count)
      *entry = (Entry){.index = entry->index,
                       .line = entry->line,
                       .layout = entry->layout,
                       .text = entry->text,
                       .problem = chunk_keep(chunk, cause, strlen(cause))};
  }
}

void make_blanks(Chunk *chunk, const Settings *settings, Entry blank, uint64_t *made,
                 uint64_t total, size_t wanted) {
  chunk_clear(chunk);
  for (size_t i = 0; i < wanted && *made < total; i++) {
    blank.index = ++*made;
    Entry *added = chunk_add(chunk, &blank);
    if (added)
      apply_switches(chunk, added, settings->rules);
  }
}
