/*
 * The authority's exact state as bytes. One walk over the state serves both ways, so that the two cannot drift apart.
 * The long arrays are copied as they lie, for speed, and what is only a cache is left out and made again.
 */
#include "authority/check.h"
#include "authority/lifetime.h"
#include "authority/usage.h"
#include "base/checksum.h"
#include "base/text.h"

#define SNAPSHOT_SIGNATURE "MSTX"

/* With `restoring` it reads into the state, and else it writes from it, changing nothing. */
typedef struct {
    bool restoring;
    wire_writer writer;
    wire_reader reader;
} state_walk;

static inline void walk_u64(state_walk *walk, uint64_t *number)
{
    if (walk->restoring)
        *number = get_number(&walk->reader);
    else
        put_number(&walk->writer, *number);
}

static inline void walk_up_to(state_walk *walk, uint32_t *number, uint32_t most)
{
    if (walk->restoring)
        *number = get_up_to(&walk->reader, most);
    else
        put_number(&walk->writer, *number);
}

static void walk_u32(state_walk *walk, uint32_t *number)
{
    walk_up_to(walk, number, UINT32_MAX);
}

static inline void walk_bool(state_walk *walk, bool *truth)
{
    if (walk->restoring)
        *truth = get_up_to(&walk->reader, 1);
    else
        put_number(&walk->writer, *truth);
}

static void walk_mask(state_walk *walk, uint64_t *bits, uint64_t allowed)
{
    walk_u64(walk, bits);
    if (walk->restoring)
        *bits &= allowed;
}

static void walk_bytes(state_walk *walk, void *bytes, size_t size)
{
    if (walk->restoring)
        mst_get_bytes(&walk->reader, bytes, size);
    else
        mst_put_bytes(&walk->writer, bytes, size);
}

static void walk_text(state_walk *walk, char *text, size_t capacity)
{
    if (walk->restoring)
        mst_get_text(&walk->reader, text, capacity);
    else
        mst_put_text(&walk->writer, text);
}

static void walk_target(state_walk *walk, muster_target *target)
{
    if (walk->restoring)
        *target = mst_get_target(&walk->reader);
    else
        mst_put_target(&walk->writer, *target);
}

static void walk_list(state_walk *walk, id_list *list)
{
    walk_up_to(walk, &list->count, list->capacity);
    if (list->count)
        walk_bytes(walk, list->ids, list->count * sizeof list->ids[0]);
}

static void walk_lists(state_walk *walk, selection_lists *lists)
{
    walk_list(walk, &lists->selection);
    walk_list(walk, &lists->panel);
    walk_list(walk, &lists->subgroup);
}

static void walk_block(state_walk *walk, arena *room, arena_block *block)
{
    uint32_t size = (uint32_t)block->size;
    walk_up_to(walk, &size, at_most(walk->reader.size, UINT32_MAX));
    if (!walk->restoring || require(&walk->reader, mst_arena_resize(room, block, size)))
        walk_bytes(walk, block->data, size);
}

static void walk_aim(state_walk *walk, aim *aimed)
{
    walk_up_to(walk, &aimed->flags, ALL_AIM_FLAGS);
    walk_text(walk, aimed->text, sizeof aimed->text);
    require(&walk->reader, mst_text_is_plain(aimed->text));
}

static void walk_layer(state_walk *walk, arena *room, stored_layer *layer)
{
    bool is_used =
        layer->count || layer->changed || layer->heading_changed || layer->name[0] || layer->flags || layer->depth;
    walk_bool(walk, &is_used);
    if (!is_used)
        return;
    walk_up_to(walk, &layer->count, layer->capacity);
    walk_up_to(walk, &layer->flags, ALL_LAYER_FLAGS);
    walk_bytes(walk, &layer->depth, sizeof layer->depth);
    walk_text(walk, layer->name, sizeof layer->name);
    walk_bool(walk, &layer->changed);
    walk_bool(walk, &layer->heading_changed);
    walk_block(walk, room, layer->block);
}

static void walk_requests(state_walk *walk, seat_requests *in)
{
    walk_u32(walk, &in->visit);
    walk_u32(walk, &in->next_number);
    walk_u32(walk, &in->last_skipped);
    walk_u32(walk, &in->serial);
    walk_list(walk, &in->staged);
    for (uint32_t i = 0; i < in->groups.count; i++)
        walk_list(walk, &in->groups.at[i].members);
}

