#include "certify/certificate_files.h"

#include "base/folder.h"
#include "certify/trim.h"
#include "encode/dimacs.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

Status make_empty_folder(const char *folder, Buffer *problem) {
  if (count_files(folder))
    return fail_with(problem, STATUS_BAD_INPUT,
                     "%s is not empty; certify needs a new or empty folder", folder);
  return make_folder(folder, problem);
}

/* One of a certificate's files. */
typedef struct {
  char path[PATH_MAX + 32];
  FILE *file;
  int error;
  const atomic_bool *cancel;
} Part;

static bool write_text(void *receiver, const char *text, size_t size) {
  Part *part = receiver;
  if (size && fwrite(text, 1, size, part->file) < size)
    part->error = errno;
  return !part->error && !is_cancelled(part->cancel);
}

static Stop send_text(const Buffer *text, Part *part) {
  if (text->failed)
    return STOP_MEMORY;
  return write_text(part, text->data, text->size) ? STOP_NONE : STOP_CANCELLED;
}

static Stop send_rules(const Certificate *certificate, Part *part) {
  return send_text(&certificate->rules, part);
}

static Stop send_solutions(const Certificate *certificate, Part *part) {
  return send_text(&certificate->solutions, part);
}

static Stop send_others(const Certificate *certificate, Part *part) {
  return send_text(&certificate->others, part);
}

static Stop send_formula(const Certificate *certificate, Part *part) {
  const Cnf *clauses = &certificate->formula.clauses;
  Buffer text = {0};
  if (!is_classic(certificate->statement->puzzle))
    buffer_printf(&text, "c a variant: the clauses also state the .rules file of this name\n");
  dimacs_header(&text, &certificate->formula.numbering, (uint64_t)clauses->clauses);
  Stop stop = STOP_NONE;
  for (int at = 0; at < clauses->literals.size && !stop; at += SINK_BLOCK) {
    int left = clauses->literals.size - at;
    dimacs_append(&text, clauses->literals.items + at,
                  (size_t)(left < SINK_BLOCK ? left : SINK_BLOCK));
    stop = send_text(&text, part);
    text.size = 0;
  }
  buffer_free(&text);
  return stop;
}

static Stop send_proof(const Certificate *certificate, Part *part) {
  return send_trimmed(&certificate->derivation, certificate->style.format, write_text, part);
}

typedef Stop SendPart(const Certificate *certificate, Part *part);

static Stop write_part(const Certificate *certificate, Part *part, SendPart *send,
                       Buffer *problem) {
  part->cancel = certificate->budget.cancel;
  part->file = fopen(part->path, "we");
  part->error = part->file ? 0 : errno;
  Stop stop = part->file ? send(certificate, part) : STOP_NONE;
  if (part->file && fclose(part->file) && !part->error)
    part->error = errno;
  if (!part->error)
    return stop;
  buffer_printf(problem, "cannot write %s: %s", part->path, strerror(part->error));
  return STOP_NO_FILE;
}

Stop write_certificate(const char *folder, const Certificate *certificate, Buffer *problem) {
  const Statement *statement = certificate->statement;
  bool refutes = needs_refutation(statement);
  const struct {
    bool is_needed;
    const char *extension;
    SendPart *send;
  } kinds[] = {
      {!is_classic(statement->puzzle), "rules", send_rules},
      {statement->count > 0, "solutions", send_solutions},
      {statement->minimal, "others", send_others},
      {refutes, proof_format_names[certificate->style.format], send_proof},
      {refutes && writes_formulas(certificate->style), "cnf", send_formula},
  };
  Part parts[COUNT_OF(kinds)];
  size_t begun = 0;
  Stop stop = STOP_NONE;
  for (size_t i = 0; i < COUNT_OF(kinds) && !stop; i++) {
    if (!kinds[i].is_needed)
      continue;
    Part *part = &parts[begun++];
    snprintf(part->path, sizeof part->path, "%s/%" PRIu64 ".%s", folder, statement->index,
             kinds[i].extension);
    stop = write_part(certificate, part, kinds[i].send, problem);
  }
  while (stop && begun > 0)
    unlink(parts[--begun].path);
  return stop;
}

static void print_lines(Buffer *text, const char *keyword, const Buffer *lines) {
  for (size_t start = 0, end = 0; end < lines->size; end++)
    if (lines->data[end] == '\n') {
      buffer_print(text, keyword);
      buffer_append(text, lines->data + start, end + 1 - start);
      start = end + 1;
    }
}

static bool append_text(void *text, const char *more, size_t size) {
  buffer_append(text, more, size);
  return true;
}

Stop print_certificate(Buffer *text, const Certificate *certificate) {
  print_lines(text, "", &certificate->rules);
  print_lines(text, "solution ", &certificate->solutions);
  print_lines(text, "other ", &certificate->others);
  Stop stop = STOP_NONE;
  if (needs_refutation(certificate->statement))
    stop = send_trimmed(&certificate->derivation, certificate->style.format, append_text, text);
  return text->failed ? STOP_MEMORY : stop;
}
