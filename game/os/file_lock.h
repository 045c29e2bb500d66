/* A lock on a file or folder, by which programs take turns. The system lets it go when its program ends in any way. */
#ifndef OS_FILE_LOCK_H
#define OS_FILE_LOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    bool held;
    intptr_t handle;
} file_lock;

/* False only if another has the lock. Where nothing can be locked, as on a missing file, nobody has it. */
bool file_lock_try(file_lock *lock, const char *path);
/* Waits for its turn. */
void file_lock_take(file_lock *lock, const char *path);
void file_lock_release(file_lock *lock);

#endif
