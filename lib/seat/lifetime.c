#include "seat/lifetime.h"

#include "seat/flow.h"
#include "seat/group_bar.h"
#include "seat/guess.h"
#include "seat/intents.h"
#include "seat/settings.h"

#define DEFAULT_GROUP_BAR_X 0.215F
#define DEFAULT_GROUP_BAR_Y 0.432F
#define DEFAULT_CLUSTER_RANGE 1000.0F

enum {
    DEFAULT_MAX_ON_SCREEN = 4096,
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    MESSAGE_SIZE = 32 << 10, /* for `bindlist` */
    PICKS_IN_THE_UPLINK = 8, /* of the longest kind, beside every group */
};

static bool complete_seat_config(muster_seat_config *config)
{
    config->max_heroes = or_default(config->max_heroes, DEFAULT_MAX_HEROES);
    config->max_frames = or_default(config->max_frames, DEFAULT_MAX_FRAMES);
    config->max_selection = or_default(config->max_selection, MUSTER_MAX_SELECTION);
    config->max_on_screen = or_default(config->max_on_screen, larger(DEFAULT_MAX_ON_SCREEN, config->max_selection));
    config->groups = or_default(config->groups, MUSTER_GROUP_COUNT);
    config->double_tap_ms = or_default(config->double_tap_ms, DEFAULT_DOUBLE_TAP_MS);
    config->cluster_range = config->cluster_range != 0 ? config->cluster_range : DEFAULT_CLUSTER_RANGE;
    return RESERVED_IS_ZERO(config) && config->max_on_screen <= MOST_UNITS && config->max_sightings <= MOST_UNITS &&
           config->max_heroes <= MOST_FRAMES && config->max_frames <= MOST_FRAMES &&
           config->max_selection <= MOST_SELECTED && config->groups <= MUSTER_MAX_GROUPS &&
           config->options <= ALL_OPTIONS && config->double_tap_ms <= LONGEST_DOUBLE_TAP_MS &&
           config->cluster_range > 0 && complete_place(&config->group_bar_x, DEFAULT_GROUP_BAR_X) &&
           complete_place(&config->group_bar_y, DEFAULT_GROUP_BAR_Y);
}

static void claim_seat(muster_seat *seat, const muster_seat_config *given)
{
    const muster_seat_config *config = &seat->config;
    memory_claims *claims = &seat->claims;
    uint32_t capacity = list_capacity_for(config->max_selection);
    id_list *const lists[] = {&seat->picked, &seat->asked, &seat->recalled, &seat->guessing, &seat->shown.selection};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        *lists[i] = mst_claim_list(claims, capacity);
    seat->longest_list = capacity;
    seat->places = mst_claim_room(claims, capacity, sizeof(muster_point));
    seat->confirmed.told = mst_claim_told(claims, capacity, config->groups);
    seat->confirmed.heroes = mst_claim_list(claims, config->max_heroes);
    seat->confirmed.groups = mst_claim_groups(claims, config->groups, capacity, false);
    seat->shown.groups = mst_claim_groups(claims, config->groups, capacity, false);
    seat->lent_groups = mst_claim_groups(claims, config->groups, capacity, true);
    seat->followed_groups = mst_claim_groups(claims, config->groups, capacity, true);
    seat->message = (text_builder){.text = mst_claim(claims, MESSAGE_SIZE, 1), .capacity = MESSAGE_SIZE};
    mst_journal_create(&seat->journal, claims, capacity);
    mst_uplink_create(&seat->link, claims, (config->groups + PICKS_IN_THE_UPLINK) * uplink_room_for_list(capacity));
    mst_sight_create(&seat->sight, claims, config);
    mst_hud_create(&seat->hud, claims, given);
    seat->scratch = mst_claim(claims, 1, sizeof *seat->scratch);
    seat->derived = mst_claim(claims, 1, sizeof *seat->derived);
    if (claims->failed)
        return;
    *seat->scratch = mst_claim_scratch(claims, capacity);
    seat->derived->panel = mst_claim_list(claims, capacity);
    seat->derived->subgroup = mst_claim_list(claims, capacity);
    seat->derived->living = mst_claim_groups(claims, config->groups, capacity, true);
    seat->derived->sorting = mst_claim_sorter(claims, capacity);
}

muster_seat *muster_seat_create(const muster_seat_config *given)
{
    static const muster_seat_config defaults = {0};
    given = given ? given : &defaults;
    muster_seat_config config = *given;
    memory_claims claims = {0};
    muster_seat *seat = complete_seat_config(&config) ? mst_claim(&claims, 1, sizeof *seat) : NULL;
    if (!seat)
        return NULL;
    seat->config = config;
    seat->claims = claims;
    claim_seat(seat, given);
    if (seat->claims.failed) {
        muster_seat_destroy(seat);
        return NULL;
    }
    mst_settings_reset(seat);
    seat->selection_limit = seat->settings[CL_SELECTION_LIMIT] =
        or_default(given->max_selection, DEFAULT_SELECTION_LIMIT);
    seat->observes = MUSTER_NOBODY;
    seat->hud.window_width = DEFAULT_WIDTH;
    seat->hud.window_height = DEFAULT_HEIGHT;
    seat->pointer_x = DEFAULT_WIDTH / 2;
    seat->pointer_y = DEFAULT_HEIGHT / 2;
    return seat;
}

void muster_seat_destroy(muster_seat *seat)
{
    if (seat)
        mst_release_claims(seat->claims);
}

void muster_seat_disconnect(muster_seat *seat)
{
    confirmed_state *confirmed = &seat->confirmed;
    mst_abandon_journal(seat);
    seat->connected = seat->hud.cinematic = seat->is_followed = seat->ordering.is_held = false;
    seat->observes = MUSTER_NOBODY;
    mst_groups_empty(&seat->followed_groups);
    mst_told_forget(&confirmed->told);
    end_aim(&confirmed->aimed);
    confirmed->heroes.count = confirmed->idle_count = seat->sight.dead_heroes.count = 0;
    seat->refused = 0;
    if (seat->gesture.kind != GESTURE_BUTTON)
        seat->gesture.kind = GESTURE_NONE;
    tap_break(&seat->group_tap);
    tap_break(&seat->click_tap);
    for (uint32_t layer = 0; layer <= GROUP_BAR_LAYER; layer++)
        mst_layer_empty(&seat->hud.layers[layer]);
    mst_guess(seat);
}

void mst_seat_forget_map(muster_seat *seat)
{
    mst_groups_empty(&seat->confirmed.groups);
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

muster_result muster_seat_sight(muster_seat *seat, muster_select_mode mode, muster_ids units,
                                const muster_sighting *sightings)
{
    return mst_push_sightings(&seat->sight, mode, units, sightings);
}

void muster_seat_update(muster_seat *seat, uint32_t match_ms)
{
    seat->match_ms = match_ms;
    mst_uplink_watch_clock(&seat->link, match_ms);
    mst_inform_followers(seat);
    if (seat->sight.changed || must_ask_again(&seat->sight))
        mst_guess(seat);
    if (seat->bar_is_stale)
        mst_lay_out_group_bar(seat);
}

void muster_seat_set_typing(muster_seat *seat, bool typing)
{
    seat->typing = typing;
}
