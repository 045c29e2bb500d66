/* Plays sound cues through SDL_mixer. Each sound is synthesised when it is first played. */
#ifndef PLATFORM_DESKTOP_SPEAKER_H
#define PLATFORM_DESKTOP_SPEAKER_H

#include "audio/pacer.h"

#include <SDL_mixer.h>

typedef struct {
    int16_t *samples[SOUND_VARIANTS];
    Mix_Chunk *chunks[SOUND_VARIANTS];
} stocked_sound;

/* Starts zeroed, and is silent until it is opened. */
typedef struct {
    bool open;
    sound_pacer pacer;
    stocked_sound sounds[SOUND_KINDS];
} speaker;

/* With no audio device it stays silent. */
void speaker_open(speaker *speaker);
void speaker_close(speaker *speaker);
void speaker_play(speaker *speaker, sound_cue cue, int32_t volume, uint32_t now_ms);

#endif
