/* The sentences that go with a group's tables. None of them is escaped. */
#pragma once

#include "report/standings.h"

/* The puzzles, the task and the timeout. */
void print_task(Buffer *text, const Standings *standings);

/* What a reader must know about the engines before comparing their times, a line each. */
void print_notes(Buffer *text, const Standings *standings);
