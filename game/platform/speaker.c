#include "platform/speaker.h"

#include "base/fixed.h"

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

static Mix_Chunk *next_chunk(stocked_sound *sound, const sound_score *score)
{
    uint32_t variant = score->varies ? sound->plays % SOUND_VARIANTS : 0;
    if (!sound->samples[variant]) {
        size_t frames;
        sound->samples[variant] = synth_render(score, variant, &frames);
        sound->chunks[variant] =
            Mix_QuickLoad_RAW((Uint8 *)sound->samples[variant], (Uint32)(frames * 2 * sizeof(int16_t)));
    }
    sound->plays++;
    return sound->chunks[variant];
}

static Uint8 ear_level(int32_t pan_away)
{
    return (Uint8)(UINT8_MAX * (SOUND_FULL_PAN - clamp_i32(pan_away, 0, SOUND_FULL_PAN)) / SOUND_FULL_PAN);
}

void speaker_play(speaker *speaker, sound_cue cue, int32_t volume, uint32_t now_ms)
{
    stocked_sound *sound = &speaker->sounds[cue.kind];
    const sound_score *score = score_of(cue.kind);
    if (!speaker->open || volume <= 0 || (sound->plays && now_ms - sound->played_ms < score->rest_ms))
        return;
    int group = cue.kind < SOUND_SWORD ? INTERFACE_GROUP : WORLD_GROUP, channel = Mix_GroupAvailable(group);
    channel = channel >= 0 ? channel : Mix_GroupOldest(group);
    if (channel < 0)
        return;
    Mix_Chunk *chunk = next_chunk(sound, score);
    sound->played_ms = now_ms;
    Mix_HaltChannel(channel);
    Mix_Volume(channel, MIX_MAX_VOLUME * min_i32(volume, SOUND_FULL_VOLUME) * cue.volume /
                            (SOUND_FULL_VOLUME * SOUND_FULL_VOLUME));
    Mix_SetPanning(channel, ear_level(cue.pan), ear_level(-cue.pan));
    Mix_PlayChannel(channel, chunk, 0);
}
