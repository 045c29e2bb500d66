#include "client/hud/world.h"

#include "base/text.h"
#include "content/rules.h"
#include "draw/draw_text.h"

#include <string.h>

static bool holds(muster_ids ids, muster_id unit)
{
    for (size_t i = 0; i < ids.count; i++)
        if (ids.ids[i] == unit)
            return true;
    return false;
}

/* The first in the keyboard's order, from 1 to 0. */
static int8_t group_of(const muster_seat *seat, muster_id unit)
{
    for (uint32_t place = 1; place <= MUSTER_GROUP_COUNT; place++)
        if (holds(muster_seat_group(seat, place % MUSTER_GROUP_COUNT), unit))
            return (int8_t)(place % MUSTER_GROUP_COUNT);
    return -1;
}

/* A unit that the panel does not show is selected alone, or was picked too lately to be there. */
static bool is_in_subgroup(hud_items items, muster_id unit)
{
    for (size_t i = 0; i < items.count; i++) {
        const muster_item *item = &items.items[i];
        if (item->frame.unit == unit && item->frame.kind == MUSTER_FRAME_BUTTON && !strcmp(item->layer, "panel"))
            return item->frame.flags & MUSTER_FRAME_ACTIVE;
    }
    return true;
}

static size_t list_selection(const muster_seat *seat, hud_items items, selected_unit selected[MUSTER_MAX_SELECTION])
{
    muster_ids selection = muster_seat_selection(seat);
    bool numbered = strcasecmp(muster_seat_setting(seat, "cl_group_bar").text, "0") != 0;
    for (size_t i = 0; i < selection.count; i++) {
        selected[i] = (selected_unit){(uint32_t)selection.ids[i], -1, is_in_subgroup(items, selection.ids[i])};
        if (numbered)
            selected[i].group = group_of(seat, selection.ids[i]);
    }
    return selection.count;
}

static uint32_t only_active_unit(const scene_overlay *overlay)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < overlay->selection_count; i++) {
        if (!overlay->selection[i].active)
            continue;
        if (unit)
            return 0;
        unit = overlay->selection[i].unit;
    }
    return unit;
}

/* An aimed command that is about a building or a spell ends in its rawcode. */
static void describe_aim(const viewport *view, const char *aim, scene_overlay *overlay)
{
    const game_rules *rules = &view->world->rules;
    const char *last_word = strrchr(aim, ' ');
    rawcode code = 0;
    if (!last_word || !rawcode_parse(last_word + 1, &code))
        return;
    const unit_type *type = rules_type(rules, code);
    const ability_type *ability = rules_ability(rules, code);
    overlay->aim = viewport_ground_at(view, view->devices->pointer);
    overlay->starts_afresh = view->devices->shift_held ? 0 : only_active_unit(overlay);
    if (type && type->building)
        overlay->placing = code;
    else if (ability && ability_use_of(ability) == USE_ON_POINT)
        overlay->aim_radius = ability->area[0];
}

static bool commands_fighters(const world_view *view, const muster_seat *seat)
{
    muster_ids selection = muster_seat_selection(seat);
    for (size_t i = 0; i < selection.count; i++) {
        const view_unit *unit = view_find_unit(view, (uint32_t)selection.ids[i]);
        if (unit && view_stance(view, unit->owner) >= STANCE_CONTROLLED &&
            rules_type(&view->rules, unit->type)->weapon.enabled)
            return true;
    }
    return false;
}

static cursor_kind choose_cursor(const painter *paint, player_activity activity, const muster_seat_status *status,
                                 const scene_overlay *overlay)
{
    static const cursor_kind scrolling[3][3] = {
        {CURSOR_SCROLL_NORTH_WEST, CURSOR_SCROLL_NORTH, CURSOR_SCROLL_NORTH_EAST},
        {CURSOR_SCROLL_WEST, CURSOR_ARROW, CURSOR_SCROLL_EAST},
        {CURSOR_SCROLL_SOUTH_WEST, CURSOR_SCROLL_SOUTH, CURSOR_SCROLL_SOUTH_EAST}};
    if (paint->covered || activity.watching || activity.in_console)
        return CURSOR_ARROW;
    if (status->cinematic)
        return CURSOR_HIDDEN;
    pixel edge = activity.edge;
    if (edge.x || edge.y)
        return scrolling[edge.y + 1][edge.x + 1];
    point snapped;
    if (overlay->placing)
        return scene_placement(paint->view->scene, overlay, &snapped) ? CURSOR_ARROW : CURSOR_INVALID;
    if (status->aim[0])
        return strcasecmp(status->aim, "attack") == 0 ? CURSOR_ATTACK : CURSOR_TARGET;
    const view_unit *hovered = view_find_unit(paint->view->world, overlay->hovered);
    if (!hovered)
        return CURSOR_ARROW;
    bool is_enemy = view_stance(paint->view->world, hovered->owner) == STANCE_ENEMY;
    return is_enemy && commands_fighters(paint->view->world, paint->view->devices->seat) ? CURSOR_ATTACK
                                                                                         : CURSOR_SELECT;
}

