/* libsatdoku: solves Sudoku from 4x4 to 49x49 with PicoSAT, and checks by backtracking.
 *
 * A handle holds options and results. There are three ways to use it:
 *
 *   Puzzles   Parse a text once. Then solve, count, list or encode, and read a struct for each.
 *   Commands  Run any command of the command line on a text, and read its records.
 *   Arrays    Get solutions, ratings or canonical forms for many grids of integers, without text.
 *
 * Ownership  The library copies what it keeps. What it returns belongs to the handle.
 * Errors     It never prints or exits. A call that fails returns a status, leaves a message for
 *            satdoku_error, and leaves the handle usable.
 * Threads    Handles are independent. One handle is for one thread at a time, except that
 *            satdoku_cancel may be called from any thread or a signal handler. A callback may call
 *            nothing else on its handle.
 */
#ifndef SATDOKU_H
#define SATDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct satdoku satdoku;

typedef enum {
  SATDOKU_OK = 0,
  SATDOKU_BAD_INPUT = 1, /* an option, an index, or some of the text */
  SATDOKU_CANCELLED = 2, /* by satdoku_cancel, or by a callback that returned false */
  SATDOKU_NO_MEMORY = 3,
  SATDOKU_FAILED = 4 /* a file was not written, a proof was rejected, or generate gave up */
} satdoku_status;

const char *satdoku_version(void);

satdoku *satdoku_new(void); /* NULL if memory ran out */
void satdoku_free(satdoku *handle);

/* The cause of the last call's failure, or "". Valid until the next call. */
const char *satdoku_error(const satdoku *handle);

/* Options have the names and values of the command line's, without the dashes in front. A switch
 * takes "true" or "false". The value NULL or "" restores the default, which for threads is 1. */
satdoku_status satdoku_set(satdoku *handle, const char *option, const char *value);

/* Makes the call that is working on the handle, or else the next one that works on puzzles, return
 * SATDOKU_CANCELLED within a moment. satdoku_parse is not affected, and verify first finishes the
 * proof that it is checking. */
void satdoku_cancel(satdoku *handle);

/* ---- Puzzles ---- */

/* Later versions may add fields at the end. */
typedef struct {
  /* "unique", "multiple", "none", "solved", "unknown" (also before solving), "error" or
   * "disagreement", as on the command line. */
  const char *verdict;
  const char *puzzle;      /* on one line, with dots for blanks; NULL for an error */
  const char *solution;    /* likewise; NULL if there is none to show */
  const char *answered_by; /* "sat", "backtrack", "naive" or NULL */
  const char *reason;      /* for an error, a clash, or an engine that gave up; or NULL */
  uint64_t line;           /* in the text, from 1 */
  uint64_t count;          /* at least so many solutions exist */
  bool complete;           /* and no more */
  bool cross_checked;      /* both engines agree */
  const char *rules;       /* as ISS text; NULL for a classic puzzle or an error */
  /* Words for what the text holds that may be a rule and was not applied, or NULL. Unless the
   * option as-read is set, such a puzzle gets the verdict "error" if it is not unique. */
  const char *unread;
} satdoku_result;

/* Replaces the puzzles with those of a text, in any layout that the command line reads. After
 * SATDOKU_BAD_INPUT the readable ones are there, and the others have the verdict "error".
 * Set the options box, symbols, rules and as-read before. */
satdoku_status satdoku_parse(satdoku *handle, const char *text, size_t size);

size_t satdoku_size(const satdoku *handle);

/* For an index from 0; NULL past the last. The result lasts until the next satdoku_parse, and its
 * strings until the next satdoku_solve, satdoku_count or satdoku_list. */
const satdoku_result *satdoku_get(const satdoku *handle, size_t index);

/* Each works on all the puzzles. One with no solution, or whose budget ran out, is no failure: its
 * verdict says so. A count stops at the option `limit`. After a cancel, puzzles that were not
 * reached are "unknown". */
satdoku_status satdoku_solve(satdoku *handle);
satdoku_status satdoku_count(satdoku *handle);

/* Passes one puzzle's solutions to `visit`, smallest first, up to the option `limit`. Its result
 * then says how many those were, and whether they were all. */
satdoku_status satdoku_list(satdoku *handle, size_t index,
                            bool (*visit)(void *data, const char *solution), void *data);

/* Passes the formula that `satdoku encode` writes to `add`, a literal at a time, with a 0 after
 * each clause. */
satdoku_status satdoku_encode(satdoku *handle, size_t index, bool (*add)(void *data, int literal),
                              void *data);

/* ---- Commands ---- */

/* Does what `satdoku COMMAND --format jsonl` does, and keeps the records. The command is solve,
 * count, check, explain, hint, rate, grade, trace, generate, convert, certify or verify. It refuses
 * an option that is set but is not its own. The records of certify are those of count, and verify
 * has one with `index`, `verdict`, `count`, `puzzle`, `text` and `minimal` for each claim that it
 * proves or rejects.
 *
 * The text holds the puzzles; for generate it is NULL, and for verify the paths of bundles or
 * folders, with a zero byte between two. The options that name further input files (answers, from,
 * against and puzzles) take their text instead.
 *
 * A bad puzzle gives SATDOKU_BAD_INPUT, but only after all the others have their records. */
satdoku_status satdoku_run(satdoku *handle, const char *command, const char *text, size_t size);

/* What the last run left. All of it lasts until the next. */
size_t satdoku_records(const satdoku *handle);       /* how many */
const char *satdoku_jsonl(const satdoku *handle);    /* all of them, a JSON object on each line */
const char *satdoku_warnings(const satdoku *handle); /* a line each, such as of an unread rule */

/* A field of a record, which is counted from 0, as plain text: "2.6", "true", or for a list its
 * words with spaces between. NULL if the field is null, or is not there. */
const char *satdoku_field(satdoku *handle, size_t record, const char *name);

/* ---- Arrays ---- */

/* Grids, one after the other and row by row. A cell is 0 for a blank, or a digit from 1. */
typedef struct {
  const void *cells;
  size_t count;     /* of grids */
  size_t side;      /* 9, or what the option `box` comes to */
  size_t cell_size; /* a cell is an integer of 1, 2, 4 or 8 bytes */
} satdoku_array;

/* These fill the caller's arrays, in which a cell is one byte. Grids may be written over puzzles of
 * that cell size. The options are those of solve, rate and convert, except for any that add, drop
 * or rewrite results. The backtracker works alone, unless `engine` or `require-confirmed` is set.
 *
 * A grid with a cell out of range gets no answer, and gives SATDOKU_BAD_INPUT after all the others
 * have theirs. After any other failure, the arrays hold nothing of use. */

/* A count is 0, 1, 2 for several, or -1 for no answer. A solution is the one that solve shows, or
 * all zeros. */
satdoku_status satdoku_solve_array(satdoku *handle, satdoku_array puzzles, uint8_t *solutions,
                                   int8_t *counts);

/* NaN for a puzzle that is not unique, or has no answer. Infinity for one that is beyond the
 * techniques, and so has only a lower bound of 9.0 or more. */
satdoku_status satdoku_rate_array(satdoku *handle, satdoku_array puzzles, double *ratings);

/* For classic 9x9 puzzles. Two are the same in disguise exactly if their forms are equal. */
satdoku_status satdoku_canonical_array(satdoku *handle, satdoku_array puzzles, uint8_t *forms);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
