/* The runner's contract, shown on a command and a sink of our own, and the tables of the real ones.
 */
#include "commands/list.h"
#include "run/show.h"
#include "run/stream.h"
#include "support.h"

#include <inttypes.h>

typedef struct {
  uint64_t fail_at;
} Own;

static const NoteKind note_even = {TONE_REMARK, "even puzzles"};

static void record_index(Record *record, Page *page, const Entry *entry, const void *result) {
  (void)page, (void)entry;
  record_number(record, "number", *(const uint64_t *)result);
}

static void print_index(Page *page, const Entry *entry, const void *result) {
  (void)entry;
  buffer_printf(&page->out, "%" PRIu64 "\n", *(const uint64_t *)result);
}

static void number(Page *page, const Entry *entry) {
  const Own *own = page->run->own;
  if (own->fail_at && entry->index >= own->fail_at) {
    page_fail(page, fail_with(&page->cause, STATUS_UNKNOWN, "gave up at %" PRIu64, entry->index));
    return;
  }
  if (entry->index % 2 == 0)
    page_note(page, &note_even, entry, "even");
  page_print(page, entry, &entry->index);
}

static const Option options[] = {
    {"fail-at", "N", VALUE_POSITIVE, OWN(fail_at), .help = "Give up from this puzzle on"},
    {0},
};

static const Command number_command = {
    .name = "number",
    .options = options,
    .shared_options = OPTIONS_STREAM,
    .formats = AS_RECORDS,
    .own_size = sizeof(Own),
    .plan = {.most_entries = 7},
    .work = number,
    .record = record_index,
    .text = print_index,
};

typedef struct {
  RunSink sink;
  atomic_bool cancel;
  Buffer results, messages;
} Notebook;

static bool keep_results(RunSink *sink, const char *results, size_t size) {
  buffer_append(&((Notebook *)sink)->results, results, size);
  return true;
}

static void keep_message(RunSink *sink, const Message *message) {
  Buffer *messages = &((Notebook *)sink)->messages;
  if (message->entry)
    buffer_printf(messages, "%" PRIu64 ": ", message->entry->line);
  buffer_printf(messages, "%s\n", message->text);
}

enum { PUZZLES = 3000 };

/* Numbers that many puzzles on four threads, with one more option. */
static Status run_with(Notebook *notebook, const char *name, const char *value) {
  *notebook = (Notebook){.sink = {.cancel = &notebook->cancel,
                                  .usual_threads = 4,
                                  .notes_shown = 2,
                                  .write = keep_results,
                                  .tell = keep_message}};
  Buffer text = {0}, problem = {0};
  for (int i = 0; i < PUZZLES; i++)
    buffer_printf(&text, "%s\n", unique_puzzle);
  Run run;
  assert_true(run_open(&run, &number_command, &notebook->sink));
  assert_true(run_set(&run, find_option(&run.options, name, strlen(name)), value, &problem));
  run.text = text.data;
  run.text_size = text.size;
  assert_int_equal(run_validate(&run), STATUS_OK);
  Status status = execute(&run);
  run_close(&run);
  buffer_free(&problem);
  buffer_free(&text);
  return status;
}

static void expect(Notebook *notebook, unsigned numbers, const char *messages) {
  Buffer expected = {0};
  for (unsigned i = 1; i <= numbers; i++)
    buffer_printf(&expected, "%u\n", i);
  assert_string_equal(buffer_string(&notebook->results), buffer_string(&expected));
  assert_string_equal(buffer_string(&notebook->messages), messages);
  buffer_free(&expected);
  buffer_free(&notebook->results);
  buffer_free(&notebook->messages);
}

static void results_come_in_order_and_notes_are_counted(void **state) {
  (void)state;
  Notebook notebook;
  assert_int_equal(run_with(&notebook, "format", "auto"), STATUS_OK);
  expect(&notebook, PUZZLES,
         "2: even\n4: even\n1500 even puzzles in all; the first 2 are named above\n");
}

static void a_failure_comes_after_all_that_stands_before_it(void **state) {
  (void)state;
  for (int attempt = 0; attempt < 20; attempt++) {
    Notebook notebook;
    assert_int_equal(run_with(&notebook, "fail-at", "2001"), STATUS_UNKNOWN);
    expect(&notebook, 2000,
           "2: even\n4: even\ngave up at 2001\n1000 even puzzles in all; the first 2 are named "
           "above\n");
  }
}

static void a_header_is_written_once(void **state) {
  (void)state;
  Notebook notebook;
  assert_int_equal(run_with(&notebook, "format", "csv"), STATUS_OK);
  const char *csv = buffer_string(&notebook.results);
  assert_ptr_equal(strstr(csv, "number"), csv);
  assert_null(strstr(csv + 1, "number"));
  buffer_free(&notebook.results);
  buffer_free(&notebook.messages);
}

static void every_table_is_complete(void **state) {
  (void)state;
  for (size_t i = 0; commands[i]; i++) {
    const Command *command = commands[i];
    assert_ptr_equal(find_command(command->name), command);
    assert_true(command->summary && command->description && command->examples);
    assert_true(command->run || command->work);
    if (command->formats)
      assert_true(command->text && command->record);
    OptionList list;
    list_options(&list, command);
    for (const Option *option = list.items; option < list.items + list.size; option++) {
      assert_non_null(option->help);
      assert_int_equal(option->kind == VALUE_FLAG, !option->value_name);
      assert_int_equal(option->kind == VALUE_CHOICE || option->kind == VALUE_CHOICES,
                       option->choices != NULL);
      assert_true(option->field.offset <
                  (option->field.own ? command->own_size : sizeof(Settings)));
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(results_come_in_order_and_notes_are_counted),
      cmocka_unit_test(a_failure_comes_after_all_that_stands_before_it),
      cmocka_unit_test(a_header_is_written_once),
      cmocka_unit_test(every_table_is_complete),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
