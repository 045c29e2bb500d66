/* What presses, drags and releases of the pointer mean (S9). */
#include "seat/seat.h"

enum {
    SMALLEST_DRAG = 4,
    WINDOW_HEIGHTS_PER_DRAG = 120,
    FARTHEST_POINTER = 1 << 20
};

static muster_ids units_in(muster_seat *seat, muster_rect area)
{
    const muster_seat_config *config = &seat->config;
    size_t count = config->units_in ? config->units_in(config->host, area, seat->on_screen, config->max_on_screen) : 0;
    return (muster_ids){seat->on_screen, count < config->max_on_screen ? count : config->max_on_screen};
}

static muster_target ground_under_pointer(const muster_seat *seat)
{
    muster_target ground = {0};
    if (seat->config.ground_at)
        seat->config.ground_at(seat->config.host, seat->pointer_x, seat->pointer_y, &ground.x, &ground.y);
    return mst_target_is_finite(ground) ? ground : (muster_target){0};
}

/* `selectable` gets the front unit that could be selected, which may stand behind a tree. */
static muster_target target_under_pointer(muster_seat *seat, muster_id *selectable)
{
    muster_target target = ground_under_pointer(seat);
    muster_ids hits = units_in(seat, (muster_rect){seat->pointer_x, seat->pointer_y, 1, 1});
    target.unit = hits.count ? hits.ids[0] : 0;
    *selectable = 0;
    for (size_t i = 0; i < hits.count && !*selectable; i++)
        if (mst_guess_standing(seat, hits.ids[i]) != STANDING_NONE)
            *selectable = hits.ids[i];
    return target;
}

muster_target mst_frame_target(const muster_seat *seat, const stored_frame *frame)
{
    muster_sighting sighting;
    muster_id unit = frame->numbers[FIELD_UNIT];
    mst_sight(seat, unit, &sighting);
    muster_target target = {unit, sighting.x, sighting.y};
    return mst_target_is_finite(target) ? target : (muster_target){.unit = unit};
}

static void look_through_minimap(muster_seat *seat)
{
    muster_target ground = ground_under_pointer(seat);
    muster_seat_camera_moved(seat, ground.x, ground.y);
    mst_queue_target_event(seat, MUSTER_EVENT_FOCUS, "", ground);
}

static bool world_takes_clicks(const muster_seat *seat)
{
    return seat->connected && !seat->cinematic;
}

static muster_result press_on_hud(muster_seat *seat, hud_hit hit, input from)
{
    bool aiming = seat->shown.aimed.text[0];
    if (frame_has(hit.frame, MUSTER_FRAME_MINIMAP) && world_takes_clicks(seat)) {
        if (aiming) {
            muster_target ground = ground_under_pointer(seat);
            return mst_pick(seat, MUSTER_SELECT_ADD, (muster_ids){0}, &ground, from);
        }
        seat->gesture.kind = GESTURE_MINIMAP;
        look_through_minimap(seat);
    } else if (frame_has(hit.frame, MUSTER_FRAME_TARGETS) && aiming) {
        return mst_press_frame(seat, hit.layer, hit.frame, 0, from);
    } else if (is_button(hit.frame) || frame_has(hit.frame, MUSTER_FRAME_TARGETS)) {
        seat->gesture.kind = GESTURE_BUTTON;
        seat->gesture.layer = hit.layer;
        mst_text_copy(seat->gesture.command, sizeof seat->gesture.command, hit.frame->command);
    }
    return MUSTER_OK;
}

/* The unit first, and then its owner's others of that type on screen. */
static void gather_type(muster_seat *seat, muster_id unit, id_list *found)
{
    muster_sighting model;
    if (!mst_sight(seat, unit, &model))
        return;
    muster_ids on_screen = units_in(seat, (muster_rect){0, 0, seat->window_width, seat->window_height});
    for (size_t i = 0; i < on_screen.count && !ids_full(found); i++) {
        muster_sighting other;
        if (mst_sight(seat, on_screen.ids[i], &other) && other.type == model.type && other.owner == model.owner &&
            mst_guess_standing(seat, on_screen.ids[i]) != STANDING_NONE)
            ids_add(found, on_screen.ids[i]);
    }
}

static muster_result click(muster_seat *seat, input from)
{
    const pointer_gesture *gesture = &seat->gesture;
    bool shifted = from.stroke.modifiers & MUSTER_SHIFT;
    if (shifted != seat->click_tap_shifted)
        tap_break(&seat->click_tap);
    seat->click_tap_shifted = shifted;
    bool repeats = tap_repeats(&seat->click_tap, gesture->unit, from.ms);
    bool takes_type = (repeats || (from.stroke.modifiers & MUSTER_CTRL)) && !is_single_target(seat);
    from.is_second_click = takes_type && !(from.stroke.modifiers & MUSTER_CTRL);
    id_list picked;
    picked.count = gesture->unit != 0;
    picked.ids[0] = gesture->unit;
    if (takes_type && gesture->unit)
        gather_type(seat, gesture->unit, &picked);
    muster_select_mode with_shift = takes_type ? MUSTER_SELECT_ADD : MUSTER_SELECT_TOGGLE;
    return mst_pick(seat, shifted ? with_shift : MUSTER_SELECT_REPLACE, ids_of(&picked), &gesture->target, from);
}

