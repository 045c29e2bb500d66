/* war3map.w3i: a map's name, author, players and forces. */
#ifndef CONTENT_WARCRAFT_MAP_INFO_H
#define CONTENT_WARCRAFT_MAP_INFO_H

#include "base/error.h"
#include "content/map.h"
#include "content/warcraft/formats/string_table.h"
#include "content/warcraft/map/item_tables.h"

enum {
    WARCRAFT_PLAYERS = 24
};

typedef struct {
    /* As the placed units know the player. */
    uint32_t number;
    map_slot slot;
} warcraft_player;

typedef struct {
    char name[MAP_NAME_SIZE], author[MAP_NAME_SIZE], description[MAP_DESCRIPTION_SIZE];
    /* The records of both .doo members have a skin, although their own versions do not say so. */
    bool has_skins;
    warcraft_player players[WARCRAFT_PLAYERS];
    uint32_t player_count;
    item_tables drops;
} map_info;

bool info_read(map_info *info, byte_reader reader, const string_table *strings, error_message *error);

#endif
