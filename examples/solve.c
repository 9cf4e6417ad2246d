/* cc solve.c $(pkg-config --cflags --libs satdoku) && ./a.out "$(cat classic.txt)" */
#include <satdoku.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
  const char *text = argc > 1 ? argv[1] : "";
  satdoku *handle = satdoku_new();
  if (!handle)
    return 1;
  bool failed = satdoku_parse(handle, text, strlen(text)) || satdoku_solve(handle);
  if (failed)
    fprintf(stderr, "%s\n", satdoku_error(handle));
  for (size_t i = 0; !failed && i < satdoku_size(handle); i++) {
    const satdoku_result *result = satdoku_get(handle, i);
    printf("%s %s\n", result->verdict, result->solution ? result->solution : "-");
  }
  satdoku_free(handle);
  return failed;
}
