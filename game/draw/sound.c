#include "draw/sound.h"

static sound_cue *last_in_rank(sound_queue *queue)
{
    sound_cue *last = &queue->cues[0];
    for (size_t i = 1; i < queue->count; i++)
        if (queue->cues[i].kind > last->kind)
            last = &queue->cues[i];
    return last;
}

void sound_add(sound_queue *queue, sound_cue cue)
{
    for (size_t i = 0; i < queue->count; i++) {
        if (queue->cues[i].kind != cue.kind)
            continue;
        if (cue.volume > queue->cues[i].volume)
            queue->cues[i] = cue;
        return;
    }
    if (queue->count < SOUND_QUEUE_SIZE) {
        queue->cues[queue->count++] = cue;
        return;
    }
    sound_cue *last = last_in_rank(queue);
    if (cue.kind < last->kind)
        *last = cue;
}

void sound_play(sound_queue *queue, sound_kind kind)
{
    sound_add(queue, (sound_cue){.kind = kind, .volume = SOUND_FULL_VOLUME});
}
