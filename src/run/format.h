/* The values of --format. */
#pragma once

typedef enum {
  FORMAT_AUTO,
  FORMAT_GRID,
  FORMAT_LINE,
  FORMAT_ROWS,
  FORMAT_SPACED,
  FORMAT_CSV,
  FORMAT_JSONL,
  FORMAT_INPUT,
  FORMAT_HTML,
  FORMAT_ISS,
  FORMAT_SUDOKUPAD,
} Format;

extern const char *const format_names[];

/* Sets of formats, for the commands' tables. */
enum {
  AS_GRID = 1 << FORMAT_GRID,
  AS_LINE = 1 << FORMAT_LINE,
  AS_CELLS = AS_LINE | 1 << FORMAT_ROWS | 1 << FORMAT_SPACED,
  AS_RECORDS = 1 << FORMAT_CSV | 1 << FORMAT_JSONL,
  AS_INPUT = 1 << FORMAT_INPUT,
  AS_HTML = 1 << FORMAT_HTML,
  AS_ISS = 1 << FORMAT_ISS,
  AS_SUDOKUPAD = 1 << FORMAT_SUDOKUPAD,
};

/* The format that a file's ending names, such as .csv, or else FORMAT_AUTO. An output's path may be
 * NULL, and its format has to be one of `formats`. */
Format format_of_input(const char *path);
Format format_of_output(const char *path, unsigned formats);
