#include "base/wrap.h"

void print_wrapped(Buffer *text, const char *words, size_t indent) {
  for (size_t column = indent; *words; words += strspn(words, " ")) {
    size_t size = strcspn(words, " ");
    if (column > indent && column + 1 + size > PAGE_WIDTH) {
      buffer_printf(text, "\n%*s", (int)indent, "");
      column = indent;
    } else if (column > indent) {
      buffer_put(text, ' ');
      column++;
    }
    buffer_append(text, words, size);
    column += size;
    words += size;
  }
  buffer_put(text, '\n');
}
