#include "seat/pointer.h"

#include "seat/camera.h"
#include "seat/guess.h"

#include <stdlib.h>

enum {
    SMALLEST_DRAG = 4,
    WINDOW_HEIGHTS_PER_DRAG = 120,
    FARTHEST_POINTER = 1 << 20
};

static muster_point ground_under_pointer(const muster_seat *seat)
{
    return mst_ground_at(&seat->sight, seat->pointer_x, seat->pointer_y);
}

static muster_target ground_target(const muster_seat *seat)
{
    muster_point ground = ground_under_pointer(seat);
    return (muster_target){0, ground.x, ground.y};
}

/* `selectable` gets the front unit that could be selected, which may stand behind a tree. */
static muster_target target_in_world(muster_seat *seat, muster_id *selectable)
{
    muster_target target = ground_target(seat);
    muster_ids hits = mst_units_in(&seat->sight, (muster_rect){seat->pointer_x, seat->pointer_y, 1, 1});
    target.unit = hits.count ? hits.ids[0] : 0;
    *selectable = 0;
    for (size_t i = 0; i < hits.count && !*selectable; i++)
        if (mst_guess_verdict(seat, hits.ids[i]).standing != STANDING_NONE)
            *selectable = hits.ids[i];
    return target;
}

static hud_hit hit_under_pointer(const muster_seat *seat)
{
    return mst_hit_test(&seat->hud, seat->pointer_x, seat->pointer_y);
}

/* In the world, on the minimap or on a unit's frame. Anywhere else on the HUD it points at nothing. */
static pointing order_target(muster_seat *seat, hud_hit hit)
{
    muster_id selectable = 0;
    if (!hit.frame)
        return pointing_at(target_in_world(seat, &selectable));
    if (frame_has(hit.frame, MUSTER_FRAME_MINIMAP))
        return pointing_at(ground_target(seat));
    return frame_has(hit.frame, MUSTER_FRAME_TARGETS) ? pointing_at(mst_frame_target(seat, hit.frame)) : (pointing){0};
}

static void look_through_minimap(muster_seat *seat)
{
    muster_target ground = ground_target(seat);
    muster_seat_camera_moved(seat, ground.x, ground.y);
    mst_queue_event(&seat->events, MUSTER_EVENT_FOCUS, "")->target = ground;
}

static bool world_takes_clicks(const muster_seat *seat)
{
    return seat->connected && !seat->hud.cinematic;
}

static bool world_is_open(const muster_seat *seat)
{
    return world_takes_clicks(seat) && mst_top_modal(&seat->hud) == NO_LAYER;
}

static bool is_shifted(input from)
{
    return from.stroke.modifiers & MUSTER_SHIFT;
}

static muster_result press_on_hud(muster_seat *seat, hud_hit hit, input from)
{
    bool aiming = is_aiming(&seat->shown.aimed);
    if (frame_has(hit.frame, MUSTER_FRAME_MINIMAP) && world_takes_clicks(seat)) {
        if (aiming)
            return mst_pick(seat, MUSTER_SELECT_ADD, (muster_ids){0}, pointing_at(ground_target(seat)), from);
        seat->gesture.kind = GESTURE_MINIMAP;
        look_through_minimap(seat);
    } else if (frame_has(hit.frame, MUSTER_FRAME_TARGETS) && aiming) {
        return mst_press_frame(seat, hit.layer, hit.frame, 0, from);
    } else if (is_button(hit.frame) || frame_has(hit.frame, MUSTER_FRAME_TARGETS)) {
        seat->gesture.kind = GESTURE_BUTTON;
        seat->gesture.layer = hit.layer;
        mst_text_copy(seat->gesture.command, sizeof seat->gesture.command, frame_text(hit.frame, FIELD_COMMAND));
    }
    return MUSTER_OK;
}

/* Adds the others of the unit's owner and type that are on screen to `picked`. */
static void gather_type(muster_seat *seat, muster_id unit)
{
    muster_sighting models_room;
    const muster_sighting *model = mst_sight(&seat->sight, unit, &models_room);
    muster_rect window = {0, 0, seat->hud.window_width, seat->hud.window_height};
    muster_ids on_screen = model ? mst_units_in(&seat->sight, window) : (muster_ids){0};
    for (size_t i = 0; i < on_screen.count && !ids_full(&seat->picked); i++) {
        muster_sighting room;
        const muster_sighting *other = mst_sight(&seat->sight, on_screen.ids[i], &room);
        if (other && on_screen.ids[i] != unit && other->type == model->type && other->owner == model->owner &&
            mst_guess_verdict(seat, on_screen.ids[i]).standing != STANDING_NONE)
            ids_push(&seat->picked, on_screen.ids[i]);
    }
}

