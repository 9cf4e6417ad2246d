#include "cli/spelling.h"

#include "commands/list.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST = 24 }; /* further letters are not compared */

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same_letter(char a, char b) {
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour to turn `a` into
 * `b`. cost[i][j] is that number for the first i letters of `a` and the first j of `b`. */
static size_t edit_distance(const char *a, const char *b) {
  size_t rows = strnlen(a, LONGEST), columns = strnlen(b, LONGEST);
  size_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
  for (size_t i = 0; i <= LONGEST; i++)
    cost[i][0] = cost[0][i] = i;
  for (size_t i = 1; i <= rows; i++) {
    for (size_t j = 1; j <= columns; j++) {
      size_t best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
      best = least(best, cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
        best = least(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  }
  return cost[rows][columns];
}

static const char *nearer(const char *word, const char *first, const char *second) {
  return edit_distance(word, second) < edit_distance(word, first) ? second : first;
}

const char *nearest_command(const char *word) {
  const char *nearest = commands[0]->name;
  for (size_t i = 1; commands[i]; i++)
    nearest = nearer(word, nearest, commands[i]->name);
  return nearer(word, nearest, nearer(word, "help", "--version"));
}
