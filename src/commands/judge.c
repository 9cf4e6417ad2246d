/* judge: tries somebody's solver or encoder on one puzzle after another, and shrinks a failure. */
#include "commands/judge/showing.h"
#include "judge/shrink.h"
#include "judge/suite.h"
#include "read/inputs.h"
#include "read/rule_switches.h"
#include "run/run.h"

#include <inttypes.h>

enum { DEFAULT_COUNT = 100, DEFAULT_DECISIONS = 200000, DEFAULT_SECONDS = 2 };

typedef struct {
  const char *program, *encoder;
  int input_format;
  bool require_fast;
  uint64_t count; /* 0 if not given */
} Own;

typedef struct {
  Run *run;
  Judge *judge;
  Buffer place; /* names the current puzzle */
  Status status;

  uint64_t passed, in_other_layout;
  uint64_t open_models, open_solutions, untried; /* puzzles with each of the doubts */
  uint64_t stalled; /* puzzles that stall a row-major search, from the first timeout on one */
  double slowest;
} Hearing;

PRINTF_LIKE(3, 4) static void remark(Hearing *hearing, Status status, const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  run_say(hearing->run, TONE_REMARK, "%s", buffer_string(&text));
  buffer_free(&text);
  raise_status(&hearing->status, status);
}

/* The hearing cannot go on, for a reason that is no fault of the program under test. */
static void give_up(Hearing *hearing, Stop stop) {
  Buffer text = {0};
  if (stop == STOP_NO_SOLVER) {
    print_start_failure(&text, hearing->judge->brief.command,
                        buffer_string(&hearing->judge->finding->run.errors));
    remark(hearing, STATUS_BAD_INPUT,
           "%s; give a command that runs it, such as ./a.out or 'python3 solve.py'",
           buffer_string(&text));
  } else if (stop == STOP_WRONG) {
    remark(hearing, STATUS_DISAGREEMENT, "%s: satdoku's own engines disagree",
           buffer_string(&hearing->place));
  } else if (stop == STOP_CANCELLED) {
    remark(hearing, STATUS_UNKNOWN, "interrupted after %" PRIu64 " passed", hearing->passed);
  } else {
    remark(hearing, STATUS_FAILED, "out of memory");
  }
  buffer_free(&text);
}

static void count_pass(Hearing *hearing, const Finding *finding) {
  hearing->passed++;
  hearing->in_other_layout += finding->other_layout;
  hearing->open_models += finding->doubts.models;
  hearing->open_solutions += finding->doubts.solutions;
  hearing->untried += finding->doubts.untried;
  if (finding->run.seconds > hearing->slowest)
    hearing->slowest = finding->run.seconds;
}

static void shrink_failure(Hearing *hearing) {
  Judge *judge = hearing->judge;
  unsigned before = count_blanks(judge->finding);
  bool slow = judge->finding->fault == FAULT_TIMEOUT && before;
  remark(hearing, STATUS_NEGATIVE, "%" PRIu64 " passed, then %s failed: %s%s", hearing->passed,
         buffer_string(&hearing->place), fault_name(judge->finding->fault),
         slow ? ". Shrinking that takes a while; Ctrl-C cuts it short" : "");
  hearing->run->progress.expected = 0;
  const char *ending = shrink(judge) ? "; shrinking was cut short" : "";
  unsigned after = count_blanks(judge->finding);
  if (after < before)
    remark(hearing, STATUS_NEGATIVE, "it still fails with %u of the %u blank%s left%s", after,
           before, plural(before), ending);
  else if (before)
    remark(hearing, STATUS_NEGATIVE, "no smaller input was found%s", ending);
}

/* Online judges accept a row-major search, so being as slow as one is no fault. */
static void excuse_timeout(Hearing *hearing) {
  remark(hearing, STATUS_OK,
         "it took over %g s on %s. That is no failure, since a correct row-major search is slow "
         "there too; --require-fast makes it one",
         hearing->judge->brief.timeout, buffer_string(&hearing->place));
  hearing->judge->finding->fault = FAULT_NONE;
  hearing->stalled = 1;
}

/* Returns whether to go on. */
static bool hear(Hearing *hearing, Puzzle puzzle, bool may_time_out) {
  if (may_time_out && hearing->stalled) {
    hearing->stalled++;
    hearing->run->progress.done++;
    return true;
  }
  Stop stop = judge_try(hearing->judge, puzzle);
  bool passed = !stop && !hearing->judge->finding->fault;
  hearing->run->progress.done++;
  if (stop == STOP_DECLINED) {
    remark(hearing, STATUS_OK, "%s: warning: left out, since it has no solution",
           buffer_string(&hearing->place));
    return true;
  }
  if (!stop && may_time_out && hearing->judge->finding->fault == FAULT_TIMEOUT) {
    excuse_timeout(hearing);
    return true;
  }
  if (stop)
    give_up(hearing, stop);
  else if (passed)
    count_pass(hearing, hearing->judge->finding);
  else
    shrink_failure(hearing);
  return passed;
}

