/* The fast path: 81 digits and dots, which is what large files consist of. */
#pragma once

#include "io/reader.h"

/* Converts 81 bytes. False if one is not a digit or a dot; the cells are then garbage. */
bool read_plain_cells(const char *text, uint16_t *cells);

/* Do the options leave plain text its usual meaning? */
bool allows_plain(const ReadOptions *options);

/* Reads up to `wanted` plain lines that are at hand, and returns how many. */
size_t read_plain_lines(Reader *reader, size_t wanted);
