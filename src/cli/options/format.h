/* The format of a run's results, where --format does not give one. */
#pragma once

#include "cli/options/options.h"

/* FORMAT_AUTO, unless the ending of --output asks for a format, or the run is a filter. */
Format implied_format(const Options *options);
