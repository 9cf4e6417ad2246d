/* A run's plots and tables as files for a paper: SVG, CSV and LaTeX. */
#pragma once

#include "base/status.h"
#include "bench/rows.h"

/* Takes a file's name, without a folder, and its text, which may have run out of memory. */
typedef Status SaveFigure(const void *context, const char *name, const Buffer *text);

/* Hands over each file of a sorted run, until one cannot be saved. */
Status export_figures(const BenchRun *run, SaveFigure *save, const void *context);
