/* The comments of `encode --explain`. Each stands before a group of clauses, and says what they
 * mean. The code that writes the clauses also words the comment, if its sink has a commentary. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"

typedef struct {
  uint64_t clause; /* how many come before it */
  size_t start;    /* in the text */
} Comment;

/* Zeroed is empty. */
typedef struct {
  ARRAY(Comment) comments;
  Buffer text;
} Commentary;

/* Begins a comment, and returns the buffer to append its words to. It replaces the last one if no
 * clause lies between them, since that group has turned out empty. */
Buffer *begin_comment(Commentary *commentary, uint64_t clause);

/* Adds the comments of clauses that were written earlier, and now follow `clauses` others. */
void add_comments(Commentary *commentary, const Commentary *earlier, uint64_t clauses);

/* Appends one comment, or any words, as DIMACS lines that fit a screen. */
void print_comment(Buffer *out, const Commentary *commentary, size_t index);
void print_as_comment(Buffer *out, const char *words, size_t size);

static inline bool commentary_failed(const Commentary *commentary) {
  return commentary->comments.failed || commentary->text.failed;
}

void commentary_free(Commentary *commentary);
