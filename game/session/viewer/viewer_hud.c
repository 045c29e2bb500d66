#include "session/viewer/viewer_hud.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/report/facts.h"
#include "session/viewer/inspector.h"

#include <stdlib.h>
#include <string.h>

/* The first are those of a player's HUD that are shown as they were recorded. A recorded window would only be in the
 * way. */
typedef enum {
    SHOWN_PORTRAIT,
    SHOWN_PANEL,
    SHOWN_INFO,
    SHOWN_INVENTORY,
    SHOWN_CARD,
    RECORDED_LAYERS,
    SHOWN_OVERLAY = RECORDED_LAYERS,
    SHOWN_PRESSES,
    SHOWN_LAYERS
} shown_layer;

static const char *const layer_names[SHOWN_LAYERS] = {"portrait", "panel",   "info",   "inventory",
                                                      "card",     "overlay", "presses"};

viewer_hud *viewer_hud_create(void)
{
    viewer_hud *hud = memory_allocate(1, sizeof *hud);
    hud->authority = facts_create_authority(NULL, 1);
    muster_authority_observe(hud->authority, VIEWER, MUSTER_EVERYONE);
    muster_authority_set_limit(hud->authority, MOST_SELECTED);
    return hud;
}

void viewer_hud_free(viewer_hud *hud)
{
    muster_authority_destroy(hud->authority);
    viewer_facts_free(&hud->facts);
    free(hud);
}

static void set_layer(viewer_hud *hud, shown_layer index)
{
    muster_layer layer = {.name = layer_names[index], .frames = hud->frames.frames, .count = hud->frames.count};
    muster_authority_set_layer(hud->authority, VIEWER, index, layer.count > 0 ? &layer : NULL);
    frames_clear(&hud->frames);
}

static float units_of(int32_t pixels)
{
    return (float)pixels / (float)STREAM_PIXELS_PER_UNIT;
}

static void copy_recorded_layers(viewer_hud *hud, const player_stream *stream)
{
    const uint32_t promises = MUSTER_FRAME_AIMS | MUSTER_FRAME_CLOSES | MUSTER_FRAME_FROM_RIGHT | MUSTER_FRAME_WIDE;
    size_t count = stream_hud(stream, hud->items, STREAM_MOST_ITEMS);
    for (shown_layer index = 0; index < RECORDED_LAYERS; index++) {
        for (const muster_item *item = hud->items; item < hud->items + count; item++) {
            if (strcmp(item->layer, layer_names[index]) != 0)
                continue;
            muster_frame *copy = frames_add(&hud->frames, item->frame.kind, STYLE_PLAIN, HUD_CANVAS);
            *copy = item->frame;
            copy->parent = 0;
            /* Below its title, a tooltip tells the player what a press would do. */
            copy->tooltip = frames_format(&hud->frames, "%.*s", (int)strcspn(copy->tooltip, "\n"), copy->tooltip);
            copy->flags &= ~promises;
            copy->x = units_of(item->rect.x);
            copy->y = units_of(item->rect.y);
        }
        set_layer(hud, index);
    }
}

static const view_unit *leading_unit(const viewer_hud *hud, const world_view *view)
{
    muster_ids subgroup = muster_authority_subgroup(hud->authority, VIEWER);
    return subgroup.count > 0 ? view_find_unit(view, (uint32_t)subgroup.ids[0]) : NULL;
}

uint8_t viewer_hud_picked_side(const viewer_hud *hud, const world_view *view)
{
    const view_unit *leader = leading_unit(hud, view);
    return leader && leader->owner < PLAYER_SLOTS ? leader->owner : PLAYER_SLOTS;
}

static void lay_out_own_pick(viewer_hud *hud, const world_view *view)
{
    const view_unit *leader = leading_unit(hud, view);
    unit_panel panel = {.find = inspector_find, .units = view, .leader = inspector_find(view, leader ? leader->id : 0)};
    unit_panel_lay_out_portrait(&hud->frames, panel.leader);
    set_layer(hud, SHOWN_PORTRAIT);
    panel.ids = muster_authority_panel(hud->authority, VIEWER);
    unit_panel_lay_out(&hud->frames, &panel);
    set_layer(hud, SHOWN_PANEL);
    if (panel.ids.count < 2)
        inspector_lay_out(&hud->frames, view, leader);
    set_layer(hud, SHOWN_INFO);
    inspector_lay_out_inventory(&hud->frames, view, leader);
    set_layer(hud, SHOWN_INVENTORY);
    set_layer(hud, SHOWN_CARD);
}

static bool same_ids(muster_ids a, muster_ids b)
{
    return a.count == b.count && (a.count == 0 || memcmp(a.ids, b.ids, a.count * sizeof *a.ids) == 0);
}

static void drop_events(viewer_hud *hud)
{
    for (muster_event event; muster_authority_poll(hud->authority, &event);)
        continue;
}

