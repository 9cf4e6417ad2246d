/* Writes a certificate's parts. In a folder, those of puzzle 7 are the files 7.cnf, 7.drup and so
 * on. In a bundle, they are the lines that follow its claim. */
#pragma once

#include "base/status.h"
#include "certify/certificate.h"

/* Makes the folder, which must be new or empty. */
Status make_empty_folder(const char *folder, Buffer *problem);

/* Writes all of a certificate's files, or leaves none. After STOP_NO_FILE, `problem`
 * has the cause. */
Stop write_certificate(const char *folder, const Certificate *certificate, Buffer *problem);

/* Appends a certificate's parts to the text of a bundle. */
Stop print_certificate(Buffer *text, const Certificate *certificate);
