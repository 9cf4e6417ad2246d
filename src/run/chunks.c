#include "run/chunks.h"

#include "read/rule_switches.h"

#include <assert.h>
#include <stdlib.h>

void refuse_variants(Chunk *chunk, const Settings *settings, const char *cause) {
  if (!cause && settings->engine == ENGINE_NAIVE)
    cause = "--engine naive takes no variant rules; the other engines do";
  for (size_t i = 0; cause && i < chunk_size(chunk); i++) {
    Entry *entry = chunk_entry(chunk, i);
    if (is_variant(entry))
      chunk_refuse(chunk, entry, cause);
  }
}

void refuse_by(Chunk *chunk, const char *(*refusal)(Puzzle puzzle)) {
  for (size_t i = 0; i < chunk_size(chunk); i++) {
    Entry *entry = chunk_entry(chunk, i);
    const char *cause = entry->problem.size ? NULL : refusal(chunk_puzzle(chunk, entry));
    if (cause)
      chunk_refuse(chunk, entry, cause);
  }
}

void make_blanks(Chunk *chunk, const Settings *settings, Entry blank, uint64_t *made,
                 uint64_t total, size_t wanted) {
  chunk_clear(chunk);
  assert(blank.shape.side && *made <= total);
  for (size_t i = 0; i < wanted && *made < total; i++) {
    blank.index = ++*made;
    Entry *added = chunk_add(chunk, &blank);
    if (added)
      apply_switches(chunk, added, settings->rules);
  }
}

static int by_index(const void *key, const void *entry) {
  uint64_t wanted = *(const uint64_t *)key, index = ((const Entry *)entry)->index;
  return (wanted > index) - (wanted < index);
}

const Entry *answer_for(const Chunk *answers, uint64_t index) {
  size_t count = chunk_size(answers);
  if (!count)
    return NULL;
  const Entry *entries = chunk_entry(answers, 0);
  assert(entries[0].index <= entries[count - 1].index); /* they are in input order */
  uint64_t if_all_have_one = index - entries->index;
  if (if_all_have_one < count && entries[if_all_have_one].index == index)
    return &entries[if_all_have_one];
  return bsearch(&index, entries, count, sizeof *entries, by_index);
}
