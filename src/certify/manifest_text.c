#include "certify/manifest_text.h"

#include "puzzle/standard_text.h"
#include "sat/pico.h"

#include <assert.h>
#include <inttypes.h>

enum { MOST_COMMAND_BYTES = 200 };

/* The command is the user's text, and must not break the manifest's line. */
static void print_command(Buffer *text, const char *command) {
  for (size_t i = 0; command[i] && i < MOST_COMMAND_BYTES; i++)
    buffer_put(text, (char)(command[i] >= ' ' && command[i] <= '~' ? command[i] : '?'));
}

void manifest_begin(Buffer *text, CertificateStyle style, uint64_t shard, uint64_t shards) {
  /* A folder keeps version 2 where that can say it all, for the programs that read manifests. */
  int version = style.bundle || style.minimal ? MANIFEST_VERSION : 2;
  buffer_printf(text, "satdoku-certificates %d\n", version);
  buffer_printf(text, "shard %" PRIu64 " %" PRIu64 "\n", shard, shards);
  buffer_printf(text, "written-by satdoku %s, picosat %s", SATDOKU_VERSION, pico_version());
  if (style.solver) {
    buffer_print(text, ", proofs from ");
    print_command(text, style.solver);
  }
  buffer_printf(text, "\nproofs %s%s\n", proof_format_names[style.format],
                style.compact ? " compact" : "");
}

static int count_witnesses(const Statement *statement) {
  if (statement->verdict == VERDICT_MULTIPLE)
    return statement->count ? 0 : 2;
  return statement->verdict == VERDICT_UNIQUE;
}

void manifest_claim(Buffer *text, const Statement *statement) {
  assert(!statement->count || statement->verdict == VERDICT_MULTIPLE);
  Puzzle puzzle = statement->puzzle;
  buffer_printf(text, "%" PRIu64 " %s", statement->index,
                statement->count ? "count" : verdict_names[statement->verdict]);
  if (puzzle.grid.cells) {
    Shape shape = has_boxes(puzzle) ? puzzle.grid.shape : shape_of(1, puzzle.grid.shape.side);
    buffer_printf(text, " %ux%u ", shape.box_height, shape.box_width);
    print_standard_text(text, puzzle.grid);
  }
  if (statement->count)
    buffer_printf(text, " %" PRIu64, statement->count);
  for (int i = 0; i < count_witnesses(statement); i++) {
    buffer_put(text, ' ');
    print_standard_text(text, statement->witnesses[i]);
  }
  if (statement->minimal)
    buffer_print(text, " minimal");
  buffer_print(text, puzzle.grid.cells && !is_classic(puzzle) ? " rules\n" : "\n");
}

void manifest_end(Buffer *text, uint64_t claims) {
  buffer_printf(text, "end %" PRIu64 "\n", claims);
}
