/* Writes certificates into a folder. The files of puzzle 7 are 7.cnf, 7.drup and so on. */
#pragma once

#include "base/status.h"
#include "certify/certificate.h"

/* Makes the folder, which must be new or empty. */
Status make_empty_folder(const char *folder, Buffer *problem);

/* Writes all of a certificate's files, or leaves none. After STOP_NO_FILE, `problem`
 * has the cause. */
Stop write_certificate(const char *folder, const Certificate *certificate, Buffer *problem);
