/* The man page and the shells' completion, from the tables that --help prints. The build runs
 * this; it is not installed. */
#pragma once

#include "commands/list.h"

void print_man_page(Buffer *text, const char *date);
void print_bash_completion(Buffer *text);
void print_zsh_completion(Buffer *text);