muster_result mst_pointer_press(muster_seat *seat, input from)
{
    pointer_gesture *gesture = &seat->gesture;
    *gesture = (pointer_gesture){.x = seat->pointer_x, .y = seat->pointer_y, .modifiers = from.stroke.modifiers};
    hud_hit hit = mst_hit_test(seat, seat->pointer_x, seat->pointer_y);
    if (hit.covered)
        tap_break(&seat->click_tap);
    if (hit.frame)
        return press_on_hud(seat, hit, from);
    if (hit.covered || !world_takes_clicks(seat))
        return MUSTER_OK;
    gesture->target = target_under_pointer(seat, &gesture->unit);
    /* A target cannot become a drag, so it need not wait for the release, unless the aim is only a guess. */
    if (seat->shown.aimed.text[0] && seat->journal.count == 0)
        return click(seat, from);
    gesture->kind = GESTURE_CLICK;
    return MUSTER_OK;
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

void muster_seat_set_pointer(muster_seat *seat, int32_t x, int32_t y)
{
    bool moved = x != seat->pointer_x || y != seat->pointer_y;
    seat->pointer_x = near_window(x);
    seat->pointer_y = near_window(y);
    if (seat->gesture.kind == GESTURE_CLICK && !is_single_target(seat)) {
        muster_rect box = mst_drag_box(seat);
        int32_t slack = (int32_t)larger(SMALLEST_DRAG, (uint32_t)seat->window_height / WINDOW_HEIGHTS_PER_DRAG);
        if (box.width > slack + 1 || box.height > slack + 1)
            seat->gesture.kind = GESTURE_BOX;
    } else if (seat->gesture.kind == GESTURE_MINIMAP && moved) {
        const stored_frame *frame = mst_hit_test(seat, x, y).frame;
        if (frame && frame_has(frame, MUSTER_FRAME_MINIMAP))
            look_through_minimap(seat);
    }
}

/* The gate's standing, and within it the player's own before shared ones. */
static uint32_t box_rank(const muster_seat *seat, muster_id unit)
{
    muster_sighting sighting;
    standing rank = mst_guess_standing(seat, unit);
    bool own = !mst_sight(seat, unit, &sighting) || sighting.owner == seat->player;
    return rank == STANDING_NONE ? 0 : (uint32_t)rank * 2 + own;
}

static muster_result box(muster_seat *seat, input from)
{
    muster_ids inside = units_in(seat, mst_drag_box(seat));
    id_list picked;
    picked.count = 0;
    uint32_t best = 1;
    for (size_t i = 0; i < inside.count; i++) {
        uint32_t rank = box_rank(seat, inside.ids[i]);
        if (rank > best) {
            best = rank;
            picked.count = 0;
        }
        if (rank == best)
            ids_add(&picked, inside.ids[i]);
    }
    tap_break(&seat->click_tap);
    muster_select_mode mode = from.stroke.modifiers & MUSTER_SHIFT ? MUSTER_SELECT_ADD : MUSTER_SELECT_REPLACE;
    return mst_pick(seat, mode, ids_of(&picked), &seat->gesture.target, from);
}

muster_result mst_pointer_release(muster_seat *seat, input from)
{
    pointer_gesture *gesture = &seat->gesture;
    gesture_kind kind = gesture->kind;
    gesture->kind = GESTURE_NONE;
    from.stroke.modifiers |= (uint16_t)gesture->modifiers;
    if (kind == GESTURE_BUTTON) {
        hud_hit hit = mst_hit_test(seat, seat->pointer_x, seat->pointer_y);
        bool same = hit.frame && hit.layer == gesture->layer && strcmp(hit.frame->command, gesture->command) == 0;
        return same ? mst_press_frame(seat, hit.layer, hit.frame, 0, from) : MUSTER_OK;
    }
    if (!world_takes_clicks(seat) || mst_top_modal(seat) != NO_LAYER)
        return MUSTER_OK;
    if (kind == GESTURE_BOX)
        return box(seat, from);
    return kind == GESTURE_CLICK ? click(seat, from) : MUSTER_OK;
}

muster_result mst_pointer_order(muster_seat *seat, const char *text, input from)
{
    hud_hit hit = mst_hit_test(seat, seat->pointer_x, seat->pointer_y);
    bool aiming = seat->shown.aimed.text[0];
    if (hit.frame && !aiming && is_button(hit.frame) && frame_has(hit.frame, MUSTER_FRAME_ALTERNATE))
        return mst_press_frame(seat, hit.layer, hit.frame, REQUEST_ALTERNATE, from);
    if (!world_takes_clicks(seat) || mst_top_modal(seat) != NO_LAYER)
        return MUSTER_OK;
    muster_target target;
    muster_id selectable = 0;
    if (!hit.frame)
        target = target_under_pointer(seat, &selectable);
    else if (frame_has(hit.frame, MUSTER_FRAME_MINIMAP))
        target = ground_under_pointer(seat);
    else if (frame_has(hit.frame, MUSTER_FRAME_TARGETS))
        target = mst_frame_target(seat, hit.frame);
    else
        return aiming ? mst_press_hotkey(seat, MUSTER_HOTKEY_CANCEL, from) : MUSTER_OK;
    return muster_seat_order(seat, text, target, from.stroke.modifiers & MUSTER_SHIFT, from.ms);
}
