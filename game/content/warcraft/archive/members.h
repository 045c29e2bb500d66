/* The members of a map that Muster reads, and reading them from a map that was saved as a folder. */
#ifndef CONTENT_WARCRAFT_ARCHIVE_MEMBERS_H
#define CONTENT_WARCRAFT_ARCHIVE_MEMBERS_H

#include "base/file_source.h"

enum {
    MEMBER_MOST_MB = 32,
    MEMBER_MOST_BYTES = MEMBER_MOST_MB << 20
};

typedef enum {
    MEMBER_INFO,
    MEMBER_TERRAIN,
    MEMBER_PATHS,
    MEMBER_DESTRUCTIBLES,
    MEMBER_DOODADS,
    MEMBER_UNITS,
    MEMBER_TYPES,
    MEMBER_SKINS,
    /* The others refer to these two. */
    MEMBER_STRINGS,
    MEMBER_REGIONS,
    MEMBER_COUNT
} map_member;

/* A member that is missing is empty. */
typedef struct {
    byte_writer contents[MEMBER_COUNT];
} map_members;

const char *member_name(map_member member);
/* Whether the folder holds a map's members. */
bool is_map_folder(const file_source *files, const char *path);
/* Into empty members, which need freeing whatever the result. */
bool members_read_folder(map_members *members, const file_source *files, const char *folder, error_message *error);
void members_free(map_members *members);

#endif
