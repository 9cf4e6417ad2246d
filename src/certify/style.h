/* The options that say how a run writes its certificates. All zero means the defaults. */
#pragma once

#include <stdbool.h>

typedef enum { PROOF_DRUP, PROOF_LRAT } ProofFormat;

/* A format's name is also the ending of its files, as in 7.lrat. */
extern const char *const proof_format_names[];

typedef struct {
  ProofFormat format;
  bool bundle;        /* all goes into one text, and not into the files of a folder */
  bool minimal;       /* claims may say that a puzzle is minimal */
  bool compact;       /* no formulas are written */
  const char *solver; /* a command in place of PicoSAT, or NULL */
} CertificateStyle;

static inline bool writes_formulas(CertificateStyle style) {
  return !style.bundle && !style.compact;
}
