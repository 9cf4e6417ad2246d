/* JSON, XML and HTML with an item for each cell, or for each given. */
#pragma once

#include "read/layouts/common/state.h"

/* Each reads from the cursor. False, with the cursor anywhere, if no such list starts there. */
bool read_objects(Reader *reader);
bool read_elements(Reader *reader);
