/* StormLib behind plain types: its header defines `bool` as `char`, so only one file may include it. */
#ifndef CONTENT_WARCRAFT_ARCHIVE_STORM_H
#define CONTENT_WARCRAFT_ARCHIVE_STORM_H

#include <stddef.h>
#include <stdint.h>

typedef struct storm_archive storm_archive;

typedef enum {
    STORM_READ,
    STORM_MISSING,
    STORM_TOO_LARGE,
    STORM_DAMAGED
} storm_result;

/* NULL for anything but an archive that can be read. */
storm_archive *storm_open(const char *path);
void storm_close(storm_archive *archive);
/* The caller frees `*data`, which is NULL unless the member was read. */
storm_result storm_read(storm_archive *archive, const char *name, size_t limit, uint8_t **data, size_t *size);

#endif
