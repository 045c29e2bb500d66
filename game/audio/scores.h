/* Each of the game's sounds, as a short score of notes. */
#ifndef AUDIO_SCORES_H
#define AUDIO_SCORES_H

#include "draw/sound.h"

#include <stdbool.h>

enum {
    MOST_NOTES = 8
};

typedef enum {
    VOICE_NONE,
    /* A plucked string, a struck bell, a block of wood and a blade: sums of partials that die away. */
    VOICE_HARP,
    VOICE_BELL,
    VOICE_WOOD,
    VOICE_METAL,
    VOICE_DRUM,
    /* It swells and holds. */
    VOICE_HORN,
    /* Noise about the pitch: a burst, and one that swells. */
    VOICE_CRASH,
    VOICE_WIND,
    VOICE_KINDS
} voice_kind;

typedef struct {
    voice_kind voice;
    uint16_t start_ms, length_ms;
    /* A MIDI note, and the semitones that it slides by. */
    int8_t pitch, slide;
    uint8_t percent;
} note;

typedef struct {
    note notes[MOST_NOTES];
    /* The loudest sample, as a share of the loudest possible. */
    uint8_t peak_percent;
    /* It is not played again any sooner, so that a battle stays a murmur. */
    uint16_t rest_ms;
    /* Whether the variants differ. Tunes keep their key. */
    bool varies;
} sound_score;

const sound_score *score_of(sound_kind kind);

#endif