static void walk_replies(state_walk *walk, muster_authority *authority, player_state *player)
{
    seat_replies *out = &player->out;
    walk_lists(walk, &out->told.now);
    for (uint32_t i = 0; i < out->told.recall_count; i++)
        walk_lists(walk, &out->told.recalls[i]);
    walk_list(walk, &out->answered);
    walk_bool(walk, &out->answered_is_told);
    walk_aim(walk, &out->told_aim);
    walk_u64(walk, &out->told_roster);
    walk_u32(walk, &out->told_idle_count);
    walk_bool(walk, &out->told_observing);
    walk_bool(walk, &out->must_resend);
    walk_bool(walk, &out->has_focus);
    walk_target(walk, &out->focus);
    walk_u64(walk, &out->refused);
    walk_mask(walk, &out->followed_groups, all_groups(&player->in.groups));
    if (walk->restoring)
        out->touched_layers = ALL_AUTHORITY_LAYERS;
    uint32_t outbox_size = (uint32_t)out->outbox.size;
    walk_up_to(walk, &outbox_size, at_most(out->outbox.capacity, UINT32_MAX));
    out->outbox.size = outbox_size;
    walk_bytes(walk, out->outbox.data, outbox_size);
    walk_up_to(walk, &out->notice_count, authority->config.max_notices);
    walk_block(walk, &authority->notice_room, out->notices);
}

static void walk_player(state_walk *walk, muster_authority *authority, player_state *player)
{
    walk_mask(walk, &player->controls, everyone(authority));
    walk_mask(walk, &player->controllers, everyone(authority));
    walk_up_to(walk, &player->observes, MUSTER_NOBODY);
    walk_u32(walk, &player->settings);
    walk_u32(walk, &player->double_tap_ms);
    walk_up_to(walk, &player->reserved_heroes, MOST_RESERVED_BUTTONS);
    walk_bool(walk, &player->cinematic);
    if (player->revealed)
        walk_bytes(walk, player->revealed, revealed_size(authority->table.slots_used));
    walk_lists(walk, &player->lists);
    for (uint32_t i = 0; i < player->lists.panel.count; i++)
        walk_up_to(walk, &player->panel_slots[i], authority->table.slots_used);
    walk_u32(walk, &player->active.type);
    walk_u64(walk, &player->active.hero);
    walk_u64(walk, &player->panel_clicked);
    walk_aim(walk, &player->aimed);
    walk_aim(walk, &player->fired);
    uint32_t latest_click = player->latest_click;
    walk_up_to(walk, &latest_click, PRESS_FIRED);
    if (walk->restoring)
        player->latest_click = (click_outcome)latest_click;
    walk_u64(walk, &player->hero_tap.target);
    walk_u32(walk, &player->hero_tap.at_ms);
    walk_bytes(walk, player->cursors, sizeof player->cursors);
    walk_up_to(walk, &player->alerts.count, ALERT_MEMORY);
    walk_u32(walk, &player->alerts.next);
    for (uint32_t i = 0; i < player->alerts.count; i++)
        walk_target(walk, &player->alerts.places[i]);
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++)
        walk_layer(walk, &authority->layer_room.room, &player->layers[i]);
    if (walk->restoring)
        player->usage = mst_get_usage(&walk->reader);
    else
        mst_put_usage(&walk->writer, &player->usage, authority->config.groups);
    walk_requests(walk, &player->in);
    walk_replies(walk, authority, player);
}

static void walk_hero(state_walk *walk, muster_authority *authority, uint32_t index)
{
    hero_record *hero = &authority->heroes[index];
    walk_bytes(walk, &hero->vitals, sizeof hero->vitals);
    require(&walk->reader, !(hero->vitals.flags & ~(uint32_t)VITAL_FLAGS));
    walk_u32(walk, &hero->slot);
    walk_u32(walk, &hero->hits);
    walk_u32(walk, &hero->alert_until_ms);
    walk_u32(walk, &hero->alert_began_ms);
    walk_up_to(walk, &hero->debtor, authority->config.players);
    walk_bool(walk, &hero->is_unanswered);
    walk_bool(walk, &hero->struck);
    if (authority->hero_names)
        walk_text(walk, authority->hero_names[index].text, sizeof(muster_name));
}

static void walk_slots(state_walk *walk, unit_table *table)
{
    wire_reader *reader = &walk->reader;
    uint32_t slots_used = table->slots_used;
    walk_up_to(walk, &slots_used, table->capacity);
    size_t size = slots_used * sizeof table->units[0];
    if (!walk->restoring)
        mst_put_bytes(&walk->writer, table->units + 1, size);
    else if (require(reader, size <= reader->size - reader->at &&
                                 mst_units_overwrite(table, reader->data + reader->at, slots_used)))
        reader->at += size;
}

static void walk_units(state_walk *walk, muster_authority *authority)
{
    unit_table *table = &authority->table;
    walk_slots(walk, table);
    walk_u32(walk, &table->first_free);
    walk_bytes(walk, table->roots, authority->config.players * sizeof table->roots[0]);
    walk_bytes(walk, table->ties + 1, table->slots_used * sizeof table->ties[0]);
    walk_up_to(walk, &authority->hero_count, authority->config.max_heroes);
    for (uint32_t i = 0; i < authority->hero_count; i++)
        walk_hero(walk, authority, i);
    walk_u64(walk, &authority->last_created);
    walk_u64(walk, &authority->succession_count);
    uint64_t remembered =
        authority->succession_count < SUCCESSION_MEMORY ? authority->succession_count : SUCCESSION_MEMORY;
    walk_bytes(walk, authority->successions, (size_t)remembered * sizeof(succession));
}

