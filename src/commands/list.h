/* All commands. Each is defined in the file of its name. */
#pragma once

#include "run/command.h"

/* In the order of --help. The first is the default, and NULL ends the list. */
extern const Command *const commands[];

/* NULL if there is none of this name. */
const Command *find_command(const char *name);

/* The list is in groups, by use. NULL unless the command is the first of its group. */
const char *heading_before(const Command *command);
