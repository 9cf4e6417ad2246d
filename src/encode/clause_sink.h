/* Where clauses go. They are gathered into blocks in DIMACS order, each clause ending in 0, so no
 * formula has to fit in memory and the receiver is not called for every clause. */
#pragma once

#include "encode/commentary.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A block may end within a clause. Returning false refuses the rest of the formula. */
typedef bool ReceiveLiterals(void *receiver, const int *literals, size_t count);

enum { SINK_BLOCK = 4096 };

typedef struct {
  ReceiveLiterals *receive;
  void *receiver;
  Commentary *commentary; /* gets a comment on each group of clauses, unless NULL */
  bool refused;
  uint64_t clauses;
  size_t size;
  int block[SINK_BLOCK];
} Sink;

static inline void sink_start(Sink *sink, ReceiveLiterals *receive, void *receiver) {
  sink->receive = receive;
  sink->receiver = receiver;
  sink->commentary = NULL;
  sink->refused = false;
  sink->clauses = sink->size = 0;
}

/* Returns whether the receiver has taken everything so far. */
static inline bool sink_flush(Sink *sink) {
  sink->refused = sink->refused || !sink->receive(sink->receiver, sink->block, sink->size);
  sink->size = 0;
  return !sink->refused;
}

/* Begins the comment on the clauses that come next. */
static inline Buffer *sink_comment(Sink *sink) {
  return begin_comment(sink->commentary, sink->clauses);
}

static inline void sink_literal(Sink *sink, int literal) {
  if (sink->size == SINK_BLOCK)
    sink_flush(sink);
  sink->block[sink->size++] = literal;
}

static inline void sink_end_clause(Sink *sink) {
  sink_literal(sink, 0);
  sink->clauses++;
}

static inline void sink_clause(Sink *sink, const int *literals, size_t count) {
  for (size_t i = 0; i < count; i++) {
    assert(literals[i]); /* a 0 would split the clause in two */
    sink_literal(sink, literals[i]);
  }
  sink_end_clause(sink);
}

static inline void sink_unit(Sink *sink, int literal) { sink_clause(sink, &literal, 1); }

static inline void sink_binary(Sink *sink, int a, int b) { sink_clause(sink, (int[]){a, b}, 2); }
