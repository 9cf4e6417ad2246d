#include "commands/list.h"

extern const Command solve_command, count_command, hint_command, check_command, explain_command,
    generate_command, rate_command, grade_command, convert_command, encode_command, decode_command,
    certify_command, verify_command, judge_command, trace_command, bench_command, report_command;

const Command *const commands[] = {
    &solve_command,  &count_command,   &hint_command,
    &check_command,  &explain_command, &generate_command,
    &rate_command,   &grade_command,   &convert_command,
    &encode_command, &decode_command,  &certify_command,
    &verify_command, &judge_command,   &trace_command,
    &bench_command,  &report_command,  NULL,
};

const Command *find_command(const char *name) {
  for (size_t i = 0; commands[i]; i++)
    if (!strcmp(name, commands[i]->name))
      return commands[i];
  return NULL;
}

const char *heading_before(const Command *command) {
  static const struct {
    const Command *first;
    const char *heading;
  } groups[] = {
      {&solve_command, "To solve puzzles"},
      {&hint_command, "To get help with one"},
      {&generate_command, "To make and sort them"},
      {&encode_command, "For formulas and proofs"},
      {&judge_command, "To test and compare solvers"},
  };
  for (size_t i = 0; i < COUNT_OF(groups); i++)
    if (groups[i].first == command)
      return groups[i].heading;
  return NULL;
}
