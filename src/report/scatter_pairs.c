#include "report/scatter_pairs.h"

#include "report/entrants.h"

static const Standing *engines_end(const Standings *standings) {
  return standings->engines + standings->count;
}

/* The fastest engine of a family. If the family has none but `taken`, the fastest of any other. */
static const Standing *champion(const Standings *standings, Family family, const Standing *taken) {
  for (const Standing *engine = standings->engines; engine < engines_end(standings); engine++)
    if (engine != taken && engine->row->family == (int)family)
      return engine;
  return &standings->engines[taken == standings->engines];
}

static const Standing *fastest_built_in(const Standings *standings) {
  for (const Standing *engine = standings->engines; engine < engines_end(standings); engine++)
    if (!is_users_engine(standings->run, engine->row))
      return engine;
  return standings->engines;
}

/* The row of the engine that --scatter puts on this axis, or NULL if the group lacks that engine.
 */
static const Row *placed_row(const BenchRun *group, Placing placing) {
  for (size_t i = 0, end = puzzle_end(group, 0); i < end; i++)
    if (row_at(group, i)->placing == placing && !row_at(group, i)->declined)
      return row_at(group, i);
  return NULL;
}

static bool has_wished_pair(const BenchRun *group) {
  return placed_row(group, PLACED_ON_X) && placed_row(group, PLACED_ON_Y);
}

static EnginePair wished_pair(const Standings *standings) {
  EnginePair pair = {0};
  for (const Standing *engine = standings->engines; engine < engines_end(standings); engine++) {
    pair.x = engine->row->placing == PLACED_ON_X ? engine : pair.x;
    pair.y = engine->row->placing == PLACED_ON_Y ? engine : pair.y;
  }
  return pair;
}

size_t choose_pairs(const Standings *standings, EnginePair *pairs) {
  if (standings->count < 2)
    return 0;
  if (standings->engines->row->placing != PLACED_BY_DEFAULT) {
    *pairs = wished_pair(standings);
    return pairs->x && pairs->y;
  }
  size_t count = 0;
  const Standing *rival = fastest_built_in(standings);
  for (const Standing *engine = standings->engines; engine < engines_end(standings); engine++)
    if (engine != rival && is_users_engine(standings->run, engine->row))
      pairs[count++] = (EnginePair){rival, engine};
  if (count)
    return count;
  pairs->x = champion(standings, FAMILY_BACKTRACKING, NULL);
  pairs->y = champion(standings, FAMILY_SAT, pairs->x);
  return 1;
}

static void place_engines(BenchRun *run, const char *names, size_t comma) {
  for (Row *row = row_at(run, 0); row < row_at(run, row_count(run)); row++) {
    const char *name = text_of(run, row->engine);
    row->placing = strlen(name) == comma && !strncmp(name, names, comma) ? PLACED_ON_X
                   : !strcmp(name, names + comma + 1)                    ? PLACED_ON_Y
                                                                         : PLACED_NOWHERE;
  }
}

/* Each comma is tried as the one between the two names, since a name such as "x (solver a,b)" can
 * hold commas itself. */
bool wish_for_pair(BenchRun *run, const char *names, Buffer *problem) {
  for (const char *comma = strchr(names, ','); comma; comma = strchr(comma + 1, ',')) {
    place_engines(run, names, (size_t)(comma - names));
    for (Group group = {0}; next_group(run, &group);)
      if (has_wished_pair(&group.run))
        return true;
  }
  const Row *engines[MAX_CONTESTANTS];
  buffer_printf(problem, "--scatter takes two engines that ran in one group, as A,B, not '%s'",
                names);
  for (size_t i = 0, count = list_engines(run, engines); i < count; i++)
    buffer_printf(problem, "%s%s", i ? ", " : "; there are ", text_of(run, engines[i]->engine));
  return false;
}
