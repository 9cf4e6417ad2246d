#include "report/namesakes.h"

#include "base/process/process.h"

/* What --solver, --library or --program says of an engine, among the words of a run's options. */
static const char *find_definition(const Buffer *words, const char *engine) {
  size_t size = strcspn(engine, ":");
  const char *option = "";
  for (size_t at = 0; !words->failed && at < words->size; at += strlen(option) + 1) {
    const char *word = words->data + at;
    bool defines =
        !strcmp(option, "--solver") || !strcmp(option, "--library") || !strcmp(option, "--program");
    if (defines && !strncmp(word, engine, size) && word[size] == '=')
      return word + size + 1;
    option = word;
  }
  return "";
}

/* Sets each row's `definition`, and marks the entrants that have more than one. */
static void read_definitions(BenchRun *run, bool *ambiguous) {
  Text latest[MAX_CONTESTANTS] = {0};
  Buffer words = {0};
  for (size_t i = 0; i < row_count(run); i++) {
    Row *row = row_at(run, i);
    if (!i || row->options != row_at(run, i - 1)->options) {
      buffer_clear(&words);
      split_command(text_of(run, row->options), &words);
    }
    Text *before = &latest[row->entrant];
    row->definition =
        bench_run_text(run, find_definition(&words, text_of(run, row->engine)), *before);
    ambiguous[row->entrant] |= *before && *before != row->definition;
    *before = row->definition;
  }
  run->rows.failed |= words.failed;
  buffer_free(&words);
}

void rename_namesakes(BenchRun *run) {
  bool ambiguous[MAX_CONTESTANTS] = {0};
  Text latest[MAX_CONTESTANTS] = {0};
  Buffer name = {0};
  read_definitions(run, ambiguous);
  for (size_t i = 0; i < row_count(run); i++) {
    Row *row = row_at(run, i);
    if (!ambiguous[row->entrant])
      continue;
    const char *engine = text_of(run, row->engine);
    int size = (int)strcspn(engine, ":");
    buffer_clear(&name);
    buffer_printf(&name, "%.*s (%s)%s", size, engine, text_of(run, row->definition), engine + size);
    row->engine = latest[row->entrant] =
        bench_run_text(run, buffer_string(&name), latest[row->entrant]);
  }
  run->rows.failed |= name.failed;
  buffer_free(&name);
}
