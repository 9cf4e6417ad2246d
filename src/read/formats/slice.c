#include "read/formats/slice.h"

bool slice_equals(Slice slice, const char *text) {
  return slice.size == strlen(text) && slice_begins(slice, text);
}

bool slice_begins(Slice slice, const char *text) {
  size_t size = strlen(text);
  return slice.size >= size && !memcmp(slice.text, text, size);
}

size_t slice_count(Slice slice, const char *set) {
  bool wanted[UINT8_MAX + 1] = {false};
  for (; *set; set++)
    wanted[(uint8_t)*set] = true;
  size_t count = 0;
  for (size_t i = 0; i < slice.size; i++)
    count += wanted[(uint8_t)slice.text[i]];
  return count;
}

size_t slice_span(Slice slice, const char *set) {
  size_t size = 0;
  while (is_one_of(slice_at(slice, size), set))
    size++;
  return size;
}

Slice slice_take(Slice *rest, size_t size) {
  Slice taken = subslice(*rest, 0, size);
  *rest = subslice(*rest, size, rest->size - size);
  return taken;
}

Slice slice_take_until(Slice *rest, char separator) {
  const char *end = memchr(rest->text, separator, rest->size);
  return slice_take(rest, end ? (size_t)(end - rest->text) : rest->size);
}

Slice slice_take_field(Slice *rest, char separator) {
  if (rest->size)
    slice_take(rest, 1);
  return slice_take_until(rest, separator);
}

Slice slice_take_word(Slice *rest, bool (*belongs)(char)) {
  size_t gap = 0, size = 0;
  while (gap < rest->size && !belongs(rest->text[gap]))
    gap++;
  slice_take(rest, gap);
  while (size < rest->size && belongs(rest->text[size]))
    size++;
  return slice_take(rest, size);
}

int slice_number(Slice digits) {
  enum { BILLION = 1000000000 };
  int number = 0;
  for (size_t i = 0; i < digits.size; i++) {
    assert(is_digit(digits.text[i]));
    number = number >= BILLION / 10 ? BILLION : 10 * number + digits.text[i] - '0';
  }
  return number;
}
