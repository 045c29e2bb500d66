/*
 * What each player sees and has explored, by map vertex: the square of one tile's size around each. Higher ground
 * and trees block sight, except a flyer's. Viewers are addressed by unit slot, and every change shows at once.
 */
#ifndef SIM_FOG_FOG_H
#define SIM_FOG_FOG_H

#include "content/map.h"

typedef struct fog_map fog_map;

enum {
    /* In tiles; longer sight is cut to this. */
    FOG_LONGEST_SIGHT = 15,
    FOG_SLOT_LIMIT = 1 << 18
};

typedef struct {
    point at;
    fixed sight;
    uint8_t owner;
    bool flying;
} fog_viewer;

/* Copies the levels. The caller adds the trees. */
fog_map *fog_create(const game_map *map);
void fog_destroy(fog_map *fog);

/* Adds or updates. Both cost next to nothing unless the vertex, sight or owner has changed. */
void fog_set_viewer(fog_map *fog, uint32_t slot, fog_viewer viewer);
void fog_move_viewer(fog_map *fog, uint32_t slot, point to);
/* Like moving, does nothing to a slot that is no viewer. */
void fog_remove_viewer(fog_map *fog, uint32_t slot);
bool fog_has_viewer(const fog_map *fog, uint32_t slot);

void fog_add_tree(fog_map *fog, point at);
void fog_remove_tree(fog_map *fog, point at);

/* One way. The receiver keeps what it explored meanwhile. */
void fog_share(fog_map *fog, uint8_t giver, uint8_t receiver, bool shared);
/* While it is off, everyone sees everything, and that explores nothing. */
void fog_enable(fog_map *fog, bool enabled);

/* Differs whenever someone may have come to see more. */
uint32_t fog_version(const fog_map *fog);
/* Bit i is set if player i sees the place. */
player_mask fog_watchers(const fog_map *fog, point at);
/* The same for any part of a square that reaches `extent` from its centre: a building. */
player_mask fog_area_watchers(const fog_map *fog, point centre, fixed extent);
bool fog_is_visible(const fog_map *fog, uint8_t player, point at);
bool fog_is_explored(const fog_map *fog, uint8_t player, point at);

/* The size of a bitmap: the map's height + 1, and the 64-bit words in each of its rows. */
int32_t fog_rows(const fog_map *fog);
size_t fog_row_words(const fog_map *fog);
/* Fills two bitmaps for a snapshot, south row first; column c is bit c % 64 of word c / 64. Takes microseconds. */
void fog_copy_bitmaps(const fog_map *fog, uint8_t player, uint64_t *visible, uint64_t *explored);

#endif
