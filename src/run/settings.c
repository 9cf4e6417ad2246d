#include "run/settings.h"

#include "certify/style.h"
#include "diagnose/check.h"
#include "diagnose/grade.h"
#include "human/human.h"
#include "read/alphabet.h"
#include "read/rule_switches.h"
#include "sat/ipasir.h"

#define FIELD(name) FIELD_OF(Settings, name)

/* clang-format off */
const Setting setting_table[] = {
  {"engine", "NAME", VALUE_CHOICE, FIELD(engine), SEARCHING,
   "Who solves. The default is both: one engine answers, and the other confirms", engine_names, true},
  {"any", NULL, VALUE_FLAG, FIELD(any), "solve bench",
   "Stop at the first solution, without examining uniqueness", NULL, true},
  {"smallest", NULL, VALUE_FLAG, FIELD(smallest), SEARCHING,
   "Of several solutions show the smallest, read row by row. Up to 9x9 that is the default", NULL, true},
  {"smallest", NULL, VALUE_FLAG, FIELD(smallest), "judge",
   "Of several solutions only the smallest passes, as in Baekjoon 2239", NULL, false},
  {"limit", "N", VALUE_OPTIONAL, FIELD(limit), SEARCHING,
   "When counting or listing, stop at N solutions. Default 1000000; 0 for no limit", NULL, true},
  {"limit", "N", VALUE_OPTIONAL, FIELD(limit), "explain",
   "Count up to N solutions. Default 1000; 0 for no limit", NULL, true},
  {"estimate", NULL, VALUE_FLAG, FIELD(estimate), "count",
   "Where counting stops short, estimate the number by sampling, with a 95% interval", NULL, false},
  {"seed", "S", VALUE_OPTIONAL, FIELD(seed), "count",
   "Seed for the samples of --estimate. Default 0", NULL, false},
  {"timeout", "SECONDS", VALUE_SECONDS, FIELD(timeout), SEARCHING "certify",
   "Time limit for each engine on each puzzle", NULL, true},
  {"timeout", "SECONDS", VALUE_SECONDS, FIELD(timeout), "explain",
   "Time limit for each engine on each puzzle, and again for its explanation", NULL, true},
  {"timeout", "SECONDS", VALUE_SECONDS, FIELD(timeout), "hint rate",
   "Time limit for each engine on each puzzle, and again for its steps", NULL, true},
  {"timeout", "SECONDS", VALUE_SECONDS, FIELD(timeout), "bench",
   "Time limit for each engine on each puzzle. Default 1", NULL, false},
  {"timeout", "SECONDS", VALUE_SECONDS, FIELD(timeout), "judge",
   "Time limit for each run. Default 2", NULL, false},
  {"sat-budget", "N", VALUE_NUMBER, FIELD(sat_budget), "judge",
   "PicoSAT's decisions for each series of questions about an encoder's formula. Default 200000", NULL, false},
  {"sat-budget", "N", VALUE_NUMBER, FIELD(sat_budget), SEARCHING "certify",
   "Limit on PicoSAT's decisions for each puzzle; 0 makes SAT give up at once", NULL, true},
  {"backtrack-budget", "N", VALUE_NUMBER, FIELD(backtrack_budget), SEARCHING "certify",
   "Limit on the backtracker's guesses for each puzzle", NULL, true},
  {"require-confirmed", NULL, VALUE_FLAG, FIELD(require_confirmed), SEARCHING,
   "Wait for both engines. Status 3 if either gives up", NULL, true},

  {"encoding", "NAME", VALUE_CHOICE, FIELD(scheme), SEARCHING "encode grade",
   "Which clauses state the rules of Sudoku. Default: extended, which solve and count first simplify", scheme_names, true},
  {"amo", "NAME", VALUE_CHOICE, FIELD(at_most_one), SEARCHING "encode grade",
   "Which clauses say \"at most one of these\". Default: pairwise", at_most_one_names, true},
  {"simplify", NULL, VALUE_FLAG, FIELD(simplify), SEARCHING "encode",
   "Write what the givens decide as unit clauses, and drop what that satisfies", NULL, true},
  {"sat-solver", "COMMAND", VALUE_COMMAND, FIELD(sat_solver), SEARCHING,
   "Use a DIMACS solver in place of PicoSAT, such as 'cadical -q' or 'minisat {cnf} {model}'", NULL, true},
  {"ipasir", NULL, VALUE_FLAG, FIELD(ipasir), SEARCHING,
   "Use the SAT library that this build linked through IPASIR, in place of PicoSAT", NULL, true},

  {"answer-column", "NAME", VALUE_TEXT, FIELD(answer_column), "check",
   "The column or JSON key that holds the answers", NULL, false},

  {"count", "N", VALUE_NUMBER, FIELD(count), "generate", "How many puzzles. Default 1", NULL, false},
  {"seed", "S", VALUE_OPTIONAL, FIELD(seed), "generate",
   "The same seed gives the same puzzles everywhere. Default: a new one", NULL, false},
  {"seed", "S", VALUE_OPTIONAL, FIELD(seed), "bench",
   "Seed for the sample and the symmetries. Default 0", NULL, false},
  {"seed", "S", VALUE_OPTIONAL, FIELD(seed), "judge",
   "Seed for the puzzles that it makes. Default 0", NULL, false},
  {"seed", "S", VALUE_OPTIONAL, FIELD(seed), "convert",
   "Seed for --shuffle. Default 0", NULL, false},
  {"symmetry", NULL, VALUE_FLAG, FIELD(symmetry), "generate",
   "Givens in a pattern that a half turn leaves as it is", NULL, false},
  {"difficulty", "LEVEL", VALUE_CHOICE, FIELD(difficulty), "generate",
   "How hard for a person, as rate judges it", level_names, false},
  {"clues", "N", VALUE_OPTIONAL, FIELD(clues), "generate", "Exactly so many givens", NULL, false},
  {"grade", "NAME", VALUE_CHOICE, FIELD(grade), "generate",
   "Keep only puzzles of this grade", grade_names, false},
  {"encoding", "NAME", VALUE_CHOICE, FIELD(grade_scheme), "generate",
   "The encoding that --grade refers to, by default extended", scheme_names, false},
  {"keep", "PERCENT", VALUE_PERCENT, FIELD(keep), "generate",
   "Keep this share of a random full grid, unique or not", NULL, false},

  {"canonical", NULL, VALUE_FLAG, FIELD(canonical), "convert",
   "Write each classic 9x9 as its smallest equivalent line, blanks first (minlex)", NULL, false},
  {"distinct", NULL, VALUE_FLAG, FIELD(distinct), "convert",
   "Keep only the first of equivalent puzzles. With --shard, that is the first of all shards", NULL, false},
  {"against", "FILE", VALUE_FILE, FIELD(against), "convert",
   "Keep only puzzles that have no equivalent in this file", NULL, false},
  {"shuffle", "N", VALUE_POSITIVE, FIELD(shuffle), "convert",
   "Write N random equivalents of each puzzle in its place", NULL, false},
  {"blank", "C", VALUE_BLANK, FIELD(blank), "convert generate",
   "Write blanks as this character, such as 0", NULL, false},

  {"box", "HxW", VALUE_BOX, FIELD(box), READING "bench judge generate decode verify",
   "Box height and width. Default: square, or wider than tall", NULL, true},
  {"symbols", "LIST", VALUE_SYMBOLS, FIELD(symbols), READING "bench judge generate decode verify",
   "The digits' symbols in order, such as 0-9A-F, A-P or numbers", NULL, true},
  {"rules", "LIST", VALUE_CHOICES, FIELD(rules), READING "bench judge generate decode verify",
   "Rules to add to every puzzle", switch_names, true},
  {"stats", NULL, VALUE_FLAG, FIELD(stats), SEARCHING,
   "Add times and effort to records, and a summary to standard error", NULL, false},
  {"threads", "N", VALUE_POSITIVE, FIELD(threads), READING "generate",
   "How many threads. Default: one for each core that this process may use", NULL, false},
  {"threads", "N", VALUE_POSITIVE, FIELD(threads), "bench",
   "How many threads. Default 1, because threads disturb each other's times", NULL, false},

  {"all", NULL, VALUE_FLAG, FIELD(all), "solve",
   "List the solutions in lexicographic order, up to --limit", NULL, true},
  {"all", NULL, VALUE_FLAG, FIELD(all), "hint", "Give every step to the full grid", NULL, true},
  {"answers", "FILE", VALUE_FILE, FIELD(answers), "check",
   "The answers, in the order of the puzzles. Default: the data set's solution column", NULL, false},
  {"from", "FILE", VALUE_FILE, FIELD(from), "generate",
   "Start from each puzzle there, with its rules: add givens until it is unique, then remove the "
   "needless ones", NULL, false},
  {"puzzles", "FILE", VALUE_FILE, FIELD(puzzles), "verify",
   "Demand that the certificates prove all of this file's puzzles", NULL, false},
  {"shard", "I/N", VALUE_SHARD, FIELD(shard), "verify",
   "With --puzzles: demand exactly this shard of them, instead of all", NULL, false},
  {"shard", "I/N", VALUE_SHARD, FIELD(shard), READING "bench",
   "Take only every Nth puzzle, starting with the Ith", NULL, false},
  {"only", "VERDICT,...", VALUE_CHOICES, FIELD(only), SEARCHING,
   "Print only the results with these verdicts", verdict_names, false},
  {"only", "VERDICT,...", VALUE_CHOICES, FIELD(only), "check",
   "Print only the results with these verdicts", judgement_names, false},
  {"only", "LEVEL,...", VALUE_CHOICES, FIELD(only), "rate",
   "Print only the results with these difficulties", level_names, false},
  {"only", "GRADE,...", VALUE_CHOICES, FIELD(only), "grade",
   "Print only the results with these grades", grade_names, false},
  {"output-dir", "DIR", VALUE_FILE, FIELD(output_dir), "encode certify",
   "Write files here, named by each puzzle's index", NULL, false},
  {"proof", "FORMAT", VALUE_CHOICE, FIELD(proof_format), "certify",
   "The proofs' format. Default drup; formally verified checkers take lrat", proof_format_names, false},
  {"compact", NULL, VALUE_FLAG, FIELD(compact), "certify",
   "Write no formulas: verify builds them again", NULL, false},
  {"exact-count", NULL, VALUE_FLAG, FIELD(exact_count), "certify",
   "Where there are several solutions, prove their exact number", NULL, true},
  {"limit", "N", VALUE_OPTIONAL, FIELD(limit), "certify",
   "With --exact-count: above N solutions, prove only that there are several. Default 100000; 0 for "
   "no limit", NULL, true},
  {"sat-solver", "COMMAND", VALUE_COMMAND, FIELD(proof_solver), "certify",
   "A solver that writes the proofs in place of PicoSAT, such as 'cadical {cnf} {proof}'", NULL, true},
  {0},
};
/* clang-format on */

Settings default_settings(void) {
  return (Settings){.sat_budget = UNLIMITED,
                    .backtrack_budget = UNLIMITED,
                    .scheme = UNSET,
                    .at_most_one = UNSET,
                    .count = 1,
                    .keep = -1,
                    .difficulty = UNSET,
                    .grade = UNSET,
                    .grade_scheme = SCHEME_EXTENDED,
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
