#include "platform/desktop/speaker.h"

#include <SDL.h>

enum {
    BUFFER_FRAMES = 1024,
    /* The interface has channels of its own, so that no battle can crowd out an alert. */
    INTERFACE_CHANNELS = 6,
    WORLD_CHANNELS = 10,
    INTERFACE_GROUP = 1,
    WORLD_GROUP = 2
};

void speaker_open(speaker *speaker)
{
    speaker->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                    Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (!speaker->open)
        return;
    Mix_AllocateChannels(INTERFACE_CHANNELS + WORLD_CHANNELS);
    Mix_GroupChannels(0, INTERFACE_CHANNELS - 1, INTERFACE_GROUP);
    Mix_GroupChannels(INTERFACE_CHANNELS, INTERFACE_CHANNELS + WORLD_CHANNELS - 1, WORLD_GROUP);
}

void speaker_close(speaker *speaker)
{
    if (!speaker->open)
        return;
    for (size_t kind = 0; kind < SOUND_KINDS; kind++) {
        for (size_t variant = 0; variant < SOUND_VARIANTS; variant++) {
            Mix_FreeChunk(speaker->sounds[kind].chunks[variant]);
            free(speaker->sounds[kind].samples[variant]);
        }
    }
    Mix_CloseAudio();
    memset(speaker, 0, sizeof *speaker);
}

static Mix_Chunk *chunk_of(stocked_sound *sound, const sound_score *score, uint32_t variant)
{
    if (!sound->samples[variant]) {
        size_t frames;
        sound->samples[variant] = synth_render(score, variant, &frames);
        sound->chunks[variant] =
            Mix_QuickLoad_RAW((Uint8 *)sound->samples[variant], (Uint32)(frames * 2 * sizeof(int16_t)));
    }
    return sound->chunks[variant];
}

void speaker_play(speaker *speaker, sound_cue cue, int32_t volume, uint32_t now_ms)
{
    sound_voicing voicing;
    if (!speaker->open || !pacer_admit(&speaker->pacer, cue, volume, now_ms, &voicing))
        return;
    int group = cue.kind < SOUND_SWORD ? INTERFACE_GROUP : WORLD_GROUP, channel = Mix_GroupAvailable(group);
    channel = channel >= 0 ? channel : Mix_GroupOldest(group);
    if (channel < 0)
        return;
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, (Uint8)(voicing.left * UINT8_MAX), (Uint8)(voicing.right * UINT8_MAX));
    Mix_PlayChannel(channel, chunk_of(&speaker->sounds[cue.kind], score_of(cue.kind), voicing.variant), 0);
}
