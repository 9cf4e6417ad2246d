/* The evidence for one puzzle's verdict. It is made in memory, and written to files afterwards. */
#pragma once

#include "certify/derivation.h"
#include "certify/manifest_text.h"
#include "certify/proof.h"

/* The caller sets the first three fields and zeroes the rest, which certificate_make fills. */
typedef struct {
  const Statement *statement;
  CertificateStyle style;
  Budget budget;

  Buffer rules;          /* of a variant */
  Buffer solutions;      /* of an exact count */
  Derivation derivation; /* the last two stay empty unless the statement needs a refutation */
  Buffer others;         /* of a minimal puzzle */
  ClaimFormula formula;  /* unless it is to be written, it may stay empty even then */
} Certificate;

/* Two solutions prove "multiple" by themselves. Any other claim says that there is no further
 * solution, and that takes a proof. */
static inline bool needs_refutation(const Statement *statement) {
  return statement->verdict != VERDICT_MULTIPLE || statement->count;
}

/* The verdict must be none, unique or multiple. If an outside solver or its proof fails,
 * `complaint` may say why. */
Stop certificate_make(Certificate *certificate, Buffer *complaint);
void certificate_free(Certificate *certificate);
