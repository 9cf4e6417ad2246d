#include "human/deduction.h"

bool conclude_remove(Deduction *deduction, unsigned group, Digits members) {
  members &= deduction->sheet->members[group];
  for (Digits left = members; left; left &= left - 1) {
    Mark mark = member_mark(deduction->sheet, group, lowest_digit(left));
    PUSH(deduction->removed, mark);
  }
  return members;
}

bool conclude_remove_from_peers(Deduction *deduction, unsigned digit, const unsigned *cells,
                                unsigned count) {
  const Sheet *sheet = deduction->sheet;
  assert(count > 0 && digit < sheet->side);
  const uint8_t *units = sheet->unit_of[cells[0]];
  bool any = false;
  for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
    for (Digits left = places_of(sheet, units[kind], digit); left; left &= left - 1) {
      unsigned peer = sheet->cell_at[units[kind]][lowest_digit(left)], seen = 0;
      while (seen < count && see_each_other(sheet, peer, cells[seen]))
        seen++;
      bool met_in_box = kind != BOX && sheet->unit_of[peer][BOX] == units[BOX];
      if (seen == count && !met_in_box)
        any |= conclude_remove(deduction, peer, digit_bit(digit));
    }
  return any;
}

void cite(Deduction *deduction, unsigned group, Digits members) {
  members &= deduction->print_digit ? deduction->sheet->members[group] : 0;
  for (; members; members &= members - 1) {
    Mark mark = member_mark(deduction->sheet, group, lowest_digit(members));
    PUSH(deduction->used, mark);
  }
}

static const char *const unit_names[] = {[BOX] = "box", [ROW] = "row", [COLUMN] = "column"};

/* Follows an item of a list such as "1, 2 and 3". `left` counts that item and those after it. */
static void tell_gap(Deduction *deduction, size_t left, const char *last_gap) {
  if (left > 1)
    buffer_print(&deduction->text, left == 2 ? last_gap : ", ");
}

static void tell_digits(Deduction *deduction, Digits digits, const char *last_gap) {
  for (; digits; digits &= digits - 1) {
    deduction->print_digit(&deduction->text, deduction->context, lowest_digit(digits));
    tell_gap(deduction, count_digits(digits), last_gap);
  }
}

static void tell_with_article(Deduction *deduction, unsigned digit) {
  Buffer symbol = {0};
  deduction->print_digit(&symbol, deduction->context, digit);
  const char *name = buffer_string(&symbol);
  bool vowel = symbol.size == 1 ? strchr("8AEFHILMNORSXaefhilmnorsx", *name) != NULL
                                : !strcmp(name, "11") || !strcmp(name, "18");
  buffer_printf(&deduction->text, "%s %s", vowel ? "an" : "a", name);
  deduction->text.failed |= symbol.failed;
  buffer_free(&symbol);
}

static void tell_cells(Deduction *deduction, unsigned unit, Digits positions) {
  for (; positions; positions &= positions - 1) {
    print_cell(&deduction->text, deduction->sheet->shape,
               deduction->sheet->cell_at[unit][lowest_digit(positions)]);
    tell_gap(deduction, count_digits(positions), " and ");
  }
}

static void tell_units(Deduction *deduction, unsigned kind, Digits which) {
  buffer_printf(&deduction->text, "%s%s ", unit_names[kind], several_digits(which) ? "s" : "");
  for (; which; which &= which - 1) {
    buffer_number(&deduction->text, lowest_digit(which) + 1);
    tell_gap(deduction, count_digits(which), " and ");
  }
}

/* Names the cells that lose exactly these digits, and takes them out of `lost`. */
static void tell_losers(Deduction *deduction, Digits *lost, Digits digits) {
  Shape shape = deduction->sheet->shape;
  size_t left = 0;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    left += lost[cell] == digits;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (lost[cell] == digits) {
      print_cell(&deduction->text, shape, cell);
      tell_gap(deduction, left--, " and ");
      lost[cell] = 0;
    }
}

/* Cells that lose the same digits share a clause: "r1c1 and r1c2 cannot be 3 or 4". */
static void tell_removals(Deduction *deduction) {
  Digits lost[MAX_CELLS] = {0};
  const char *gap = "";
  assert(deduction->removed.size || deduction->removed.failed); /* conclude first, then tell */
  for (size_t i = 0; i < deduction->removed.size; i++)
    lost[deduction->removed.items[i].cell] |= digit_bit(deduction->removed.items[i].digit);
  for (unsigned cell = 0; cell < deduction->sheet->shape.cells; cell++) {
    Digits digits = lost[cell];
    if (!digits)
      continue;
    buffer_print(&deduction->text, gap);
    tell_losers(deduction, lost, digits);
    buffer_print(&deduction->text, " cannot be ");
    tell_digits(deduction, digits, " or ");
    gap = "; ";
  }
}

static void tell_item(Deduction *deduction, char code, va_list *arguments) {
  unsigned side = deduction->sheet->side,
           item = strchr("DOR", code) ? 0 : va_arg(*arguments, unsigned);
  Digits set = strchr("DOPU", code) ? va_arg(*arguments, Digits) : 0;
  if (code == 'c')
    print_cell(&deduction->text, deduction->sheet->shape, item);
  else if (code == 'd')
    deduction->print_digit(&deduction->text, deduction->context, item);
  else if (code == 'a')
    tell_with_article(deduction, item);
  else if (code == 'u')
    tell_units(deduction, item / side, digit_bit(item % side));
  else if (code == 'U')
    tell_units(deduction, item, set);
  else if (code == 'P')
    tell_cells(deduction, item, set);
  else if (code == 'R')
    tell_removals(deduction);
  else
    tell_digits(deduction, set, code == 'D' ? " and " : " or ");
}

void tell(Deduction *deduction, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; deduction->print_digit && *format; format++)
    if (*format == '%')
      tell_item(deduction, *++format, &arguments);
    else
      buffer_put(&deduction->text, *format);
  va_end(arguments);
}
