#include "base/escape.h"

#include "base/utf8.h"

static bool is_control(uint32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

void print_visible(Buffer *out, const char *text, size_t size) {
  for (const char *end = text + size; text < end;) {
    uint32_t character = utf8_next(&text, end);
    if (character & STRAY_BYTE)
      buffer_printf(out, "\\x%02x", character & 0xff);
    else if (is_control(character))
      buffer_printf(out, character < 0x80 ? "\\x%02x" : "\\u%04x", character);
    else
      utf8_append(out, character);
  }
}

void print_json_string(Buffer *out, const char *text) {
  buffer_put(out, '"');
  for (const char *end = text + strlen(text); text < end;) {
    uint32_t character = utf8_next(&text, end);
    if (character == '"' || character == '\\')
      buffer_put(out, '\\');
    if (is_control(character))
      buffer_printf(out, "\\u%04x", character);
    else
      utf8_append(out, character & STRAY_BYTE ? 0xfffd : character);
  }
  buffer_put(out, '"');
}

void print_csv_field(Buffer *out, const char *text) {
  char first = text[strspn(text, " ")];
  bool quoted = strpbrk(text, "\",;");
  if (quoted)
    buffer_put(out, '"');
  if (first && strchr("=+-@", first))
    buffer_put(out, '\'');
  while (*text) {
    size_t plain = strcspn(text, "\"");
    print_visible(out, text, plain);
    text += plain;
    if (*text) {
      buffer_print(out, "\"\"");
      text++;
    }
  }
  if (quoted)
    buffer_put(out, '"');
}

void print_markup(Buffer *out, const char *text) {
  while (*text) {
    size_t plain = strcspn(text, "<>&\"'");
    print_visible(out, text, plain);
    text += plain;
    if (*text)
      buffer_printf(out, "&#%d;", *text++);
  }
}

void print_shell_word(Buffer *out, const char *text) {
  static const char plain[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/:=,+-";
  if (*text && !text[strspn(text, plain)]) {
    buffer_print(out, text);
    return;
  }
  buffer_put(out, '\'');
  for (; *text; text++)
    if (*text == '\'')
      buffer_print(out, "'\\''");
    else
      buffer_put(out, *text);
  buffer_put(out, '\'');
}

static bool is_in_latex_fonts(uint32_t character) {
  bool eth_or_thorn = (character | 0x20) == 0xf0 || (character | 0x20) == 0xfe;
  return (character >= ' ' && character <= '~') ||
         (character >= 0xc0 && character <= 0xff && !eth_or_thorn);
}

/* Braces keep some from joining into dashes or quotes, or from becoming an argument of \\. */
static void print_latex_character(Buffer *out, uint32_t character) {
  bool ascii = character < 0x80;
  if (character == 0xb5)
    buffer_print(out, "$\\mu$");
  else if (!is_in_latex_fonts(character))
    buffer_printf(out, "{[U+%04X]}", character & STRAY_BYTE ? 0xfffd : character);
  else if (ascii && strchr("#%&", (int)character))
    buffer_printf(out, "\\%c", (int)character);
  else if (ascii && strchr("\\{}$_^~<>|\"", (int)character))
    buffer_printf(out, "\\texttt{\\char%u}", character);
  else if (ascii && strchr("-`'[*", (int)character))
    buffer_printf(out, "{%c}", (int)character);
  else
    utf8_append(out, character);
}

void print_latex(Buffer *out, const char *text) {
  for (const char *end = text + strlen(text); text < end;)
    print_latex_character(out, utf8_next(&text, end));
}
