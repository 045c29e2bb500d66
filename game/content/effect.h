/* The words in which the simulation tells a viewer what there is to see. Replays store them: add only at the ends. */
#ifndef CONTENT_EFFECT_H
#define CONTENT_EFFECT_H

typedef enum {
    ACTIVITY_STAND,
    ACTIVITY_WALK,
    ACTIVITY_ATTACK,
    ACTIVITY_CAST,
    /* Chopping, hammering, or a building that trains or is mined. */
    ACTIVITY_WORK,
    ACTIVITY_DEAD,
    ACTIVITY_COUNT
} unit_activity;

/* All rules begin with these looks of missiles and effects. The data may add more, up to LOOK_LIMIT. */
typedef enum {
    MISSILE_NONE,
    MISSILE_ARROW,
    MISSILE_SHELL,
    MISSILE_HAMMER,
    MISSILE_FIREBALL,
    MISSILE_FROST,
    MISSILE_WATER,
    MISSILE_MAGIC,
    MISSILE_WEB,
    MISSILE_ROCK,
    MISSILE_COUNT
} missile_kind;

/* Each shows once, for about a second. A lasting spell repeats its effect every second. */
typedef enum {
    EFFECT_NONE,
    EFFECT_HEAL,
    EFFECT_SLAM,
    EFFECT_TRANSFORM,
    EFFECT_FIRE_FIELD,
    EFFECT_DRAIN,
    EFFECT_ICE_STORM,
    EFFECT_SUMMON,
    EFFECT_LIGHTNING,
    EFFECT_EXPLOSION,
    EFFECT_LEVEL_UP,
    EFFECT_REVIVE,
    EFFECT_SHIELD_HIT,
    EFFECT_COUNT
} effect_kind;

typedef enum {
    RESOURCE_NONE,
    RESOURCE_GOLD,
    RESOURCE_LUMBER,
    RESOURCE_COUNT
} resource_kind;

#endif
