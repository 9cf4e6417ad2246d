/* Reads DIMACS, DRUP and LRAT text. All three are lists of numbers that end in 0, with comments
 * from a "c" to the end of the line. */
#pragma once

#include "list.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
  FILE *file;
  uint64_t line;
  List numbers; /* the last list read, without its 0 */
} Scanner;

bool scan_is_over(Scanner *scanner);

/* These give false if something else comes next. They may have consumed some of it. */
bool scan_word(Scanner *scanner, const char *word);
bool scan_number(Scanner *scanner, int *number);

/* Reads numbers up to a 0 into `numbers`. */
const char *scan_list(Scanner *scanner);

/* The same for a lemma, which may only use the formula's variables. */
const char *scan_lemma(Scanner *scanner, int variables);
