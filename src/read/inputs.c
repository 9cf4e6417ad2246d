#include "read/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool looks_like_cells(const char *argument) {
  size_t size = strlen(argument), cells = 0;
  for (size_t i = 0; i < size; i++)
    cells += strchr("0123456789._-*x ", argument[i]) != NULL;
  return size >= 16 && (size < 50 ? cells == size : cells + 2 >= size);
}

static Input as_text(const char *argument) {
  return (Input){
      .name = "<argument>", .descriptor = -1, .bytes = argument, .size = strlen(argument)};
}

/* A damaged puzzle counts too: its own error says more than "no such file". */
static bool is_puzzle_text(const char *argument, const ReadOptions *options) {
  uint64_t index = 0;
  Chunk chunk = {0};
  Reader *reader = reader_open(as_text(argument), options, &index);
  if (reader)
    reader_read(reader, &chunk, 1);
  bool whole = chunk_size(&chunk) && !chunk_entry(&chunk, 0)->problem.size;
  bool is_link_or_iss = chunk_size(&chunk) && chunk_entry(&chunk, 0)->index &&
                        (strstr(argument, "://") || (*argument == '.' && !strchr(argument, '/')));
  reader_close(reader);
  chunk_free(&chunk);
  return whole || is_link_or_iss || looks_like_cells(argument);
}

int input_error(const char *argument, const ReadOptions *options) {
  struct stat status;
  if (!strcmp(argument, "-"))
    return 0;
  if (!stat(argument, &status))
    return S_ISDIR(status.st_mode) ? EISDIR : access(argument, R_OK) ? errno : 0;
  int error = errno;
  return is_puzzle_text(argument, options) ? 0 : error;
}

static double size_of(const char *argument) {
  struct stat status;
  if (strcmp(argument, "-") ? stat(argument, &status) : fstat(STDIN_FILENO, &status))
    return (double)strlen(argument);
  return S_ISREG(status.st_mode) ? (double)status.st_size : -1e30;
}

static void report_unreadable(Chunk *chunk, const char *argument, int error) {
  const char *problem = error == ENOENT ? "no such file, and not a puzzle either" : strerror(error);
  chunk->file = argument;
  chunk_add(chunk, &(Entry){.problem = chunk_keep(chunk, problem, strlen(problem))});
}

static void start_reading(Inputs *inputs, Chunk *chunk, Input input) {
  inputs->reader = reader_open(input, &inputs->options, &inputs->index);
  chunk->out_of_memory |= !inputs->reader;
}

static void open_text(Inputs *inputs, Chunk *chunk) {
  inputs->next++;
  inputs->descriptor = -1;
  start_reading(inputs, chunk, inputs->text);
}

static void open_next(Inputs *inputs, Chunk *chunk) {
  const char *argument = inputs->arguments[inputs->next++];
  Input input = {.name = input_name(argument),
                 .descriptor = STDIN_FILENO,
                 .filter = inputs->options.stdin_filter};
  int error = input_error(argument, &inputs->options);
  inputs->descriptor = -1;
  if (!error && strcmp(argument, "-") != 0) {
    inputs->descriptor = open(argument, O_RDONLY | O_CLOEXEC);
    input = (Input){.name = argument, .descriptor = inputs->descriptor};
    if (inputs->descriptor < 0 && !access(argument, F_OK))
      error = errno;
    else if (inputs->descriptor < 0)
      input = as_text(argument);
  }
  if (error)
    report_unreadable(chunk, argument, error);
  else
    start_reading(inputs, chunk, input);
}

void inputs_close(Inputs *inputs) {
  if (!inputs->reader)
    return;
  inputs->bytes_done += reader_offset(inputs->reader);
  reader_close(inputs->reader);
  inputs->reader = NULL;
  if (inputs->descriptor >= 0)
    close(inputs->descriptor);
}

bool inputs_read(Inputs *inputs, Chunk *chunk, size_t wanted) {
  chunk_clear(chunk);
  if (chunk->answers)
    chunk_clear(chunk->answers);
  for (size_t i = 0; inputs->arguments && !inputs->next && i < inputs->count; i++)
    inputs->bytes_in_all += size_of(inputs->arguments[i]);
  if (!inputs->reader && inputs->next < inputs->count)
    (inputs->arguments ? open_next : open_text)(inputs, chunk);
  if (inputs->reader && !reader_read(inputs->reader, chunk, wanted))
    inputs_close(inputs);
  return (inputs->reader || inputs->next < inputs->count) && !chunk->out_of_memory;
}

uint64_t inputs_estimate(const Inputs *inputs) {
  double done = inputs->bytes_done + (inputs->reader ? reader_offset(inputs->reader) : 0);
  if (done <= 0 || inputs->bytes_in_all <= 0)
    return 0;
  return (uint64_t)((double)inputs->index * inputs->bytes_in_all / done + 0.5);
}

static void note_warnings(Cursor *cursor, const Entry *entry) {
  enum { WARNINGS_NAMED = 10 };
  if (!has_warning(entry, &cursor->inputs.options) || cursor->warned > WARNINGS_NAMED)
    return;
  print_place(&cursor->warnings, &cursor->chunk, entry);
  buffer_print(&cursor->warnings, "warning: ");
  print_warning(&cursor->warnings, &cursor->chunk, entry);
  buffer_print(&cursor->warnings,
               cursor->warned++ < WARNINGS_NAMED ? "\n" : "; further warnings are not shown\n");
  cursor->chunk.out_of_memory |= cursor->warnings.failed;
}

const Entry *cursor_next(Cursor *cursor) {
  while (cursor->position == chunk_size(&cursor->chunk) && !cursor->ended) {
    cursor->ended = !inputs_read(&cursor->inputs, &cursor->chunk, 256);
    cursor->position = 0;
    if (cursor->inputs.screen.pass)
      cursor->inputs.screen.pass(&cursor->chunk, cursor->inputs.screen.context);
  }
  if (cursor->position == chunk_size(&cursor->chunk) || cursor->chunk.out_of_memory)
    return NULL;
  const Entry *entry = chunk_entry(&cursor->chunk, cursor->position++);
  note_warnings(cursor, entry);
  return entry;
}

void cursor_close(Cursor *cursor) {
  inputs_close(&cursor->inputs);
  chunk_free(&cursor->chunk);
  buffer_free(&cursor->warnings);
}
