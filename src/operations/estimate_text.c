#include "operations/estimate_text.h"

#include <float.h>
#include <math.h>

typedef struct {
  char text[32];
} Numeral;

/* Ten to this power, in four digits such as 6.671e+21. Bounds are rounded outwards. */
static Numeral numeral_of(double logarithm, double (*rounded)(double)) {
  int exponent = (int)floor(logarithm), digits = (int)rounded(pow(10, logarithm - exponent + 3));
  if (digits == 10000) {
    digits = 1000;
    exponent++;
  }
  Numeral numeral;
  snprintf(numeral.text, sizeof numeral.text, "%d.%03de%+d", digits / 1000, digits % 1000,
           exponent);
  return numeral;
}

void print_estimate(Buffer *text, const Estimate *estimate) {
  Numeral value = numeral_of(estimate->value, round), low = numeral_of(estimate->low, floor);
  if (isfinite(estimate->high))
    buffer_printf(text, "%s (95%%: %s to %s)", value.text, low.text,
                  numeral_of(estimate->high, ceil).text);
  else
    buffer_printf(text, "%s (rough; 95%%: at least %s)", value.text, low.text);
}

/* JSON's readers would refuse a number beyond a double, or take it for infinity. */
static void record_power(Record *record, const char *name, double logarithm,
                         double (*rounded)(double)) {
  if (!isfinite(logarithm))
    record_optional(record, name, logarithm < 0, 0);
  else if (logarithm < DBL_MAX_10_EXP)
    record_numeral(record, name, numeral_of(logarithm, rounded).text);
  else
    record_text(record, name, numeral_of(logarithm, rounded).text);
}

/* All three fields are the count if that is complete. */
void record_estimate(Record *record, const Result *count, const Estimate *estimate) {
  if (!estimate->samples) {
    record_optional(record, "estimate", count->complete, count->count);
    record_optional(record, "low", count->complete, count->count);
    record_optional(record, "high", count->complete, count->count);
    return;
  }
  record_power(record, "estimate", estimate->value, round);
  record_power(record, "low", estimate->low, floor);
  record_power(record, "high", estimate->high, ceil);
}
