#include "client/hud/world.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/rules.h"
#include "draw/draw_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERED = 200,
    PLATE_WIDTH = 220
};

static int compare_units(const void *a, const void *b)
{
    uint32_t first = ((const selected_unit *)a)->unit, second = ((const selected_unit *)b)->unit;
    return (first > second) - (first < second);
}

static selected_unit *find_selected(selected_unit *selected, size_t count, muster_id unit)
{
    return bsearch(&(selected_unit){.unit = (uint32_t)unit}, selected, count, sizeof *selected, compare_units);
}

/* In order of id, for the caller to free. A unit shows its first group in the keyboard's order, from 1 to 0. */
static selected_unit *list_selection(const muster_seat *seat, muster_ids selection, bool numbered)
{
    selected_unit *selected = memory_allocate(selection.count + 1, sizeof *selected), *found;
    muster_ids subgroup = muster_seat_subgroup(seat);
    for (size_t i = 0; i < selection.count; i++)
        selected[i] = (selected_unit){(uint32_t)selection.ids[i], -1, !subgroup.count};
    qsort(selected, selection.count, sizeof *selected, compare_units);
    for (size_t i = 0; i < subgroup.count; i++)
        if ((found = find_selected(selected, selection.count, subgroup.ids[i])))
            found->active = true;
    for (uint32_t place = MUSTER_GROUP_COUNT; numbered && selection.count && place > 0; place--) {
        muster_ids group = muster_seat_group(seat, place % MUSTER_GROUP_COUNT);
        for (size_t i = 0; i < group.count; i++)
            if ((found = find_selected(selected, selection.count, group.ids[i])))
                found->group = (int8_t)(place % MUSTER_GROUP_COUNT);
    }
    return selected;
}

