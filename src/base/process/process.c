#include "base/process/process.h"

#include "base/process/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 20, READ_BYTES = 1 << 16 };
enum { OUTPUT, ERRORS, STREAMS };

bool split_command(const char *command, Buffer *words) {
  char quote = '\0';
  bool in_word = false;
  for (const char *at = command; *at; at++) {
    bool gap = !quote && strchr(" \t\n", *at);
    if (gap && in_word)
      buffer_put(words, '\0');
    in_word = !gap;
    if (*at == quote || (!quote && strchr("'\"", *at)))
      quote = (char)(quote ? '\0' : *at);
    else if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
      buffer_put(words, *++at);
    else if (!gap)
      buffer_put(words, *at);
  }
  if (in_word)
    buffer_put(words, '\0');
  return !quote && words->size;
}

char **list_words(const Buffer *words, WordPointers *pointers) {
  char **list = ZEROED(*pointers, words->size + 1);
  if (!list || words->failed)
    return NULL;
  for (size_t at = 0, count = 0; at < words->size; at += strlen(words->data + at) + 1)
    list[count++] = words->data + at;
  return list;
}

bool is_command(const char *command) {
  Buffer words = {0};
  bool valid = split_command(command, &words);
  buffer_free(&words);
  return valid;
}

static int file_error(const char *path) {
  struct stat status;
  if (stat(path, &status) || access(path, X_OK))
    return errno;
  if (S_ISDIR(status.st_mode))
    return EISDIR;
  return S_ISREG(status.st_mode) ? 0 : EACCES;
}

/* Searches as execvp does, where an empty entry of PATH is the working folder. execvp itself would
 * hand a file that is no program to the shell. Returns an errno, or 0. */
static int find_program(const char *program, char path[static PATH_MAX]) {
  if (strchr(program, '/'))
    return snprintf(path, PATH_MAX, "%s", program) < PATH_MAX ? file_error(path) : ENAMETOOLONG;
  const char *folders = getenv("PATH");
  int error = ENOENT;
  for (const char *at = folders ? folders : "/bin:/usr/bin";; at++) {
    int length = (int)strcspn(at, ":");
    int size = snprintf(path, PATH_MAX, "%.*s%s%s", length, at, length ? "/" : "", program);
    int found = size < PATH_MAX ? file_error(path) : ENAMETOOLONG;
    if (!found)
      return 0;
    if (found == EACCES)
      error = found;
    at += length;
    if (!*at)
      return error;
  }
}

int command_error(const char *command) {
  char path[PATH_MAX];
  Buffer words = {0};
  int error = split_command(command, &words) ? 0 : EINVAL;
  if (words.failed)
    error = ENOMEM;
  if (!error)
    error = find_program(words.data, path);
  buffer_free(&words);
  return error;
}

/* Appends what a pipe holds. At its end, takes it out of the poll. */
static void read_some(struct pollfd *pipe, Buffer *text) {
  char *room = pipe->revents ? buffer_extend(text, READ_BYTES) : NULL;
  if (!room)
    return;
  ssize_t count = read(pipe->fd, room, READ_BYTES);
  text->size -= READ_BYTES - (count > 0 ? (size_t)count : 0);
  if (!count || (count < 0 && errno != EINTR))
    pipe->fd = -1;
}

static void keep_end(Buffer *text, size_t size) {
  if (text->size <= size)
    return;
  memmove(text->data, text->data + text->size - size, size);
  text->size = size;
}

/* The pipes end with the keeper, unless a process that it could not kill still holds them. */
static Stop collect(const Process *process, const Keeper *keeper, struct pollfd *pipes,
                    const Meter *meter) {
  while (pipes[OUTPUT].fd >= 0 || pipes[ERRORS].fd >= 0) {
    bool done = keeper_is_done(keeper);
    int ready = poll(pipes, STREAMS, done ? 0 : POLL_MILLISECONDS);
    if (done && !ready)
      break;
    if (ready > 0) {
      read_some(&pipes[OUTPUT], process->output);
      read_some(&pipes[ERRORS], process->errors);
      keep_end(process->errors, KEPT_ERROR_BYTES);
    }
    if (process->output->failed || process->errors->failed)
      return STOP_MEMORY;
    Stop stop = process->output->size > process->most_bytes ? STOP_NONSENSE : meter_poll(meter);
    if (stop)
      return stop;
  }
  return STOP_NONE;
}

static Stop not_started(const Process *process, int error) {
  buffer_print(process->errors, strerror(error));
  return STOP_NO_SOLVER;
}

/* Returns an errno, or 0. */
static int start_with_input(Keeper *keeper, const Buffer *input) {
  keeper->input = memfd_create("input", MFD_CLOEXEC);
  if (keeper->input < 0)
    return errno;
  bool written =
      !input->size || pwrite(keeper->input, input->data, input->size, 0) == (ssize_t)input->size;
  int error = written ? keeper_start(keeper) : ENOSPC;
  close(keeper->input);
  return error;
}

/* Closes the pipes' writing ends. */
static Stop run_on_pipes(const Process *process, const int *output, const int *errors,
                         const Meter *meter) {
  char path[PATH_MAX];
  Keeper keeper = {.path = path,
                   .arguments = process->arguments,
                   .output = output[1],
                   .errors = errors[1],
                   .folder = process->folder};
  int error = find_program(process->arguments[0], path);
  if (!error)
    error = start_with_input(&keeper, &process->input);
  close(output[1]);
  close(errors[1]);
  if (error)
    return not_started(process, error);
  struct pollfd pipes[] = {[OUTPUT] = {output[0], POLLIN, 0}, [ERRORS] = {errors[0], POLLIN, 0}};
  Stop stop = collect(process, &keeper, pipes, meter);
  Fate fate = keeper_dismiss(&keeper);
  if (fate.error)
    return not_started(process, fate.error);
  if (process->status)
    *process->status = fate.status;
  return !stop && WIFSIGNALED(fate.status) ? STOP_CRASHED : stop;
}

Stop run_process(const Process *process, const Meter *meter) {
  int output[2], errors[2];
  buffer_clear(process->output);
  buffer_clear(process->errors);
  if (pipe2(output, O_CLOEXEC))
    return not_started(process, errno);
  Stop stop;
  if (pipe2(errors, O_CLOEXEC)) {
    stop = not_started(process, errno);
    close(output[1]);
  } else {
    stop = run_on_pipes(process, output, errors, meter);
    close(errors[0]);
  }
  close(output[0]);
  return stop;
}
