/* Numbers of any width in base 64, as links have it: "A-Za-z0-9-_", with the high bit first. */
#pragma once

#include "base/buffer.h"

extern const char base64_letters[];

/* From 0 to 63, or -1 for any other character. The last two may also be "+" and "/". */
int base64_value(char letter);

typedef struct {
  const char *letters;
  size_t at, end; /* in bits, of which only whole bytes count */
} Base64Reader;

/* False if some character is no letter of base 64. */
bool open_base64(Base64Reader *reader, const char *letters, size_t size);

static inline bool has_bits(const Base64Reader *reader, int count) {
  return reader->at + (size_t)count <= reader->end;
}

/* Up to 30 bits. Those past the end are 0, and has_bits(reader, 0) is false after them. */
int take_bits(Base64Reader *reader, int count);

typedef struct {
  Buffer *text;
  size_t count; /* of the bits so far */
  int pending;  /* those that make no letter yet */
} Base64Writer;

void put_bits(Base64Writer *writer, int number, int count);

/* Fills the last byte and the last letter with zeros. */
void close_base64(Base64Writer *writer);

/* How many bits it takes to write a number. None for 0. */
static inline int bit_width(int number) {
  return number ? 32 - __builtin_clz((unsigned)number) : 0;
}
