#include "authority/lifetime.h"

#include "authority/notices.h"
#include "authority/replies.h"
#include "common/config.h"
#include "common/layer_wire.h"

enum {
    DEFAULT_PLAYERS = 16,
    DEFAULT_MAX_UNITS = 4096,
    DEFAULT_MAX_NOTICES = 4096,
    DEFAULT_HEROES_IN_A_COLUMN = 8, /* a ninth would reach the worker button */
    MOST_HEROES_IN_A_COLUMN = 32,
    NOTICE_ROOM_FOR_EACH = 6 << 10,
    LEAST_NOTICE_ROOM = 48 << 10,
    OUTBOX_ROOM = 6 << 10, /* for short answers, beside that for long ones */
};

/* A whole group can go, and as many can be born, in one tick. */
static uint32_t notices_for_large_groups(const muster_authority_config *config)
{
    uint32_t more = config->max_selection > MUSTER_MAX_SELECTION ? config->max_selection : 0;
    return 2 * smaller(more, (MOST_UNITS - DEFAULT_MAX_NOTICES) / 2);
}

static bool complete_config(muster_authority_config *config)
{
    config->players = or_default(config->players, DEFAULT_PLAYERS);
    config->max_units = or_default(config->max_units, DEFAULT_MAX_UNITS);
    config->max_heroes = or_default(config->max_heroes, DEFAULT_MAX_HEROES);
    config->max_frames = or_default(config->max_frames, DEFAULT_MAX_FRAMES);
    config->max_selection = or_default(config->max_selection, MUSTER_MAX_SELECTION);
    config->max_notices = or_default(config->max_notices, DEFAULT_MAX_NOTICES + notices_for_large_groups(config));
    config->groups = or_default(config->groups, MUSTER_GROUP_COUNT);
    config->heroes_in_a_column = or_default(config->heroes_in_a_column, DEFAULT_HEROES_IN_A_COLUMN);
    config->options |= config->options & MUSTER_NO_HUD ? MUSTER_NO_SHORTCUTS : 0U;
    return RESERVED_IS_ZERO(config) && config->players <= MUSTER_MAX_PLAYERS && config->max_units <= MOST_UNITS &&
           config->max_notices <= MOST_UNITS && config->max_heroes <= MOST_FRAMES &&
           config->max_frames <= MOST_FRAMES && config->max_selection <= MOST_SELECTED &&
           config->groups <= MUSTER_MAX_GROUPS && config->options <= ALL_OPTIONS &&
           config->heroes_in_a_column <= MOST_HEROES_IN_A_COLUMN && complete_place(&config->hero_bar_x, 0.006F) &&
           complete_place(&config->hero_bar_y, 0.035F) && complete_place(&config->idle_button_x, 0.008F) &&
           complete_place(&config->idle_button_y, 0.4145F);
}

static void claim_player(muster_authority *authority, player_state *player, uint32_t index)
{
    const muster_authority_config *config = &authority->config;
    memory_claims *claims = &authority->claims;
    uint32_t capacity = authority->asked.capacity;
    player->index = index;
    player->observes = MUSTER_NOBODY;
    player->revealed = mst_claim(claims, has_pushed_fog(authority) ? revealed_size(config->max_units) : 0, 1);
    player->lists = mst_claim_selection(claims, capacity);
    player->panel_slots = mst_claim_room(claims, capacity, sizeof(uint32_t));
    player->roster.slots = mst_claim_room(claims, config->max_heroes, sizeof(uint32_t));
    player->in.staged = mst_claim_list(claims, capacity);
    player->in.groups = mst_claim_groups(claims, config->groups, capacity, true);
    player->out.told = mst_claim_told(claims, capacity, config->groups);
    player->out.answered = mst_claim_list(claims, capacity);
    uint64_t outbox_size = OUTBOX_ROOM + 2 * mst_longest_answer(capacity);
    player->out.outbox = (wire_writer){.data = mst_claim_room(claims, outbox_size, 1), .capacity = (size_t)outbox_size};
    player->out.notices = &authority->notice_room.blocks[index];
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++)
        player->layers[i] =
            (stored_layer){.block = &authority->layer_room.room.blocks[index * AUTHORITY_LAYER_COUNT + i],
                           .capacity = layer_capacity(i, config->max_heroes, config->max_frames)};
}

/* `given` tells which limits the host chose itself, and so must be had by every player at once. */
static void claim_shared_room(muster_authority *authority, const muster_authority_config *given)
{
    const muster_authority_config *config = &authority->config;
    memory_claims *claims = &authority->claims;
    uint64_t usual_room = larger(LEAST_NOTICE_ROOM, config->players * NOTICE_ROOM_FOR_EACH) +
                          (uint64_t)config->players * notices_for_large_groups(config) * LONGEST_NOTICE;
    uint64_t notice_room =
        given->max_notices ? 2ULL * config->players * config->max_notices * LONGEST_NOTICE : usual_room;
    mst_arena_create(&authority->notice_room, claims, config->players, notice_room);
    layer_sizes sizes = mst_layer_sizes(config->options, config->players, given->max_heroes, given->max_frames);
    mst_arena_create(&authority->layer_room.room, claims, config->players * AUTHORITY_LAYER_COUNT, sizes.room);

    uint32_t capacity = authority->asked.capacity;
    uint64_t layers =
        (given->max_frames ? AUTHORITY_LAYER_COUNT : 1) *
        (sizes.longest ? longest_layer_change(larger(config->max_frames, config->max_heroes + 2), sizes.longest) : 0);
    uint64_t size = OUTBOX_ROOM + 2 * mst_longest_answer(capacity) + mst_longest_news(config, capacity) +
                    mst_longest_notices(authority) + layers;
    authority->message = mst_claim_room(claims, size, 1);
    authority->message_capacity = (size_t)size;
    authority->layer_room.workbench = sizes.longest ? authority->message : NULL;
    authority->layer_room.workbench_size = (size_t)sizes.longest;
}

