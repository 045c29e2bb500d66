/* What the seat tells a host that draws a UI of its own. */
#include "common/unit_rules.h"
#include "seat/group_bar.h"
#include "seat/pointer.h"

muster_ids muster_seat_selection(const muster_seat *seat)
{
    return ids_of(&seat->shown.selection);
}

static bool selection_is_confirmed(const muster_seat *seat)
{
    return ids_equal(&seat->shown.selection, &seat->confirmed.told.now.selection);
}

static muster_sighting sighting_or_blank(const muster_seat *seat, muster_id unit)
{
    muster_sighting room;
    const muster_sighting *seen = mst_sight(&seat->sight, unit, &room);
    return seen ? *seen : (muster_sighting){0};
}

static void sort_guessed_panel(const muster_seat *seat, const id_list *units, uint64_t (*rank)(sort_key))
{
    sorter *sorting = &seat->derived->sorting;
    for (sort_item *item = sorting->items; item < sorting->items + sorting->count; item++) {
        muster_sighting seen = sighting_or_blank(seat, units->ids[item->value]);
        item->key = rank((sort_key){seen.priority, seen.level, seen.type});
    }
    mst_sort(sorting);
}

muster_ids muster_seat_panel(const muster_seat *seat)
{
    const id_list *confirmed = &seat->confirmed.told.now.panel;
    if (selection_is_confirmed(seat))
        return ids_of(confirmed);
    /* Only the authority knows the creation order, so those that it has placed keep their order, and the rest follow.
     */
    const id_list *selection = &seat->shown.selection;
    id_index *index = &seat->scratch->index;
    sorter *sorting = &seat->derived->sorting;
    mst_index_begin(index, confirmed, confirmed->count);
    for (sorting->count = 0; sorting->count < selection->count; sorting->count++)
        sorting->items[sorting->count] =
            (sort_item){index_find(index, selection->ids[sorting->count]) - 1U, sorting->count};
    mst_sort(sorting);
    sort_guessed_panel(seat, selection, second_rank);
    sort_guessed_panel(seat, selection, first_rank);
    id_list *panel = &seat->derived->panel;
    for (panel->count = 0; panel->count < selection->count;)
        ids_push(panel, selection->ids[sorting->items[panel->count].value]);
    return ids_of(panel);
}

muster_ids muster_seat_subgroup(const muster_seat *seat)
{
    const id_list *confirmed = &seat->confirmed.told.now.subgroup;
    if (selection_is_confirmed(seat))
        return ids_of(confirmed);
    muster_ids panel = muster_seat_panel(seat);
    if (panel.count == 0)
        return panel;
    id_list *subgroup = &seat->derived->subgroup;
    muster_id leader = panel.ids[0];
    mst_index_begin(&seat->scratch->index, confirmed, confirmed->count);
    for (size_t i = panel.count; seat->shown.keeps_subgroup && i-- > 0;)
        leader = index_find(&seat->scratch->index, panel.ids[i]) ? panel.ids[i] : leader;
    muster_sighting model = sighting_or_blank(seat, leader);
    subgroup->count = 0;
    for (size_t i = 0; i < panel.count; i++) {
        muster_sighting member = sighting_or_blank(seat, panel.ids[i]);
        if (panel.ids[i] == leader || (member.type == model.type && !((member.flags | model.flags) & MUSTER_UNIT_HERO)))
            ids_push(subgroup, panel.ids[i]);
    }
    return ids_of(subgroup);
}

muster_ids muster_seat_heroes(const muster_seat *seat)
{
    return ids_of(&seat->confirmed.heroes);
}

muster_ids muster_seat_group(const muster_seat *seat, uint32_t number)
{
    return number < seat->config.groups ? ids_of(&shown_group(seat, number)->members) : (muster_ids){0};
}

muster_ids muster_seat_living(const muster_seat *seat, uint32_t number)
{
    if (number >= seat->config.groups)
        return (muster_ids){0};
    id_list *living = &seat->derived->living.at[number].members;
    mst_living_members(seat, shown_group(seat, number), living);
    return ids_of(living);
}

muster_seat_status muster_seat_get_status(const muster_seat *seat)
{
    uint32_t modal = mst_top_modal(&seat->hud);
    const pointer_gesture *gesture = &seat->gesture;
    const order_payload *line = mst_shown_line(seat);
    bool dragging = mst_shows_box(seat);
    return (muster_seat_status){
        .connected = seat->connected,
        .cinematic = seat->hud.cinematic,
        .gated = seat_is_gated(seat),
        .dragging = dragging,
        .player = seat->player,
        .selection_limit = seat->selection_limit,
        .pending = seat->journal.count,
        .shortcut_updates = seat->shortcut_updates,
        .shortcut_bytes = seat->shortcut_bytes,
        .aim = seat->shown.aimed.text,
        .modal = modal == NO_LAYER ? "" : seat->hud.layers[modal].name,
        .box = dragging ? mst_drag_box(seat) : (muster_rect){0},
        .line = line ? line->line : NULL,
        .line_count = line ? line->size / (uint32_t)sizeof(muster_point) : 0,
        .box_ground = dragging ? (muster_point){gesture->target.x, gesture->target.y} : (muster_point){0},
        .observes = seat->observes,
        .idle_count = seat->confirmed.idle_count,
    };
}
