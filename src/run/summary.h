/* What a run says after its last entry. */
#pragma once

#include "run/run.h"

/* The totals of notes that were not all shown, --stats, and how far an interrupted run got. */
void say_summary(Run *run);
