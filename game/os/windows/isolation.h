/* Runs a job in a second copy of this program, since Windows cannot fork. The copy reads its order from a pipe. */
#ifndef OS_WINDOWS_ISOLATION_H
#define OS_WINDOWS_ISOLATION_H

#include "base/system_access.h"

bool isolation_run(isolated_job *job, const char *path, size_t limit, byte_writer *output, error_message *error);
/* In such a copy it runs the job and ends the process. */
void isolation_serve_if_asked(void);

#endif
