/* A sentence names digits in the alphabet of its puzzle, which only the caller knows. */
#pragma once

#include "base/buffer.h"

/* Appends how a digit is written. */
typedef void PrintDigit(Buffer *text, const void *context, unsigned digit);
