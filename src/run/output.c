#include "run/output.h"

#include "base/process/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *name_of(const Output *output) {
  return output->path ? output->path : "standard output";
}

static bool look_at(const char *input, struct stat *status) {
  return input && !(strcmp(input, "-") ? stat(input, status) : fstat(STDIN_FILENO, status));
}

/* A run's inputs are the files of its options, and then its arguments. An option's may be NULL. */
static size_t count_inputs(const Run *run) {
  return run->options.size + (run->inputs.arguments ? run->inputs.count : 0);
}

static const char *input_at(const Run *run, size_t index) {
  return index < run->options.size ? file_of_option(run, &run->options.items[index])
                                   : run->inputs.arguments[index - run->options.size];
}

static bool is_same_file(int descriptor, const char *path) {
  struct stat own, other;
  return path && !fstat(descriptor, &own) && S_ISREG(own.st_mode) && look_at(path, &other) &&
         own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

static bool is_an_input(const Output *output, size_t inputs) {
  for (size_t i = 0; i < inputs; i++)
    if (is_same_file(output->descriptor, input_at(output->run, i)))
      return true;
  return false;
}

static bool has_pipe(const Run *run, size_t inputs) {
  struct stat status;
  for (size_t i = 0; i < inputs; i++)
    if (look_at(input_at(run, i), &status) &&
        (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)))
      return true;
  return false;
}

static size_t size_of(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) ? 0 : (size_t)status.st_size;
}

static bool is_regular(const Output *output) {
  struct stat status;
  return output->path && !fstat(output->descriptor, &status) && S_ISREG(status.st_mode);
}

/* The lock lasts until the file is closed. On a file system without locks, the run goes ahead. */
static bool is_taken(int descriptor) {
  struct flock whole = {.l_type = F_WRLCK};
  if (fcntl(descriptor, F_OFD_SETLK, &whole))
    return errno == EAGAIN || errno == EACCES;
  return false;
}

static bool is_deleted(const Output *output) {
  struct stat status;
  return !fstat(output->descriptor, &status) && !status.st_nlink &&
         (stat(output->path, &status) || status.st_nlink); /* /dev/fd/N may name a deleted file */
}

static Status open_file(Output *output) {
  const char *path = output->path;
  output->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
  output->created = output->descriptor >= 0;
  if (!output->created && errno == EEXIST)
    output->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_CREAT, 0666);
  if (output->descriptor < 0)
    return run_fail(output->run, STATUS_FAILED, "cannot write %s: %s", path, strerror(errno));
  /* A run that fails deletes the file that it created, perhaps just before this one locks it. */
  if (!is_regular(output) || !(is_taken(output->descriptor) || is_deleted(output)))
    return STATUS_OK;
  close(output->descriptor);
  return run_fail(output->run, STATUS_FAILED, "cannot write %s: another run is writing it", path);
}

/* Opening /dev/stdout anew would overwrite a log that the shell appends to. */
static bool names_stdout(const char *path) {
  return !path || !strcmp(path, "-") || is_same_file(STDOUT_FILENO, path);
}

static Status open_in_place(Output *output, Run *run, const char *path, size_t inputs) {
  *output =
      (Output){.run = run, .path = names_stdout(path) ? NULL : path, .descriptor = STDOUT_FILENO};
  Status status = output->path ? open_file(output) : STATUS_OK;
  if (status || !is_an_input(output, inputs))
    return status;
  return output_close(output, run_fail(output->run, STATUS_BAD_INPUT,
                                       "%s is also an input, and would be overwritten; write to "
                                       "another file",
                                       name_of(output)));
}

static Status start_draft(Output *output) {
  char *path;
  if (asprintf(&path, "%s/satdoku-results-XXXXXX", temporary_folder()) < 0)
    return run_out_of_memory(output->run);
  output->draft = mkostemp(path, O_CLOEXEC);
  if (output->draft < 0) {
    run_fail(output->run, STATUS_FAILED, "cannot write in %s: %s", temporary_folder(),
             strerror(errno));
    free(path);
    return STATUS_FAILED;
  }
  output->draft_path = path;
  return STATUS_OK;
}

static Status open_beside_inputs(Output *output, Run *run, const char *path, size_t inputs) {
  Status status = open_in_place(output, run, path, inputs);
  if (status || !is_regular(output) || !size_of(output->descriptor) || !has_pipe(run, inputs))
    return status;
  status = start_draft(output);
  return status ? output_close(output, status) : STATUS_OK;
}

Status output_open(Output *output, Run *run, const char *path) {
  return open_beside_inputs(output, run, path, count_inputs(run));
}

