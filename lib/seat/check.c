/* Validators for what the seat keeps. */
#include "seat/state.h"

static bool groups_are_sound(const muster_seat *seat)
{
    id_index *index = &seat->scratch->index;
    for (uint32_t number = 0; number < seat->config.groups; number++)
        if (!mst_group_is_sound(&seat->confirmed.groups.at[number], index) ||
            !mst_group_is_sound(own_group(seat, number), index) ||
            !mst_group_is_sound(&seat->lent_groups.at[number], index))
            return false;
    return true;
}

/* Each request has a message of its own among those that the uplink keeps, and the data lies in order. */
static bool journal_is_sound(const input_journal *journal, const uplink *link)
{
    uint32_t next_message = link->first_number;
    uint32_t next_word = journal->entries[journal->head].data_at;
    for (uint32_t i = 0; i < journal->count; i++) {
        const journal_entry *entry = &journal->entries[(journal->head + i) % JOURNAL_SIZE];
        if (entry->data_at != next_word || (entry->awaits_answer ? is_later(next_message, entry->message) : i == 0))
            return false;
        next_word += entry->data_count;
        next_message = entry->awaits_answer ? entry->message + 1 : next_message;
    }
    return next_message == link->head.number && (journal->count == 0 || next_word == journal->data_end);
}

static bool sightings_are_indexed(const world_sight *sight)
{
    for (uint32_t i = 0; i < sight->pushed.count; i++)
        if (index_find(&sight->index, sight->pushed.ids[i]) != i + 1)
            return false;
    return true;
}

const char *muster_seat_check(const muster_seat *seat)
{
    if (!groups_are_sound(seat))
        return "a group";
    if (!journal_is_sound(&seat->journal, &seat->link))
        return "the journal";
    if (!sightings_are_indexed(&seat->sight))
        return "the sightings";
    if (!mst_arena_is_sound(&seat->hud.remote.room) || !mst_arena_is_sound(&seat->hud.local.room))
        return "the shared room";
    for (uint32_t i = 0; i < SEAT_LAYER_COUNT; i++)
        if (!mst_layer_is_sound(&seat->hud.layers[i]))
            return "a layer";
    return NULL;
}
