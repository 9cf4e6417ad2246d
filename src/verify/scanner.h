/* Reads the text of certificates, as lines or as the numbers of DIMACS, DRUP and LRAT. Those three
 * are lists of numbers that end in 0, with comments from a "c" to the end of the line.
 *
 * In a folder, each part of a claim is a file. In a bundle it is a run of lines, and the scanner
 * ends that part at the first line of another kind. So both are checked by the same code. */
#pragma once

#include "list.h"

#include <stdint.h>
#include <stdio.h>

enum { MOST_TEXT_BYTES = 1 << 28 }; /* of a line, and of a variant's rules */

/* The kinds of lines in a bundle. The manifest is its claims and its end. */
typedef enum {
  WHOLE_FILE,
  PART_MANIFEST,
  PART_RULES,
  PART_SOLUTIONS,
  PART_OTHERS,
  PART_PROOF
} LineKind;

/* Set the file, and zero the rest. */
typedef struct {
  FILE *file;
  LineKind part;     /* what is being read */
  uint64_t line;     /* the number of the last line that was taken */
  List numbers;      /* the last list read, without its 0 */
  const char *fault; /* why the file could not be read to its end, or NULL */

  char *text; /* the last line that was read */
  size_t room;
  bool is_waiting;  /* that line belongs to another part, and has not been taken */
  const char *rest; /* what the functions for numbers have left of it; may be NULL */
} Scanner;

/* Frees its memory, and leaves the file open. */
void scanner_free(Scanner *scanner);

/* The part's next line without its line end, or NULL. It lasts until the next call. */
char *scan_line(Scanner *scanner);

/* Skips the lines of a bundle up to the next one of its manifest. Returns the number of the first
 * that was skipped, or 0. */
uint64_t skip_parts(Scanner *scanner);

/* Has the part no more numbers or words? */
bool scan_is_over(Scanner *scanner);

/* These give false if something else comes next. */
bool scan_word(Scanner *scanner, const char *word);
bool scan_number(Scanner *scanner, int *number);

/* Reads numbers up to a 0 into `numbers`. */
const char *scan_list(Scanner *scanner);

/* The same for a lemma, which may only use the formula's variables. */
const char *scan_lemma(Scanner *scanner, int variables);
