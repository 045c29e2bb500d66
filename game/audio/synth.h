/* Synthesises a sound from its score. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include "audio/scores.h"

enum {
    SYNTH_RATE = 44100,
    /* Each sound comes in this many slightly different pitches. The first is as written. */
    SOUND_VARIANTS = 3
};

/* Interleaved stereo at SYNTH_RATE, for the caller to free. */
int16_t *synth_render(const sound_score *score, uint32_t variant, size_t *frames);

#endif