static void claim_authority(muster_authority *authority, const muster_authority_config *given)
{
    const muster_authority_config *config = &authority->config;
    memory_claims *claims = &authority->claims;
    uint32_t capacity = list_capacity_for(config->max_selection);
    mst_units_create(&authority->table, claims, config->max_units);
    authority->heroes = mst_claim(claims, config->max_heroes, sizeof(hero_record));
    if (!(config->options & MUSTER_NO_SHORTCUTS))
        authority->hero_names = mst_claim(claims, config->max_heroes, sizeof(muster_name));
    authority->asked = mst_claim_list(claims, capacity);
    authority->candidate = mst_claim_list(claims, capacity);
    authority->listed_heroes = mst_claim_list(claims, config->max_heroes);
    authority->scratch = mst_claim_scratch(claims, capacity);
    authority->sorting = mst_claim_sorter(claims, larger(capacity, config->max_heroes));
    authority->candidate_slots = mst_claim_room(claims, capacity, sizeof(uint32_t));
    claim_shared_room(authority, given);
    authority->players = mst_claim(claims, config->players, sizeof(player_state));
    for (uint32_t i = 0; !claims->failed && i < config->players; i++)
        claim_player(authority, &authority->players[i], i);
}

muster_authority *muster_authority_create(const muster_authority_config *given)
{
    static const muster_authority_config defaults = {0};
    given = given ? given : &defaults;
    muster_authority_config config = *given;
    memory_claims claims = {0};
    muster_authority *authority = complete_config(&config) ? mst_claim(&claims, 1, sizeof *authority) : NULL;
    if (!authority)
        return NULL;
    authority->config = config;
    authority->claims = claims;
    authority->selection_limit = or_default(given->max_selection, DEFAULT_SELECTION_LIMIT);
    claim_authority(authority, given);
    if (authority->claims.failed) {
        muster_authority_destroy(authority);
        return NULL;
    }
    mst_authority_forget(authority, 1);
    return authority;
}

void muster_authority_destroy(muster_authority *authority)
{
    if (authority)
        mst_release_claims(authority->claims);
}

static void forget_player(const muster_authority *authority, player_state *player)
{
    player_state fresh = {
        .index = player->index,
        .controls = player_bit(player->index),
        .controllers = player_bit(player->index),
        .observes = player->observes,
        .double_tap_ms = DEFAULT_DOUBLE_TAP_MS,
        .revealed = player->revealed,
        .lists = player->lists,
        .panel_slots = player->panel_slots,
        .roster.slots = player->roster.slots,
        .in = {.staged = player->in.staged, .groups = player->in.groups},
        .out = {.told = player->out.told,
                .answered = player->out.answered,
                .outbox = player->out.outbox,
                .notices = player->out.notices},
    };
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++) {
        fresh.layers[i] = (stored_layer){.block = player->layers[i].block, .capacity = player->layers[i].capacity};
        fresh.layers[i].block->size = 0;
    }
    fresh.lists.selection.count = fresh.lists.panel.count = fresh.lists.subgroup.count = 0;
    fresh.in.staged.count = fresh.out.answered.count = 0;
    fresh.out.outbox.size = fresh.out.notices->size = 0;
    mst_groups_empty(&fresh.in.groups);
    mst_told_forget(&fresh.out.told);
    if (fresh.revealed)
        memset(fresh.revealed, 0, revealed_size(authority->table.slots_used));
    *player = fresh;
}

void mst_derive_observers(muster_authority *authority)
{
    authority->observers = 0;
    for (uint32_t i = 0; i < authority->config.players; i++)
        authority->players[i].followers = 0;
    for (uint32_t i = 0; i < authority->config.players; i++) {
        player_state *player = &authority->players[i];
        player_state *followed = find_player(authority, player->observes);
        authority->observers |= is_observer(player) ? player_bit(i) : 0;
        player->viewpoint = followed ? followed->index : i;
        if (followed)
            followed->followers |= player_bit(i);
    }
}

void mst_forget_all_but_units(muster_authority *authority, uint32_t epoch)
{
    for (uint32_t i = 0; i < authority->config.players; i++)
        forget_player(authority, &authority->players[i]);
    mst_derive_observers(authority);
    authority->epoch = epoch;
    authority->hero_count = 0;
    authority->clock = (usage_clock){0};
    authority->last_created = authority->succession_count = 0;
    authority->stale_selections = authority->stale_rosters = authority->stale_shortcuts = authority->stale_status = 0;
    authority->inspecting = authority->struck_owners = authority->alerted = authority->has_news = authority->has_mail =
        0;
    authority->selection_events = authority->new_subgroups =
        authority->connected; /* Their cards went with the layers. */
    authority->ran_out_of_room = authority->answer.fires_at_once = false;
    authority->answer.player = NULL;
    authority->event = (muster_event){0};
    for (player_set greeted = authority->connected; greeted;)
        mst_greet(authority, &authority->players[take_player(&greeted)]);
}

void mst_authority_forget(muster_authority *authority, uint32_t epoch)
{
    mst_forget_all_but_units(authority, epoch);
    mst_units_clear(&authority->table);
}

muster_result muster_authority_new_map(muster_authority *authority, uint32_t epoch)
{
    if (epoch == 0)
        return MUSTER_BAD_ARGUMENT;
    mst_authority_forget(authority, epoch);
    return MUSTER_OK;
}
