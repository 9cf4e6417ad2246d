/* Numbers for people to read. */
#pragma once

#include "base/buffer.h"

typedef struct {
  char text[48];
} Numeral;

typedef struct {
  const char *name;
  double per_second;
} TimeUnit;

/* The largest of s, ms and µs in which this time is 1 or more, or else µs. */
TimeUnit unit_for(double seconds);

/* A whole number, with commas between the thousands. */
Numeral format_whole(double number);

/* Three digits, such as 0.125 or 12.5, or from 100 up a whole number. */
Numeral format_number(double number);

/* How many characters its point and decimals take. */
size_t fraction_width(const Numeral *numeral);
