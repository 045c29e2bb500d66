#include "content/warcraft/archive/members.h"

#include "base/text.h"
#include "content/warcraft/archive/unpacker.h"
#include "os/file.h"

#include <string.h>

const char *member_name(map_member member)
{
    static const char *const names[MEMBER_COUNT] = {"war3map.w3i", "war3map.w3e",     "war3map.wpm",
                                                    "war3map.w3b", "war3map.doo",     "war3mapUnits.doo",
                                                    "war3map.w3u", "war3mapSkin.w3u", "war3map.wts"};
    return names[member];
}

static bool read_folder(map_members *members, const char *folder, error_message *error)
{
    folder_listing listing = {0};
    bool read = folder_list(folder, &listing, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        for (map_member member = 0; read && member < MEMBER_COUNT; member++) {
            char path[PATH_SIZE];
            if (strcasecmp(listing.names[i], member_name(member)) != 0 || members->contents[member].size)
                continue;
            text_format(path, sizeof path, "%s/%s", folder, listing.names[i]);
            read = file_read(path, MEMBER_MOST_BYTES, &members->contents[member], error);
        }
    }
    folder_listing_free(&listing);
    return read;
}

bool members_read(map_members *members, const char *path, error_message *error)
{
    *members = (map_members){0};
    bool read = folder_exists(path) ? read_folder(members, path, error) : unpack_members(members, path, error);
    if (!read)
        members_free(members);
    return read;
}

void members_free(map_members *members)
{
    for (map_member member = 0; member < MEMBER_COUNT; member++)
        writer_free(&members->contents[member]);
}
