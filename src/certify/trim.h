/* A solver learns many lemmas that its refutation never uses. This writes a proof without them. */
#pragma once

#include "certify/derivation.h"
#include "certify/style.h"
#include "encode/dimacs_stream.h"

/* Passes the text to `receive` in blocks. If that returns false, the result is STOP_CANCELLED. */
Stop send_trimmed(const Derivation *derivation, ProofFormat format, ReceiveText *receive,
                  void *receiver);
