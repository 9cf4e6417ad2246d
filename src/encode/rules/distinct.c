#include "encode/rules/distinct.h"

/* Looking through the holders takes quadratic time, so only this many are remembered. */
enum { MOST_HOLDERS = 1024 };

static void add_places(const Writer *writer, Group *group, const int *cells, int size,
                       unsigned digit) {
  for (int i = 0; i < size; i++)
    group_add(group, cell_literal(writer, cells[i], digit));
}

static bool share_a_unit(const Units *units, int a, int b) {
  return unit_count(units) &&
         (share_a_line(units, (unsigned)a, (unsigned)b) || units->box_of[a] == units->box_of[b]);
}

static void write_new_pairs(Writer *writer, const int *cells, const Group *places) {
  for (unsigned i = 0; i < places->size; i++)
    for (unsigned j = i + 1; j < places->size; j++)
      if (!share_a_unit(&writer->formula->units, cells[i], cells[j]))
        write_binary(writer, -places->variables[i], -places->variables[j]);
}

void write_different(Writer *writer, const int *cells, int size) {
  Encoding encoding = writer->formula->encoding;
  for (unsigned digit = 0; digit < writer->side; digit++) {
    Group places = {0};
    add_places(writer, &places, cells, size, digit);
    if (size == (int)writer->side && encoding.scheme >= SCHEME_EXTENDED)
      write_at_least_one(writer, &places);
    if (encoding.at_most_one == AMO_PAIRWISE || is_guarded(writer))
      write_new_pairs(writer, cells, &places);
    else
      write_at_most_one(writer, &places);
  }
}

/* The digit implies one of its partners. If all digits but one are partners, it forbids that one
 * instead, which is a shorter clause. */
static void write_support(Writer *writer, int cell, unsigned digit, int other, Digits partners) {
  Digits excluded = writer->digits[other] & ~partners;
  if (!excluded)
    return;
  put_literal(writer, -cell_literal(writer, cell, digit));
  if (one_digit(excluded))
    put_literal(writer, -cell_literal(writer, other, lowest_digit(excluded)));
  else
    put_digits(writer, other, partners);
  end_clause(writer);
}

void write_pair(Writer *writer, const int *cells, const int *followers) {
  for (unsigned digit = 0; digit < writer->side; digit++) {
    write_support(writer, cells[0], digit, cells[1], (Digits)followers[digit]);
    write_support(writer, cells[1], digit, cells[0], leaders_of(followers, writer->side, digit));
  }
}

/* Writes the helpers of some cells, unless they have them already. */
static Holder holder_for(Writer *writer, const int *cells, int size) {
  Holder holder = {.cells = bitset_of(cells, size)};
  assert(bitset_count(holder.cells) == size);
  for (size_t i = 0; i < writer->holders.size; i++)
    if (bitset_equal(writer->holders.items[i].cells, holder.cells))
      return writer->holders.items[i];
  for (unsigned digit = 0; digit < writer->side; digit++) {
    Group places = {0};
    add_places(writer, &places, cells, size, digit);
    holder.holds[digit] = write_either(writer, &places);
  }
  if (writer->holders.size < MOST_HOLDERS)
    PUSH(writer->holders, holder);
  return holder;
}

/* Makes `literal` hold exactly if the chosen combination has the digit; or without `present`, if it
 * lacks the digit. */
static void tie_to_selectors(Writer *writer, int literal, const Combinations *combinations,
                             const int *selectors, unsigned digit, bool present) {
  for (int i = 0; i < combinations->count; i++)
    if ((combinations->items[i] >> digit & 1) == present)
      write_binary(writer, -selectors[i], literal);
  put_literal(writer, -literal);
  for (int i = 0; i < combinations->count; i++)
    if ((combinations->items[i] >> digit & 1) == present)
      put_literal(writer, selectors[i]);
  end_clause(writer);
}

static void write_combinations_as_pair(Writer *writer, const int *cells,
                                       const Combinations *combinations) {
  int followers[MAX_VARIANT_SIDE] = {0};
  for (int i = 0; i < combinations->count; i++)
    for (Digits both = combinations->items[i], rest = both; rest; rest &= rest - 1)
      followers[lowest_digit(rest)] |= (int)(both & ~digit_bit(lowest_digit(rest)));
  write_pair(writer, cells, followers);
}

