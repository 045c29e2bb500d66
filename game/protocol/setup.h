/* The choices that are made before a match, in the menu or in a lobby. */
#ifndef PROTOCOL_SETUP_H
#define PROTOCOL_SETUP_H

#include "content/map.h"

enum {
    PLAYER_NAME_SIZE = 32
};

typedef enum {
    STRENGTH_NORMAL,
    STRENGTH_EASY,
    STRENGTH_HARD,
    STRENGTH_COUNT
} computer_strength;

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* empty for the map's own */
    uint8_t kind;                /* slot_kind */
    uint8_t team;
    uint8_t strength; /* computer_strength */
    bool ready;       /* in a lobby */
} setup_slot;

/* With no slots, the map's own stand. */
typedef struct {
    setup_slot slots[PLAYER_SLOTS];
    uint8_t slot_count;
    uint64_t seed;
} match_setup;

static inline bool setup_has_opponent(const match_setup *setup, uint8_t own_slot)
{
    for (size_t slot = 0; slot < setup->slot_count; slot++)
        if (setup->slots[slot].kind != SLOT_EMPTY && setup->slots[slot].team != setup->slots[own_slot].team)
            return true;
    return false;
}

/* In a lobby, SLOT_PERSON with an empty name is an open place. In that of a saved match, one that is not ready is
 * awaited. */
typedef struct {
    char map_name[MAP_NAME_SIZE];
    match_setup setup;
    uint32_t selection_limit;
    uint8_t own_slot;
    bool may_arrange; /* this client hosts: it sets every slot and starts the match */
} lobby_view;

#endif
