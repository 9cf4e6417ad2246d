#include "bench/contestant.h"

#include "base/parse.h"
#include "base/process/process.h"
#include "bench/native.h"
#include "bench/program_engine.h"
#include "judge/program.h"
#include "sat/ipasir.h"

static const char *look_up(const Definitions *definitions, const char *name) {
  size_t size = strlen(name);
  for (size_t i = 0; i < definitions->count; i++)
    if (!strncmp(definitions->items[i], name, size) && definitions->items[i][size] == '=')
      return definitions->items[i] + size + 1;
  return NULL;
}

/* Naming any part of an encoding leaves the tuned path, as it does for solve. */
static bool apply_encoding_word(Setup *setup, const char *word) {
  int scheme = find_name(scheme_names, word, strlen(word));
  int form = find_name(at_most_one_names, word, strlen(word));
  bool simplify = !strcmp(word, "simplify");
  name_encoding(setup);
  if (scheme >= 0)
    setup->encoding.scheme = (Scheme)scheme;
  if (form >= 0)
    setup->encoding.at_most_one = (AtMostOne)form;
  if (simplify)
    setup->encoding.form = FORM_SIMPLIFIED;
  return scheme >= 0 || form >= 0 || simplify;
}

/* Takes what follows a SAT solver's name, such as "triad:no-probing", or NULL. False if a word is
 * unknown. A choice of probing is applied last, because naming an encoding turns probing on. */
static bool apply_words(Setup *setup, char *words) {
  const char *probing = NULL;
  while (words) {
    const char *word = strsep(&words, ":");
    if (!strcmp(word, "probing") || !strcmp(word, "no-probing"))
      probing = word;
    else if (!apply_encoding_word(setup, word))
      return false;
  }
  if (probing)
    setup->probing = !strcmp(probing, "probing");
  return true;
}

static const char *command_of(const Contestant *contestant) {
  return contestant->program ? contestant->program : contestant->setup.sat_command;
}

static const char *identify(Contestant *contestant, const char *name, const Guests *guests) {
  Setup *setup = &contestant->setup;
  int kind = find_name(engine_names, name, strlen(name));
  contestant->library = look_up(guests->libraries, name);
  contestant->program = look_up(guests->programs, name);
  contestant->format = guests->format;
  setup->sat_command = look_up(guests->solvers, name);
  setup->linked_solver = !strcmp(name, "ipasir");
  setup->engine = kind > ENGINE_BOTH ? (EngineKind)kind : ENGINE_SAT;
  contestant->family = contestant->library           ? FAMILY_NATIVE
                       : contestant->program         ? FAMILY_PROGRAM
                       : setup->engine == ENGINE_SAT ? FAMILY_SAT
                                                     : FAMILY_BACKTRACKING;
  int meanings = (kind > ENGINE_BOTH) + setup->linked_solver + !!setup->sat_command +
                 !!contestant->library + !!contestant->program;
  if (!*name)
    return "it has no name";
  if (meanings != 1)
    return meanings ? "this name is taken"
                    : "expected naive, backtrack, sat, ipasir, or a name from --solver, "
                      "--library or --program";
  if (setup->linked_solver && !linked_solver_name())
    return "this build has no IPASIR solver";
  return !command_of(contestant) || is_command(command_of(contestant))
             ? NULL
             : "its command is empty, or has an open quote";
}

static const char *parse_contestant(Contestant *contestant, const Guests *guests) {
  char words[sizeof contestant->name], *rest = memcpy(words, contestant->name, sizeof words);
  const char *problem = identify(contestant, strsep(&rest, ":"), guests);
  if (problem || !rest)
    return problem;
  if (contestant->family != FAMILY_SAT || !apply_words(&contestant->setup, rest))
    return "only a SAT solver takes words after a colon: an encoding, an at-most-one form, "
           "simplify, probing or no-probing";
  return NULL;
}

static void list_defaults(Buffer *list, const Guests *guests) {
  const Definitions *kinds[] = {guests->solvers, guests->libraries, guests->programs};
  buffer_print(list, "naive,backtrack,sat,sat:extended");
  for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
    for (size_t i = 0; i < kinds[kind]->count; i++)
      buffer_printf(list, ",%.*s", (int)strcspn(kinds[kind]->items[i], "="), kinds[kind]->items[i]);
}

