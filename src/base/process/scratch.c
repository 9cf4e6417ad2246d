#include "base/process/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_OPEN_FOLDERS = 8 };

const char *temporary_folder(void) {
  const char *folder = getenv("TMPDIR");
  return folder && *folder ? folder : "/tmp";
}

bool scratch_create(char folder[static PATH_MAX]) {
  snprintf(folder, PATH_MAX, "%s/satdoku-XXXXXX", temporary_folder());
  return mkdtemp(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status, (void)kind, (void)walk;
  remove(path);
  return 0;
}

void scratch_remove(const char *folder) {
  nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

Stop scratch_read(const char *path, Buffer *text, size_t most_bytes) {
  struct stat status;
  if (stat(path, &status))
    return STOP_NONE;
  if (!S_ISREG(status.st_mode))
    return STOP_NONSENSE;
  if (!status.st_size)
    return STOP_NONE;
  /* Does not block even if the file has just been swapped for something else. */
  int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (descriptor < 0)
    return STOP_NONSENSE;
  FILE *file = fdopen(descriptor, "r");
  if (!file) {
    close(descriptor);
    return STOP_MEMORY;
  }
  buffer_clear(text);
  bool whole = buffer_read(text, file, most_bytes);
  fclose(file);
  if (text->failed)
    return STOP_MEMORY;
  return whole ? STOP_NONE : STOP_NONSENSE;
}
