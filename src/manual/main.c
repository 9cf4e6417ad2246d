#include "cli/output.h"
#include "manual/manual.h"

int main(int argc, char **argv) {
  void (*const printers[])(Buffer *) = {print_man_page, print_bash_completion,
                                        print_zsh_completion};
  Status status =
      argc == 4 ? STATUS_OK : complain(STATUS_BAD_INPUT, "usage: MAN-PAGE BASH-FILE ZSH-FILE");
  for (size_t i = 0; i < COUNT_OF(printers) && !status; i++) {
    Buffer text = {0};
    printers[i](&text);
    status = output_text(argv[i + 1], &text, NULL, 0);
    buffer_free(&text);
  }
  return (int)status;
}
