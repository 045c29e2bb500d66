/* Writes small archives for the tests. It is a file apart because StormLib's header redefines `bool`. */
#ifndef TESTS_CONTENT_MPQ_WRITER_H
#define TESTS_CONTENT_MPQ_WRITER_H

#include <stddef.h>

typedef struct {
    const char *name;
    const void *data;
    size_t size;
} mpq_member;

/* Compressed, with no list of members, and after `offset` bytes of something else. Empty members are left out. */
void mpq_write(const char *path, size_t offset, const mpq_member *members, size_t count);

#endif
