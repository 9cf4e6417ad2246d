#pragma once

#include "encode/formula.h"

/* The rules for rows, columns and boxes, by way of triads. */
void emit_triads(Formula *formula, Sink *sink);
