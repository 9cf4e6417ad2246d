/* Runs an engine on one puzzle with a watcher, and shows each event as it happens. */
#pragma once

#include "run/page.h"

/* Each event goes to page_print, as an Event. The last says how the search ended. */
void trace_entry(Page *page, const Entry *entry);

EngineKind traced_engine(const Settings *settings);