static void hear_suite(Hearing *hearing, Chunk *rules) {
  const Settings *settings = &hearing->run->settings;
  const Own *own = hearing->run->own;
  Shape shape = settings->box.side ? settings->box : SHAPE_9X9;
  Digits blanks[MAX_CELLS], cells[MAX_CELLS];
  Suite suite = {.comparer = &hearing->judge->comparer,
                 .empty = {{shape, blanks}, switched_rules(rules, shape, settings->rules)},
                 .seed = settings->seed.value,
                 .count = own->count ? own->count : DEFAULT_COUNT};
  Puzzle puzzle = with_grid(suite.empty, (Grid){shape, cells});
  grid_fill(suite.empty.grid, all_digits(shape));
  hearing->run->progress.expected = suite.count;
  Stop stop = settings->rules && is_classic(puzzle) ? STOP_DECLINED : STOP_NONE;
  for (uint64_t i = 0; !stop && i < suite.count; i++) {
    stop = suite_next(&suite, puzzle.grid);
    buffer_clear(&hearing->place);
    buffer_print(&hearing->place, kind_name(suite.kind));
    bool may_time_out = suite.stalls && own->program && !own->require_fast;
    if (!stop && !hear(hearing, puzzle, may_time_out))
      break;
  }
  if (stop == STOP_DECLINED)
    remark(hearing, STATUS_BAD_INPUT, "no grid of this size keeps these --rules");
  else if (stop)
    give_up(hearing, stop);
  suite_free(&suite);
}

static bool hear_entry(Hearing *hearing, const Chunk *chunk, const Entry *entry) {
  Buffer *place = &hearing->place;
  buffer_clear(place);
  if (entry->problem.size) {
    print_entry_error(place, chunk, entry);
    run_relay(hearing->run, TONE_ERROR, place);
    raise_status(&hearing->status, STATUS_BAD_INPUT);
    return true;
  }
  buffer_printf(place, "%s:%" PRIu64, chunk->file, entry->line);
  const char *unfit = why_unfit(chunk_puzzle(chunk, entry), hearing->run->settings.rules);
  if (unfit)
    remark(hearing, STATUS_BAD_INPUT, "%s: error: %s", buffer_string(place), unfit);
  return unfit || hear(hearing, chunk_puzzle(chunk, entry), false);
}

static void hear_files(Hearing *hearing, Cursor *cursor) {
  for (const Entry *entry; (entry = cursor_next(cursor));) {
    hearing->run->progress.expected = inputs_estimate(&cursor->inputs);
    if (!hear_entry(hearing, &cursor->chunk, entry))
      return;
  }
  bool interrupted = is_interrupted(hearing->run);
  if (cursor->chunk.out_of_memory || interrupted)
    give_up(hearing, interrupted ? STOP_CANCELLED : STOP_MEMORY);
  else if (!hearing->passed && !hearing->status)
    remark(hearing, STATUS_BAD_INPUT, "there is no puzzle to judge by");
}

/* At a terminal, all is in one place. Otherwise standard output is the input alone. */
static Status show_failure(const Hearing *hearing) {
  Run *run = hearing->run;
  const Finding *finding = hearing->judge->finding;
  bool terminal = run->settings.terminal;
  Buffer text = {0};
  print_finding(&text, &hearing->judge->brief, finding, terminal, run->settings.colour);
  if (!terminal)
    run_relay(run, TONE_REMARK, &text);
  Status status = write_whole_text(run, terminal ? &text : &finding->run.input);
  buffer_free(&text);
  return status;
}

static void say_doubt(Run *run, uint64_t puzzles, const char *doubt) {
  if (puzzles)
    run_say(run, TONE_REMARK, "undecided for %" PRIu64 " puzzle%s: %s", puzzles, plural(puzzles),
            doubt);
}

static void show_passes(const Hearing *hearing) {
  Run *run = hearing->run;
  run_say(run, TONE_REMARK, "passed %" PRIu64 " puzzle%s; the slowest run took %.3f s",
          hearing->passed, plural(hearing->passed), hearing->slowest);
  if (hearing->stalled)
    run_say(run, TONE_REMARK, "left out %" PRIu64 " puzzle%s that can stall a row-major search",
            hearing->stalled, plural(hearing->stalled));
  if (hearing->in_other_layout)
    run_say(run, TONE_WARNING,
            "its grids are not laid out as its input is (--input-format %s), which an online "
            "judge may demand",
            input_format_names[hearing->judge->brief.format]);
  say_doubt(run, hearing->open_models, "whether a model breaks a rule; --sat-budget ran out");
  say_doubt(run, hearing->open_solutions, "whether a solution is excluded; --sat-budget ran out");
  say_doubt(run, hearing->untried,
            "whether the clauses with helper variables exclude a solution; "
            "there are too many solutions to try each");
}

