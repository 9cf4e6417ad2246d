#pragma once

#include "diagnose/grade.h"
#include "operations/records.h"
#include "run/page.h"

extern const char no_variant_grades[];

Stop grade_entry(Worker *worker, const Entry *entry, Grading *grading);
void record_grading(Record *record, Page *page, const Entry *entry, const void *result);
