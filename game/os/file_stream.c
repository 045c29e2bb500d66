#include "os/file_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *stream_of(int file, const char *mode)
{
    FILE *stream = file >= 0 ? fdopen(file, mode) : NULL;
    if (file >= 0 && !stream)
        close(file);
    return stream;
}

FILE *stream_open_to_read(const char *path, error_message *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, "it is not a file");
        return NULL;
    }
    FILE *stream = stream_of(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK), "rb");
    if (!stream)
        error_set(error, "%s", strerror(errno));
    return stream;
}

FILE *stream_create_private(const char *path)
{
    return stream_of(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR), "wb");
}

FILE *stream_open_to_write(const char *path)
{
    return stream_of(open(path, O_WRONLY | O_CLOEXEC), "wb");
}

bool path_make_absolute(const char *path, char absolute[PATH_SIZE])
{
    return realpath(path, absolute) != NULL;
}
