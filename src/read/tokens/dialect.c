#include "read/tokens/dialect.h"

#include "read/tokens/token.h"

/* Each of these takes something off the front of the text, and returns what is left. */

static const char *copy_string(Buffer *json, const char *text, const char *end) {
  char quote = *text++;
  buffer_put(json, '"');
  for (; text < end && *text != quote; text++) {
    bool escape = *text == '\\' && text + 1 < end;
    text += escape;
    if (escape && is_one_of(*text, "xU"))
      buffer_put(json, '?');
    else if (*text == '"' || (escape && *text != '\''))
      buffer_put(json, '\\');
    buffer_put(json, *text);
  }
  buffer_put(json, '"');
  return text + (text < end);
}

static bool is_in_word(char byte) {
  return is_letter(byte) || is_digit(byte) || is_one_of(byte, "_.+-");
}

static const char *strict_spelling(Piece word) {
  static const char *const nulls[] = {"none", "nan",      "np.nan",    "inf",
                                      "-inf", "infinity", "-infinity", "undefined"};
  for (size_t i = 0; i < COUNT_OF(nulls); i++)
    if (piece_is(word, nulls[i]))
      return "null";
  if (piece_is(word, "true"))
    return "true";
  return piece_is(word, "false") ? "false" : NULL;
}

typedef struct {
  Buffer *json;
  uint64_t calls; /* a bit for each open parenthesis, set if a name stands before it */
} Translation;

/* Of np.int64(5) or array([1, 2], dtype=int8), only the value is kept. */
static const char *copy_word(Translation *translation, const char *text, const char *end) {
  Piece rest = {text, (size_t)(end - text), {{0}, 0}}, word;
  next_word(&rest, is_in_word, &word);
  char next = (char)(rest.size ? *rest.text : '\0');
  const char *spelling = strict_spelling(word);
  if (next == '(') {
    translation->calls = translation->calls << 1 | 1;
    return rest.text + 1;
  }
  if (next == '=' && translation->calls & 1) {
    const char *closing = memchr(rest.text, ')', rest.size);
    return closing ? closing : end;
  }
  if (next == ':')
    buffer_printf(translation->json, "\"%.*s\"", (int)word.size, word.text);
  else if (spelling)
    buffer_print(translation->json, spelling);
  else if (next != '\'' || word.size > 1) /* the u of u'text' */
    buffer_append(translation->json, word.text, word.size - (word.text[word.size - 1] == '.'));
  return rest.text;
}

static void drop_last_comma(Buffer *json) {
  size_t size = json->size;
  while (size && is_one_of(json->data[size - 1], " \t\r\n"))
    size--;
  if (size && json->data[size - 1] == ',')
    json->data[size - 1] = ' ';
}

static void copy_sign(Translation *translation, char sign) {
  if (is_one_of(sign, "]})"))
    drop_last_comma(translation->json);
  if (sign == '(') {
    translation->calls <<= 1;
    sign = '[';
  } else if (sign == ')') {
    sign = translation->calls & 1 ? '\0' : ']';
    translation->calls >>= 1;
  }
  if (sign)
    buffer_put(translation->json, sign);
}

void to_strict_json(Buffer *json, const char *text, size_t size) {
  Translation translation = {json, 0};
  json->size = 0;
  for (const char *end = text + size; text < end;) {
    if (is_one_of(*text, "\"'")) {
      text = copy_string(json, text, end);
    } else if (is_in_word(*text)) {
      text = copy_word(&translation, text, end);
    } else if (*text == '#') {
      const char *line_end = memchr(text, '\n', (size_t)(end - text));
      text = line_end ? line_end : end;
    } else {
      copy_sign(&translation, *text++);
    }
  }
}
