/* A folder of certificates: a manifest, and the files that each claim needs. */
#pragma once

#include "base/status.h"
#include "certify/certificate.h"

/* Makes the folder, which must be new or empty. */
Status make_empty_folder(const char *folder, Buffer *problem);

/* Writes all of a certificate's files, or leaves none. STOP_NO_FILE: `problem` has the cause. */
Stop write_certificate(const char *folder, const Certificate *certificate, Buffer *problem);
