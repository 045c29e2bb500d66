#include "tests/content/mpq_writer.h"

#include <StormLib.h>

static void require(int condition)
{
    if (!condition)
        abort();
}

void mpq_write(const char *path, size_t offset, const mpq_member *members, size_t count)
{
    /* StormLib appends the archive to a file that exists. */
    FILE *file = fopen(path, "wb");
    require(file != NULL);
    for (size_t i = 0; i < offset; i++)
        fputc('x', file);
    fclose(file);
    HANDLE archive = NULL;
    require(SFileCreateArchive(path, MPQ_CREATE_ARCHIVE_V1, 16, &archive));
    for (const mpq_member *member = members; member < members + count; member++) {
        HANDLE handle = NULL;
        if (!member->size)
            continue;
        require(SFileCreateFile(archive, member->name, 0, (DWORD)member->size, 0, MPQ_FILE_COMPRESS, &handle));
        require(SFileWriteFile(handle, member->data, (DWORD)member->size, MPQ_COMPRESSION_ZLIB));
        require(SFileFinishFile(handle));
    }
    require(SFileCloseArchive(archive));
}
