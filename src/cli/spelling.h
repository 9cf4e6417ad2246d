/* What a mistyped command was meant to be. */
#pragma once

/* The command, or "help" or "--version", that the fewest typing mistakes turn into `word`. */
const char *nearest_command(const char *word);
