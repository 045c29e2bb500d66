/* The choices that are made before a match, in the menu or in a lobby. */
#ifndef PROTOCOL_SETUP_H
#define PROTOCOL_SETUP_H

#include "content/map.h"

enum {
    PLAYER_NAME_SIZE = 32,
    /* The highest selection limit, which is the most units that a match can have. */
    MOST_SELECTED = 30000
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
    /* 1 + the number of the player whose usual colour it wears. With 0 it keeps the one that it has. */
    uint8_t colour;
    /* In a lobby. The latency is the round trip to the slot's guest. */
    bool ready;
    uint16_t latency_ms;
} setup_slot;

/* With no slots, the map's own stand. */
typedef struct {
    setup_slot slots[PLAYER_SLOTS];
    uint8_t slot_count;
    uint64_t seed;
    bool draws_starts; /* in a melee, who starts where is left to the seed */
} match_setup;

static inline bool setup_has_opponent(const match_setup *setup, uint8_t own_slot)
{
    for (size_t slot = 0; slot < setup->slot_count; slot++)
        if (setup->slots[slot].kind != SLOT_EMPTY && setup->slots[slot].team != setup->slots[own_slot].team)
            return true;
    return false;
}

/* In a lobby, SLOT_PERSON with an empty name is an open place. */
typedef struct {
    char map_name[MAP_NAME_SIZE];
    match_setup setup;
    uint32_t selection_limit;
    /* How many observers are there, how many may be, and how late they see the match. */
    uint32_t observers, most_observers, observer_delay_seconds;
    /* If it is not 0, the slots are fixed, "ready" means present, and the match begins once so many people are. */
    uint32_t people;
    bool resumed;
    bool free_alliances;
    bool observes; /* this client is one of them, and has no slot */
    uint8_t own_slot;
    bool may_arrange; /* this client hosts: it sets every slot and starts the match */
} lobby_view;

#endif
