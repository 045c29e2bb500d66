/* The processor time that a thread has used. */
#ifndef OS_WINDOWS_THREAD_TIME_H
#define OS_WINDOWS_THREAD_TIME_H

#include <stdint.h>
#include <windows.h>

static inline int64_t thread_processor_ms(HANDLE thread)
{
    const int64_t steps_in_ms = 10000;
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(thread, &created, &ended, &kernel, &user);
    int64_t high = (int64_t)kernel.dwHighDateTime + user.dwHighDateTime;
    return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) / steps_in_ms;
}

#endif
