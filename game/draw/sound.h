/* The sounds that the client asks for. The platform synthesises and plays them. */
#ifndef DRAW_SOUND_H
#define DRAW_SOUND_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    /* The interface. */
    SOUND_CLICK,
    SOUND_SELECT,
    SOUND_SELECT_HERO,
    SOUND_SELECT_BUILDING,
    SOUND_GROUP,
    SOUND_ORDER,
    SOUND_ORDER_ATTACK,
    SOUND_PLACE,
    SOUND_REFUSE,
    SOUND_ALERT,
    SOUND_PING,
    SOUND_MESSAGE,
    SOUND_QUEST,
    SOUND_READY,
    SOUND_BUILT,
    SOUND_HERO_FELL,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    /* The world, which the scene plays by itself. */
    SOUND_SWORD,
    SOUND_BOW,
    SOUND_CANNON,
    SOUND_EXPLOSION,
    SOUND_CHOP,
    SOUND_HAMMER,
    SOUND_TREE_FALL,
    SOUND_COINS,
    SOUND_DEATH,
    SOUND_COLLAPSE,
    SOUND_HEAL,
    SOUND_FIRE,
    SOUND_FROST,
    SOUND_LIGHTNING,
    SOUND_MAGIC,
    SOUND_LEVEL_UP,
    SOUND_KINDS
} sound_kind;

enum {
    SOUND_QUEUE_SIZE = 16,
    SOUND_FULL_VOLUME = 100,
    SOUND_FULL_PAN = 100
};

typedef struct {
    sound_kind kind;
    uint8_t volume;
    /* Negative is left. */
    int8_t pan;
} sound_cue;

/* Starts zeroed. Whoever plays it empties it. */
typedef struct {
    sound_cue cues[SOUND_QUEUE_SIZE];
    size_t count;
} sound_queue;

/* A queue holds each kind once, at its loudest. When it is full, the world's sounds give way to the interface's. */
void sound_add(sound_queue *queue, sound_cue cue);
/* At full volume, in the middle. */
void sound_play(sound_queue *queue, sound_kind kind);

#endif
