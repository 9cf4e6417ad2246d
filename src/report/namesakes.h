/* Two runs may give one name to different commands or libraries. */
#pragma once

#include "bench/rows.h"

/* Renames each such engine, so that x:extended becomes x (cadical -q):extended. The rows'
 * `entrant` must number their present names. */
void rename_namesakes(BenchRun *run);
