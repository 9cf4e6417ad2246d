#include "run/settings.h"

#include "read/alphabet.h"
#include "read/rule_switches.h"
#include "sat/ipasir.h"

const Option shared_options[] = {
    {"engine", "NAME", VALUE_CHOICE, SETTING(engine), .group = OPTIONS_ENGINES,
     .help = "Who solves. The default is both: one engine answers, and the other confirms",
     .choices = engine_names, .changes_answer = true},
    {"smallest", NULL, VALUE_FLAG, SETTING(smallest), .group = OPTIONS_ENGINES,
     .help = "Of several solutions show the smallest, read row by row. Up to 9x9 that is the "
             "default",
     .changes_answer = true},
    {"only", "VERDICT,...", VALUE_CHOICES, SETTING(only), .group = OPTIONS_ENGINES,
     .help = "Print only the results with these verdicts", .choices = verdict_names},
    {"require-unique", NULL, VALUE_FLAG, SETTING(require_unique), .group = OPTIONS_ENGINES,
     .help = "Exit with status 1 unless every puzzle is unique", .program_only = true},
    {"require-confirmed", NULL, VALUE_FLAG, SETTING(require_confirmed), .group = OPTIONS_ENGINES,
     .help = "Wait for both engines. Status 3 if either gives up", .changes_answer = true},
    {"stats", NULL, VALUE_FLAG, SETTING(stats), .group = OPTIONS_ENGINES,
     .help = "Add times and effort to records, and a summary to standard error"},

    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout), .group = OPTIONS_BUDGETS,
     .help = "Time limit for each engine on each puzzle", .changes_answer = true},
    {"sat-budget", "N", VALUE_NUMBER, SETTING(sat_budget), .group = OPTIONS_BUDGETS,
     .help = "Limit on PicoSAT's decisions for each puzzle; 0 makes SAT give up at once",
     .changes_answer = true},
    {"backtrack-budget", "N", VALUE_NUMBER, SETTING(backtrack_budget), .group = OPTIONS_BUDGETS,
     .help = "Limit on the backtracker's guesses for each puzzle", .changes_answer = true},

    {"encoding", "NAME", VALUE_CHOICE, SETTING(scheme), .group = OPTIONS_ENCODING,
     .help = "Which clauses state the rules of Sudoku. Default: extended, which solve and count "
             "first simplify",
     .choices = scheme_names, .changes_answer = true},
    {"amo", "NAME", VALUE_CHOICE, SETTING(at_most_one), .group = OPTIONS_ENCODING,
     .help = "Which clauses say \"at most one of these\". Default: pairwise",
     .choices = at_most_one_names, .changes_answer = true},
    {"simplify", NULL, VALUE_FLAG, SETTING(simplify), .group = OPTIONS_SIMPLIFY,
     .help = "Simplify the formula: fix what the givens decide, and drop the clauses that this "
             "satisfies",
     .changes_answer = true},
    {"sat-solver", "COMMAND", VALUE_COMMAND, SETTING(sat_solver), .group = OPTIONS_ENGINES,
     .help = "Use a DIMACS solver in place of PicoSAT, such as 'cadical -q' or "
             "'minisat {cnf} {model}'",
     .changes_answer = true},
    {"ipasir", NULL, VALUE_FLAG, SETTING(ipasir), .group = OPTIONS_ENGINES,
     .help = "Use the SAT library that this build linked through IPASIR, in place of PicoSAT",
     .changes_answer = true},

    {"box", "HxW", VALUE_BOX, SETTING(box), .group = OPTIONS_READING,
     .help = "Box height and width. Default: square, or wider than tall", .changes_answer = true},
    {"symbols", "LIST", VALUE_SYMBOLS, SETTING(symbols), .group = OPTIONS_READING,
     .help = "The digits' symbols in order, such as 0-9A-F, A-P or numbers",
     .changes_answer = true},
    {"rules", "LIST", VALUE_CHOICES, SETTING(rules), .group = OPTIONS_READING,
     .help = "Rules to add to every puzzle", .choices = switch_names, .changes_answer = true},
    {"as-read", NULL, VALUE_FLAG, SETTING(as_read), .group = OPTIONS_READING,
     .help = "Go on with a puzzle even if its input has, or may have, a rule that satdoku did not "
             "apply",
     .changes_answer = true},

    {"threads", "N", VALUE_POSITIVE, SETTING(threads), .group = OPTIONS_THREADS,
     .help = "How many threads. Default: one for each core that this process may use"},
    {"shard", "I/N", VALUE_SHARD, SETTING(shard), .group = OPTIONS_SHARD,
     .help = "Take only every Nth puzzle, starting with the Ith"},
    {"output", "FILE", VALUE_FILE, SETTING(output), .group = OPTIONS_OUTPUT,
     .help = "Write results here instead of to standard output", .program_only = true},
    {"help", NULL, VALUE_FLAG, SETTING(help), .group = OPTIONS_ALWAYS, .help = "Show this help",
     .program_only = true},
    {0},
};

