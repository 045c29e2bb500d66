#include "session/viewer/merged_view.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void merged_view_free(merged_view *merged)
{
    free(merged->units);
    free(merged->spare_units);
    free(merged->items);
    free(merged->sight);
    free(merged->felled);
    free(merged->events);
    *merged = (merged_view){0};
}

/* In a replay of version 1, the stream of a player who has dropped out stands still with all that they saw. */
static bool is_present(const stream_state *streams, uint8_t player)
{
    const player_stream *stream = streams->players[player];
    return stream && stream->feed.view.tick + TICKS_PER_SECOND >= streams->tick;
}

/* A unit's owner knows the most of it, and whoever only remembers it knows the least. */
static bool knows_better(const view_unit *unit, uint8_t player, const view_unit *other)
{
    return unit->owner == player ? !(unit->flags & VIEW_REMEMBERED)
                                 : other->flags & VIEW_REMEMBERED && !(unit->flags & VIEW_REMEMBERED);
}

static size_t merge_units(merged_view *merged, size_t count, const stream_state *streams, uint8_t player)
{
    const world_view *view = &streams->players[player]->feed.view;
    merged->spare_units =
        memory_grow(merged->spare_units, &merged->spare_capacity, count + view->unit_count, sizeof(view_unit));
    view_unit *into = merged->spare_units;
    size_t old = 0, written = 0;
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        while (old < count && merged->units[old].id < unit->id)
            into[written++] = merged->units[old++];
        const view_unit *other = old < count && merged->units[old].id == unit->id ? &merged->units[old++] : NULL;
        /* If its owner has a stream, that says whether it still stands. */
        bool is_hearsay =
            unit->flags & VIEW_REMEMBERED && unit->owner < PLAYER_SLOTS && is_present(streams, unit->owner);
        if (other || !is_hearsay)
            into[written++] = other && !knows_better(unit, player, other) ? *other : *unit;
    }
    while (old < count)
        into[written++] = merged->units[old++];
    size_t capacity = merged->capacity;
    merged->spare_units = merged->units;
    merged->units = into;
    merged->capacity = merged->spare_capacity;
    merged->spare_capacity = capacity;
    return written;
}

static size_t merge_items(merged_view *merged, size_t count, const world_view *view)
{
    size_t place = 0;
    for (size_t i = 0; i < view->item_count && count < VIEW_MOST_ITEMS; i++) {
        const view_item *item = &view->items[i];
        while (place < count && merged->items[place].id < item->id)
            place++;
        if (place < count && merged->items[place].id == item->id)
            continue;
        merged->items = memory_grow(merged->items, &merged->item_capacity, count + 1, sizeof *item);
        memmove(&merged->items[place + 1], &merged->items[place], (count++ - place) * sizeof *item);
        merged->items[place] = *item;
    }
    return count;
}

static void merge_ground(merged_view *merged, const world_view *view, size_t vertices)
{
    for (size_t i = 0; i < vertices; i++)
        merged->sight[i] = view->sight[i] > merged->sight[i] ? view->sight[i] : merged->sight[i];
    for (size_t i = 0; i < view->map.tree_count; i++)
        merged->felled[i] |= view->felled[i];
}

static void merge_all(merged_view *merged, const stream_state *streams, uint8_t base)
{
    world_view *view = &merged->view;
    size_t vertices = (size_t)(view->map.width + 1) * (size_t)(view->map.height + 1);
    if (!merged->sight) {
        merged->sight = memory_allocate(vertices, sizeof *merged->sight);
        merged->felled = memory_allocate(view->map.tree_count, sizeof *merged->felled);
    }
    uint64_t version = 1;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (is_present(streams, player))
            version += (uint64_t)streams->players[player]->feed.view.sight_version +
                       streams->players[player]->feed.view.felled_version + 1;
    if (version != merged->merged_version)
        memset(merged->sight, SIGHT_UNEXPLORED, vertices);
    view->unit_count = view->item_count = 0;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!is_present(streams, player))
            continue;
        view->unit_count = merge_units(merged, view->unit_count, streams, player);
        view->item_count = merge_items(merged, view->item_count, &streams->players[player]->feed.view);
        if (version != merged->merged_version)
            merge_ground(merged, &streams->players[player]->feed.view, vertices);
        if (!is_present(streams, base))
            view->status = streams->players[base = player]->feed.view.status;
    }
    merged->merged_version = version;
    view->units = merged->units;
    view->items = merged->items;
    view->sight = merged->sight;
    view->felled = merged->felled;
}

void merged_view_update(merged_view *merged, const stream_state *streams, viewpoint side)
{
    assert(streams->players[side.player]);
    merged->view = streams->players[side.player]->feed.view;
    if (side.all)
        merge_all(merged, streams, side.player);
}

static bool is_same_event(const view_event *a, const view_event *b)
{
    /* Each player is told of the units that they see, so those may differ. */
    return a->kind == b->kind && a->art == b->art && a->amount == b->amount && a->ticks == b->ticks &&
           (a->unit && b->unit ? a->unit == b->unit : point_within(a->at, b->at, FIXED(TILE_SIZE / 2)));
}

void merged_view_add_events(merged_view *merged, const world_view *view)
{
    size_t earlier = merged->event_count;
    for (size_t i = 0; i < view->event_count && merged->event_count < VIEW_MOST_EVENTS; i++) {
        size_t known = 0;
        while (known < earlier && !is_same_event(&merged->events[known], &view->events[i]))
            known++;
        if (known < earlier)
            continue;
        merged->events =
            memory_grow(merged->events, &merged->event_capacity, merged->event_count + 1, sizeof(view_event));
        merged->events[merged->event_count++] = view->events[i];
    }
}
