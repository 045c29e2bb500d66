#include "content/warcraft/archive/members.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

const char *member_name(map_member member)
{
    static const char *const names[MEMBER_COUNT] = {"war3map.w3i", "war3map.w3e",      "war3map.wpm", "war3map.w3b",
                                                    "war3map.doo", "war3mapUnits.doo", "war3map.w3u", "war3mapSkin.w3u",
                                                    "war3map.wts", "war3map.w3r"};
    assert(member < MEMBER_COUNT);
    return names[member];
}

bool is_map_folder(const file_source *files, const char *path)
{
    folder_listing listing = {0};
    bool found = false;
    files->list(path, &listing, NULL);
    for (size_t i = 0; i < listing.count; i++)
        found |= strcasecmp(listing.names[i], member_name(MEMBER_INFO)) == 0 ||
                 strcasecmp(listing.names[i], member_name(MEMBER_TERRAIN)) == 0;
    folder_listing_free(&listing);
    return found;
}

bool members_read_folder(map_members *members, const file_source *files, const char *folder, error_message *error)
{
    folder_listing listing = {0};
    bool read = files->list(folder, &listing, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        for (map_member member = 0; read && member < MEMBER_COUNT; member++) {
            char path[PATH_SIZE];
            if (strcasecmp(listing.names[i], member_name(member)) != 0 || members->contents[member].size)
                continue;
            text_format(path, sizeof path, "%s/%s", folder, listing.names[i]);
            read = files->read(path, MEMBER_MOST_BYTES, &members->contents[member], error);
        }
    }
    folder_listing_free(&listing);
    return read;
}

void members_free(map_members *members)
{
    for (map_member member = 0; member < MEMBER_COUNT; member++)
        writer_free(&members->contents[member]);
}
