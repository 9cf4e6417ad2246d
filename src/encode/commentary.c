#include "encode/commentary.h"

enum { COMMENT_WIDTH = 98 };

Buffer *begin_comment(Commentary *commentary, uint64_t clause) {
  if (commentary->comments.size && LAST(commentary->comments).clause == clause)
    commentary->text.size = LAST(commentary->comments).start;
  else
    PUSH(commentary->comments, (Comment){clause, commentary->text.size});
  return &commentary->text;
}

static size_t size_of(const Commentary *commentary, size_t index) {
  const Comment *comment = &commentary->comments.items[index];
  bool is_last = index + 1 == commentary->comments.size;
  return (is_last ? commentary->text.size : comment[1].start) - comment->start;
}

void add_comments(Commentary *commentary, const Commentary *earlier, uint64_t clauses) {
  commentary->text.failed |= commentary_failed(earlier);
  for (size_t i = 0; i < earlier->comments.size && !commentary->text.failed; i++) {
    Comment comment = earlier->comments.items[i];
    buffer_append(begin_comment(commentary, clauses + comment.clause),
                  earlier->text.data + comment.start, size_of(earlier, i));
  }
}

void print_as_comment(Buffer *out, const char *words, size_t size) {
  for (const char *end = words + size; words < end;) {
    const char *space = end - words > COMMENT_WIDTH ? memrchr(words, ' ', COMMENT_WIDTH + 1) : NULL;
    buffer_printf(out, "c %.*s\n", (int)((space ? space : end) - words), words);
    words = space ? space + 1 : end;
  }
}

void print_comment(Buffer *out, const Commentary *commentary, size_t index) {
  print_as_comment(out, commentary->text.data + commentary->comments.items[index].start,
                   size_of(commentary, index));
}

void commentary_free(Commentary *commentary) {
  RELEASE(commentary->comments);
  buffer_free(&commentary->text);
  *commentary = (Commentary){0};
}