Settings default_settings(void) {
  return (Settings){.sat_budget = UNLIMITED,
                    .backtrack_budget = UNLIMITED,
                    .scheme = UNSET,
                    .at_most_one = UNSET,
                    .format = UNSET,

                    .kernel = usable_kernels()};
}

const char *settings_conflict(const Settings *settings) {
  if (settings->ipasir && !linked_solver_name())
    return "this build has no IPASIR solver; configure it with -DSATDOKU_IPASIR=LIBRARY";
  if (settings->ipasir && settings->sat_solver)
    return "give either --ipasir or --sat-solver";
  if (settings->require_confirmed && settings->engine != ENGINE_BOTH)
    return "--require-confirmed needs --engine both";
  bool counts_decisions = settings->sat_budget && settings->sat_budget != UNLIMITED;
  if (counts_decisions && (settings->ipasir || settings->sat_solver))
    return "--sat-budget counts PicoSAT's decisions; limit another solver with --timeout";
  return NULL;
}

ReadOptions read_options_of(const Settings *settings) {
  return (ReadOptions){.box = settings->box,
                       .symbols = settings->symbols[0] ? settings->symbols : NULL,
                       .switches = settings->rules,
                       .as_read = settings->as_read,
                       .cancel = settings->cancel};
}

Encoding encoding_of(const Settings *settings) {
  Encoding encoding = TEXTBOOK_ENCODING;
  if (settings->scheme != UNSET)
    encoding.scheme = (Scheme)settings->scheme;
  if (settings->at_most_one != UNSET)
    encoding.at_most_one = (AtMostOne)settings->at_most_one;
  if (settings->simplify)
    encoding.form = FORM_SIMPLIFIED;
  return encoding;
}

Setup setup_of(const Settings *settings) {
  Setup setup = {.engine = (EngineKind)settings->engine,
                 .encoding = TUNED_ENCODING,
                 .sat_command = settings->sat_solver,
                 .linked_solver = settings->ipasir,
                 .kernel = settings->kernel,
                 .sat_budget = settings->sat_budget,
                 .backtrack_budget = settings->backtrack_budget,
                 .timeout = settings->timeout,
                 .require_confirmed = settings->require_confirmed,
                 .cancel = settings->cancel};
  if (settings->scheme != UNSET || settings->at_most_one != UNSET || settings->simplify)
    *name_encoding(&setup) = encoding_of(settings);
  return setup;
}

uint64_t limit_of(const Settings *settings, uint64_t usual) {
  if (!settings->limit.given)
    return usual;
  return settings->limit.value ? settings->limit.value : UNLIMITED;
}

Status symbols_of(const Settings *settings, Shape shape, Symbols *symbols, Buffer *problem) {
  if (named_symbols(read_options_of(settings).symbols, shape, symbols))
    return STATUS_OK;
  return fail_with(problem, STATUS_BAD_INPUT, "--symbols must name %u symbols for this size",
                   shape.side);
}
