#include "read/layouts/survey.h"

#include "read/layouts/common/trial.h"
#include "read/layouts/data/literal.h"
#include "read/layouts/step.h"

enum { MAX_SURVEY_BYTES = 1 << 20 };

/* A record that was cut short takes in the lines after it, so the survey goes back for them. */
static bool skip_broken_record(Reader *reader, Mark start) {
  Line line;
  if (lines_available(&reader->lines, start.offset) < 2 ||
      memcmp(lines_at(&reader->lines, start.offset), "{\"", 2) != 0)
    return false;
  reader->lines.cursor = start;
  reader->literal.active = false;
  return lines_next(&reader->lines, &line);
}

static bool are_answers_one_a_line(Reader *reader) {
  Trial trial = begin_trial(reader);
  bool one_a_line = true, found = false;
  Mark start = trial.cursor;
  while (one_a_line && !found && reader->lines.cursor.offset < MAX_SURVEY_BYTES) {
    uint64_t before = reader->entries;
    if (!reader->literal.active)
      start = reader->lines.cursor;
    if (!read_step(reader, 1) || reader->chunk->out_of_memory)
      break;
    const Entry *entry = reader->entries > before ? last_entry(reader->chunk) : NULL;
    if (!entry || (entry->problem.size && skip_broken_record(reader, start)))
      continue;
    found = !entry->problem.size;
    one_a_line = !reader->table.active && !reader->in_sections &&
                 !spans_rows(reader, start.number) &&
                 !(found && (reader->literal.active || entry->layout != LAYOUT_LINE));
  }
  end_trial(reader, &trial, false);
  return one_a_line;
}

static bool survey_on(Reader *reader) {
  return (reader->literal.active || reader->lines.cursor.offset < MAX_SURVEY_BYTES) &&
         read_step(reader, 1) && !reader->chunk->out_of_memory;
}

/* A list with one grid, such as ["id7", "1234341221434321"], is a record if others follow it. */
static bool are_answers_one_an_item(Reader *reader) {
  Trial trial = begin_trial(reader);
  const Literal *literal = &reader->literal;
  bool more = true;
  while (more && !literal->active && !reader->entries)
    more = survey_on(reader);
  bool is_list = literal->active && literal_is_list(reader);
  while (is_list && more && literal->active && reader->entries < 2)
    more = survey_on(reader);
  is_list = is_list && !literal->nest.outermost_was_grid;
  uint64_t within = reader->entries;
  while (is_list && more && within < 2) {
    more = survey_on(reader);
    is_list = reader->entries == within;
  }
  end_trial(reader, &trial, false);
  return is_list;
}

void survey_answers(Reader *reader) {
  reader->one_an_item = are_answers_one_an_item(reader);
  reader->one_a_line = !reader->one_an_item && are_answers_one_a_line(reader);
  reader->surveyed = true;
}