/* S13: what was aimed after the press gets no target from it. Only a queued line is left for the release to fire. */
static pointing release_pointing(const pointer_gesture *gesture)
{
    bool may_fire_yet = gesture->may_fire && (gesture->modifiers & MUSTER_SHIFT);
    return (pointing){.flags = REQUEST_POINTED | (gesture->may_fire ? REQUEST_RELEASE : 0U) |
                               (may_fire_yet ? 0U : REQUEST_NEVER_FIRES),
                      .target = gesture->target};
}

static bool has_fired(const muster_seat *seat)
{
    return seat->gesture.may_fire && seat->shown.latest_click == PRESS_FIRED;
}

/* Sends `picked`, unless the press is known to have been a target. */
static muster_result send_release(muster_seat *seat, muster_select_mode mode, pointing where, input from)
{
    if (seat->gesture.is_certain && has_fired(seat))
        return MUSTER_OK;
    return mst_pick(seat, mode, ids_of(&seat->picked), where, from);
}

static muster_result click(muster_seat *seat, input from)
{
    const pointer_gesture *gesture = &seat->gesture;
    bool with_ctrl = from.stroke.modifiers & MUSTER_CTRL;
    if (is_shifted(from) != seat->click_tap_shifted)
        tap_break(&seat->click_tap);
    seat->click_tap_shifted = is_shifted(from);
    bool repeats = tap_repeats(&seat->click_tap, gesture->unit, from.ms, seat->config.double_tap_ms);
    bool takes_type = (repeats || with_ctrl) && !is_single_target(seat);
    bool is_second_click = takes_type && !with_ctrl;
    ids_set(&seat->picked, (muster_ids){&gesture->unit, gesture->unit != 0});
    if (takes_type && gesture->unit)
        gather_type(seat, gesture->unit);
    pointing where = release_pointing(gesture);
    where.flags |= is_second_click ? REQUEST_SECOND_CLICK : 0U;
    muster_select_mode with_shift = is_second_click ? MUSTER_SELECT_ADD : MUSTER_SELECT_TOGGLE;
    return send_release(seat, is_shifted(from) ? with_shift : MUSTER_SELECT_REPLACE, where, from);
}

/* Only the authority knows what a command or a click that it has yet to answer does to the aim. */
static bool aim_is_unsettled(input_journal *journal)
{
    for (uint32_t i = 0; i < journal->count; i++)
        if (journal_at(journal, i)->may_select)
            return true;
    return false;
}

muster_result mst_pointer_press(muster_seat *seat, input from)
{
    pointer_gesture *gesture = &seat->gesture;
    const aim *aimed = &seat->shown.aimed;
    from.bound_modifiers = 0;
    *gesture = (pointer_gesture){.x = seat->pointer_x, .y = seat->pointer_y, .modifiers = from.stroke.modifiers};
    hud_hit hit = hit_under_pointer(seat);
    if (hit.covered)
        tap_break(&seat->click_tap);
    if (hit.frame)
        return press_on_hud(seat, hit, from);
    if (hit.covered || !world_takes_clicks(seat))
        return MUSTER_OK;
    gesture->target = target_in_world(seat, &gesture->unit);
    mst_trace_begin(&gesture->trace, gesture->x, gesture->y, (muster_point){gesture->target.x, gesture->target.y},
                    from.ms);
    gesture->kind = GESTURE_CLICK;
    gesture->is_certain = !aim_is_unsettled(&seat->journal);
    gesture->may_fire = !gesture->is_certain || is_aiming(aimed);
    gesture->takes_line = aims_a_line(aimed);
    if (!gesture->may_fire)
        return MUSTER_OK;
    pointing where = {.flags = REQUEST_POINTED | REQUEST_PRESS, .target = gesture->target};
    muster_result result = mst_pick(seat, MUSTER_SELECT_ADD, (muster_ids){0}, where, from);
    if (result != MUSTER_OK)
        gesture->kind = GESTURE_NONE;
    return result;
}

static int32_t near_window(int32_t pixel)
{
    return pixel < -FARTHEST_POINTER ? -FARTHEST_POINTER : pixel > FARTHEST_POINTER ? FARTHEST_POINTER : pixel;
}

muster_rect mst_drag_box(const muster_seat *seat)
{
    const pointer_gesture *gesture = &seat->gesture;
    return (muster_rect){gesture->x < seat->pointer_x ? gesture->x : seat->pointer_x,
                         gesture->y < seat->pointer_y ? gesture->y : seat->pointer_y,
                         abs(seat->pointer_x - gesture->x) + 1, abs(seat->pointer_y - gesture->y) + 1};
}

