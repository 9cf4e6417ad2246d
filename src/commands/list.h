/* All commands. Each is defined in the file of its name. */
#pragma once

#include "run/command.h"

extern const Command solve_command, count_command, hint_command, check_command, explain_command,
    generate_command, rate_command, grade_command, convert_command, encode_command, decode_command,
    certify_command, verify_command, judge_command, bench_command, report_command;

/* In the order of --help. The first is the default, and NULL ends the list. */
extern const Command *const commands[];

/* NULL if there is none of this name. */
const Command *find_command(const char *name);

/* The list is in groups, by use. NULL unless the command is the first of its group. */
const char *heading_before(const Command *command);
