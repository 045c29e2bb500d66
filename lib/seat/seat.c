/* The seat's lifetime, what it tells the host, and its exported state. */
#include "seat/seat.h"

#define SEAT_SIGNATURE "MSTS"
#define DEFAULT_GROUP_BAR_X 0.215F
#define DEFAULT_GROUP_BAR_Y 0.432F
#define DEFAULT_CLUSTER_RANGE 1000.0F

enum {
    SEAT_EXPORT_VERSION = 1,
    DEFAULT_MAX_ON_SCREEN = 4096,
    MOST_ON_SCREEN = 1 << 24,
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720
};

static bool complete_seat_config(muster_seat_config *config)
{
    config->max_heroes = or_default(config->max_heroes, DEFAULT_MAX_HEROES);
    config->max_frames = or_default(config->max_frames, DEFAULT_MAX_FRAMES);
    config->max_on_screen = or_default(config->max_on_screen, DEFAULT_MAX_ON_SCREEN);
    config->group_bar_x = config->group_bar_x != 0 ? config->group_bar_x : DEFAULT_GROUP_BAR_X;
    config->group_bar_y = config->group_bar_y != 0 ? config->group_bar_y : DEFAULT_GROUP_BAR_Y;
    config->cluster_range = config->cluster_range != 0 ? config->cluster_range : DEFAULT_CLUSTER_RANGE;
    return RESERVED_IS_ZERO(config) && config->max_on_screen <= MOST_ON_SCREEN && config->max_heroes <= MOST_FRAMES &&
           config->max_frames <= MOST_FRAMES && config->cluster_range > 0 && config->group_bar_x >= -1 &&
           config->group_bar_x <= 1 && config->group_bar_y >= -1 && config->group_bar_y <= 1;
}

static uint32_t seat_layer_capacity(const muster_seat_config *config, uint32_t layer)
{
    if (layer == SHORTCUT_LAYER)
        return config->max_heroes + SHORTCUT_FRAMES_BESIDE_HEROES;
    return layer == GROUP_BAR_LAYER ? MUSTER_GROUP_COUNT : config->max_frames;
}

muster_seat *muster_seat_create(const muster_seat_config *given)
{
    muster_seat_config config = given ? *given : (muster_seat_config){0};
    muster_seat *seat = complete_seat_config(&config) ? calloc(1, sizeof *seat) : NULL;
    if (!seat)
        return NULL;
    bool enough_memory = true;
    seat->config = config;
    seat->journal.entries = claim(&enough_memory, JOURNAL_SIZE, sizeof(journal_entry));
    seat->on_screen = claim(&enough_memory, config.max_on_screen, sizeof(muster_id));
    seat->binds = claim(&enough_memory, MAX_BINDS, sizeof(key_bind));
    seat->events = claim(&enough_memory, EVENT_QUEUE_SIZE, sizeof(queued_event));
    seat->message = (text_builder){.text = claim(&enough_memory, MESSAGE_SIZE, 1), .capacity = MESSAGE_SIZE};
    for (uint32_t layer = 0; layer < SEAT_LAYER_COUNT; layer++)
        mst_layer_create(&seat->layers[layer], seat_layer_capacity(&config, layer), &enough_memory);
    if (!enough_memory) {
        muster_seat_destroy(seat);
        return NULL;
    }
    seat->selection_limit = DEFAULT_SELECTION_LIMIT;
    mst_settings_reset(seat);
    muster_seat_set_window(seat, DEFAULT_WIDTH, DEFAULT_HEIGHT);
    muster_seat_set_pointer(seat, DEFAULT_WIDTH / 2, DEFAULT_HEIGHT / 2);
    return seat;
}

void muster_seat_destroy(muster_seat *seat)
{
    if (!seat)
        return;
    for (uint32_t layer = 0; layer < SEAT_LAYER_COUNT; layer++)
        free(seat->layers[layer].frames);
    free(seat->journal.entries);
    free(seat->on_screen);
    free(seat->binds);
    free(seat->events);
    free(seat->message.text);
    free(seat);
}

void muster_seat_disconnect(muster_seat *seat)
{
    mst_journal_abandon(seat);
    seat->connected = seat->cinematic = false;
    seat->confirmed.selection.count = 0;
    seat->confirmed.aimed.text[0] = '\0';
    seat->refused = 0;
    if (seat->gesture.kind != GESTURE_BUTTON)
        seat->gesture.kind = GESTURE_NONE;
    tap_break(&seat->group_tap);
    tap_break(&seat->click_tap);
    for (uint32_t layer = 0; layer <= GROUP_BAR_LAYER; layer++)
        mst_layer_resize(&seat->layers[layer], 0);
    mst_guess(seat);
}

