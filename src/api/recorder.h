/* The library's sink. It keeps a run's records and warnings in the handle, and turns its errors
 * into a status. */
#pragma once

#include "api/handle.h"

typedef struct {
  RunSink sink;
  satdoku *handle;
  satdoku_status status; /* the gravest so far; the handle's error is the first of that gravity */
} Recorder;

Recorder recorder_for(satdoku *handle);
