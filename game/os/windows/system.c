#include "os/system.h"

#include "os/file.h"
#include "os/file_stream.h"
#include "os/windows/isolation.h"
#include "os/windows/thread_time.h"

static int64_t processor_ms(void)
{
    return thread_processor_ms(GetCurrentThread());
}

const system_access this_system = {&disk_files, stream_open_to_read, isolation_run, processor_ms};
