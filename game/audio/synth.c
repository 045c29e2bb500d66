#include "audio/synth.h"

#include "base/memory.h"
#include "base/random.h"
#include "draw/ramp.h"
#include "draw/scatter.h"

#include <stdlib.h>

enum {
    MOST_PARTIALS = 6,
    ECHO_MS = 220,
    /* Pitch and loudness are worked out once for this many samples. */
    BLOCK = 32
};

typedef struct {
    float ratio, strength;
    /* How many times it falls to 1/e within the note. */
    float decay;
} partial;

/* A voice with no partials is filtered noise, which decays as the first would. */
static const struct {
    /* The share of the note that it takes to reach full strength, beyond the first 2 ms. */
    float attack;
    partial partials[MOST_PARTIALS];
} voices[VOICE_KINDS] = {
    [VOICE_HARP] = {0, {{1, 1, 4}, {2, 0.45f, 6}, {3, 0.22f, 9}, {4, 0.1f, 13}, {5, 0.05f, 18}}},
    [VOICE_BELL] = {0, {{1, 1, 4}, {2.01f, 0.3f, 6}, {2.76f, 0.2f, 9}, {5.4f, 0.06f, 16}}},
    [VOICE_WOOD] = {0, {{1, 1, 6}, {2.57f, 0.4f, 11}, {4.2f, 0.2f, 18}}},
    [VOICE_METAL] = {0, {{1, 0.8f, 6}, {1.48f, 0.7f, 7}, {2.09f, 0.6f, 8}, {2.83f, 0.4f, 10}, {3.77f, 0.25f, 13}}},
    [VOICE_DRUM] = {0, {{1, 1, 5}, {1.6f, 0.35f, 9}, {2.3f, 0.2f, 14}}},
    [VOICE_HORN] =
        {0.14f, {{1, 0.7f, 0.5f}, {2, 0.55f, 0.7f}, {3, 0.36f, 1}, {4, 0.2f, 1.4f}, {5, 0.1f, 1.8f}, {6, 0.05f, 2.2f}}},
    [VOICE_CRASH] = {0, {{0, 1, 4.5f}}},
    [VOICE_WIND] = {0.4f, {{0, 1, 1.5f}}},
};

static size_t samples_in(uint32_t time_ms)
{
    return (size_t)time_ms * SYNTH_RATE / 1000;
}

/* Radians for each sample. */
static float pace_at(const note *note, float detune, float share)
{
    float semitones = (float)note->pitch + detune + (float)note->slide * share - 69;
    return 440 * exp2f(semitones / 12) * TURN_RADIANS / (float)SYNTH_RATE;
}

/* It begins and ends in silence, so that no note clicks. */
static float envelope(const note *note, float decay, float share)
{
    float attack = voices[note->voice].attack + 2 / (float)note->length_ms;
    return (float)note->percent * saturate(share / attack) * saturate(5 * (1 - share)) * expf(-decay * share);
}

static void add_partial(float *samples, const note *note, partial partial, float detune)
{
    size_t count = samples_in(note->length_ms) / BLOCK * BLOCK;
    float sine = 0, cosine = 1;
    for (size_t start = 0; start < count; start += BLOCK) {
        float share = (float)start / (float)count, pace = pace_at(note, detune, share) * partial.ratio;
        if (pace > TURN_RADIANS / 2)
            return;
        float level = partial.strength * envelope(note, partial.decay, share), turn_sine = sinf(pace),
              turn_cosine = cosf(pace);
        float rise = (partial.strength * envelope(note, partial.decay, (float)(start + BLOCK) / (float)count) - level) /
                     (float)BLOCK;
        for (size_t i = 0; i < BLOCK; i++) {
            float turned = sine * turn_cosine + cosine * turn_sine;
            cosine = cosine * turn_cosine - sine * turn_sine;
            sine = turned;
            samples[start + i] += sine * (level + rise * (float)i);
        }
    }
}

/* White noise through a band-pass filter of two poles. */
static void add_noise(float *samples, const note *note, float detune)
{
    size_t count = samples_in(note->length_ms);
    random_state random = {(uint64_t)note->pitch};
    float low = 0, band = 0, pace = 0, level = 0;
    for (size_t i = 0; i < count; i++) {
        if (i % BLOCK == 0) {
            pace = lesser(pace_at(note, detune, (float)i / (float)count), 0.8f);
            level = envelope(note, voices[note->voice].partials[0].decay, (float)i / (float)count) / sqrtf(pace);
        }
        low += pace * band;
        band += pace * ((float)random_between(&random, -1000, 1000) / 1000 - low - 0.9f * band);
        samples[i] += band * level;
    }
}

static void add_note(float *samples, const note *note, float detune)
{
    const partial *partials = voices[note->voice].partials;
    if (partials[0].ratio == 0)
        add_noise(samples, note, detune);
    for (size_t i = 0; i < MOST_PARTIALS && partials[i].ratio > 0; i++)
        add_partial(samples, note, partials[i], detune);
}

/* A few faint echoes, different for each ear, put the sound in a place. */
static float heard(const float *dry, size_t at, size_t ear)
{
    static const uint8_t delays_ms[2][4] = {{31, 73, 127, 199}, {43, 89, 149, 211}};
    float sum = dry[at], strength = 0.16f;
    for (size_t i = 0; i < COUNT_OF(delays_ms[ear]) && samples_in(delays_ms[ear][i]) <= at; i++) {
        sum += strength * dry[at - samples_in(delays_ms[ear][i])];
        strength *= 0.55f;
    }
    return sum;
}

int16_t *synth_render(const sound_score *score, uint32_t variant, size_t *frames)
{
    static const float detunes[SOUND_VARIANTS] = {0, -1.5f, 1.5f};
    uint32_t length_ms = 0;
    for (const note *note = score->notes; note < score->notes + MOST_NOTES; note++)
        length_ms = (uint32_t)max_i32((int32_t)length_ms, note->start_ms + note->length_ms);
    *frames = samples_in(length_ms + ECHO_MS);
    float *dry = memory_allocate(*frames, sizeof *dry), *wet = memory_allocate(2 * *frames, sizeof *wet), peak = 1;
    for (const note *note = score->notes; note < score->notes + MOST_NOTES && note->voice; note++)
        add_note(dry + samples_in(note->start_ms), note, detunes[variant]);
    for (size_t i = 0; i < 2 * *frames; i++) {
        wet[i] = heard(dry, i / 2, i % 2);
        peak = greater(peak, fabsf(wet[i]));
    }
    int16_t *samples = memory_allocate(2 * *frames, sizeof *samples);
    for (size_t i = 0; i < 2 * *frames; i++)
        samples[i] = (int16_t)(wet[i] / peak * (float)score->peak_percent / 100 * INT16_MAX);
    free(dry);
    free(wet);
    return samples;
}
