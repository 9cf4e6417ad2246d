#include "human/finding.h"

bool conclude_remove(Finding *finding, unsigned group, Digits members) {
  members &= finding->sheet->members[group];
  for (Digits left = members; left; left &= left - 1) {
    Mark mark = member_mark(finding->sheet, group, lowest_digit(left));
    buffer_append(&finding->removed, &mark, sizeof mark);
  }
  return members;
}

bool conclude_remove_from_peers(Finding *finding, unsigned digit, const unsigned *cells,
                                unsigned count) {
  const Sheet *sheet = finding->sheet;
  const uint8_t *units = sheet->unit_of[cells[0]];
  bool any = false;
  for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
    for (Digits left = places_of(sheet, units[kind], digit); left; left &= left - 1) {
      unsigned peer = sheet->cell_at[units[kind]][lowest_digit(left)], seen = 0;
      while (seen < count && see_each_other(sheet, peer, cells[seen]))
        seen++;
      bool met_in_box = kind != BOX && sheet->unit_of[peer][BOX] == units[BOX];
      if (seen == count && !met_in_box)
        any |= conclude_remove(finding, peer, digit_bit(digit));
    }
  return any;
}

void cite(Finding *finding, unsigned group, Digits members) {
  members &= finding->print_digit ? finding->sheet->members[group] : 0;
  for (; members; members &= members - 1) {
    Mark mark = member_mark(finding->sheet, group, lowest_digit(members));
    buffer_append(&finding->used, &mark, sizeof mark);
  }
}

static const char *const unit_names[] = {[BOX] = "box", [ROW] = "row", [COLUMN] = "column"};

/* What follows an item of a list, given those that are left, itself included. */
static void tell_gap(Finding *finding, size_t left, const char *last_gap) {
  if (left > 1)
    buffer_print(&finding->text, left == 2 ? last_gap : ", ");
}

static void tell_digits(Finding *finding, Digits digits, const char *last_gap) {
  for (; digits; digits &= digits - 1) {
    finding->print_digit(&finding->text, finding->context, lowest_digit(digits));
    tell_gap(finding, count_digits(digits), last_gap);
  }
}

static void tell_with_article(Finding *finding, unsigned digit) {
  Buffer symbol = {0};
  finding->print_digit(&symbol, finding->context, digit);
  const char *name = buffer_string(&symbol);
  bool vowel = symbol.size == 1 ? strchr("8AEFHILMNORSXaefhilmnorsx", *name) != NULL
                                : !strcmp(name, "11") || !strcmp(name, "18");
  buffer_printf(&finding->text, "%s %s", vowel ? "an" : "a", name);
  finding->text.failed |= symbol.failed;
  buffer_free(&symbol);
}

static void tell_cells(Finding *finding, unsigned unit, Digits positions) {
  for (; positions; positions &= positions - 1) {
    print_cell(&finding->text, finding->sheet->shape,
               finding->sheet->cell_at[unit][lowest_digit(positions)]);
    tell_gap(finding, count_digits(positions), " and ");
  }
}

static void tell_units(Finding *finding, unsigned kind, Digits which) {
  buffer_printf(&finding->text, "%s%s ", unit_names[kind], several_digits(which) ? "s" : "");
  for (; which; which &= which - 1) {
    buffer_number(&finding->text, lowest_digit(which) + 1);
    tell_gap(finding, count_digits(which), " and ");
  }
}

/* The cells that lose just these digits. */
static void tell_losers(Finding *finding, Digits *lost, Digits digits) {
  Shape shape = finding->sheet->shape;
  size_t left = 0;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    left += lost[cell] == digits;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (lost[cell] == digits) {
      print_cell(&finding->text, shape, cell);
      tell_gap(finding, left--, " and ");
      lost[cell] = 0;
    }
}

static void tell_removals(Finding *finding) {
  Digits lost[MAX_CELLS] = {0};
  const char *gap = "";
  for (size_t i = 0; i < mark_count(&finding->removed); i++)
    lost[mark_at(&finding->removed, i).cell] |= digit_bit(mark_at(&finding->removed, i).digit);
  for (unsigned cell = 0; cell < finding->sheet->shape.cells; cell++) {
    Digits digits = lost[cell];
    if (!digits)
      continue;
    buffer_print(&finding->text, gap);
    tell_losers(finding, lost, digits);
    buffer_print(&finding->text, " cannot be ");
    tell_digits(finding, digits, " or ");
    gap = "; ";
  }
}

static void tell_item(Finding *finding, char code, va_list *arguments) {
  unsigned side = finding->sheet->side,
           item = strchr("DOR", code) ? 0 : va_arg(*arguments, unsigned);
  Digits set = strchr("DOPU", code) ? va_arg(*arguments, Digits) : 0;
  if (code == 'c')
    print_cell(&finding->text, finding->sheet->shape, item);
  else if (code == 'd')
    finding->print_digit(&finding->text, finding->context, item);
  else if (code == 'a')
    tell_with_article(finding, item);
  else if (code == 'u')
    tell_units(finding, item / side, digit_bit(item % side));
  else if (code == 'U')
    tell_units(finding, item, set);
  else if (code == 'P')
    tell_cells(finding, item, set);
  else if (code == 'R')
    tell_removals(finding);
  else
    tell_digits(finding, set, code == 'D' ? " and " : " or ");
}

void tell(Finding *finding, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; finding->print_digit && *format; format++)
    if (*format == '%')
      tell_item(finding, *++format, &arguments);
    else
      buffer_put(&finding->text, *format);
  va_end(arguments);
}