void write_combinations(Writer *writer, const int *cells, int size,
                        const Combinations *combinations, int *selectors) {
  for (int i = 0; i < combinations->count; i++) {
    assert((int)count_digits(combinations->items[i]) == size);
    if (size == 1)
      selectors[i] = cell_literal(writer, cells[0], lowest_digit(combinations->items[i]));
    else
      selectors[i] = combinations->count == 1 ? ALWAYS : new_helper(writer->formula);
    put_literal(writer, selectors[i]);
  }
  end_clause(writer);
  if (size == 1)
    return;
  Holder holder = holder_for(writer, cells, size);
  for (unsigned digit = 0; digit < writer->side; digit++) {
    tie_to_selectors(writer, holder.holds[digit], combinations, selectors, digit, true);
    tie_to_selectors(writer, -holder.holds[digit], combinations, selectors, digit, false);
  }
  if (size == 2) /* the helpers cannot tell which of the cells has which digit */
    write_combinations_as_pair(writer, cells, combinations);
}

void forbid_other_combinations(Writer *writer, const Primitive *set) {
  bool is_listed[1 << MAX_VARIANT_SIDE] = {false};
  for (int i = 0; i < set->count; i++)
    is_listed[set->data[i]] = true;
  Holder holder = holder_for(writer, set->cells, set->size);
  for (Digits digits = 0; digits < digit_bit(writer->side); digits++) {
    if (is_listed[digits] || (int)count_digits(digits) != set->size)
      continue;
    for (Digits left = digits; left; left &= left - 1)
      put_literal(writer, -holder.holds[lowest_digit(left)]);
    end_clause(writer);
  }
}

/* A digit of the whole is either in the piece, or in one of the other cells. */
static void write_piece(Writer *writer, const Holder *whole, Bitset others) {
  int cells[MAX_VARIANT_SIDE], size = bitset_list(bitset_minus(whole->cells, others), cells);
  Holder piece = holder_for(writer, cells, size);
  size = bitset_list(others, cells);
  for (unsigned digit = 0; digit < writer->side; digit++) {
    write_binary(writer, -piece.holds[digit], whole->holds[digit]);
    put_literal(writer, -whole->holds[digit]);
    put_literal(writer, piece.holds[digit]);
    for (int i = 0; i < size; i++)
      put_literal(writer, cell_literal(writer, cells[i], digit));
    end_clause(writer);
    for (int i = 0; i < size; i++)
      write_binary(writer, -piece.holds[digit], -cell_literal(writer, cells[i], digit));
  }
}

void write_pieces(Writer *writer, const int *cells, int size) {
  const Layout *layout = &writer->constraints->layout;
  if (size < 3 || is_guarded(writer) || writer->holders.size == MOST_HOLDERS)
    return;
  Holder whole = holder_for(writer, cells, size);
  assert(see_each_other(layout, whole.cells));
  for (int house = 0; house < layout->house_count; house++) {
    Bitset others = bitset_minus(whole.cells, layout->houses[house]);
    if (!bitset_is_empty(others) && size - bitset_count(others) >= 2)
      write_piece(writer, &whole, others);
  }
}

/* Cuts a house into the holder `first`, those that fit beside it, and single cells. */
static void restate_house(Writer *writer, Bitset house, size_t first, bool *used) {
  size_t count = writer->holders.size;
  const Holder *holders = writer->holders.items, *pieces[MAX_VARIANT_SIDE];
  int piece_count = 0, cells[MAX_VARIANT_SIDE];
  for (size_t step = 0; step < count; step++) {
    size_t i = (first + step) % count;
    if (bitset_within(holders[i].cells, house)) {
      house = bitset_minus(house, holders[i].cells);
      assert(piece_count < MAX_VARIANT_SIDE);
      pieces[piece_count++] = &holders[i];
      used[i] = true;
    }
  }
  writer->constraints->work += count;
  int size = bitset_list(house, cells);
  for (unsigned digit = 0; digit < writer->side; digit++) {
    Group places = {0};
    for (int i = 0; i < piece_count; i++)
      group_add(&places, pieces[i]->holds[digit]);
    for (unsigned i = 0; i < (unsigned)piece_count; i++)
      for (int j = 0; j < size; j++)
        write_binary(writer, -places.variables[i], -cell_literal(writer, cells[j], digit));
    write_at_most_one(writer, &places);
    add_places(writer, &places, cells, size, digit);
    write_at_least_one(writer, &places);
  }
}

void restate_houses(Writer *writer) {
  const Layout *layout = &writer->constraints->layout;
  for (int house = 0; house < layout->house_count && !writer_stop(writer); house++) {
    bool used[MOST_HOLDERS] = {0};
    for (size_t i = 0; i < writer->holders.size; i++)
      if (!used[i] && bitset_within(writer->holders.items[i].cells, layout->houses[house]))
        restate_house(writer, layout->houses[house], i, used);
  }
}