/* For the caller to free. */
static point *list_line(const muster_seat_status *status)
{
    point *line = memory_allocate(status->line_count + 1, sizeof *line);
    for (size_t i = 0; i < status->line_count; i++)
        line[i] = (point){fixed_from_real(status->line[i].x), fixed_from_real(status->line[i].y)};
    return line;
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

/* An aimed command that is about a building ends in its rawcode. The server says what the others reach. */
static void describe_aim(const viewport *view, const char *aim, scene_overlay *overlay)
{
    if (!aim[0])
        return;
    overlay->aim = viewport_ground_at(view, view->devices->pointer);
    const view_plan *plan = &view->world->plan;
    for (size_t i = 0; i < plan->reach_count; i++) {
        if (strcmp(plan->reaches[i].command, aim) != 0)
            continue;
        overlay->aim_range = plan->reaches[i].range;
        overlay->aim_radius = plan->reaches[i].area;
    }
    const char *last_word = strrchr(aim, ' ');
    rawcode code = 0;
    const unit_type *type =
        last_word && rawcode_parse(last_word + 1, &code) ? rules_type(&view->world->rules, code) : NULL;
    if (type && type->building) {
        overlay->placing = code;
        overlay->starts_afresh = view->devices->shift_held ? 0 : only_active_unit(overlay);
    }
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
    if (paint->covered || activity.in_console)
        return CURSOR_ARROW;
    if (status->cinematic && !activity.watching)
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
        return overlay->hovered_item ? CURSOR_SELECT : CURSOR_ARROW;
    bool is_enemy = !activity.watching && view_stance(paint->view->world, hovered->owner) == STANCE_ENEMY;
    return is_enemy && commands_fighters(paint->view->world, paint->view->devices->seat) ? CURSOR_ATTACK
                                                                                         : CURSOR_SELECT;
}

static void draw_plate(const painter *paint, const char *title, argb title_colour, const char *detail,
                       argb detail_colour)
{
    text_style name = theme_text(paint, TEXT_STRONG), small = theme_text(paint, TEXT_SMALL);
    name.colour = title_colour;
    small.colour = detail_colour;
    small.wrap = true;
    pixel first = measure_text(paint->list, title, name, 0);
    pixel second = detail[0] ? measure_text(paint->list, detail, small, scaled(paint, PLATE_WIDTH)) : (pixel){0};
    int32_t margin = scaled(paint, 4), clearance = scaled(paint, 22);
    pixel at = paint->view->devices->pointer,
          size = {max_i32(first.x, second.x) + 2 * margin, first.y + second.y + margin};
    pixel_rect plate = {min_i32(at.x + clearance, paint->list->size.x - size.x), at.y + clearance, size.x, size.y};
    plate.y = min_i32(plate.y, canvas_rect(paint->list->size, HUD_CONSOLE).y - size.y);
    draw_rect(paint->list, plate, argb_faded(COLOUR_NIGHT, 200));
    draw_text(paint->list, (pixel_rect){plate.x + margin, plate.y + margin / 2, 0, 0}, title, name);
    draw_text(paint->list,
              (pixel_rect){plate.x + margin, plate.y + margin / 2 + first.y, scaled(paint, PLATE_WIDTH), 0}, detail,
              small);
}

/* A player knows their own soldiers by sight, so only the units that tell something get a name. */
static void draw_name(const painter *paint, const view_unit *unit, bool watching)
{
    const world_view *view = paint->view->world;
    const unit_type *type = rules_type(&view->rules, unit->type);
    bool own = !watching && view_stance(view, unit->owner) == STANCE_OWN;
    if (own && !type->building && !type_is_hero(type))
        return;
    char detail[2 * MAP_NAME_SIZE] = "";
    if (!own && unit->owner < PLAYER_SLOTS)
        text_copy(detail, sizeof detail, view->status.players[unit->owner].name);
    if (type_is_hero(type) || (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE && type->level))
        text_append(detail, sizeof detail, "%sLevel %d", detail[0] ? ", " : "",
                    type_is_hero(type) ? unit->level : type->level);
    bool hostile = !watching && view_stance(view, unit->owner) == STANCE_ENEMY;
    draw_plate(paint, type->face.name, hostile ? COLOUR_BAD_NEWS : COLOUR_TEXT, detail,
               unit->owner < PLAYER_SLOTS ? theme_name_colour((uint8_t)unit->colour) : COLOUR_DIM);
}

static void draw_item_name(const painter *paint, uint32_t id)
{
    const world_view *view = paint->view->world;
    for (size_t i = 0; id && i < view->item_count; i++) {
        const item_type *type = view->items[i].id == id ? rules_item(&view->rules, view->items[i].type) : NULL;
        if (type)
            draw_plate(paint, type->face.name, COLOUR_GOLD, type->face.tooltip, COLOUR_TEXT);
    }
}

void world_draw(const painter *paint, player_activity activity)
{
    const muster_seat *seat = paint->view->devices->seat;
    scene *scene = paint->view->scene;
    camera camera = viewport_look(paint->view);
    muster_ids selection = muster_seat_selection(seat);
    muster_seat_status status = muster_seat_get_status(seat);
    /* Numbers on a great crowd would only hide it. */
    bool numbered = selection.count <= MOST_NUMBERED && settings_number(paint->settings, "cl_group_bar");
    selected_unit *selected = list_selection(seat, selection, numbered);
    point *line = list_line(&status);
    scene_overlay overlay = {.selection = selected,
                             .selection_count = selection.count,
                             .line = line,
                             .line_count = status.line_count,
                             .line_kind = strcmp(status.aim, "attack") == 0 ? MARKER_ATTACK : MARKER_MOVE};
    overlay.bars = activity.shows_bars ? BARS_ALWAYS : (bar_mode)paint->settings->own[OPTION_HEALTH_BARS];
    overlay.bare = status.cinematic;
    pixel pointer = paint->view->devices->pointer;
    if (status.dragging) {
        overlay.box = rect_of_item(status.box);
    } else if (!status.cinematic && !activity.on_wheel && !muster_seat_covers(seat, pointer.x, pointer.y)) {
        describe_aim(paint->view, activity.watching ? "" : status.aim, &overlay);
        uint64_t target = overlay.placing ? 0 : scene_target_at(scene, &camera, pointer);
        overlay.hovered = target < TREE_TARGET_BIT ? (uint32_t)target : 0;
        overlay.hovered_item = target & ITEM_TARGET_BIT ? (uint32_t)target : 0;
    }
    scene_draw(scene, &camera, &overlay, paint->list);
    const view_unit *hovered = view_find_unit(paint->view->world, overlay.hovered);
    if (hovered)
        draw_name(paint, hovered, activity.watching);
    draw_item_name(paint, overlay.hovered_item);
    paint->list->cursor = choose_cursor(paint, activity, &status, &overlay);
    free(selected);
    free(line);
}
