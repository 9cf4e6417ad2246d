#include "read/entries/answers.h"

#include "base/escape.h"
#include "read/entries/chooser.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/values.h"

enum { MOST_CANDIDATES = 8, LONGEST_NOTES = 4000 };

typedef struct {
  Node *fields[MOST_CANDIDATES];
  size_t count;
} Candidates;

bool is_answer_name(Reader *reader, Piece name) {
  const char *wanted = reader->options.answer_name;
  if (!wanted)
    return false;
  reader->scratch.size = 0;
  append_glyphs(&reader->scratch, wanted, strlen(wanted));
  return reader->scratch.size == name.size &&
         !memcmp(buffer_string(&reader->scratch), name.text, name.size);
}

static bool is_number(Piece text) {
  return text.size && text.size < FEWEST_CELLS - 1 && piece_count(text, "0123456789-") == text.size;
}

/* A name such as "prediction" is enough, since the answer may be missing. Under any other name
 * there has to be a grid, and that matters only where answers are scored. */
static bool could_be_answer(Reader *reader, Node *field) {
  Role role = node_role(field, &reader->roles);
  if (reader->options.answer_name)
    return is_answer_name(reader, node_name(field));
  if (role == ROLE_ANSWER && field->kind != NODE_OBJECT)
    return !is_number(node_text(&reader->block.tree, field)) ||
           has_stated_shape(&reader->options, field->size);
  bool is_unnamed = reader->options.scores_answers && field->name_size &&
                    (role == ROLE_UNKNOWN || role == ROLE_GRID);
  if (role != ROLE_ANSWER && role != ROLE_ANSWER_LIKE && !is_unnamed)
    return false;
  if (choose_puzzles(reader, field) != PUZZLES_ONE || !is_unnamed || !field->is_chosen)
    return field->puzzles != PUZZLES_NONE;
  /* In a file of answers, the grid that would be the puzzle is that only if it has blanks. */
  return probe_value(reader, only_puzzle(field)) &&
         is_full(chunk_grid(&reader->probe, first_entry(&reader->probe)));
}

/* Looks into the objects on the way to the puzzle, and for a name that was given into all. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING */
static void find_candidates(Reader *reader, Node *record, const Node *puzzle, Candidates *found) {
  FOR_CHILDREN(field, record) {
    bool holds_puzzle = puzzle >= field && puzzle < field + field->span;
    if (field == puzzle || found->count == MOST_CANDIDATES)
      continue;
    if (!holds_puzzle && could_be_answer(reader, field))
      found->fields[found->count++] = field;
    else if (holds_puzzle || (field->kind == NODE_OBJECT && reader->options.answer_name))
      find_candidates(reader, field, puzzle, found);
  }
}

static const char *noun_of(const Reader *reader) {
  return reader->block.tree.syntax == SYNTAX_TABLE ? "column" : "key";
}

static void print_names(Buffer *text, const Candidates *candidates) {
  for (size_t i = 0; i < candidates->count; i++) {
    const Node *field = candidates->fields[i];
    buffer_print(text, i ? ", \"" : "\"");
    print_visible(text, field->name, field->name_size < 100 ? field->name_size : 100);
    buffer_put(text, '"');
  }
}

static void note_choice(Reader *reader, const Candidates *chosen) {
  Buffer *notes = reader->options.answer_notes, *note = &reader->scratch;
  if (!notes || notes->size >= LONGEST_NOTES)
    return;
  const char *file = window_of(reader)->decoder.source.input.name;
  note->size = 0;
  print_visible(note, file, strlen(file));
  buffer_printf(note, ": answers from %s ", noun_of(reader));
  print_names(note, chosen);
  buffer_put(note, '\n');
  if (!strstr(buffer_string(notes), buffer_string(note)))
    buffer_append(notes, note->data, note->size);
  reader->out_of_memory |= notes->failed;
}

Node *choose_answer(Reader *reader, Node *record, const Node *puzzle) {
  Candidates found = {.count = 0};
  find_candidates(reader, record, puzzle, &found);
  if (found.count > 1 && reader->options.scores_answers && !reader->options.answer_name) {
    reader->scratch.size = 0;
    print_names(&reader->scratch, &found);
    hand_over_fault(reader, reader->found.line,
                    "several %ss could be the answers: %s; choose one with --answer-column",
                    noun_of(reader), buffer_string(&reader->scratch));
    return NULL;
  }
  for (size_t i = 1; i < found.count; i++)
    if (piece_is(node_name(found.fields[i]), "solution"))
      found.fields[0] = found.fields[i];
  found.count = found.count > 0;
  if (found.count && (reader->block.is_first_row || reader->block.tree.syntax != SYNTAX_TABLE))
    note_choice(reader, &found);
  return found.count ? found.fields[0] : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING */
static void add_answers_within(Reader *reader, Node *node, Chunk *answers) {
  if (!node->is_grid) {
    FOR_CHILDREN(child, node) {
      if (child->is_chosen)
        add_answers_within(reader, child, answers);
    }
    return;
  }
  reader->probed = NULL;
  read_value(reader, node, (Reading){.is_answer = true}, &reader->probe);
  for (size_t i = 0; i < chunk_size(&reader->probe); i++)
    chunk_copy(answers, &reader->probe, chunk_entry(&reader->probe, i));
}

void read_answer(Reader *reader, Node *node, Chunk *answer) {
  if (is_container(node) && choose_puzzles(reader, node) != PUZZLES_NONE && !node->is_grid)
    add_answers_within(reader, node, answer);
  if (!chunk_size(answer))
    read_value(reader, node, (Reading){.is_answer = true, .is_promised = true}, answer);
  settle_answer(reader, answer, node_text(&reader->block.tree, node).at);
}

void refuse_unnamed_answer(Reader *reader, uint64_t at) {
  const char *name = reader->options.answer_name;
  Chunk *answer = &reader->found.puzzle;
  reader->out_of_memory |= answer->out_of_memory;
  chunk_clear(answer);
  add_error(reader, answer, at, "there is no answer in a column or key named \"%s\"", name);
  if (!reader->has_named_answer && chunk_size(answer))
    hand_over_fault(reader, reader->found.line, "%s",
                    chunk_text(answer, first_entry(answer)->problem));
}
