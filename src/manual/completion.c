#include "manual/manual.h"

static bool names_a_file(const Option *option) {
  return option->kind == VALUE_FILE || option->kind == VALUE_INPUT;
}

static void print_bash_values(Buffer *text, const Command *command) {
  OptionList options;
  list_options(&options, command);
  for (const Option *option = options.items; option < options.items + options.size; option++) {
    if (!option->value_name)
      continue;
    buffer_printf(text, "  '%s --%s') ", command->name, option->name);
    if (names_a_file(option)) {
      buffer_print(text, "return ;;\n");
      continue;
    }
    buffer_print(text, "words='");
    print_choices(text, option, " ");
    buffer_print(text, "'; compopt +o default 2>/dev/null ;;\n");
  }
  buffer_printf(text, "  '%s '*) [[ $word == -* ]] && words='", command->name);
  for (const Option *option = options.items; option < options.items + options.size; option++)
    buffer_printf(text, " --%s", option->name);
  buffer_print(text, "' ;;\n");
}

void print_bash_completion(Buffer *text) {
  buffer_print(text, "_satdoku() {\n  local word=${COMP_WORDS[COMP_CWORD]} "
                     "command=${COMP_WORDS[1]} words='' commands='");
  for (size_t i = 0; commands[i]; i++)
    buffer_printf(text, " %s", commands[i]->name);
  buffer_print(text, " '\n  [[ $commands == *\" $command \"* ]] || command=solve\n"
                     "  case \"$command ${COMP_WORDS[COMP_CWORD - 1]}\" in\n");
  for (size_t i = 0; commands[i]; i++)
    print_bash_values(text, commands[i]);
  buffer_print(text, "  esac\n  ((COMP_CWORD > 1)) || words+=\"$commands --version\"\n"
                     "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                     "}\ncomplete -o default -F _satdoku satdoku\n");
}

static void print_zsh_text(Buffer *text, const char *words) {
  for (; *words; words++) {
    if (strchr("[]:", *words))
      buffer_put(text, '\\');
    if (*words == '\'')
      buffer_print(text, "'\\'");
    buffer_put(text, *words);
  }
}

static void print_zsh_option(Buffer *text, const Option *option) {
  buffer_printf(text, " \\\n    '%s--%s%s[", option->kind == VALUE_DEFINITION ? "*" : "",
                option->name, option->value_name ? "=" : "");
  print_zsh_text(text, option->help);
  buffer_put(text, ']');
  if (option->value_name) {
    buffer_put(text, ':');
    print_zsh_text(text, option->value_name);
    buffer_print(text, names_a_file(option) ? ":_files" : option->choices ? ":(" : ": ");
    print_choices(text, option, " ");
    buffer_print(text, option->choices ? ")" : "");
  }
  buffer_put(text, '\'');
}

void print_zsh_completion(Buffer *text) {
  buffer_print(text, "#compdef satdoku\nlocal command=solve\nlocal -A commands=(\n");
  for (size_t i = 0; commands[i]; i++)
    buffer_printf(text, "  %s \"%s\"\n", commands[i]->name, commands[i]->summary);
  buffer_print(text, ")\nif ((CURRENT == 2)); then\n  compadd -k commands\n"
                     "elif [[ -n ${commands[$words[2]]} ]]; then\n  command=$words[2]\n  shift "
                     "words\n  ((CURRENT--))\nfi\n"
                     "case $command in\n");
  for (size_t i = 0; commands[i]; i++) {
    OptionList options;
    list_options(&options, commands[i]);
    buffer_printf(text, "%s)\n  _arguments '*:file:_files'", commands[i]->name);
    for (const Option *option = options.items; option < options.items + options.size; option++)
      print_zsh_option(text, option);
    buffer_print(text, " ;;\n");
  }
  buffer_print(text, "esac\n");
}
