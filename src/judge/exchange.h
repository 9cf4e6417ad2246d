/* A puzzle as an online judge writes it, and a grid as a program writes it back. */
#pragma once

#include "puzzle/symbols.h"

typedef enum { INPUT_SPACED, INPUT_ROWS, INPUT_LINE } InputFormat;

extern const char *const input_format_names[];

/* Numbers where they are spaced, and otherwise one character for each digit. */
Symbols exchange_symbols(Shape shape, InputFormat format);

/* With zeros for blanks, and a line end after the last cell. */
void print_program_input(Buffer *text, Grid grid, InputFormat format);

/* Reads an output that is one grid and no more, however it is spaced. A zero or a dot leaves a cell
 * without digits. Returns false after appending why it is none to `problem`. */
bool read_reply(const Buffer *output, InputFormat format, Grid grid, Buffer *problem);

/* Is the output laid out as an input would be, but for white space at the ends of lines? */
bool keeps_layout(const Buffer *output, InputFormat format, Grid grid);
