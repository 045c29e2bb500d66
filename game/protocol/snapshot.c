#include "protocol/snapshot.h"

#include "protocol/unit_delta.h"

#include <stdlib.h>
#include <string.h>

static const field status_list[] = {
    FIELD_NUMBER(1, view_status, gold, 0, INT32_MAX),
    FIELD_NUMBER(2, view_status, lumber, 0, INT32_MAX),
    FIELD_NUMBER(3, view_status, food_used, 0, INT32_MAX),
    FIELD_NUMBER(4, view_status, food_limit, 0, INT32_MAX),
    FIELD_BOOL(5, view_status, food_unlimited),
    FIELD_BOOL(6, view_status, cinematic),
    FIELD_BOOL(7, view_status, paused),
    FIELD_BOOL(8, view_status, watched),
    FIELD_NUMBER(9, view_status, speed, 1, FASTEST_SPEED),
    FIELD_NUMBER(10, view_status, outcome, 0, VIEW_OUTCOME_COUNT - 1),
    FIELD_U32(11, view_status, fade_ms),
};
const field_table status_fields = FIELD_TABLE(view_status, status_list);

static const field player_list[] = {
    FIELD_TEXT(1, view_player, name),
    FIELD_NUMBER(2, view_player, kind, 0, SLOT_KINDS - 1),
    FIELD_NUMBER(3, view_player, team, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(4, view_player, stance, 0, STANCE_COUNT - 1),
    FIELD_NUMBER(5, view_player, outcome, 0, VIEW_OUTCOME_COUNT - 1),
    FIELD_BOOL(6, view_player, missing),
};
static const field_table player_fields = FIELD_TABLE(view_player, player_list);
static const field players_list[] = {FIELD_RECORDS(1, view_status, players, player_fields)};
const field_table players_fields = FIELD_TABLE(view_status, players_list);

static const field event_list[] = {
    FIELD_NUMBER(1, view_event, kind, 0, VIEW_EVENT_COUNT - 1),
    FIELD_NUMBER(2, view_event, art, 0, UINT8_MAX),
    FIELD_NUMBER(3, view_event, ticks, 0, UINT16_MAX),
    FIELD_U32(4, view_event, unit),
    FIELD_U32(5, view_event, target),
    FIELD_POINT(6, view_event, at),
    FIELD_POINT(7, view_event, to),
    FIELD_NUMBER(8, view_event, amount, 0, FIELD_COORDINATE_LIMIT),
};
const field_table event_fields = FIELD_TABLE(view_event, event_list);

static const uint8_t art_limits[VIEW_EVENT_COUNT] = {
    [VIEW_EVENT_MISSILE] = LOOK_LIMIT - 1, [VIEW_EVENT_EFFECT] = LOOK_LIMIT - 1, [VIEW_EVENT_ORDERED] = MARK_COUNT - 1};

/* Ids and indices rise, and each is written as its distance from the last. Zero is the end of the part. */
static uint32_t read_next(byte_reader *part, uint32_t last)
{
    if (reader_left(part) == 0)
        return 0;
    uint32_t gap = read_at_most(part, UINT32_MAX - last);
    return reader_require(part, gap > 0) ? last + gap : 0;
}

static void read_unit(const world_view *view, byte_reader *part, uint32_t tick, view_unit *unit)
{
    const view_unit before = *unit;
    unit_delta_read(part, unit);
    reader_require(part, unit->max_life > 0 && unit->type != 0);
    reader_require(part, unit->type == before.type || rules_type(&view->rules, unit->type));
    for (size_t slot = 0; slot < INVENTORY_SIZE; slot++)
        reader_require(part, unit->details.items[slot] <= view->rules.item_count);
    bool was_watched = before.type != 0 && !(before.flags & (VIEW_ABSENT | VIEW_REMEMBERED));
    if (!was_watched || !point_within(unit->at, unit->previous_at, LONGEST_STRIDE))
        unit->previous_at = unit->at;
    if (was_watched && (unit->activity != before.activity || unit->swings != before.swings))
        unit->activity_tick = tick;
    /* A passenger dies off the map, and a death that ends a buff or a shape may change the most life. */
    bool dies = before.type != 0 && !(before.flags & (VIEW_DEAD | VIEW_REMEMBERED)) && unit->flags & VIEW_DEAD;
    if (dies || (was_watched && unit->life < before.life && unit->max_life == before.max_life))
        unit->hit_tick = tick;
}

static view_unit *add_spare_unit(world_view *view, size_t *count)
{
    if (*count >= view->spare_capacity)
        view->spare_units = memory_grow(view->spare_units, &view->spare_capacity, *count + 1, sizeof(view_unit));
    return &view->spare_units[(*count)++];
}

/* Merges the known units with the changed and the departed ones into the spare array, and returns their count. */
static size_t stage_units(world_view *view, byte_reader parts[PART_COUNT], uint32_t tick)
{
    byte_reader *changes = &parts[PART_UNITS], *departures = &parts[PART_DEPARTED], *known = &parts[PART_KNOWN_UNITS];
    uint32_t changed_place = read_next(known, 0);
    uint32_t changed = read_next(changes, 0);
    uint32_t departed = read_next(departures, 0);
    size_t count = 0;
    for (size_t old = 0; (old < view->unit_count || changed) && reader_require(changes, count < VIEW_MOST_UNITS);) {
        bool is_new = changed && (old == view->unit_count || changed < view->units[old].id);
        if (!is_new && view->units[old].id == departed) {
            reader_require(changes, changed != departed);
            departed = read_next(departures, departed);
            old++;
            continue;
        }
        view_unit *unit = add_spare_unit(view, &count);
        *unit = is_new ? (view_unit){.id = changed} : view->units[old++];
        if (tick != view->tick) {
            unit->previous_at = unit->at;
            unit_coast(unit);
        }
        if (unit->id == changed) {
            read_unit(view, changes, tick, unit);
            changed = read_next(changes, changed);
        } else if (old == changed_place) {
            read_unit(view, known, tick, unit);
            changed_place = read_next(known, changed_place);
        }
    }
    reader_require(departures, departed == 0 && changed_place == 0);
    return count;
}

static void commit_units(world_view *view, size_t count, byte_reader departures)
{
    view_unit *old_units = view->units;
    size_t old_capacity = view->unit_capacity;
    view->units = view->spare_units;
    view->unit_capacity = view->spare_capacity;
    view->unit_count = count;
    view->spare_units = old_units;
    view->spare_capacity = old_capacity;
    view->departed_count = 0;
    for (uint32_t id = read_next(&departures, 0); id; id = read_next(&departures, id)) {
        view->departed = memory_grow(view->departed, &view->departed_capacity, view->departed_count + 1, sizeof id);
        view->departed[view->departed_count++] = id;
    }
}

static uint8_t sight_of(uint32_t visible, uint32_t explored, size_t bit)
{
    if (visible >> bit & 1)
        return SIGHT_VISIBLE;
    return explored >> bit & 1 ? SIGHT_EXPLORED : SIGHT_UNEXPLORED;
}

/* The next three are run once to check their part, and then with somewhere to put it. */
static void read_sight(byte_reader *part, const game_map *map, uint8_t *sight)
{
    size_t columns = (size_t)map->width + 1;
    size_t row_runs = sight_runs_in_row(map);
    size_t run_count = row_runs * ((size_t)map->height + 1);
    for (size_t run = 0; reader_left(part); run++) {
        uint32_t head = read_at_most(part, UINT32_MAX);
        uint8_t visible = read_u8(part);
        uint8_t explored = head & 1 ? read_u8(part) : UINT8_MAX;
        run += head / 2;
        if (!reader_require(part, run < run_count) || !sight)
            continue;
        uint8_t *row = sight + run / row_runs * columns;
        size_t first = run % row_runs * SIGHT_RUN;
        for (size_t bit = 0; bit < SIGHT_RUN && first + bit < columns; bit++)
            row[first + bit] = sight_of(visible, explored, bit);
    }
}

static void read_trees(byte_reader *part, const game_map *map, bool *felled)
{
    while (reader_left(part)) {
        uint32_t tree = read_at_most(part, UINT32_MAX);
        if (reader_require(part, tree < map->tree_count) && felled)
            felled[tree] = true;
    }
}

static size_t read_events(byte_reader *part, view_event *events)
{
    size_t count = 0;
    while (reader_left(part)) {
        view_event event = {0};
        fields_read(part, &event_fields, &event);
        if (reader_require(part, count < VIEW_MOST_EVENTS && event.art <= art_limits[event.kind]) && events)
            events[count] = event;
        count++;
    }
    return count;
}

static const field item_list[] = {
    FIELD_NUMBER(1, view_item, id, 1, UINT32_MAX),
    FIELD_U32(2, view_item, type),
    FIELD_POINT(3, view_item, at),
};
static const field_table view_item_fields = FIELD_TABLE(view_item, item_list);

/* The count comes first, so that a list that has become empty is still a part. */
void snapshot_write_items(byte_writer *part, const view_item *items, size_t count)
{
    write_varint(part, count);
    fields_write_list(part, &view_item_fields, items, count);
}

/* The array is the caller's to free, even when the reader has failed. */
static view_item *read_items(byte_reader *part, const game_rules *rules, uint32_t *count)
{
    uint32_t promised = read_at_most(part, VIEW_MOST_ITEMS);
    view_item *items = fields_read_list(part, &view_item_fields, promised, count);
    reader_require(part, *count == promised);
    for (uint32_t i = 0; i < *count; i++)
        reader_require(part, rules_item(rules, items[i].type) && (i == 0 || items[i - 1].id < items[i].id));
    return items;
}

static view_status read_status(const world_view *view, byte_reader *status_part, byte_reader *players_part)
{
    view_status status = {0};
    if (status_part->size > 0)
        fields_read(status_part, &status_fields, &status);
    else
        status = view->status;
    if (players_part->size > 0) {
        memset(status.players, 0, sizeof status.players);
        fields_read(players_part, &players_fields, &status);
    } else {
        memcpy(status.players, view->status.players, sizeof status.players);
    }
    return status;
}

static void follow_unit(const world_view *view, uint32_t id, point *at)
{
    const view_unit *unit = id ? view_find_unit(view, id) : NULL;
    if (unit && view_unit_is_drawn(unit))
        *at = unit->at;
}

static void age_effects(world_view *view)
{
    size_t kept = 0;
    for (size_t i = 0; i < view->effect_count; i++) {
        view_effect effect = view->effects[i];
        if (view->tick - effect.start_tick > (effect.event.ticks ? effect.event.ticks : MOMENT_TICKS))
            continue;
        if (effect.event.kind == VIEW_EVENT_EFFECT)
            follow_unit(view, effect.event.unit, &effect.event.at);
        follow_unit(view, effect.event.target, &effect.event.to);
        view->effects[kept++] = effect;
    }
    view->effect_count = kept;
}

static void commit_events(world_view *view, byte_reader part)
{
    age_effects(view);
    view->event_count = read_events(&part, view->events);
    for (size_t i = 0; i < view->event_count; i++) {
        view_event *event = &view->events[i];
        follow_unit(view, event->unit, &event->at);
        follow_unit(view, event->target, &event->to);
        bool lasts = event->kind == VIEW_EVENT_MISSILE || event->kind == VIEW_EVENT_EFFECT;
        if (!lasts || view->effect_count == VIEW_MOST_EFFECTS)
            continue;
        view->effects = memory_grow(view->effects, &view->effect_capacity, view->effect_count + 1, sizeof(view_effect));
        view->effects[view->effect_count++] = (view_effect){*event, view->tick};
    }
}

bool snapshot_apply(world_view *view, byte_reader *reader)
{
    uint32_t tick = read_at_most(reader, UINT32_MAX / TICK_MS);
    byte_reader parts[PART_COUNT] = {0};
    for (uint64_t mask = read_varint(reader); mask != 0; mask &= mask - 1) {
        byte_reader block = read_block(reader);
        size_t part = (size_t)__builtin_ctzll(mask);
        if (part < PART_COUNT)
            parts[part] = block;
    }
    if (!reader_finished(reader) || !view->active || tick < view->tick)
        return false;

    byte_reader trial[PART_COUNT];
    memcpy(trial, parts, sizeof trial);
    size_t unit_count = stage_units(view, trial, tick);
    view_status status = read_status(view, &trial[PART_STATUS], &trial[PART_PLAYERS]);
    read_sight(&trial[PART_SIGHT], &view->map, NULL);
    read_trees(&trial[PART_TREES], &view->map, NULL);
    read_events(&trial[PART_EVENTS], NULL);
    uint32_t item_count = 0;
    if (parts[PART_ITEMS].size > 0)
        free(read_items(&trial[PART_ITEMS], &view->rules, &item_count));
    for (size_t part = 0; part < PART_COUNT; part++)
        if (!reader_finished(&trial[part]))
            return false;

    view->tick = tick;
    view->status = status;
    view->sight_version += parts[PART_SIGHT].size > 0;
    view->felled_version += parts[PART_TREES].size > 0;
    commit_units(view, unit_count, parts[PART_DEPARTED]);
    read_sight(&parts[PART_SIGHT], &view->map, view->sight);
    read_trees(&parts[PART_TREES], &view->map, view->felled);
    commit_events(view, parts[PART_EVENTS]);
    if (parts[PART_ITEMS].size > 0) {
        free(view->items);
        view->items = read_items(&parts[PART_ITEMS], &view->rules, &item_count);
        view->item_count = item_count;
    }
    return true;
}
