#include "audio/pacer.h"

#include "base/fixed.h"

#include <assert.h>

static float ear_share(int32_t pan_away)
{
    return 1 - (float)clamp_i32(pan_away, 0, SOUND_FULL_PAN) / (float)SOUND_FULL_PAN;
}

bool pacer_admit(sound_pacer *pacer, sound_cue cue, int32_t volume, uint32_t now_ms, sound_voicing *voicing)
{
    assert(cue.kind < SOUND_KINDS);
    const sound_score *score = score_of(cue.kind);
    if (volume <= 0 || (pacer->plays[cue.kind] && now_ms - pacer->played_ms[cue.kind] < score->rest_ms))
        return false;
    float loudness =
        (float)(min_i32(volume, SOUND_FULL_VOLUME) * cue.volume) / (float)(SOUND_FULL_VOLUME * SOUND_FULL_VOLUME);
    *voicing = (sound_voicing){score->varies ? pacer->plays[cue.kind] % SOUND_VARIANTS : 0,
                               loudness * ear_share(cue.pan), loudness * ear_share(-cue.pan)};
    pacer->plays[cue.kind]++;
    pacer->played_ms[cue.kind] = now_ms;
    return true;
}
