/* Conclusions claim no more than the times show. One engine beats another only if its lead is
 * larger than the noise, which is the spread that the table of times has. A timeout hides how long
 * a puzzle would have taken, so an engine with one beats nobody, and its total is a lower bound. */
#include "report/conclusions.h"

#include "report/numbers.h"

/* In percent. NAN if neither engine has repeated times. */
static double noise_between(const Standing *a, const Standing *b) {
  return fmax(a->spread, b->spread);
}

static double with_noise(double seconds, const Standing *a, const Standing *b) {
  return seconds * (1 + fmax(noise_between(a, b), 0) / 100);
}

static bool timed_out(const Standing *engine) { return engine->timeouts > 0; }

static bool solved_all(const Standing *engine) { return is_ranked(engine) && !timed_out(engine); }

static bool beats(const Standing *a, const Standing *b) {
  return solved_all(a) && is_ranked(b) && with_noise(a->total, a, b) < b->total;
}

/* Ranked engines stand first. */
static const Standing *ranked_end(const Standings *standings) {
  const Standing *end = standings->engines;
  while (end < standings->engines + standings->count && is_ranked(end))
    end++;
  return end;
}

static const char *at_least(const Standing *engine) { return timed_out(engine) ? "at least " : ""; }

static void print_mean(Buffer *text, const Standings *standings, const Standing *engine) {
  double mean = engine->total / (double)standings->puzzles;
  TimeUnit unit = unit_for(mean);
  buffer_printf(text, "%s, with %s%s %s a puzzle", engine->name, at_least(engine),
                format_number(mean * unit.per_second).text, unit.name);
}

/* Of the engines that the best does not beat, one that solved all if there is any. */
static const Standing *unbeaten(const Standings *standings) {
  const Standing *best = standings->engines, *found = NULL;
  for (const Standing *other = best + 1; other < ranked_end(standings); other++)
    if (!beats(best, other) && (!found || (timed_out(found) && !timed_out(other))))
      found = other;
  return found;
}

static void print_fastest(Buffer *text, const Standings *standings) {
  const Standing *best = standings->engines, *rival = unbeaten(standings);
  if (ranked_end(standings) == best) {
    buffer_print(text, "No engine has a time to compare.\n");
  } else if (best->solved == 0) {
    buffer_print(text, "Every ranked engine ran out of time on every puzzle.\n");
  } else if (!rival) {
    buffer_print(text, ranked_end(standings) == best + 1 ? "The only ranked engine was "
                                                         : "The fastest was ");
    print_mean(text, standings, best);
    buffer_print(text, " on average.\n");
  } else if (timed_out(best) || timed_out(rival)) {
    buffer_printf(text,
                  "The timeouts leave open who was fastest. If each counts as twice the limit, "
                  "nobody is ahead of %s.\n",
                  best->name);
  } else {
    buffer_print(text, "It is too close to call between ");
    print_mean(text, standings, best);
    buffer_print(text, ", and ");
    print_mean(text, standings, rival);
    buffer_print(text, ".\n");
  }
}

static void print_gaps(Buffer *text, const Standings *standings) {
  const Standing *best = standings->engines;
  size_t named = 0;
  for (const Standing *other = best + 1; other < ranked_end(standings); other++) {
    if (!beats(best, other) || best->total == 0)
      continue;
    if (!named)
      buffer_printf(text, "Compared with %s", best->name);
    buffer_printf(text, ", %s %s%s%s times%s", other->name, named ? "" : "took ", at_least(other),
                  format_number(other->total / best->total).text, named ? "" : " as long");
    named++;
  }
  buffer_print(text, named ? ".\n" : "");
}

/* The puzzles on which another engine was faster than the best, in all their repeats. */
typedef struct {
  const Standing *winner;
  double count, fewest_givens, most_givens;
  double seconds; /* that the best spent on them */
} Upsets;

static const Row *row_of(const Standing *engine, const Row *first_of_puzzle) {
  while (!is_row_of(engine, first_of_puzzle))
    first_of_puzzle++;
  return first_of_puzzle;
}

static Upsets upsets_by(const Standings *standings, const Standing *winner) {
  const BenchRun *run = standings->run;
  Upsets upsets = {winner, .fewest_givens = INFINITY};
  for (size_t i = 0; i < row_count(run); i = puzzle_end(run, i)) {
    const Row *best = row_of(standings->engines, row_at(run, i));
    const Row *other = row_of(winner, row_at(run, i));
    if (other->ending != ENDING_SOLVED ||
        fmax(other->seconds, other->slowest_seconds) >= fmin(time_of(best), best->fastest_seconds))
      continue;
    upsets.count++;
    upsets.fewest_givens = fmin(upsets.fewest_givens, best->givens);
    upsets.most_givens = fmax(upsets.most_givens, best->givens);
    upsets.seconds += time_of(best);
  }
  return upsets;
}

static void print_upsets(Buffer *text, const Standings *standings) {
  const Standing *best = standings->engines;
  Upsets most = {0};
  for (const Standing *other = best + 1; other < ranked_end(standings); other++) {
    Upsets upsets = upsets_by(standings, other);
    most = upsets.count > most.count ? upsets : most;
  }
  if (!most.winner)
    return;
  buffer_printf(text, "The order changes on %s of the %s puzzles, with %.0f",
                format_whole(most.count).text, format_whole((double)standings->puzzles).text,
                most.fewest_givens);
  if (most.most_givens > most.fewest_givens)
    buffer_printf(text, " to %.0f", most.most_givens);
  buffer_printf(text, " givens: there %s was faster than %s, which spent %s%% of its time there.\n",
                most.winner->name, best->name,
                format_number(100 * most.seconds / best->total).text);
}

