#pragma once

#include "measure/standings.h"

/* One HTML page with the tables and plots. It has no script, and loads nothing. */
void print_report(Buffer *page, const Standings *standings);
