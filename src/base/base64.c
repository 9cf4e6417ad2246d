#include "base/base64.h"

const char base64_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

int base64_value(char letter) {
  if (letter == '+' || letter == '/')
    return letter == '+' ? 62 : 63;
  const char *found = letter ? strchr(base64_letters, letter) : NULL;
  return found ? (int)(found - base64_letters) : -1;
}

bool open_base64(Base64Reader *reader, const char *letters, size_t size) {
  *reader = (Base64Reader){letters, 0, 6 * size / 8 * 8};
  for (size_t i = 0; i < size; i++)
    if (base64_value(letters[i]) < 0)
      return false;
  return true;
}

int take_bits(Base64Reader *reader, int count) {
  int number = 0;
  while (count) {
    int left = 6 - (int)(reader->at % 6), taken = count < left ? count : left;
    int sextet = reader->at < reader->end ? base64_value(reader->letters[reader->at / 6]) : 0;
    number = number << taken | (sextet >> (left - taken) & ((1 << taken) - 1));
    reader->at += (size_t)taken;
    count -= taken;
  }
  return number;
}

void put_bits(Base64Writer *writer, int number, int count) {
  while (count--) {
    writer->pending = writer->pending << 1 | (number >> count & 1);
    if (++writer->count % 6 == 0) {
      buffer_put(writer->text, base64_letters[writer->pending]);
      writer->pending = 0;
    }
  }
}

void close_base64(Base64Writer *writer) {
  while (writer->count % 8)
    put_bits(writer, 0, 1);
  while (writer->count % 6)
    put_bits(writer, 0, 1);
}
