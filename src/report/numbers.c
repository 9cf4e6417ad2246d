#include "report/numbers.h"

#include <assert.h>

TimeUnit unit_for(double seconds) {
  if (seconds >= 0.9995)
    return (TimeUnit){"s", 1};
  return seconds >= 0.9995e-3 ? (TimeUnit){"ms", 1e3} : (TimeUnit){"µs", 1e6};
}

Numeral format_whole(double number) {
  Numeral numeral = {""};
  if (number >= 1e15) {
    snprintf(numeral.text, sizeof numeral.text, "%.0e", number);
    return numeral;
  }
  assert(number >= 0); /* a sign would be grouped like a digit */
  char digits[20], *next = numeral.text;
  int count = snprintf(digits, sizeof digits, "%.0f", number);
  for (int i = 0; i < count; i++) {
    if (i && (count - i) % 3 == 0)
      *next++ = ',';
    *next++ = digits[i];
  }
  return numeral;
}

Numeral format_number(double number) {
  if (number >= 99.95 || number == 0)
    return format_whole(number);
  Numeral numeral;
  int decimals = number < 0.9995 ? 3 : number < 9.995 ? 2 : 1;
  snprintf(numeral.text, sizeof numeral.text, "%.*f", decimals, number);
  return numeral;
}

size_t fraction_width(const Numeral *numeral) {
  const char *point = strchr(numeral->text, '.');
  return point ? strlen(point) : 0;
}
