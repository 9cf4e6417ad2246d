/* From the words of a command line to a run's options and arguments. */
#pragma once

#include "run/run.h"

/* `words` ends with NULL. The arguments among them are moved to its front, where the run refers to
 * them. Says itself why it failed. */
Status take_words(Run *run, char **words);

/* Adds what the environment says: the kernel, and whether results go to a terminal with colour. */
Status look_around(Run *run);