bool lineup_parse(Lineup *lineup, const char *list, const Guests *guests, const Setup *base,
                  Buffer *problem) {
  Buffer defaults = {0};
  list_defaults(&defaults, guests);
  const char *next = list ? list : buffer_string(&defaults), *cause = NULL;
  lineup->count = 0;
  do {
    size_t size = strcspn(next, ",");
    Contestant contestant = {.setup = *base};
    snprintf(contestant.name, sizeof contestant.name, "%.*s", (int)size, next);
    cause = parse_contestant(&contestant, guests);
    for (size_t i = 0; i < lineup->count; i++)
      cause = strcmp(lineup->contestants[i].name, contestant.name) ? cause : "it is named twice";
    if (lineup->count == MAX_CONTESTANTS)
      cause = "there may be at most 32";
    if (cause)
      buffer_printf(problem, "engine '%s': %s", contestant.name, cause);
    else
      lineup->contestants[lineup->count++] = contestant;
    next += size;
  } while (!cause && *next++);
  buffer_free(&defaults);
  return !cause;
}

/* A contestant's command or library points into its definition. */
static bool takes_part(const Lineup *lineup, const char *definition) {
  const char *meaning = strchr(definition, '=') + 1;
  for (size_t i = 0; i < lineup->count; i++)
    if (command_of(&lineup->contestants[i]) == meaning || lineup->contestants[i].library == meaning)
      return true;
  return false;
}

void list_absent_guests(Buffer *list, const Lineup *lineup, const Guests *guests) {
  const Definitions *kinds[] = {guests->solvers, guests->libraries, guests->programs};
  for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
    for (size_t i = 0; i < kinds[kind]->count; i++)
      if (!takes_part(lineup, kinds[kind]->items[i]))
        buffer_printf(list, "%s%s", list->size ? ", " : "", kinds[kind]->items[i]);
}

bool has_program(const Lineup *lineup) {
  for (size_t i = 0; i < lineup->count; i++)
    if (lineup->contestants[i].program)
      return true;
  return false;
}

Engine *contestant_open(const Contestant *contestant, Buffer *problem) {
  if (contestant->library)
    return native_open(contestant->library, problem);
  Engine *engine = contestant->program
                       ? program_engine_open(contestant->program, contestant->format)
                       : engine_open(contestant->setup.engine, &contestant->setup);
  if (!engine)
    buffer_print(problem, "out of memory");
  return engine;
}

/* The empty 4x4 leaves any solver something to decide. */
static Stop solve_tiny_puzzle(Engine *engine, Budget budget) {
  uint16_t blanks[16], solution[16];
  Grid grid = {shape_of(2, 2), blanks};
  grid_fill(grid, all_digits(grid.shape));
  Outcome outcome = {0};
  Task task = {.limit = 1, .keep = 1, .budget = budget};
  engine->solve(engine, &task, (Batch){1, classic_puzzle(grid), &outcome, {grid.shape, solution}});
  return outcome.stop;
}

/* It really runs the command, since nothing else would show a script's bad #! line. */
void check_start(const Contestant *contestant, Engine *engine, Buffer *problem) {
  const char *command = command_of(contestant);
  if (!command)
    return;
  Budget budget = {.steps = UNLIMITED, .seconds = 0.25};
  double seconds;
  Stop stop = contestant->program ? time_start(engine, SHAPE_9X9, &budget, &seconds)
                                  : solve_tiny_puzzle(engine, budget);
  if (stop != STOP_NO_SOLVER)
    return;
  buffer_printf(problem, "engine '%s': ", contestant->name);
  print_start_failure(problem, command, engine->complaint);
}

bool names_outside_solver(const char *name) {
  static const char *const linked[] = {"sat", "ipasir", NULL};
  return find_name(linked, name, strcspn(name, ":")) < 0;
}

Setup setup_in_name(const char *name) {
  Setup setup = default_setup();
  char words[MOST_NAME_BYTES], *rest = words;
  const char *command_end = strrchr(name, ')'); /* in "x (solver a:b):triad", skip the command */
  snprintf(words, sizeof words, "%s", command_end ? command_end : name);
  strsep(&rest, ":");
  apply_words(&setup, rest);
  return setup;
}
