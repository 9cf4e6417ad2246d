/* An estimate in words, and a count's record. */
#pragma once

#include "operations/estimate.h"
#include "operations/records.h"

/* For one that has hits: its value and interval, without a line end. */
void print_estimate(Buffer *text, const Estimate *estimate);

/* The fields `estimate`, `low` and `high`. */
void record_estimate(Record *record, const Result *count, const Estimate *estimate);
