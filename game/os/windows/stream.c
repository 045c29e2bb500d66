#include "os/stream.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    ROOM = 65536,
    LAST_WAIT_MS = 1000
};

/* A write to a full pipe, or to a console in which text is selected, waits. So a thread makes it. */
typedef struct {
    HANDLE destination;
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
    char waiting[ROOM];
    size_t size;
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
        if (size > 0)
            WriteFile(queue->destination, queue->waiting, (DWORD)size, &(DWORD){0}, NULL);
        AcquireSRWLockExclusive(&queue->lock);
        queue->size -= size;
        memmove(queue->waiting, queue->waiting + size, queue->size);
        WakeAllConditionVariable(&queue->changed);
    }
    return 0;
}

static void wait_for_the_rest(void)
{
    for (stream_queue *queue = queues; queue < queues + STREAM_COUNT; queue++) {
        AcquireSRWLockExclusive(&queue->lock);
        while (queue->size > 0 && SleepConditionVariableSRW(&queue->changed, &queue->lock, LAST_WAIT_MS, 0))
            continue;
        ReleaseSRWLockExclusive(&queue->lock);
    }
}

size_t stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms)
{
    stream_queue *queue = &queues[stream];
    if (!queue->destination) {
        queue->destination = GetStdHandle(stream == STREAM_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
        if (!queue->destination)
            return size;
        CreateThread(NULL, 0, write_waiting, queue, 0, NULL);
        atexit(wait_for_the_rest);
    }
    AcquireSRWLockExclusive(&queue->lock);
    if (queue->size == ROOM)
        SleepConditionVariableSRW(&queue->changed, &queue->lock, most_wait_ms, 0);
    size = size < ROOM - queue->size ? size : ROOM - queue->size;
    memcpy(queue->waiting + queue->size, bytes, size);
    queue->size += size;
    WakeAllConditionVariable(&queue->changed);
    ReleaseSRWLockExclusive(&queue->lock);
    return size;
}