static void notice_box(muster_seat *seat)
{
    muster_rect box = mst_drag_box(seat);
    uint32_t usual = larger(SMALLEST_DRAG, (uint32_t)seat->hud.window_height / WINDOW_HEIGHTS_PER_DRAG);
    uint32_t moved = larger((uint32_t)box.width, (uint32_t)box.height) - 1;
    if (seat->gesture.kind == GESTURE_CLICK && !is_single_target(seat) &&
        moved > or_default(seat->config.drag_pixels, usual))
        seat->gesture.kind = GESTURE_BOX;
}

static bool is_over_minimap(const muster_seat *seat)
{
    const stored_frame *frame = hit_under_pointer(seat).frame;
    return frame && frame_has(frame, MUSTER_FRAME_MINIMAP);
}

/* The ground under the minimap is somewhere else on the map, and no part of a line that overshoots onto it. */
static void extend_line(const muster_seat *seat, line_trace *trace)
{
    if (!is_over_minimap(seat))
        mst_trace_extend(trace, seat->pointer_x, seat->pointer_y, ground_under_pointer(seat));
}

void muster_seat_set_pointer(muster_seat *seat, int32_t x, int32_t y)
{
    if (x == seat->pointer_x && y == seat->pointer_y)
        return;
    seat->pointer_x = near_window(x);
    seat->pointer_y = near_window(y);
    if (seat->ordering.is_held)
        extend_line(seat, &seat->ordering.trace);
    if (is_pressed_in_world(&seat->gesture)) {
        extend_line(seat, &seat->gesture.trace);
        notice_box(seat);
    } else if (seat->gesture.kind == GESTURE_MINIMAP && is_over_minimap(seat)) {
        look_through_minimap(seat);
    }
}

void muster_seat_set_ground(muster_seat *seat, float x, float y)
{
    seat->sight.ground = (muster_point){x, y};
}

void muster_seat_move_box(muster_seat *seat, int32_t x, int32_t y)
{
    if (seat->gesture.kind != GESTURE_BOX)
        return;
    seat->gesture.x = near_window(x);
    seat->gesture.y = near_window(y);
}

/* The gate's standing, and within it the player's own before shared ones. */
static uint32_t box_rank(const muster_seat *seat, muster_id unit)
{
    muster_sighting room;
    const muster_sighting *seen = mst_sight(&seat->sight, unit, &room);
    uint32_t standing = mst_guess_verdict(seat, unit).standing;
    return standing == STANDING_NONE ? 0 : standing * 2 + (!seen || seen->owner == seat->player);
}

static muster_result box(muster_seat *seat, pointing where, input from)
{
    muster_ids inside = mst_units_in(&seat->sight, mst_drag_box(seat));
    id_list *picked = &seat->picked;
    picked->count = 0;
    uint32_t best = 1;
    for (size_t i = 0; i < inside.count; i++) {
        uint32_t rank = box_rank(seat, inside.ids[i]);
        if (rank > best) {
            best = rank;
            picked->count = 0;
        }
        if (rank == best && !ids_full(picked))
            ids_push(picked, inside.ids[i]);
    }
    tap_break(&seat->click_tap);
    return send_release(seat, is_shifted(from) ? MUSTER_SELECT_ADD : MUSTER_SELECT_REPLACE, where, from);
}

/* A drag carries all of its meanings, as a click does: a box, a target, and a line for an aim that takes one. */
static muster_result release_in_world(muster_seat *seat, gesture_kind kind, input from)
{
    const pointer_gesture *gesture = &seat->gesture;
    bool is_line = gesture->may_fire && mst_trace_is_line(&gesture->trace, seat->hud.window_height, from.ms);
    bool line_follows = is_line && !(gesture->modifiers & MUSTER_SHIFT);
    pointing where = release_pointing(gesture);
    where.line = is_line && !line_follows ? &gesture->trace.points : NULL;
    muster_result result = kind == GESTURE_BOX ? box(seat, where, from) : click(seat, from);
    if (result != MUSTER_OK || !line_follows)
        return result;
    from.stroke.modifiers = gesture->modifiers;
    return mst_send_order(
        seat, "", (pointing){REQUEST_POINTED | REQUEST_NEVER_FIRES, gesture->target, &gesture->trace.points}, from);
}

