/* Somebody's own program as an engine. It is started for each puzzle, as the judge starts it. */
#pragma once

#include "judge/exchange.h"
#include "puzzle/engine.h"

/* It takes classic puzzles without pencil marks, and looks for one solution only. An output that is
 * no full grid says that there is none. NULL if memory ran out. */
Engine *program_engine_open(const char *command, InputFormat format);

bool program_takes(Puzzle puzzle);

/* Times one run that leaves it next to nothing to solve: a grid with one blank. */
Stop time_start(Engine *engine, Shape shape, const Budget *budget, double *seconds);
