#include "operations/verify.h"

#include "certify/rules.h"
#include "puzzle/standard_text.h"

#include <inttypes.h>

/* The entry of --puzzles with this index, or NULL if there is none. */
static const Entry *find_puzzle(Verification *run, uint64_t index) {
  for (const Entry *entry; (entry = cursor_next(&run->puzzles));) {
    if (!entry->index)
      print_entry_error(&run->faults, &run->puzzles.chunk, entry);
    if (entry->index == index)
      return entry;
  }
  return NULL;
}

static bool has_grid(const Claim *claim, Puzzle puzzle, Buffer *text) {
  Shape shape = puzzle.grid.shape;
  text->size = 0;
  print_standard_text(text, puzzle.grid);
  return claim->side == (int)shape.side &&
         claim->box_height == (has_boxes(puzzle) ? (int)shape.box_height : 1) &&
         !strcmp(buffer_string(text), claim->puzzle_text);
}

static bool has_rules(const Claim *claim, Puzzle puzzle, Buffer *text) {
  text->size = 0;
  if (!is_classic(puzzle))
    print_primitives(text, puzzle);
  return !strcmp(buffer_string(text), claim->is_variant ? claim->rules_text : "") && !text->failed;
}

static const char *compare_with_puzzles(void *context, const Claim *claim, bool ended) {
  Verification *run = context;
  const Entry *entry = find_puzzle(run, claim->index);
  if (ended)
    return entry ? "the file of --puzzles has more puzzles than were certified" : NULL;
  if (!entry)
    return "the file of --puzzles has fewer puzzles than were certified";
  Puzzle puzzle = chunk_puzzle(&run->puzzles.chunk, entry);
  if (!puzzle.grid.cells || !has_grid(claim, puzzle, &run->text))
    return "this is not the puzzle that the file of --puzzles has in that place";
  if (!has_rules(claim, puzzle, &run->text))
    return "these are not the rules that the file of --puzzles has in that place";
  return NULL;
}

/* A file of puzzles demands a proof of each, unless the caller names a shard. */
static const char *compare_with_shard(void *context, uint64_t shard, uint64_t shards) {
  Verification *run = context;
  Shard demanded = run->demanded.count ? run->demanded : (Shard){.number = 1, .count = 1};
  if (!run->puzzles.inputs.count || (shard == demanded.number && shards == demanded.count))
    return NULL;
  buffer_clear(&run->text);
  buffer_printf(&run->text, "this is shard %" PRIu64 "/%" PRIu64, shard, shards);
  if (run->demanded.count)
    buffer_printf(&run->text, ", but --shard demands %" PRIu64 "/%" PRIu64, demanded.number,
                  demanded.count);
  else
    buffer_print(&run->text, ", but --puzzles demands them all, unless --shard names a part");
  return buffer_string(&run->text);
}

static bool pass_proved(void *context, const Claim *claim) {
  const Listener *caller = &((Verification *)context)->listener;
  return caller->proved(caller->context, claim);
}

static void pass_rejected(void *context, const char *path, uint64_t line, const char *cause) {
  const Listener *caller = &((Verification *)context)->listener;
  caller->rejected(caller->context, path, line, cause);
}

Findings verify_certificates(Verification *run, const char *folder) {
  Listener listener = {run, pass_proved, pass_rejected, compare_with_shard,
                       run->puzzles.inputs.count ? compare_with_puzzles : NULL};
  Findings findings = verify_folder(folder, &listener);
  while (run->puzzles.inputs.count && findings.has_manifest && cursor_next(&run->puzzles))
    continue;
  run->puzzle_count = run->puzzles.inputs.index;
  findings.out_of_memory |=
      run->text.failed || run->faults.failed || run->puzzles.chunk.out_of_memory;
  return findings;
}

void verification_free(Verification *run) {
  cursor_close(&run->puzzles);
  buffer_free(&run->faults);
  buffer_free(&run->text);
}
