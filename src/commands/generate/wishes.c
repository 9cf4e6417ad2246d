#include "commands/generate/wishes.h"

#include <inttypes.h>

static Level level_wanted(const Own *own) {
  if (own->technique != UNSET)
    return level_of(lowest_rating_by((unsigned)own->technique));
  return own->difficulty == UNSET ? LEVEL_EASY : (Level)own->difficulty;
}

Recipe recipe_of(const Run *run) {
  const Own *own = run->own;
  return (Recipe){.seed = run->settings.seed.value,
                  .from_givens = own->from,
                  .symmetric = own->symmetry,
                  .minimal = own->keep < 0,
                  .keep = own->keep / 100,
                  .counted = own->clues.given,
                  .clues = own->clues.value,
                  .rated = own->difficulty != UNSET || own->technique != UNSET,
                  .level = level_wanted(own),
                  .has_technique = own->technique != UNSET,
                  .technique = (unsigned)own->technique,
                  .pattern = own->pattern,
                  .graded = own->grade != UNSET,
                  .grade = own->grade == UNSET ? GRADE_SEARCH : (Grade)own->grade,
                  .encoding = {.scheme = (Scheme)own->grade_scheme}};
}

const char *why_only_classic(const Own *own) {
  if (own->difficulty != UNSET)
    return "--difficulty is for classic puzzles, and takes no variant rules";
  if (own->technique != UNSET)
    return "--technique is for classic puzzles, and takes no variant rules";
  return own->grade != UNSET ? "--grade is for classic puzzles, and takes no variant rules" : NULL;
}

static void print_wishes(Buffer *text, const Recipe *recipe) {
  if (recipe->counted)
    buffer_printf(text, "%" PRIu64 " given%s%s", recipe->clues, recipe->clues == 1 ? "" : "s",
                  recipe->rated || recipe->graded ? " and " : "");
  if (recipe->pattern.cells)
    buffer_printf(text, "one solution on this pattern%s",
                  recipe->rated || recipe->graded ? " and " : "");
  if (recipe->has_technique)
    buffer_printf(text, "the hardest technique %s", technique_names[recipe->technique]);
  else if (recipe->rated)
    buffer_printf(text, "the difficulty %s", level_names[recipe->level]);
  if (recipe->graded)
    buffer_printf(text, "the grade %s", grade_names[recipe->grade]);
}

Status give_up(const Run *run, const Entry *entry, bool out_of_tries, Buffer *problem) {
  Recipe recipe = recipe_of(run);
  bool classic = !is_variant(entry);
  if (out_of_tries)
    buffer_printf(problem, "gave up after %" PRId64 " tries: no grid had ",
                  most_tries(entry->shape, classic));
  else
    buffer_printf(problem, "none of %" PRIu64 " drafts had ",
                  most_attempts(&recipe, entry->shape, classic));
  print_wishes(problem, &recipe);
  return fail_with(problem, STATUS_UNKNOWN, "; ask for something less rare, or try another --seed");
}

const char *why_wishes_clash(const Run *run) {
  const Settings *settings = &run->settings;
  const Own *own = run->own;
  if (run->text_size)
    return "generate takes no text but that of 'from'";
  if (run->argument_count)
    return "generate takes no file; say how many puzzles with --count, or start --from FILE";
  if (own->from && own->count != 1)
    return "--from makes one puzzle from each that it reads, so it excludes --count";
  if (settings->rules && settings->box.side > MAX_VARIANT_SIDE)
    return "--rules are for grids up to 16x16";
  if (settings->format == FORMAT_ISS && settings->box.side > MAX_VARIANT_SIDE)
    return "--format iss is for grids up to 16x16";
  if (settings->format == FORMAT_SUDOKUPAD && settings->box.side > MAX_VARIANT_SIDE)
    return "--format sudokupad is for grids up to 16x16";
  if (own->keep >= 0 && (own->clues.given || own->difficulty != UNSET || own->technique != UNSET))
    return "--keep need not leave a unique puzzle, so it excludes --clues, --difficulty and "
           "--technique";
  if ((own->difficulty != UNSET) + (own->technique != UNSET) + (own->grade != UNSET) > 1)
    return "give only one of --difficulty, --technique and --grade";
  if (own->from && (own->technique != UNSET || own->pattern_source))
    return "--technique and --pattern choose the digits themselves, so they exclude --from";
  if (own->pattern_source && (own->clues.given || own->symmetry || own->keep >= 0))
    return "--pattern says where the givens go, so it excludes --clues, --symmetry and --keep";
  return settings->rules ? why_only_classic(own) : NULL;
}
