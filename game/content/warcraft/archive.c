#include "content/warcraft/archive.h"

#include "base/file.h"
#include "base/text.h"
#include "content/warcraft/storm.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MEMBER_MOST_BYTES = MEMBER_MOST_MB << 20,
    ARCHIVE_MOST_MB = 512
};

const char *member_name(map_member member)
{
    static const char *const names[MEMBER_COUNT] = {"war3map.w3i",     "war3map.w3e",      "war3map.wpm",
                                                    "war3map.doo",     "war3mapUnits.doo", "war3map.w3u",
                                                    "war3mapSkin.w3u", "war3map.wts"};
    return names[member];
}

static bool read_folder(map_members *members, const char *folder, error_message *error)
{
    folder_listing listing = {0};
    bool read = folder_list(folder, &listing, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        for (map_member member = 0; read && member < MEMBER_COUNT; member++) {
            char path[PATH_SIZE];
            if (!text_same(listing.names[i], member_name(member)) || members->contents[member].size)
                continue;
            text_format(path, sizeof path, "%s/%s", folder, listing.names[i]);
            read = file_read(path, MEMBER_MOST_BYTES, &members->contents[member], error);
        }
    }
    folder_listing_free(&listing);
    return read;
}

static bool check_archive_file(const char *path, error_message *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return error_set(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(error, "it is not a regular file");
    return status.st_size <= (off_t)ARCHIVE_MOST_MB << 20 ||
           error_set(error, "it is too large; the limit is %d MB", ARCHIVE_MOST_MB);
}

static bool read_member(storm_archive *archive, map_member member, byte_writer *contents, error_message *error)
{
    storm_result result = storm_read(archive, member_name(member), MEMBER_MOST_BYTES, &contents->data, &contents->size);
    contents->capacity = contents->size;
    if (result == STORM_TOO_LARGE)
        return error_set(error, "%s: it is too large; the limit is %d MB", member_name(member), MEMBER_MOST_MB);
    return result != STORM_DAMAGED ||
           error_set(error, "%s: it cannot be unpacked; the map is damaged or protected", member_name(member));
}

static bool read_archive(map_members *members, const char *path, error_message *error)
{
    if (!check_archive_file(path, error))
        return false;
    storm_archive *archive = storm_open(path);
    if (!archive)
        return error_set(error, "it is not a Warcraft III map, or its archive is truncated or protected");
    bool read = true;
    for (map_member member = 0; read && member < MEMBER_COUNT; member++)
        read = read_member(archive, member, &members->contents[member], error);
    storm_close(archive);
    return read;
}

bool members_read(map_members *members, const char *path, error_message *error)
{
    *members = (map_members){0};
    bool read = folder_exists(path) ? read_folder(members, path, error) : read_archive(members, path, error);
    if (!read)
        members_free(members);
    return read;
}

void members_free(map_members *members)
{
    for (map_member member = 0; member < MEMBER_COUNT; member++)
        writer_free(&members->contents[member]);
}
