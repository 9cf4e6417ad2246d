/* satdoku-verify PATH...: the checker alone. In this folder, `cc *.c` builds it. */
#include "checker.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ALL_PROVED = 0, SOME_REJECTED = 1, BAD_USAGE = 2, FAILED = 5 }; /* as satdoku's statuses */

static const char usage[] = "Usage: satdoku-verify PATH...\n"
                            "Checks the certificates that satdoku certify wrote.\n"
                            "A path is a bundle, a folder, or - for standard input.\n";

/* A path is the user's text, so only printable ASCII reaches the terminal as it is. */
static void start_message_about(const char *path) {
  fputs("satdoku: ", stderr);
  for (; *path; path++) {
    unsigned char byte = (unsigned char)*path;
    if (byte >= ' ' && byte <= '~')
      fputc(byte, stderr);
    else
      fprintf(stderr, "\\x%02x", byte);
  }
}

static bool print_proved(void *context, const Claim *claim) {
  int *write_error = context;
  char *text = describe_proved(claim);
  if (!text || fputs(text, stdout) == EOF)
    *write_error = text ? errno : ENOMEM;
  free(text);
  return *write_error == 0;
}

static void flush_output(int *write_error) {
  if (fflush(stdout) == EOF)
    *write_error = errno;
}

static void print_rejected(void *context, const char *path, uint64_t line, const char *cause) {
  flush_output(context); /* so that the two streams keep their order */
  start_message_about(path);
  if (line > 0)
    fprintf(stderr, ":%" PRIu64, line);
  fprintf(stderr, ": rejected: %s\n", cause);
}

static void print_summary(Findings findings) {
  fprintf(stderr, "satdoku: %" PRIu64 " unique, %" PRIu64 " none and %" PRIu64 " multiple: ",
          findings.unique, findings.none, findings.multiple);
  fprintf(stderr, "%" PRIu64 " proved, %" PRIu64 " rejected", findings.proved, findings.rejected);
  if (findings.minimal > 0)
    fprintf(stderr, "; %" PRIu64 " minimal", findings.minimal);
  fprintf(stderr, "%s%s\n", *findings.gap ? "; " : "", findings.gap);
}

static int refuse(const char *path, const char *cause) {
  start_message_about(path);
  fprintf(stderr, " %s\n", cause);
  return BAD_USAGE;
}

static int verify(char *const *paths, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!may_hold_certificates(paths[i]))
      return refuse(paths[i], "is no folder or bundle, or holds no certificates");
  int write_error = 0;
  Listener listener = {.context = &write_error, .proved = print_proved, .rejected = print_rejected};
  Findings findings = verify_paths(paths, count, &listener);
  flush_output(&write_error);
  if (write_error) {
    fprintf(stderr, "satdoku: cannot write standard output: %s\n", strerror(write_error));
    return FAILED;
  }
  if (findings.out_of_memory) {
    fputs("satdoku: out of memory\n", stderr);
    return FAILED;
  }
  if (findings.proved == 0 && findings.rejected == 0)
    return refuse(paths[0], "holds no certificates");
  if (findings.has_manifest)
    print_summary(findings);
  return findings.rejected > 0 ? SOME_REJECTED : ALL_PROVED;
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "--help") == 0) {
    fputs(usage, stdout);
    return 0;
  }
  bool has_option = false;
  for (int i = 1; i < argc; i++)
    has_option |= argv[i][0] == '-' && argv[i][1];
  if (argc < 2 || has_option) {
    fputs(usage, stderr);
    return BAD_USAGE;
  }
  return verify(argv + 1, (size_t)argc - 1);
}
