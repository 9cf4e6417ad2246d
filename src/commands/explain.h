/* What explain has in common with solve, which explains a typed puzzle on the spot. */
#pragma once

#include "commands/explain/words.h"

Stop explain_entry(Worker *worker, const Entry *entry, Explained *explained);