static void lay_out(viewer_hud *hud, const viewer_scene *scene)
{
    const player_stream *stream = scene->streams->players[scene->side.player];
    hud->has_own_pick &= muster_authority_selection(hud->authority, VIEWER).count > 0;
    bool follows = !scene->side.all && !hud->has_own_pick;
    muster_ids wanted = follows ? muster_seat_selection(stream->seat) : (muster_ids){0};
    if (!hud->has_own_pick && !same_ids(wanted, muster_authority_selection(hud->authority, VIEWER)))
        muster_authority_select(hud->authority, VIEWER, MUSTER_SELECT_REPLACE, wanted);
    muster_authority_set_cinematic(hud->authority, VIEWER, follows && muster_seat_get_status(stream->seat).cinematic);
    if (follows)
        copy_recorded_layers(hud, stream);
    else
        lay_out_own_pick(hud, scene->view);
    if (scene->shows_overlay)
        overlay_lay_out_players(&hud->frames, scene->streams, scene->side);
    set_layer(hud, SHOWN_OVERLAY);
    if (scene->shows_overlay)
        overlay_lay_out_presses(&hud->frames, &hud->presses, scene->view);
    set_layer(hud, SHOWN_PRESSES);
    drop_events(hud);
}

static void report(viewer_hud *hud, const viewer_scene *scene)
{
    viewer_facts_report(&hud->facts, hud->authority, scene->view, scene->streams, scene->side, hud->items);
}

void viewer_hud_update(viewer_hud *hud, const viewer_scene *scene)
{
    report(hud, scene);
    lay_out(hud, scene);
}

static muster_ids copy_selection(const viewer_hud *hud)
{
    muster_ids selection = muster_authority_selection(hud->authority, VIEWER);
    selection.ids = memory_duplicate(selection.ids, selection.count, sizeof *selection.ids);
    return selection;
}

void viewer_hud_restart(viewer_hud *hud, uint32_t epoch, const viewer_scene *scene)
{
    muster_ids picked = copy_selection(hud);
    viewer_facts_free(&hud->facts);
    hud->presses.count = 0;
    muster_authority_new_map(hud->authority, epoch);
    muster_authority_connect(hud->authority, VIEWER);
    report(hud, scene);
    if (hud->has_own_pick)
        muster_authority_select(hud->authority, VIEWER, MUSTER_SELECT_REPLACE, picked);
    free((muster_id *)picked.ids);
    lay_out(hud, scene);
}

static void look_at(viewer_hud *hud, const view_unit *unit)
{
    if (unit)
        muster_authority_focus(
            hud->authority, VIEWER,
            (muster_target){.x = (float)fixed_to_real(unit->at.x), .y = (float)fixed_to_real(unit->at.y)});
}

/* The overlay names Heroes that the followed player may not see, so each is sought in every stream. */
static void look_at_hero(viewer_hud *hud, const stream_state *streams, muster_id id)
{
    const view_unit *found = NULL;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        const view_unit *unit =
            streams->players[player] ? view_find_unit(&streams->players[player]->feed.view, (uint32_t)id) : NULL;
        found = unit && unit->owner == player ? unit : found;
    }
    muster_authority_select(hud->authority, VIEWER, MUSTER_SELECT_REPLACE, (muster_ids){&id, 1});
    look_at(hud, found);
}

static void look_at_next_hall(viewer_hud *hud, const viewer_scene *scene)
{
    const world_view *view = scene->view;
    const view_unit *first = NULL, *next = NULL;
    for (size_t i = view->unit_count; i-- > 0;) {
        const view_unit *unit = &view->units[i];
        const unit_type *type = rules_type(&view->rules, unit->type);
        if (!type || !(type->classes & CLASS_TOWN_HALL) || !view_unit_is_pickable(unit) ||
            !viewpoint_shows(scene->side, unit->owner))
            continue;
        first = unit;
        next = unit->id > hud->last_hall ? unit : next;
    }
    next = next ? next : first;
    hud->last_hall = next ? next->id : 0;
    look_at(hud, next);
}

static bool names_number(const char *text, const char *command, int64_t most, int64_t *number)
{
    return text_begins(text, command) && text_to_integer(text + strlen(command), 0, most, number);
}

uint8_t viewer_hud_receive(viewer_hud *hud, const viewer_scene *scene, byte_reader request)
{
    muster_ids before = copy_selection(hud);
    int64_t asked = PLAYER_SLOTS, id = 0;
    muster_authority_receive(hud->authority, VIEWER, request.data, request.size);
    for (muster_event event; muster_authority_poll(hud->authority, &event);) {
        if (event.kind != MUSTER_EVENT_COMMAND)
            continue;
        if (strcmp(event.text, "portrait") == 0)
            look_at(hud, leading_unit(hud, scene->view));
        else if (strcasecmp(event.text, "nexthall") == 0 && !(event.flags & MUSTER_COMMAND_GATED))
            look_at_next_hall(hud, scene);
        else if (names_number(event.text, "look ", UINT32_MAX, &id))
            look_at_hero(hud, scene->streams, (muster_id)id);
        else if (!names_number(event.text, "watch ", PLAYER_SLOTS - 1, &asked))
            asked = PLAYER_SLOTS;
    }
    hud->has_own_pick |= !same_ids(before, muster_authority_selection(hud->authority, VIEWER));
    free((muster_id *)before.ids);
    lay_out(hud, scene);
    return (uint8_t)asked;
}