static void walk_authority(state_walk *walk, muster_authority *authority)
{
    player_set *const sets[] = {&authority->connected,        &authority->stale_selections, &authority->stale_shortcuts,
                                &authority->stale_status,     &authority->inspecting,       &authority->struck_owners,
                                &authority->selection_events, &authority->new_subgroups,    &authority->has_news,
                                &authority->has_mail,         &authority->alerted};
    walk_u32(walk, &authority->epoch);
    walk_up_to(walk, &authority->selection_limit, authority->config.max_selection);
    require(&walk->reader, authority->epoch && authority->selection_limit);
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        walk_mask(walk, sets[i], everyone(authority));
    walk_bool(walk, &authority->ran_out_of_room);
    walk_u64(walk, &authority->clock.elapsed_ms);
    walk_u32(walk, &authority->clock.match_ms);
    walk_bool(walk, &authority->clock.is_running);
    walk_units(walk, authority);
    for (uint32_t i = 0; i < authority->config.players; i++)
        walk_player(walk, authority, &authority->players[i]);
}

/* What two authorities must agree on, down to the order of the bytes in a number. */
typedef struct {
    uint32_t numbers[8];
} snapshot_shape;

static snapshot_shape shape_of(const muster_authority *authority)
{
    const muster_authority_config *config = &authority->config;
    return (snapshot_shape){{config->players, config->max_units, config->max_heroes, config->max_frames,
                             config->max_notices, config->max_selection, config->groups, config->options}};
}

/* The walk that writes changes nothing, but it shares its code with the one that reads. */
static muster_authority *for_walking(const muster_authority *authority)
{
    union {
        const muster_authority *given;
        muster_authority *walked;
    } both = {authority};
    return both.walked;
}

static size_t write_snapshot(const muster_authority *authority, void *data, size_t capacity)
{
    state_walk walk = {.writer = {.data = data, .capacity = capacity}};
    snapshot_shape shape = shape_of(authority);
    mst_put_signature(&walk.writer, SNAPSHOT_SIGNATURE, MUSTER_VERSION);
    mst_put_bytes(&walk.writer, &shape, sizeof shape);
    walk_authority(&walk, for_walking(authority));
    return walk.writer.size;
}

size_t muster_authority_snapshot(const muster_authority *authority, void *data, size_t capacity)
{
    if (authority->answer.player || authority->event.kind)
        return 0;
    size_t size = write_snapshot(authority, NULL, 0);
    if (data && size + sizeof(checksum) <= capacity) {
        write_snapshot(authority, data, size);
        checksum sum = checksum_of(data, size);
        memcpy((uint8_t *)data + size, &sum, sizeof sum);
    }
    return size + sizeof(checksum);
}

/* Leaves the reader at the state, and ends it before the checksum. */
static muster_result open_snapshot(wire_reader *reader, const muster_authority *authority)
{
    uint32_t version = 0;
    muster_result result = mst_get_signature(reader, SNAPSHOT_SIGNATURE, MUSTER_VERSION, &version);
    if (result != MUSTER_OK)
        return result;
    snapshot_shape shape;
    mst_get_bytes(reader, &shape, sizeof shape);
    if (version != MUSTER_VERSION || reader->failed || reader->size - reader->at < sizeof(checksum))
        return MUSTER_BAD_MESSAGE;
    reader->size -= sizeof(checksum);
    checksum sum = checksum_of(reader->data, reader->size);
    if (memcmp(&sum, reader->data + reader->size, sizeof sum) != 0)
        return MUSTER_BAD_MESSAGE;
    snapshot_shape own = shape_of(authority);
    return memcmp(&shape, &own, sizeof own) == 0 ? MUSTER_OK : MUSTER_BAD_ARGUMENT;
}

static void abandon_match(muster_authority *authority, uint32_t epoch, uint32_t selection_limit)
{
    authority->connected = 0;
    authority->selection_limit = selection_limit;
    for (uint32_t i = 0; i < authority->config.players; i++)
        authority->players[i].observes = MUSTER_NOBODY;
    mst_forget_all_but_units(authority, epoch);
}

muster_result muster_authority_restore(muster_authority *authority, const void *data, size_t size)
{
    if (size && !data)
        return MUSTER_BAD_ARGUMENT;
    state_walk walk = {.restoring = true, .reader = {.data = data, .size = size}};
    muster_result result = open_snapshot(&walk.reader, authority);
    if (result != MUSTER_OK)
        return result;
    uint32_t epoch = authority->epoch;
    uint32_t limit = authority->selection_limit;
    abandon_match(authority, epoch, limit);
    walk_authority(&walk, authority);
    mst_derive_observers(authority);
    authority->stale_rosters = everyone(authority);
    if (is_finished(&walk.reader) && !mst_check_structure(authority, authority->table.lengths))
        return MUSTER_OK;
    abandon_match(authority, epoch, limit);
    mst_units_clear(&authority->table);
    return MUSTER_BAD_MESSAGE;
}
