/* Takes the members that Muster reads out of a map's archive, or out of a folder that holds them. */
#ifndef CONTENT_WARCRAFT_ARCHIVE_MEMBERS_H
#define CONTENT_WARCRAFT_ARCHIVE_MEMBERS_H

#include "base/bytes.h"
#include "base/error.h"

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
    MEMBER_STRINGS,
    MEMBER_COUNT
} map_member;

/* A member that is missing is empty. */
typedef struct {
    byte_writer contents[MEMBER_COUNT];
} map_members;

const char *member_name(map_member member);
/* The error does not name the map. After a failure there is nothing to free. */
bool members_read(map_members *members, const char *path, error_message *error);
void members_free(map_members *members);

#endif
