#include "server/archive/replay_file.h"

#include "base/text.h"
#include "os/file.h"
#include "server/archive/unfinished.h"

bool replay_file_read(recording *tape, const char *path, error_message *error)
{
    /* A replay lies one below the folder that lists its match as unfinished, which need not be this user's. */
    char above[PATH_SIZE];
    if (text_format(above, sizeof above, "%.*s..", (int)(path_name(path) - path), path))
        unfinished_end_abandoned(above);
    *tape = (recording){0};
    if (file_read(path, ARCHIVE_MOST_BYTES, &tape->file, error) &&
        (recording_open(tape, tape->file, error) || error_prefix(error, "%s", path)))
        return true;
    recording_free(tape);
    return false;
}
