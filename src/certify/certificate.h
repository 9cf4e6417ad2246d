/* All that a claim's files hold, made in memory. */
#pragma once

#include "certify/derivation.h"
#include "certify/manifest.h"
#include "certify/proof.h"

/* Set the first three, and zero the rest. */
typedef struct {
  const Statement *statement;
  CertificateStyle style;
  Budget budget;

  Buffer rules;         /* of a variant */
  Buffer solutions;     /* of an exact count */
  ClaimFormula formula; /* this and the rest only if there is something to refute */
  Derivation derivation;
} Certificate;

static inline bool needs_refutation(const Statement *statement) {
  return statement->verdict != VERDICT_MULTIPLE || statement->count;
}

/* For none, unique or multiple. If another solver fails, `complaint` may say more. */
Stop certificate_make(Certificate *certificate, Buffer *complaint);
void certificate_free(Certificate *certificate);
