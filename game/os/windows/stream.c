#include "os/stream.h"

#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    ROOM = 65536
};

/* A write to a full pipe, or to a console in which text is selected, waits. So a thread makes it. */
typedef struct {
    HANDLE destination;
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
    char waiting[ROOM];
    size_t size;
    bool broken;
} stream_queue;

static stream_queue queues[STREAM_COUNT];

static DWORD WINAPI write_waiting(void *context)
{
    stream_queue *queue = context;
    AcquireSRWLockExclusive(&queue->lock);
    while (queue->size > 0 || SleepConditionVariableSRW(&queue->changed, &queue->lock, INFINITE, 0)) {
        /* Others only append meanwhile. */
        size_t size = queue->size;
        ReleaseSRWLockExclusive(&queue->lock);
        bool failed = size > 0 && !WriteFile(queue->destination, queue->waiting, (DWORD)size, &(DWORD){0}, NULL);
        AcquireSRWLockExclusive(&queue->lock);
        queue->broken |= failed;
        queue->size -= size;
        memmove(queue->waiting, queue->waiting + size, queue->size);
        WakeAllConditionVariable(&queue->changed);
    }
    return 0;
}

/* For standard output it is the C library's, which process_prepare may have connected to a console. */
static HANDLE destination_of(standard_stream stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number. */
    return stream == STREAM_OUTPUT ? (HANDLE)_get_osfhandle(_fileno(stdout)) : GetStdHandle(STD_ERROR_HANDLE);
}

stream_result stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms)
{
    stream_queue *queue = &queues[stream];
    if (!queue->destination) {
        queue->destination = destination_of(stream);
        if (!queue->destination)
            return (stream_result){.broken = true};
        CreateThread(NULL, 0, write_waiting, queue, 0, NULL);
    }
    AcquireSRWLockExclusive(&queue->lock);
    if (queue->size == ROOM)
        SleepConditionVariableSRW(&queue->changed, &queue->lock, most_wait_ms, 0);
    size = size < ROOM - queue->size ? size : ROOM - queue->size;
    memcpy(queue->waiting + queue->size, bytes, size);
    queue->size += size;
    stream_result result = {size, queue->broken};
    WakeAllConditionVariable(&queue->changed);
    ReleaseSRWLockExclusive(&queue->lock);
    return result;
}

bool stream_is_drained(standard_stream stream, uint32_t most_wait_ms)
{
    stream_queue *queue = &queues[stream];
    AcquireSRWLockExclusive(&queue->lock);
    if (queue->size > 0)
        SleepConditionVariableSRW(&queue->changed, &queue->lock, most_wait_ms, 0);
    bool drained = queue->size == 0;
    ReleaseSRWLockExclusive(&queue->lock);
    return drained;
}
