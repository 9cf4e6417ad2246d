/* A model does not say how its variables are numbered. But read by the wrong numbering, many cells
 * get no digit or several, so the numbering that fills more cells is the one that was meant. */
#include "encode/decode.h"

#include "encode/numbering.h"
#include "puzzle/flaw.h"

#include <stdlib.h>

typedef struct {
  const Buffer *text;
  Puzzle puzzle;
  Grid grid;
  Buffer *problem;
} Decoder;

static Digits digits_held(const Assignment *cell_values, unsigned side) {
  Digits digits = 0;
  for (unsigned digit = 0; digit < side; digit++)
    if (cell_values[digit].sign > 0)
      digits |= digit_bit(digit);
  return digits;
}

/* Moves to the cell's last true variable, or else to the last one that the model has. */
static void locate(const Assignment *cell_values, unsigned side, TextPosition *position) {
  bool is_blank = !digits_held(cell_values, side);
  for (unsigned digit = 0; digit < side; digit++)
    if (cell_values[digit].sign > 0 || (cell_values[digit].sign && is_blank))
      *position = cell_values[digit].position;
}

static Decoded check_grid(Decoder decoder, Numbering *numbering, const Assignment *values,
                          Model model) {
  Shape shape = decoder.grid.shape;
  Decoded decoded = {MODEL_MALFORMED, model.position, false};
  Flaw flaw;
  if (!find_flaw(decoder.puzzle, decoder.grid, &flaw))
    return (Decoded){.kind = MODEL_SATISFIABLE};
  if (flaw.kind == FLAW_CELL && model.may_be_cut) {
    buffer_print(decoder.problem,
                 "the model is cut short: it ends without its closing 0, and is no solution");
    return decoded;
  }
  print_flaw(decoder.problem, decoder.puzzle, decoder.grid, &flaw);
  if (flaw.kind == FLAW_RULE)
    return decoded;
  int first = numbering(shape, flaw.cell, 0);
  locate(values + first, shape.side, &decoded.position);
  decoded.may_be_other_size = flaw.kind == FLAW_CELL;
  if (flaw.kind == FLAW_CELL)
    buffer_printf(decoder.problem, " (variables %d to %d)", first, first + (int)shape.side - 1);
  return decoded;
}

static Decoded decode_by(Decoder decoder, Numbering *numbering) {
  Shape shape = decoder.grid.shape;
  int variables = last_variable(numbering, shape);
  Assignment *values = calloc((size_t)variables + 1, sizeof *values);
  if (!values) {
    decoder.problem->failed = true;
    return (Decoded){.kind = MODEL_MALFORMED};
  }
  Model model = model_parse(decoder.text->data, decoder.text->size, values, variables);
  for (unsigned cell = 0; cell < shape.cells; cell++)
    grid_set(decoder.grid, cell, digits_held(values + numbering(shape, cell, 0), shape.side));
  Decoded decoded = {model.kind, model.position, false};
  if (model.problem)
    buffer_print(decoder.problem, model.problem);
  else if (model.kind == MODEL_SATISFIABLE)
    decoded = check_grid(decoder, numbering, values, model);
  free(values);
  return decoded;
}

static unsigned cells_filled_by(Decoder decoder, Numbering *numbering) {
  Buffer unheard = {0};
  decode_by((Decoder){decoder.text, decoder.puzzle, decoder.grid, &unheard}, numbering);
  decoder.problem->failed |= unheard.failed;
  buffer_free(&unheard);
  unsigned filled = 0;
  for (unsigned cell = 0; cell < decoder.grid.shape.cells; cell++)
    filled += grid_get(decoder.grid, cell) && one_digit(grid_get(decoder.grid, cell));
  return filled;
}

Decoded decode_model(const Buffer *text, Puzzle puzzle, Grid grid, Buffer *problem) {
  assert(same_shape(puzzle.grid.shape, grid.shape));
  Decoder decoder = {text, puzzle, grid, problem};
  bool is_decimal =
      is_square(grid.shape) && grid.shape.side <= MAX_DECIMAL_SIDE &&
      cells_filled_by(decoder, decimal_variable) > cells_filled_by(decoder, plain_variable);
  return decode_by(decoder, is_decimal ? decimal_variable : plain_variable);
}
