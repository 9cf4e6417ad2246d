/* How a run writes its certificates. Zeroed is the default. */
#pragma once

#include <stdbool.h>

typedef enum { PROOF_DRUP, PROOF_LRAT } ProofFormat;

/* Also the extensions of their files. */
extern const char *const proof_format_names[];

typedef struct {
  ProofFormat format;
  bool compact;       /* no formulas are written */
  const char *solver; /* a command in place of PicoSAT, or NULL */
} CertificateStyle;
