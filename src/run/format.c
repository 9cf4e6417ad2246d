#include "run/format.h"

#include "base/buffer.h"

#include <strings.h>

const char *const format_names[] = {"auto",  "grid",  "line", "rows", "spaced",    "csv",
                                    "jsonl", "input", "html", "iss",  "sudokupad", NULL};

/* Of the path's first `size` bytes. */
static Format format_of_ending(const char *path, size_t size) {
  static const struct {
    const char *ending;
    Format format;
  } endings[] = {
      {".html", FORMAT_HTML}, {".csv", FORMAT_CSV}, {".jsonl", FORMAT_JSONL}, {".iss", FORMAT_ISS}};
  for (size_t i = 0; i < COUNT_OF(endings); i++) {
    size_t wanted = strlen(endings[i].ending);
    if (size >= wanted && !strncasecmp(path + size - wanted, endings[i].ending, wanted))
      return endings[i].format;
  }
  return FORMAT_AUTO;
}

/* The reader unpacks set.csv.gz, so that counts as set.csv. */
Format format_of_input(const char *path) {
  size_t size = strlen(path);
  return format_of_ending(path, size > 3 && !strcmp(path + size - 3, ".gz") ? size - 3 : size);
}

Format format_of_output(const char *path, unsigned formats) {
  Format named = path ? format_of_ending(path, strlen(path)) : FORMAT_AUTO;
  return formats >> named & 1 ? named : FORMAT_AUTO;
}