muster_result mst_pointer_release(muster_seat *seat, input from)
{
    pointer_gesture *gesture = &seat->gesture;
    gesture_kind kind = gesture->kind;
    gesture->kind = GESTURE_NONE;
    from.stroke.modifiers |= gesture->modifiers;
    from.bound_modifiers = 0;
    if (kind == GESTURE_BUTTON) {
        hud_hit hit = hit_under_pointer(seat);
        bool same = hit.frame && hit.layer == gesture->layer &&
                    strcmp(frame_text(hit.frame, FIELD_COMMAND), gesture->command) == 0;
        return same ? mst_press_frame(seat, hit.layer, hit.frame, 0, from) : MUSTER_OK;
    }
    bool is_in_world = kind == GESTURE_CLICK || kind == GESTURE_BOX;
    return is_in_world && world_is_open(seat) ? release_in_world(seat, kind, from) : MUSTER_OK;
}

/* The order goes at the press, as a right click's must, unless the line could not take its place afterwards. */
static muster_result begin_order_drag(muster_seat *seat, const char *text, pointing where, input from)
{
    order_drag *drag = &seat->ordering;
    *drag = (order_drag){.is_held = true,
                         .was_sent = !is_shifted(from) && !is_aiming(&seat->shown.aimed),
                         .modifiers = from.stroke.modifiers,
                         .target = where.target};
    mst_text_copy(drag->text, sizeof drag->text, text);
    mst_trace_begin(&drag->trace, seat->pointer_x, seat->pointer_y, (muster_point){where.target.x, where.target.y},
                    from.ms);
    return drag->was_sent ? mst_send_order(seat, text, where, from) : MUSTER_OK;
}

muster_result mst_pointer_order(muster_seat *seat, const char *text, bool is_held, input from)
{
    hud_hit hit = hit_under_pointer(seat);
    const aim *aimed = &seat->shown.aimed;
    if (hit.frame && !is_aiming(aimed) && is_button(hit.frame) && frame_has(hit.frame, MUSTER_FRAME_ALTERNATE))
        return mst_press_frame(seat, hit.layer, hit.frame, REQUEST_ALTERNATE, from);
    if (!world_is_open(seat))
        return MUSTER_OK;
    pointing where = order_target(seat, hit);
    if (!where.flags)
        return is_aiming(aimed) ? mst_press_hotkey(seat, MUSTER_HOTKEY_CANCEL, where, from) : MUSTER_OK;
    if (is_held && !hit.frame && (!is_aiming(aimed) || aims_a_line(aimed)))
        return begin_order_drag(seat, text, where, from);
    return mst_send_order(seat, text, where, from);
}

muster_result mst_finish_order_drag(muster_seat *seat, input from)
{
    order_drag *drag = &seat->ordering;
    if (!drag->is_held)
        return MUSTER_OK;
    drag->is_held = false;
    pointing where = pointing_at(drag->target);
    where.line = mst_trace_is_line(&drag->trace, seat->hud.window_height, from.ms) ? &drag->trace.points : NULL;
    from.stroke.modifiers = drag->modifiers;
    return world_is_open(seat) && (where.line || !drag->was_sent) ? mst_send_order(seat, drag->text, where, from)
                                                                  : MUSTER_OK;
}

void mst_finish_press(muster_seat *seat, input from)
{
    if (!is_pressed_in_world(&seat->gesture) || seat->typing || !world_is_open(seat))
        return;
    mst_pointer_release(seat, (input){.ms = from.ms});
    if (!is_shifted(from))
        mst_shift_released(seat);
}

void mst_drop_drags(muster_seat *seat, input from)
{
    seat->gesture.kind = GESTURE_NONE;
    seat->ordering.trace.reach = 0; /* The click itself still counts. */
    mst_finish_order_drag(seat, from);
}

pointing mst_begin_card_key(muster_seat *seat, input from)
{
    if (seat->typing || !world_is_open(seat))
        return (pointing){0};
    mst_finish_press(seat, from);
    pointing where = seat->settings[CL_QUICK_CAST] ? order_target(seat, hit_under_pointer(seat)) : (pointing){0};
    where.flags |= where.flags ? REQUEST_QUICK : 0U;
    return where;
}

static bool draws_aimed_line(const muster_seat *seat)
{
    const pointer_gesture *gesture = &seat->gesture;
    return is_pressed_in_world(gesture) && gesture->may_fire &&
           (has_fired(seat) ? gesture->takes_line : aims_a_line(&seat->shown.aimed));
}

bool mst_shows_box(const muster_seat *seat)
{
    return seat->gesture.kind == GESTURE_BOX && !has_fired(seat) && !draws_aimed_line(seat);
}

const order_payload *mst_shown_line(const muster_seat *seat)
{
    const line_trace *trace = seat->ordering.is_held   ? &seat->ordering.trace
                              : draws_aimed_line(seat) ? &seat->gesture.trace
                                                       : NULL;
    return trace && mst_trace_is_long(trace, seat->hud.window_height) ? &trace->points : NULL;
}
