#include "cli/output.h"

#include "cli/signals.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *name_of(const Output *output) {
  return output->path ? output->path : "standard output";
}

static bool is_an_input(int descriptor, char *const *inputs, size_t count) {
  struct stat own, other;
  if (fstat(descriptor, &own) || !S_ISREG(own.st_mode))
    return false;
  for (size_t i = 0; i < count; i++)
    if (!(strcmp(inputs[i], "-") ? stat(inputs[i], &other) : fstat(STDIN_FILENO, &other)) &&
        own.st_dev == other.st_dev && own.st_ino == other.st_ino)
      return true;
  return false;
}

Status output_open(Output *output, const char *path, char *const *inputs, size_t input_count) {
  *output =
      (Output){.path = path && strcmp(path, "-") != 0 ? path : NULL, .descriptor = STDOUT_FILENO};
  if (output->path) {
    output->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
    output->created = output->descriptor >= 0;
    if (!output->created && errno == EEXIST)
      output->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_CREAT, 0666);
    if (output->descriptor < 0)
      return complain(STATUS_FAILED, "cannot write %s: %s", path, strerror(errno));
  }
  if (!is_an_input(output->descriptor, inputs, input_count))
    return STATUS_OK;
  return output_close(output, complain(STATUS_BAD_INPUT,
                                       "%s is also an input, and would be overwritten; write to "
                                       "another file",
                                       name_of(output)));
}

static void start_writing(Output *output) {
  struct stat status;
  output->written = true;
  if (output->path && !fstat(output->descriptor, &status) && S_ISREG(status.st_mode) &&
      ftruncate(output->descriptor, 0))
    output->error = errno;
}

bool output_write(Output *output, const char *bytes, size_t size) {
  if (size && !output->written)
    start_writing(output);
  while (size && !output->error) {
    ssize_t count = write(output->descriptor, bytes, size);
    if (count >= 0)
      bytes += count, size -= (size_t)count;
    else if (errno == EAGAIN)
      poll(&(struct pollfd){output->descriptor, POLLOUT, 0}, 1, -1);
    else if (errno != EINTR)
      output->error = errno;
  }
  if (output->error == EPIPE)
    cancel_by_signal(SIGPIPE);
  else if (output->error)
    atomic_store(&cancelled, true);
  return !output->error;
}

Status output_close(Output *output, Status status) {
  bool keep_old = !output->written && (status >= STATUS_BAD_INPUT || caught_signal());
  if (!output->written && !keep_old)
    start_writing(output);
  if (output->path && close(output->descriptor) && !output->error)
    output->error = errno;
  if (output->path && output->created && keep_old)
    unlink(output->path);
  if (output->error && output->error != EPIPE)
    return complain(STATUS_FAILED, "cannot write %s: %s", name_of(output), strerror(output->error));
  return status;
}

Status output_text(const char *path, const Buffer *text, char *const *inputs, size_t input_count) {
  Output output;
  Status status = text->failed ? out_of_memory() : output_open(&output, path, inputs, input_count);
  if (status)
    return status;
  output_write(&output, text->data, text->size);
  return output_close(&output, STATUS_OK);
}

Status make_folder(const char *path) {
  char prefix[4096];
  struct stat status;
  for (size_t size = 1; size <= strlen(path) && size < sizeof prefix; size++) {
    if (path[size] && path[size] != '/')
      continue;
    memcpy(prefix, path, size);
    prefix[size] = '\0';
    if (mkdir(prefix, 0777) && errno != EEXIST)
      return complain(STATUS_FAILED, "cannot create %s: %s", prefix, strerror(errno));
  }
  if (stat(path, &status) || !S_ISDIR(status.st_mode))
    return complain(STATUS_BAD_INPUT, "%s is not a folder", path);
  return STATUS_OK;
}

size_t count_files(const char *folder) {
  size_t count = 0;
  DIR *listing = opendir(folder);
  if (!listing)
    return 0;
  for (const struct dirent *entry; (entry = readdir(listing));)
    count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
  closedir(listing);
  return count;
}