Status output_open_one_of_many(Output *output, Run *run, const char *path) {
  size_t inputs = count_inputs(run), most = run->options.size + 100;
  return open_beside_inputs(output, run, path, inputs < most ? inputs : most);
}

static void write_all(Output *output, const char *bytes, size_t size) {
  int descriptor = output->draft_path ? output->draft : output->descriptor;
  while (size && !output->error) {
    ssize_t count = write(descriptor, bytes, size);
    if (count >= 0)
      bytes += count, size -= (size_t)count;
    else if (errno == EAGAIN)
      poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
    else if (errno != EINTR)
      output->error = errno;
  }
}

static void write_at(Output *output, size_t offset, const char *bytes, size_t size) {
  if (lseek(output->descriptor, (off_t)offset, SEEK_SET) < 0)
    output->error = errno;
  write_all(output, bytes, size);
}

/* Ends the file at `size`, where the next write goes. */
static void cut_at(Output *output, size_t size) {
  if ((ftruncate(output->descriptor, (off_t)size) ||
       lseek(output->descriptor, (off_t)size, SEEK_SET) < 0) &&
      !output->error)
    output->error = errno;
}

/* Replaces a file's contents in place, so that its links, owner and permissions stay. What can run
 * into a full disk or a size limit is the end of the text, so that is written first: the part
 * beyond the old contents, or else the last byte. If it fails, the old contents are still whole. */
static void replace_contents(Output *output, const char *bytes, size_t size) {
  struct stat status;
  if (fstat(output->descriptor, &status)) {
    output->error = errno;
    return;
  }
  size_t old_size = (size_t)status.st_size;
  assert(size > 0);
  size_t head = old_size < size ? old_size : size - 1;
  write_at(output, head, bytes + head, size - head);
  if (output->error) {
    cut_at(output, old_size);
    return;
  }
  output->written = true;
  write_at(output, 0, bytes, head);
  cut_at(output, size);
}

bool output_write(Output *output, const char *bytes, size_t size) {
  if (!size || output->error)
    return !output->error;
  if (output->draft_path) {
    write_all(output, bytes, size);
  } else if (!output->written && is_regular(output)) {
    replace_contents(output, bytes, size);
  } else {
    output->written = true;
    write_all(output, bytes, size);
  }
  if (output->error)
    run_stop(output->run);
  return !output->error;
}

/* Signals wait meanwhile, so that Ctrl-C cannot leave the file half old and half new. */
static void copy_draft(Output *output, size_t size) {
  char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, output->draft, 0);
  if (text == MAP_FAILED) {
    output->error = errno;
    return;
  }
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  replace_contents(output, text, size);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  munmap(text, size);
}

/* After bad input, the old contents may be the only copy of the line that has to be mended. */
static void finish_draft(Output *output, Status status) {
  char *path = output->draft_path;
  size_t size = size_of(output->draft);
  bool met_bad_input = status == STATUS_BAD_INPUT || has_errors(&output->run->total);
  bool succeeded = !met_bad_input && status != STATUS_FAILED && !is_interrupted(output->run);
  output->draft_path = NULL;
  if (size && succeeded && !output->error)
    copy_draft(output, size);
  if (size && (!succeeded || output->error))
    run_say(
        output->run, TONE_REMARK,
        "%s was not replaced, since this run failed and may have been reading it through a pipe; "
        "the results are in %s",
        output->path, path);
  else
    unlink(path);
  close(output->draft);
  free(path);
}

Status output_close(Output *output, Status status) {
  if (output->draft_path)
    finish_draft(output, status);
  bool failed = output->error || status >= STATUS_BAD_INPUT || is_interrupted(output->run);
  if (!output->written && !failed && is_regular(output))
    cut_at(output, 0);
  if (!output->written && failed && output->path && output->created)
    unlink(output->path);
  if (output->path && close(output->descriptor) && !output->error)
    output->error = errno;
  if (output->error)
    return run_fail(output->run, STATUS_FAILED, "cannot write %s: %s", name_of(output),
                    strerror(output->error));
  return status;
}

Status output_text(Run *run, const char *path, const Buffer *text) {
  Output output;
  Status status =
      text->failed ? run_out_of_memory(run) : open_in_place(&output, run, path, count_inputs(run));
  if (status)
    return status;
  output_write(&output, text->data, text->size);
  return output_close(&output, STATUS_OK);
}

Status expect_readable(Run *run, const Inputs *inputs) {
  for (size_t i = 0; inputs->arguments && i < inputs->count; i++) {
    int error = input_error(inputs->arguments[i], &inputs->options);
    if (error)
      return run_fail(run, STATUS_BAD_INPUT, "cannot read %s: %s", inputs->arguments[i],
                      strerror(error));
  }
  return STATUS_OK;
}