/* A player knows their own soldiers by sight, so only the units that tell something get a name. */
static void draw_name(const painter *paint, const view_unit *unit)
{
    const world_view *view = paint->view->world;
    const unit_type *type = rules_type(&view->rules, unit->type);
    bool own = view_stance(view, unit->owner) == STANCE_OWN;
    if (own && !type->building && !type_is_hero(type))
        return;
    char detail[2 * MAP_NAME_SIZE] = "";
    if (!own && unit->owner < PLAYER_SLOTS)
        text_copy(detail, sizeof detail, view->status.players[unit->owner].name);
    if (type_is_hero(type) || (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE && type->level))
        text_append(detail, sizeof detail, "%sLevel %d", detail[0] ? ", " : "",
                    type_is_hero(type) ? unit->level : type->level);
    text_style name = theme_text(paint, TEXT_STRONG), small = theme_text(paint, TEXT_SMALL);
    small.colour = unit->owner < PLAYER_SLOTS ? theme_name_colour((uint8_t)unit->colour) : COLOUR_DIM;
    name.colour = view_stance(view, unit->owner) == STANCE_ENEMY ? COLOUR_BAD_NEWS : COLOUR_TEXT;
    pixel first = measure_text(paint->list, type->face.name, name, 0);
    pixel second = detail[0] ? measure_text(paint->list, detail, small, 0) : (pixel){0};
    int32_t margin = scaled(paint, 4), clearance = scaled(paint, 22);
    pixel at = paint->view->devices->pointer,
          size = {max_i32(first.x, second.x) + 2 * margin, first.y + second.y + margin};
    pixel_rect plate = {min_i32(at.x + clearance, paint->list->size.x - size.x), at.y + clearance, size.x, size.y};
    plate.y = min_i32(plate.y, canvas_rect(paint->list->size, HUD_CONSOLE).y - size.y);
    draw_rect(paint->list, plate, argb_faded(COLOUR_NIGHT, 200));
    draw_text(paint->list, (pixel_rect){plate.x + margin, plate.y + margin / 2, 0, 0}, type->face.name, name);
    draw_text(paint->list, (pixel_rect){plate.x + margin, plate.y + margin / 2 + first.y, 0, 0}, detail, small);
}

void world_draw(const painter *paint, hud_items items, player_activity activity)
{
    const muster_seat *seat = paint->view->devices->seat;
    scene *scene = paint->view->scene;
    camera camera = viewport_look(paint->view);
    selected_unit selected[MUSTER_MAX_SELECTION];
    scene_overlay overlay = {.selection = selected, .selection_count = list_selection(seat, items, selected)};
    muster_seat_status status = muster_seat_get_status(seat);
    overlay.bars = activity.shows_bars ? BARS_ALWAYS : (bar_mode)paint->settings->own[OPTION_HEALTH_BARS];
    overlay.bare = status.cinematic;
    pixel pointer = paint->view->devices->pointer;
    if (status.dragging) {
        overlay.box = rect_of_item(status.box);
    } else if (!status.cinematic && !activity.on_wheel && !muster_seat_covers(seat, pointer.x, pointer.y)) {
        describe_aim(paint->view, activity.watching ? "" : status.aim, &overlay);
        overlay.hovered = overlay.placing ? 0 : scene_unit_at(scene, &camera, pointer);
    }
    scene_draw(scene, &camera, &overlay, paint->list);
    const view_unit *hovered = view_find_unit(paint->view->world, overlay.hovered);
    if (hovered)
        draw_name(paint, hovered);
    paint->list->cursor = choose_cursor(paint, activity, &status, &overlay);
}
