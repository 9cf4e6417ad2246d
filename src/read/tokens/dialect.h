/* Python's dicts, and JSON as lax programs write it, made into strict JSON. */
#pragma once

#include "base/buffer.h"

/* Replaces the buffer's contents. What it does not know, it copies for the parser to refuse. */
void to_strict_json(Buffer *json, const char *text, size_t size);
