#pragma once

#include "commands/list.h"

extern const char exit_statuses[];

void print_overview(Buffer *text);
void print_command_help(Buffer *text, const Command *command);
void print_version(Buffer *text);
