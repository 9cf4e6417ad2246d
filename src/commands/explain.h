/* What explain has in common with solve, which explains a typed puzzle on the spot. */
#pragma once

#include "commands/explain/wording.h"

Stop explain_entry(Worker *worker, const Entry *entry, Explained *explained);
