/* Marks an answer as a teacher would: correct, incomplete or wrong, and where the puzzle has just
 * one solution (the key), which of its cells cannot be right. */
#pragma once

#include "diagnose/check.h"
#include "run/worker.h"

/* What is known of the puzzle's solutions. Nobody asks about that of a correct answer. */
typedef enum { KEY_NOT_SOUGHT, KEY_UNIQUE, KEY_NONE, KEY_MULTIPLE, KEY_TOO_HARD } Key;

/* What it points to, but for the answer, is the worker's. */
typedef struct {
  const Entry *answer; /* among the chunk's answers; NULL if there is none */
  Judgement judgement;
  const char *cells;  /* those in question, with spaces between */
  const char *broken; /* the rules that it breaks, in words, or NULL */
  Key key;
  const char *mistakes; /* cells, likewise; NULL unless the answer is correct or the key unique */
  const bool *marks;    /* the mistakes, or without a key the cells of a wrong answer; or NULL */
  Score score;          /* zero for a bad puzzle, or where an answer's mistakes are unknown */
} Checked;

/* The chunk has been through pair_answers. */
Stop check_entry(Worker *worker, const Entry *entry, Checked *checked);
