#include "cli/log.h"
#include "manual/manual.h"

static Status write_file(const char *path, Buffer *text) {
  FILE *file = text->failed ? NULL : fopen(path, "we");
  bool written = file && fputs(buffer_string(text), file) >= 0;
  if (file && !fclose(file) && written)
    return STATUS_OK;
  return complain(STATUS_FAILED, "cannot write %s", path);
}

int main(int argc, char **argv) {
  if (argc != 5)
    return (int)complain(STATUS_BAD_INPUT, "usage: DATE MAN-PAGE BASH-FILE ZSH-FILE");
  char **paths = argv + 2;
  Buffer texts[3] = {0};
  print_man_page(&texts[0], argv[1]);
  print_bash_completion(&texts[1]);
  print_zsh_completion(&texts[2]);

  Status status = STATUS_OK;
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    if (!status)
      status = write_file(paths[i], &texts[i]);
    buffer_free(&texts[i]);
  }
  return (int)status;
}
