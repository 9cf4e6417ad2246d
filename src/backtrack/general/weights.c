#include "backtrack/general/weights.h"

/* With each step back, the next failure counts for this much more than the last. */
static const float growth = 1.1F;
static const float largest_bump = 1e25F, least_weight = 1e-30F;

/* Of two groups that fail equally often, a cell is the better one to guess in. */
static const float cell_bonus = 2;

enum { GROUPS_PER_TICK = 16 };

void blame_groups(Branch *branch, const Board *board) {
  assert(board->failed);
  for (unsigned i = 0; i < board->blamed_count; i++) {
    unsigned group = board->blamed[i];
    float bonus = group < board->geometry->cells ? cell_bonus : 1;
    branch->weights.items[group] += bonus * branch->experience.bump;
  }
  branch->experience.failures++;
  branch->experience.guesses_since_failure = 0;
}

void let_failures_fade(Branch *branch) {
  branch->experience.bump *= growth;
  if (branch->experience.bump < largest_bump)
    return;
  branch->experience.bump /= largest_bump;
  float *weights = branch->weights.items;
  for (size_t group = 0; group < branch->weights.size; group++)
    weights[group] = weights[group] / largest_bump + least_weight;
}

/* Inserts a fork in order, and drops the lightest if there are too many. Returns the score that a
 * further one has to beat. */
static float add_fork(Survey *survey, unsigned most, float *scores, unsigned group, float score) {
  unsigned at = survey->fork_count < most ? survey->fork_count++ : most - 1;
  for (; at && scores[at - 1] < score; at--) {
    scores[at] = scores[at - 1];
    survey->forks[at] = survey->forks[at - 1];
  }
  scores[at] = score;
  survey->forks[at] = (uint16_t)group;
  return survey->fork_count < most ? 0 : scores[most - 1];
}

static void list_forks(const Branch *branch, const Board *board, const uint16_t *groups,
                       unsigned count, unsigned most, Survey *survey) {
  assert(most && most <= MAX_FORKS);
  float scores[MAX_FORKS], to_beat = 0;
  for (unsigned i = 0; i < count; i++) {
    float score = branch->weights.items[groups[i]];
    /* One branch for both conditions, since it is seldom taken. */
    if (is_fork(board, groups[i]) & (score > to_beat))
      to_beat = add_fork(survey, most, scores, groups[i], score);
  }
}

static bool find_heaviest(const Branch *branch, const Board *board, const uint16_t *groups,
                          unsigned count, Survey *survey) {
  float best = 0;
  for (unsigned i = 0; i < count; i++) {
    Digits members = board->members[groups[i]];
    float score = branch->weights.items[groups[i]];
    if (!(several_digits(members) & (score > best)))
      continue;
    float others = (float)count_digits(members) - 1;
    score /= others * others;
    if (score > best) {
      best = score;
      survey->heaviest = groups[i];
    }
  }
  return best > 0;
}

bool survey_groups(const Branch *branch, Board *board, const uint16_t *groups, unsigned count,
                   unsigned most_forks, Survey *survey) {
  board->ticks += count / GROUPS_PER_TICK + 1;
  survey->fork_count = 0;
  if (most_forks)
    list_forks(branch, board, groups, count, most_forks, survey);
  return survey->fork_count || find_heaviest(branch, board, groups, count, survey);
}
