/* What the calls that solve have in common. */
#pragma once

#include "api/handle.h"

/* Makes a result that of a puzzle not yet solved. */
void forget_result(Slot *slot);

/* Threads may store different puzzles' results at once. False if memory ran out, here or before. */
bool store_result(const satdoku *handle, size_t index, const Result *result, Buffer *scratch);

/* NULL if memory ran out. */
Comparer *own_comparer(satdoku *handle);

/* The status at the end of a call. It uses up a cancel. */
satdoku_status conclude(satdoku *handle, bool enough_memory, bool refused);
