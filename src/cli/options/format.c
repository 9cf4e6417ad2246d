#include "cli/options/format.h"

#include <strings.h>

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
static Format format_of_input(const char *path) {
  size_t size = strlen(path);
  return format_of_ending(path, size > 3 && !strcmp(path + size - 3, ".gz") ? size - 3 : size);
}

static bool only_filters(const Settings *settings) {
  return (settings->distinct || settings->against) && !settings->canonical && !settings->shuffle;
}

/* In "--distinct set.csv --output clean.csv", the ending asks for no change. Standard input has no
 * name, so a data set there is taken to be of the output's kind. */
static bool has_input_in(const Options *options, Format format) {
  for (size_t i = 0; i < options->argument_count; i++) {
    const char *input = options->arguments[i];
    bool is_stream = !strcmp(input, "-") || !strncmp(input, "/dev/", strlen("/dev/"));
    if (is_stream ? format == FORMAT_CSV || format == FORMAT_JSONL
                  : format_of_input(input) == format)
      return true;
  }
  return false;
}

Format implied_format(const Options *options) {
  const char *output = options->output ? options->output : "";
  Format named = format_of_ending(output, strlen(output));
  if (!(options->command->formats >> named & 1))
    named = FORMAT_AUTO;
  bool keeps_rows = named == FORMAT_AUTO || has_input_in(options, named);
  return only_filters(&options->settings) && keeps_rows ? FORMAT_INPUT : named;
}
