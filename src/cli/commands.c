#include "cli/commands.h"

const Command commands[COMMANDS] = {
    [COMMAND_SOLVE] =
        {"solve", "[FILE | PUZZLE]...", "Solve with PicoSAT, and cross-check by backtracking",
         "Solves each puzzle, and proves that it has no other solution or says that it has. If "
         "SAT gives up, the backtracker answers. Without a file it reads standard input.",
         "satdoku solve examples/classic.txt\n"
         "satdoku solve --format jsonl examples/minimal.txt\n"
         "satdoku solve --all --limit 5 examples/ambiguous.txt\n",
         run_solve},
    [COMMAND_COUNT] = {"count", "[FILE | PUZZLE]...", "Count solutions",
                       "Prints the number of solutions of each puzzle, or N+ where it stopped at "
                       "the limit. Up to 9x9 the backtracker counts, and SAT confirms up to 1000.",
                       "satdoku count examples/ambiguous.txt\n"
                       "satdoku count --limit 2 --engine backtrack examples/minimal.txt\n",
                       run_count},
    [COMMAND_ENCODE] = {"encode", "[FILE | PUZZLE]...", "Write a puzzle as DIMACS CNF",
                        "On 9x9, variable 81(r-1) + 9(c-1) + d says that row r, column c holds "
                        "digit d. Several puzzles need --output-dir.",
                        "satdoku encode examples/classic.txt | picosat\n"
                        "satdoku encode --simplify --output-dir formulas examples/minimal.txt\n",
                        run_encode},
};
