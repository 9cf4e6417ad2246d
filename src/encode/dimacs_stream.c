#include "encode/dimacs_stream.h"

#include "encode/dimacs.h"
#include "encode/meanings.h"

typedef struct {
  Buffer text;
  ReceiveText *receive;
  void *receiver;
  Commentary commentary;
  size_t next_comment;
  uint64_t clauses; /* that have ended so far; only counted while there are comments left */
} Stream;

/* Appends the literals that come before the last comment, with the comments in their places.
 * Returns how many those are. */
static size_t append_with_comments(Stream *stream, const int *literals, size_t count) {
  const Commentary *commentary = &stream->commentary;
  size_t done = 0;
  for (; done < count && stream->next_comment < commentary->comments.size; done++) {
    if (commentary->comments.items[stream->next_comment].clause == stream->clauses)
      print_comment(&stream->text, commentary, stream->next_comment++);
    dimacs_append(&stream->text, &literals[done], 1);
    stream->clauses += !literals[done];
  }
  return done;
}

static bool pass_on(void *receiver, const int *literals, size_t count) {
  Stream *stream = receiver;
  size_t done = append_with_comments(stream, literals, count);
  bool taken = dimacs_append(&stream->text, literals + done, count - done) &&
               stream->receive(stream->receiver, stream->text.data, stream->text.size);
  stream->text.size = 0;
  return taken;
}

Stop dimacs_send(Formula *formula, ReceiveText *receive, void *receiver) {
  if (formula->failure)
    return formula->failure;
  Stream stream = {.receive = receive, .receiver = receiver};
  Sink sink;
  uint64_t clauses = count_clauses(formula, formula->explains ? &stream.commentary : NULL);
  dimacs_header(&stream.text, formula, clauses);
  if (formula->explains)
    print_how_to_read(&stream.text, formula);
  stream.text.failed |= commentary_failed(&stream.commentary);
  sink_start(&sink, pass_on, &stream);
  bool whole = !stream.text.failed && formula_emit(formula, &sink);
  Stop failure = stream.text.failed ? STOP_MEMORY : STOP_CANCELLED;
  buffer_free(&stream.text);
  commentary_free(&stream.commentary);
  return whole ? STOP_NONE : failure;
}