static void print_batch_winner(Buffer *text, const Standings *standings) {
  const Standing *best = standings->engines, *winner = best;
  for (const Standing *other = best + 1; other < ranked_end(standings); other++)
    if (solved_all(other) && other->batch_total < winner->batch_total)
      winner = other;
  if (winner != best && standings->puzzles > 1 && solved_all(best) && winner->batch_total > 0 &&
      with_noise(winner->batch_total, winner, best) < best->batch_total)
    buffer_printf(text, "The order changes in batches: there %s took %s times as long as %s.\n",
                  best->name, format_number(best->batch_total / winner->batch_total).text,
                  winner->name);
}

/* Compares each engine with the next in rank. */
static void print_noise(Buffer *text, const Standings *standings) {
  double most = NAN;
  bool all_clear = true, unknown = false;
  for (const Standing *a = standings->engines, *b = a + 1; b < ranked_end(standings); a++, b++) {
    double noise = noise_between(a, b);
    most = fmax(most, noise);
    unknown |= isnan(noise) && solved_all(a);
    all_clear &= beats(a, b) && !isnan(noise);
    if (solved_all(a) && solved_all(b) && !beats(a, b) && noise > 0 && a->total > 0)
      buffer_printf(text,
                    "The gap of %s%% between %s and %s is within the noise: repeats of a puzzle "
                    "typically differ by %s%%.\n",
                    format_number(100 * (b->total / a->total - 1)).text, a->name, b->name,
                    format_number(noise).text);
  }
  if (unknown)
    buffer_printf(text, "%s has no repeated times, so a small gap may be noise.\n",
                  isnan(most) ? "The run" : "Part of the run");
  else if (all_clear && !isnan(most))
    buffer_printf(text,
                  "Every gap is larger than the noise: repeats of a puzzle typically differ by "
                  "%s%% or less.\n",
                  format_number(most).text);
}

static void print_unsolved(Buffer *text, const Standings *standings, const char *what,
                           size_t offset) {
  size_t named = 0;
  for (size_t i = 0; i < standings->count; i++) {
    const Standing *engine = &standings->engines[i];
    if (number_at(engine, offset) > 0)
      buffer_printf(text, "%s %s on %s of %s", named++ ? "," : what, engine->name,
                    format_whole(number_at(engine, offset)).text,
                    format_whole((double)standings->puzzles).text);
  }
  buffer_print(text, named ? ".\n" : "");
}

void print_conclusions(Buffer *text, const Standings *standings) {
  print_fastest(text, standings);
  print_gaps(text, standings);
  print_upsets(text, standings);
  print_batch_winner(text, standings);
  print_noise(text, standings);
  print_unsolved(text, standings, "Out of time:", offsetof(Standing, timeouts));
  print_unsolved(text, standings, "Wrong, and so not ranked:", offsetof(Standing, wrong));
  print_unsolved(text, standings, "Failed, and so not ranked:", offsetof(Standing, failed));
}

typedef struct {
  const char *names[MAX_CONTESTANTS];
  size_t first[MAX_CONTESTANTS][MAX_CONTESTANTS]; /* the first group in which one beat the other */
} Wins;

static void note_wins(Wins *wins, const Standings *standings, size_t group) {
  const Standing *end = ranked_end(standings);
  for (const Standing *a = standings->engines; a < end; a++) {
    wins->names[a->row->entrant] = a->name;
    for (const Standing *b = standings->engines; b < end; b++)
      if (beats(a, b) && !wins->first[a->row->entrant][b->row->entrant])
        wins->first[a->row->entrant][b->row->entrant] = group;
  }
}

static void print_reversals(Buffer *text, const Wins *wins) {
  enum { MOST_NAMED = 3 };
  size_t pairs = 0;
  for (size_t a = 0; a < MAX_CONTESTANTS; a++)
    for (size_t b = 0; b < MAX_CONTESTANTS; b++)
      if (wins->first[a][b] && wins->first[a][b] < wins->first[b][a] && pairs++ < MOST_NAMED)
        buffer_printf(text,
                      "The order changes: %s was faster than %s in group %zu, and slower in "
                      "group %zu.\n",
                      wins->names[a], wins->names[b], wins->first[a][b], wins->first[b][a]);
  if (pairs > MOST_NAMED)
    buffer_printf(text, "In all, %zu pairs of engines change places.\n", pairs);
  if (!pairs)
    buffer_print(text, "No two engines clearly change places between the groups.\n");
}

void print_conclusions_across_groups(Buffer *text, const BenchRun *run) {
  Wins wins = {0};
  for (Group group = {0}; next_group(run, &group);) {
    Standings standings;
    if (standings_of(&standings, &group.run)) {
      print_group_title(text, run, &group);
      buffer_print(text, ": ");
      print_fastest(text, &standings);
      note_wins(&wins, &standings, group.number);
    } else {
      text->failed = true;
    }
    standings_free(&standings);
  }
  print_reversals(text, &wins);
}