void mst_seat_forget_map(muster_seat *seat)
{
    memset(&seat->confirmed.groups, 0, sizeof seat->confirmed.groups);
    memset(seat->group_faces, 0, sizeof seat->group_faces);
    memset(seat->bookmarks, 0, sizeof seat->bookmarks);
    seat->epoch = seat->shortcut_updates = seat->shortcut_bytes = 0;
}

void muster_seat_clear(muster_seat *seat)
{
    muster_seat_disconnect(seat);
    mst_seat_forget_map(seat);
    seat->journal.last_serial = seat->camera_serial = 0;
}

void muster_seat_update(muster_seat *seat, uint32_t match_ms)
{
    seat->match_ms = match_ms;
    mst_guess(seat);
    mst_lay_out_group_bar(seat);
}

void muster_seat_set_typing(muster_seat *seat, bool typing)
{
    seat->typing = typing;
}

bool mst_seat_is_gated(const muster_seat *seat)
{
    return !seat->connected || seat->typing || seat->cinematic || mst_top_modal(seat) != NO_LAYER;
}

muster_ids muster_seat_selection(const muster_seat *seat)
{
    return ids_of(&seat->shown.selection);
}

muster_ids muster_seat_group(const muster_seat *seat, uint32_t digit)
{
    return digit < MUSTER_GROUP_COUNT ? ids_of(&shown_groups(seat)->of_digit[digit].members) : (muster_ids){0};
}

muster_seat_status muster_seat_get_status(const muster_seat *seat)
{
    uint32_t modal = mst_top_modal(seat);
    bool dragging = seat->gesture.kind == GESTURE_BOX;
    return (muster_seat_status){
        .connected = seat->connected,
        .cinematic = seat->cinematic,
        .gated = mst_seat_is_gated(seat),
        .dragging = dragging,
        .player = seat->player,
        .selection_limit = seat->selection_limit,
        .pending = seat->journal.count,
        .shortcut_updates = seat->shortcut_updates,
        .shortcut_bytes = seat->shortcut_bytes,
        .aim = seat->shown.aimed.text,
        .modal = modal == NO_LAYER ? "" : seat->layers[modal].name,
        .box = dragging ? mst_drag_box(seat) : (muster_rect){0},
    };
}

static void write_seat(wire_writer *out, const muster_seat *seat)
{
    mst_put_signature(out, SEAT_SIGNATURE, SEAT_EXPORT_VERSION);
    mst_groups_write(out, shown_groups(seat));
    for (uint32_t i = 0; i < BOOKMARK_COUNT; i++) {
        put_number(out, seat->bookmarks[i].is_set);
        mst_put_target(out, seat->bookmarks[i].place);
    }
}

size_t muster_seat_export(const muster_seat *seat, void *data, size_t capacity)
{
    wire_writer measure = {0};
    write_seat(&measure, seat);
    if (data && measure.size <= capacity)
        write_seat(&(wire_writer){.data = data, .capacity = capacity}, seat);
    return measure.size;
}

muster_result muster_seat_import(muster_seat *seat, const void *data, size_t size)
{
    if (size && !data)
        return MUSTER_BAD_ARGUMENT;
    wire_reader reader = {.data = data, .size = size};
    muster_result result = mst_get_signature(&reader, SEAT_SIGNATURE, SEAT_EXPORT_VERSION);
    if (result != MUSTER_OK)
        return result;
    group_set groups;
    bookmark bookmarks[BOOKMARK_COUNT];
    mst_groups_read(&reader, &groups);
    for (uint32_t i = 0; i < BOOKMARK_COUNT; i++) {
        bookmarks[i].is_set = get_up_to(&reader, 1);
        bookmarks[i].place = mst_get_target(&reader);
    }
    if (!is_finished(&reader))
        return MUSTER_BAD_MESSAGE;
    if (seat->journal.count == JOURNAL_SIZE)
        return MUSTER_FULL;
    mst_groups_copy(&seat->confirmed.groups, &groups);
    memcpy(seat->bookmarks, bookmarks, sizeof bookmarks);
    mst_guess(seat);
    return mst_groups_have_rules(&groups) ? mst_send_settings(seat, 0, 0) : MUSTER_OK;
}