static const char *validate(const Run *run) {
  const Settings *settings = &run->settings;
  const Own *own = run->own;
  if (!own->program == !own->encoder)
    return "give either --program COMMAND or --encoder COMMAND";
  if (own->encoder && settings->smallest)
    return "--smallest is for --program";
  if (own->program && settings->sat_budget != UNLIMITED)
    return "--sat-budget is for --encoder";
  if (run->argument_count && own->count)
    return "--count is for the puzzles that judge makes, so it excludes files";
  return NULL;
}

static Judge *open_judge(const Settings *settings, const Own *own) {
  Brief brief = {.command = own->encoder ? own->encoder : own->program,
                 .format = (InputFormat)own->input_format,
                 .encoder = own->encoder,
                 .smallest = settings->smallest,
                 .timeout = settings->timeout > 0 ? settings->timeout : DEFAULT_SECONDS,
                 .decisions =
                     settings->sat_budget == UNLIMITED ? DEFAULT_DECISIONS : settings->sat_budget};
  Setup setup = default_setup();
  setup.kernel = settings->kernel;
  setup.cancel = settings->cancel;
  return judge_open(&brief, &setup);
}

static Status run_judge(Run *run) {
  Hearing hearing = {run, .judge = open_judge(&run->settings, run->own)};
  if (!hearing.judge)
    return run_out_of_memory(run);
  Chunk rules = {0}; /* this and the cursor hold the rules of the finding */
  Cursor cursor = {.inputs = run->inputs};
  progress_begin(run, "puzzles");
  run->progress.working = 1;
  progress_show(run);
  if (run->argument_count)
    hear_files(&hearing, &cursor);
  else
    hear_suite(&hearing, &rules);
  progress_end(run);
  run_relay(run, TONE_WARNING, &cursor.warnings);
  if (hearing.judge->finding->fault)
    raise_status(&hearing.status, show_failure(&hearing));
  else if (hearing.passed && hearing.status <= STATUS_BAD_INPUT)
    show_passes(&hearing);
  judge_close(hearing.judge);
  cursor_close(&cursor);
  chunk_free(&rules);
  buffer_free(&hearing.place);
  return hearing.status;
}

static const Option options[] = {
    {"program", "COMMAND", VALUE_COMMAND, OWN(program),
     .help =
         "A solver that reads a puzzle and prints a grid, such as ./a.out or 'python3 solve.py'"},
    {"encoder", "COMMAND", VALUE_COMMAND, OWN(encoder),
     .help = "In place of a solver, an encoder that reads a puzzle and prints DIMACS, with the "
             "variables numbered as by encode"},
    {"input-format", "NAME", VALUE_CHOICE, OWN(input_format),
     .help = "How a program gets its puzzle, with zeros for blanks. Default: spaced",
     .choices = input_format_names},
    {"smallest", NULL, VALUE_FLAG, SETTING(smallest),
     .help = "Of several solutions only the smallest passes, as in Baekjoon 2239"},
    {"count", "N", VALUE_POSITIVE, OWN(count),
     .help = "How many puzzles to make, if no file is given. Default 100"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed),
     .help = "Seed for the puzzles that it makes. Default 0"},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each run. Default 2"},
    {"require-fast", NULL, VALUE_FLAG, OWN(require_fast),
     .help = "A timeout is a failure even on the puzzles that stall a row-major search"},
    {"sat-budget", "N", VALUE_NUMBER, SETTING(sat_budget),
     .help = "With --encoder, the decisions that PicoSAT may spend on each series of questions "
             "about the formula. Default 200000"},
    {0},
};

const Command judge_command = {
    .name = "judge",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Test your own solver or encoder, and shrink an input that fails",
    .description =
        "Starts your command once for each puzzle, with the puzzle on its standard input. Without "
        "files, it makes puzzles that tend to break solvers. At the first failure it fills in "
        "blanks for as long as the command still fails, shows the result, and exits with 1. If you "
        "redirect standard output, it gets just that failing input.",
    .examples = "satdoku judge --program 'satdoku solve --any' --count 6\n"
                "satdoku judge --program cat --input-format rows --smallest > failing.txt\n"
                "satdoku judge --encoder 'satdoku encode --encoding minimal' --count 3\n",
    .options = options,
    .shared_options = OPTIONS_READING,
    .own_size = sizeof(Own),
    .program_only = true,
    .validate = validate,
    .run = run_judge,
};
