/* Reads a SAT solver's answer line by line. Solvers print much else besides, so a line that is no
 * status and no part of a model is passed over. */
#include "encode/model.h"

#include <limits.h>

typedef struct {
  const char *next, *line_start, *line_end;
  Assignment *values;
  int variables;
  bool has_status, bare_literals, has_literals, closed, says_unknown;
  Model model;
} Parser;

typedef struct {
  const char *text;
  size_t size;
} Word;

static bool is_gap(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

static Word next_word(Parser *parser) {
  while (parser->next < parser->line_end && is_gap(*parser->next))
    parser->next++;
  Word word = {parser->next, 0};
  while (parser->next < parser->line_end && !is_gap(*parser->next))
    parser->next++;
  word.size = (size_t)(parser->next - word.text);
  if (word.size)
    parser->model.position.column = (size_t)(word.text - parser->line_start) + 1;
  return word;
}

static bool word_is(Word word, const char *text) {
  return word.size == strlen(text) && !memcmp(word.text, text, word.size);
}

static bool parse_literal(Word word, int *variable, int8_t *sign) {
  size_t first = word.size > 1 && word.text[0] == '-';
  *sign = first ? -1 : 1;
  *variable = 0;
  for (size_t i = first; i < word.size; i++) {
    if (word.text[i] < '0' || word.text[i] > '9' || *variable > INT_MAX / 10 - 1)
      return false;
    *variable = 10 * *variable + (word.text[i] - '0');
  }
  return word.size;
}

static const char *take_literals(Parser *parser, Word word) {
  for (; word.size; word = next_word(parser)) {
    Assignment value = {.position = parser->model.position};
    int variable;
    if (!parse_literal(word, &variable, &value.sign))
      return "expected a literal";
    if (parser->closed)
      return "a literal after the model's closing 0";
    parser->has_literals = true;
    parser->closed = !variable;
    if (!variable || variable > parser->variables)
      continue;
    if (parser->values[variable].sign == -value.sign)
      return "this variable is both true and false";
    parser->values[variable] = value;
  }
  return NULL;
}

static bool parse_status(Word word, ModelKind *kind) {
  static const struct {
    const char *word;
    ModelKind kind;
  } statuses[] = {
      {"SATISFIABLE", MODEL_SATISFIABLE},
      {"SAT", MODEL_SATISFIABLE},
      {"UNSATISFIABLE", MODEL_UNSATISFIABLE},
      {"UNSAT", MODEL_UNSATISFIABLE},
      {"UNKNOWN", MODEL_UNKNOWN},
      {"INDET", MODEL_UNKNOWN},
      {"INDETERMINATE", MODEL_UNKNOWN},
  };
  for (size_t i = 0; i < COUNT_OF(statuses); i++)
    if (word_is(word, statuses[i].word)) {
      *kind = statuses[i].kind;
      return true;
    }
  return false;
}

static const char *take_line(Parser *parser) {
  Word word = next_word(parser);
  bool tagged = word_is(word, "s");
  if (word_is(word, "v"))
    return take_literals(parser, next_word(parser));
  if (word_is(word, "c")) {
    parser->says_unknown |= word_is(next_word(parser), "UNKNOWN");
    return NULL;
  }
  if (parse_status(tagged ? next_word(parser) : word, &parser->model.kind)) {
    bool second = parser->has_status;
    parser->has_status = true;
    parser->bare_literals = !tagged;
    return second ? "a second answer; expected just one" : NULL;
  }
  if (tagged)
    return "expected SATISFIABLE, UNSATISFIABLE or UNKNOWN";
  return parser->bare_literals && !parser->closed ? take_literals(parser, word) : NULL;
}

static void take_lines(Parser *parser, const char *text, size_t size) {
  Model *model = &parser->model;
  model->position = (TextPosition){!size, 1};
  for (size_t at = 0; at < size && !model->problem; at = (size_t)(parser->line_end - text) + 1) {
    const char *end = memchr(text + at, '\n', size - at);
    parser->next = parser->line_start = text + at;
    parser->line_end = end ? end : text + size;
    model->position = (TextPosition){model->position.line + 1, 1};
    model->problem = take_line(parser);
  }
}

static bool has_answer(const Parser *parser) { return parser->has_status || parser->has_literals; }

static const char *check_whole(const Parser *parser) {
  if (!has_answer(parser))
    return "no answer of a SAT solver here; expected an 's' line or a result file";
  if (parser->model.kind != MODEL_SATISFIABLE)
    return parser->has_literals ? "a model, although the answer is not SATISFIABLE" : NULL;
  if (!parser->has_literals && parser->variables)
    return "SATISFIABLE, but the model is missing; MiniSat writes it to a result file";
  return NULL;
}

static bool assigns_all(const Assignment *values, int variables) {
  for (int variable = 1; variable <= variables; variable++)
    if (!values[variable].sign)
      return false;
  return true;
}

Model model_parse(const char *text, size_t size, Assignment *values, int variables) {
  Parser parser = {.values = values, .variables = variables};
  take_lines(&parser, text, size);
  Model model = parser.model;
  if (!model.problem && !has_answer(&parser)) {
    if (parser.says_unknown)
      return (Model){.kind = MODEL_UNKNOWN, .position = model.position};
    /* Glucose's result file has only numbers, with no status or "v". Such lines were passed over
     * as statistics, so read the text again and take them for the model. */
    parser.bare_literals = true;
    take_lines(&parser, text, size);
    if (parser.has_literals)
      model = parser.model;
  }
  if (!model.problem)
    model.problem = check_whole(&parser);
  if (model.problem)
    model.kind = MODEL_MALFORMED;
  model.may_be_cut = !parser.closed && !assigns_all(values, variables);
  return model;
}
