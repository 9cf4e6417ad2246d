#include "judge/program.h"

#include "base/process/process.h"

bool program_open(Program *program, const char *command, InputFormat format) {
  *program = (Program){.format = format};
  split_command(command, &program->words);
  program->arguments = list_words(&program->words, &program->pointers);
  return program->arguments;
}

void program_close(Program *program) {
  buffer_free(&program->words);
  RELEASE(program->pointers);
}

Stop program_run(const Program *program, Grid puzzle, const Budget *budget, size_t most_bytes,
                 Transcript *transcript) {
  buffer_clear(&transcript->input);
  print_program_input(&transcript->input, puzzle, program->format);
  if (transcript->input.failed)
    return STOP_MEMORY;
  Process process = {.arguments = program->arguments,
                     .most_bytes = most_bytes,
                     .input = transcript->input,
                     .output = &transcript->output,
                     .errors = &transcript->errors,
                     .status = &transcript->status};
  Effort effort = {0};
  Meter meter = meter_start(budget, &effort);
  Stop stop = run_process(&process, &meter);
  meter_finish(&meter);
  transcript->seconds = effort.seconds;
  return !stop && transcript->status ? STOP_CRASHED : stop;
}

void transcript_free(Transcript *transcript) {
  buffer_free(&transcript->input);
  buffer_free(&transcript->output);
  buffer_free(&transcript->errors);
}

void print_start_failure(Buffer *text, const char *command, const char *cause) {
  buffer_printf(text, "cannot start '%s': %s", command, cause);
  if (!command_error(command))
    buffer_print(text, " (the file is there; if it is a script, check its #! line)");
}
