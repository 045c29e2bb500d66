/* Everything that a computer player remembers from one turn to the next. It is plain data, and all of it is saved. */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "ai/computer.h"

enum {
    MOST_LANDMARKS = 192,
    /* The map is divided into this many districts along each side, for remembering where it has looked. */
    DISTRICT_SIDE = 20,
    DISTRICT_COUNT = DISTRICT_SIDE * DISTRICT_SIDE,
    MOST_STRENGTH = 1 << 24
};

typedef enum {
    LANDMARK_MINE,
    LANDMARK_CAMP,
    LANDMARK_ENEMY_BUILDING,
    LANDMARK_SHOP,
    LANDMARK_KINDS
} landmark_kind;

/* Something that stays put, as it was last seen. */
typedef struct {
    uint8_t kind, owner;
    /* 0 for a camp. */
    unit_id unit;
    point at;
    /* A mine's gold, or the strength of a camp or a tower. */
    int32_t worth;
    /* It proved too hard, or out of reach, and is left alone until then. */
    uint32_t shunned_until;
} landmark;

typedef enum {
    MISSION_MUSTER,
    MISSION_EXPLORE,
    MISSION_CLEAR_CAMP,
    MISSION_ATTACK,
    MISSION_DEFEND,
    MISSION_RETREAT,
    MISSION_SHOP,
    MISSION_KINDS
} mission_kind;

typedef struct {
    uint8_t kind;
    point goal;
    /* When it began or last got somewhere, and how near to the goal the army has been. */
    uint32_t progress_tick;
    fixed nearest;
} army_mission;

struct computer_player {
    uint8_t player, level;
    random_state random;
    bool has_home;
    /* Its first hall, or whatever has taken that one's place. */
    point home;
    /* The type that gathers and builds for it. */
    rawcode worker_type;

    landmark landmarks[MOST_LANDMARKS];
    uint32_t landmark_count;
    /* The tick on which it last saw or gave up on each district, or 0. */
    uint32_t district_ticks[DISTRICT_COUNT];
    /* The bit 1 << slot for each start that it has seen. */
    uint16_t starts_seen;
    /* The most that it has seen of its enemies' armies at one time, fading. */
    int32_t enemy_strength;

    army_mission mission;
    /* After a retreat the army stays at home until then. */
    uint32_t rested_tick;
    unit_id scout;
    bool has_scouted;
    /* After finding no site it builds nothing until then. */
    uint32_t build_tick;
    /* The Hero that it trains next is the first that it lacks, counting from this place in the altar's list. */
    uint8_t hero_choice;
    /* Its place among the openings. */
    uint8_t opening;
    /* It has wanted to attack a place that it cannot walk to. */
    bool needs_ferries;
};

#endif
