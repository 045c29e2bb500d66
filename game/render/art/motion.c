#include "render/art/motion.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    float rest;
} channels[CHANNELS] = {{"x", 0}, {"y", 0}, {"turn", 0}, {"size", 1}, {"wide", 1}, {"tall", 1}, {"opacity", 1}};

art_animation motion_animation_named(const char *name)
{
    static const char *const names[ART_ANIMATIONS] = {"stand", "walk", "attack", "cast", "work", "death", "build"};
    art_animation animation = ART_STAND;
    while (animation < ART_ANIMATIONS && strcmp(names[animation], name) != 0)
        animation++;
    return animation;
}

static void add_move(art_motion *motion, const part_move *move)
{
    motion->moves = memory_grow(motion->moves, &motion->move_capacity, motion->move_count + 1, sizeof *move);
    motion->moves[motion->move_count++] = *move;
}

static const part_move *find_move(const art_motion *motion, uint32_t part)
{
    for (size_t i = 0; i < motion->move_count; i++)
        if (motion->moves[i].part == part)
            return &motion->moves[i];
    return NULL;
}

static bool read_move(art_motion *motion, const xml_element *element, error_message *error)
{
    const char *part = xml_value(element, "part");
    if (!part)
        return error_set(error, "a <move> needs a part");
    part_move move = {.part = icon_id(part)};
    for (int i = 0; i < CHANNELS; i++) {
        motion_track *track = &move.tracks[i];
        track->count = xml_numbers(xml_value(element, channels[i].name), track->keys, MOST_KEYS);
        if (track->count < 0)
            return error_set(error, "%s of part \"%s\" takes up to %d numbers", channels[i].name, part, MOST_KEYS);
    }
    add_move(motion, &move);
    return true;
}

static bool read_whole(const xml_element *element, const char *name, int64_t most, int64_t *value, error_message *error)
{
    const char *text = xml_value(element, name);
    return (text && text_to_integer(text, 1, most, value)) ||
           error_set(error, "a <motion> needs %s from 1 to %d", name, (int)most);
}

bool motion_read(art_motion motions[ART_ANIMATIONS], const xml_element *element, error_message *error)
{
    const char *name = xml_value(element, "name");
    art_animation animation = motion_animation_named(name ? name : "");
    if (animation == ART_ANIMATIONS)
        return error_set(error, "a <motion> is named stand, walk, attack, cast, work, death or build");
    int64_t frames = 1, duration_ms = 1;
    if (!read_whole(element, "frames", ART_MOST_FRAMES, &frames, error) ||
        !read_whole(element, "ms", UINT16_MAX, &duration_ms, error))
        return false;
    bool repeats = animation == ART_STAND || animation == ART_WALK || animation == ART_WORK;
    art_motion *motion = &motions[animation];
    motion->timing = (art_timing){(uint8_t)frames, repeats && !xml_value(element, "once"), (uint16_t)duration_ms};
    for (const xml_element *child = element->first_child; child; child = child->next)
        if (!read_move(motion, child, error))
            return false;
    return true;
}

void motion_inherit(art_motion *motion, const art_motion *rig)
{
    if (motion->timing.frames == 0)
        motion->timing = rig->timing;
    for (size_t i = 0; i < rig->move_count; i++)
        if (!find_move(motion, rig->moves[i].part))
            add_move(motion, &rig->moves[i]);
}

void motion_free(art_motion *motion)
{
    free(motion->moves);
    *motion = (art_motion){0};
}

float motion_phase(const art_motion *motion, uint8_t frame)
{
    int frames = motion->timing.frames;
    if (frames <= 1)
        return 0;
    if (motion->timing.loops)
        return (float)(frame % frames) / (float)frames;
    return (float)min_i32(frame, frames - 1) / (float)(frames - 1);
}

/* A loop runs from its first key to its last like any other track, so it ends where it began unless it is to jump. */
static float sample_track(const motion_track *track, float phase)
{
    float place = phase * (float)(track->count - 1);
    int before = min_i32((int)place, track->count - 1), after = min_i32(before + 1, track->count - 1);
    return track->keys[before] + (track->keys[after] - track->keys[before]) * (place - (float)before);
}

bool motion_sample(const art_motion *motion, uint32_t part, float phase, float values[CHANNELS])
{
    const part_move *move = find_move(motion, part);
    if (!move)
        return false;
    for (int i = 0; i < CHANNELS; i++)
        values[i] = move->tracks[i].count ? sample_track(&move->tracks[i], phase) : channels[i].rest;
    return true;
}
