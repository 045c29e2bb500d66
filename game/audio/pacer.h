/* Decides whether a cue is heard, in which variant, and how loud in each ear. */
#ifndef AUDIO_PACER_H
#define AUDIO_PACER_H

#include "audio/synth.h"

/* Starts zeroed. */
typedef struct {
    uint32_t plays[SOUND_KINDS], played_ms[SOUND_KINDS];
} sound_pacer;

typedef struct {
    uint32_t variant;
    /* From 0 to 1. */
    float left, right;
} sound_voicing;

/* False for a cue that is silent, or comes too soon after the last of its kind. The volume is the player's setting. */
bool pacer_admit(sound_pacer *pacer, sound_cue cue, int32_t volume, uint32_t now_ms, sound_voicing *voicing);

#endif
