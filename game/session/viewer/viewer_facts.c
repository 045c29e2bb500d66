#include "session/viewer/viewer_facts.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"

#include <stdlib.h>
#include <string.h>

void viewer_facts_free(viewer_facts *facts)
{
    free(facts->reported);
    memset(facts, 0, sizeof *facts);
}

static void read_shortcuts(known_shortcuts *known, const player_stream *stream, muster_item *items)
{
    if (known->seat_version == stream->seat_version)
        return;
    known->seat_version = stream->seat_version;
    known->idle_count = 0;
    known->hero_count = 0;
    size_t count = stream_hud(stream, items, STREAM_MOST_ITEMS);
    for (const muster_item *item = items; item < items + count; item++) {
        if (stream_item_is_idle_button(item)) {
            known->idle_count = item->frame.badge;
            known->next_idle = item->frame.unit;
        } else if (strcmp(item->layer, "shortcuts") == 0 && item->frame.unit &&
                   known->hero_count < MOST_KNOWN_BUTTONS) {
            known->heroes[known->hero_count++] = item->frame;
        }
    }
}

static uint32_t index_of(viewpoint side, uint8_t owner)
{
    return owner == side.player ? VIEWER : owner == VIEWER ? side.player : owner;
}

static void describe_hero(muster_unit *facts, const view_unit *unit, const known_shortcuts *known)
{
    facts->health = (uint32_t)unit->life;
    facts->max_health = (uint32_t)unit->max_life;
    facts->mana = (uint32_t)unit->mana;
    facts->max_mana = (uint32_t)unit->max_mana;
    facts->hits = unit->hit_tick;
    for (size_t i = 0; known && i < known->hero_count; i++) {
        const muster_frame *button = &known->heroes[i];
        if (button->unit != unit->id)
            continue;
        facts->skill_points = button->badge;
        facts->revival_start_ms = button->progress_start_ms;
        facts->revival_end_ms = button->progress_end_ms;
        /* A replay of version 1 names no transport, but a Hero that is off the map and has a button is aboard one. */
        if (facts->flags & MUSTER_UNIT_HIDDEN)
            facts->flags ^= MUSTER_UNIT_HIDDEN | MUSTER_UNIT_CARGO;
    }
}

static muster_unit facts_of(const view_unit *unit, const unit_type *type, viewpoint side)
{
    bool is_worker = type->builds.codes[0];
    uint32_t flags = MUSTER_UNIT_BUSY;
    flags |= type_is_hero(type) ? MUSTER_UNIT_HERO : 0;
    flags |= type->building         ? MUSTER_UNIT_BUILDING
             : is_worker            ? MUSTER_UNIT_WORKER
             : type->weapon.enabled ? MUSTER_UNIT_FIGHTER
                                    : 0;
    flags |= type->hide_hero_bar ? MUSTER_UNIT_NO_HERO_BUTTON : 0;
    flags |= unit->flags & VIEW_DEAD      ? MUSTER_UNIT_DEAD
             : unit->carrier              ? MUSTER_UNIT_CARGO
             : unit->flags & VIEW_IN_MINE ? MUSTER_UNIT_IN_MINE
             : unit->flags & VIEW_ABSENT  ? MUSTER_UNIT_HIDDEN
                                          : 0;
    flags |= unit->flags & (VIEW_UNSELECTABLE | VIEW_REMEMBERED) ? MUSTER_UNIT_UNSELECTABLE : 0;
    flags |= unit->life * 2 < unit->max_life ? MUSTER_UNIT_HURT : 0;
    return (muster_unit){.id = unit->id,
                         .owner = index_of(side, unit->owner),
                         .carrier = unit->carrier,
                         .flags = flags,
                         .type = type->code,
                         .priority = type->priority,
                         .level = type->level,
                         .icon = icon_id(type->face.art),
                         .name = type->face.name};
}

static bool is_controlled(const world_view *view, viewpoint side, uint8_t owner)
{
    return owner < PLAYER_SLOTS && (side.all || view_stance(view, owner) >= STANCE_CONTROLLED);
}

/* A snapshot does not say which workers are idle. The button gives their count and one of them, and the rest stand. */
static bool seems_idle(const view_unit *unit, const known_shortcuts *known, uint32_t *others_left)
{
    if (unit->id == known->next_idle)
        return known->idle_count > 0;
    bool stands = view_unit_is_pickable(unit) && unit->activity == ACTIVITY_STAND && *others_left > 0;
    *others_left -= stands;
    return stands;
}

static void remove_departed(viewer_facts *facts, muster_authority *authority, const world_view *view)
{
    size_t present = 0;
    for (size_t i = 0; i < facts->reported_count; i++) {
        while (present < view->unit_count && view->units[present].id < facts->reported[i])
            present++;
        if (present == view->unit_count || view->units[present].id != facts->reported[i])
            muster_authority_remove(authority, facts->reported[i]);
    }
    facts->reported =
        memory_grow(facts->reported, &facts->reported_capacity, view->unit_count, sizeof *facts->reported);
    for (facts->reported_count = 0; facts->reported_count < view->unit_count; facts->reported_count++)
        facts->reported[facts->reported_count] = view->units[facts->reported_count].id;
}

void viewer_facts_report(viewer_facts *facts, muster_authority *authority, const world_view *view,
                         const stream_state *streams, viewpoint side, muster_item *items)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (streams->players[player] && viewpoint_shows(side, player))
            read_shortcuts(&facts->shortcuts[player], streams->players[player], items);
        if (player != side.player)
            muster_authority_share(authority, index_of(side, player), VIEWER, is_controlled(view, side, player));
    }
    remove_departed(facts, authority, view);
    uint32_t others_idle[PLAYER_SLOTS];
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        others_idle[player] = facts->shortcuts[player].idle_count > 0 ? facts->shortcuts[player].idle_count - 1 : 0;
    const unit_type *type = NULL;
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        type = type && type->code == unit->type ? type : rules_type(&view->rules, unit->type);
        if (!type)
            continue;
        muster_unit described = facts_of(unit, type, side);
        bool controlled = is_controlled(view, side, unit->owner);
        uint8_t teller = side.all && controlled ? unit->owner : side.player;
        const known_shortcuts *known = &facts->shortcuts[teller];
        if (type_is_hero(type))
            describe_hero(&described, unit, controlled ? known : NULL);
        if (unit->id == known->next_idle)
            described.flags |= MUSTER_UNIT_WORKER;
        if (controlled && described.flags & MUSTER_UNIT_WORKER && seems_idle(unit, known, &others_idle[teller]))
            described.flags &= ~(uint32_t)MUSTER_UNIT_BUSY;
        muster_authority_report(authority, &described);
    }
    muster_authority_update(authority, view->tick * TICK_MS);
}
