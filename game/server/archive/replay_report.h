/* Describes a replay and the figures of its players, for `muster-server --inspect`. */
#ifndef SERVER_ARCHIVE_REPLAY_REPORT_H
#define SERVER_ARCHIVE_REPLAY_REPORT_H

#include "base/error.h"

/* By its name or, for a copy that has lost that, by its mark. */
bool replay_report_applies(const char *path);
/* One line of JSON, for the caller to free, or NULL. */
char *replay_report(const char *path, error_message *error);

#endif
