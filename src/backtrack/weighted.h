#pragma once

#include "core/engine.h"

/* The failure-weighted search, for any shape. Returns NULL if memory ran out. */
Engine *weighted_open(void);
