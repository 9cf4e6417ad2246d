/* The records of a run, as lines of JSON and field by field. */
#pragma once

#include "api/handle.h"

/* Makes the records ready to be read. False, and none are left, if memory ran out. */
bool index_records(satdoku *handle);
