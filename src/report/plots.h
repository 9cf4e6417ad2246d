/* A group's plots. One that the group has no data for is left out. */
#pragma once

#include "report/standings.h"

typedef struct {
  char name[32]; /* of its file */
  const char *title, *caption;
  Buffer svg; /* the caller frees it, and checks whether it failed */
  size_t next_kind, scatters;
} Plot;

/* Moves on to a group's next plot; from a zeroed one, to the first. */
bool next_plot(const Standings *standings, Plot *plot);
