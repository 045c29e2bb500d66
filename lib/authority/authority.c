/* The authority's lifetime, its connections and the host's settings. */
#include "authority/authority.h"

#include "common/text.h"

enum {
    DEFAULT_PLAYERS = 16,
    DEFAULT_MAX_UNITS = 4096,
    DEFAULT_MAX_NOTICES = 4096,
    MOST_UNITS = 1 << 24
};
enum {
    LONGEST_NOTICE = 4 * LONGEST_NUMBER
};

static bool complete_config(muster_authority_config *config)
{
    config->players = or_default(config->players, DEFAULT_PLAYERS);
    config->max_units = or_default(config->max_units, DEFAULT_MAX_UNITS);
    config->max_heroes = or_default(config->max_heroes, DEFAULT_MAX_HEROES);
    config->max_frames = or_default(config->max_frames, DEFAULT_MAX_FRAMES);
    config->max_notices = or_default(config->max_notices, DEFAULT_MAX_NOTICES);
    return RESERVED_IS_ZERO(config) && config->players <= MUSTER_MAX_PLAYERS && config->max_units <= MOST_UNITS &&
           config->max_notices <= MOST_UNITS && config->max_heroes <= MOST_FRAMES && config->max_frames <= MOST_FRAMES;
}

static uint32_t layer_capacity(const muster_authority_config *config, uint32_t layer)
{
    return layer == SHORTCUT_LAYER ? config->max_heroes + SHORTCUT_FRAMES_BESIDE_HEROES : config->max_frames;
}

static void create_player(player_state *player, const muster_authority_config *config, bool *enough_memory)
{
    player->roster.units = claim(enough_memory, config->max_heroes, sizeof(const unit *));
    player->roster.ids = claim(enough_memory, config->max_heroes, sizeof(muster_id));
    player->outbox = (wire_writer){.data = claim(enough_memory, OUTBOX_SIZE, 1), .capacity = OUTBOX_SIZE};
    player->notices = claim(enough_memory, config->max_notices, sizeof(notice));
    for (uint32_t layer = 0; layer < AUTHORITY_LAYER_COUNT; layer++)
        mst_layer_create(&player->layers[layer], layer_capacity(config, layer), enough_memory);
}

muster_authority *muster_authority_create(const muster_authority_config *given)
{
    muster_authority_config config = given ? *given : (muster_authority_config){0};
    muster_authority *authority = complete_config(&config) ? calloc(1, sizeof *authority) : NULL;
    if (!authority)
        return NULL;
    bool enough_memory = true;
    authority->config = config;
    authority->selection_limit = DEFAULT_SELECTION_LIMIT;
    mst_units_create(&authority->table, config.max_units, &enough_memory);
    authority->heroes = claim(&enough_memory, config.max_heroes, sizeof(hero_record));
    authority->free_heroes = claim(&enough_memory, config.max_heroes, sizeof(uint32_t));
    authority->message_capacity = OUTBOX_SIZE + (size_t)config.max_notices * LONGEST_NOTICE;
    for (uint32_t layer = 0; layer < AUTHORITY_LAYER_COUNT; layer++)
        authority->message_capacity += mst_layer_longest_write(layer_capacity(&config, layer));
    authority->message = claim(&enough_memory, authority->message_capacity, 1);
    authority->players = claim(&enough_memory, config.players, sizeof(player_state));
    for (uint32_t i = 0; enough_memory && i < config.players; i++)
        create_player(&authority->players[i], &config, &enough_memory);
    if (!enough_memory) {
        muster_authority_destroy(authority);
        return NULL;
    }
    mst_authority_forget(authority, 1);
    return authority;
}

void muster_authority_destroy(muster_authority *authority)
{
    if (!authority)
        return;
    for (uint32_t i = 0; authority->players && i < authority->config.players; i++) {
        player_state *player = &authority->players[i];
        free(player->roster.units);
        free(player->roster.ids);
        free(player->outbox.data);
        free(player->notices);
        for (uint32_t layer = 0; layer < AUTHORITY_LAYER_COUNT; layer++)
            free(player->layers[layer].frames);
    }
    mst_units_destroy(&authority->table);
    free(authority->heroes);
    free(authority->free_heroes);
    free(authority->message);
    free(authority->players);
    free(authority);
}

static void forget_player(player_state *player, uint32_t index)
{
    player_state fresh = {
        .index = index,
        .controls = player_bit(index),
        .controllers = player_bit(index),
        .roster = {.units = player->roster.units, .ids = player->roster.ids},
        .outbox = {.data = player->outbox.data, .capacity = OUTBOX_SIZE},
        .notices = player->notices,
    };
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++)
        fresh.layers[i] = (stored_layer){.frames = player->layers[i].frames, .capacity = player->layers[i].capacity};
    *player = fresh;
}

void mst_authority_forget(muster_authority *authority, uint32_t epoch)
{
    mst_units_clear(&authority->table);
    authority->epoch = epoch;
    authority->reserved_heroes = authority->hero_count = authority->heroes_used = 0;
    authority->last_created = authority->succession_count = 0;
    authority->inspecting = authority->struck_owners = 0;
    authority->selection_events = authority->connected; /* Their cards went with the layers. */
    authority->notices_lost = false;
    authority->answering = NULL;
    authority->event = (muster_event){0};
    for (uint32_t i = 0; i < authority->config.players; i++) {
        forget_player(&authority->players[i], i);
        if (has_player(authority->connected, i))
            mst_greet(authority, &authority->players[i]);
    }
}

muster_result muster_authority_new_map(muster_authority *authority, uint32_t epoch)
{
    if (epoch == 0)
        return MUSTER_BAD_ARGUMENT;
    mst_authority_forget(authority, epoch);
    return MUSTER_OK;
}

muster_result muster_authority_connect(muster_authority *authority, uint32_t player)
{
    muster_result result = muster_authority_disconnect(authority, player);
    if (result == MUSTER_OK) {
        authority->connected |= player_bit(player);
        authority->selection_events |= player_bit(player);
        mst_greet(authority, &authority->players[player]);
    }
    return result;
}

muster_result muster_authority_disconnect(muster_authority *authority, uint32_t player)
{
    player_state *state = find_player(authority, player);
    if (!state)
        return MUSTER_BAD_ARGUMENT;
    mst_close_answer(authority);
    authority->connected &= ~player_bit(player);
    state->aimed.text[0] = '\0';
    tap_break(&state->hero_tap);
    return MUSTER_OK;
}

static player_set everyone(const muster_authority *authority)
{
    return ~(player_set)0 >> (MUSTER_MAX_PLAYERS - authority->config.players);
}

void mst_reorder(muster_authority *authority, player_set players)
{
    authority->stale_rosters |= players;
    authority->stale_shortcuts |= players;
    authority->stale_selections |= players;
}

muster_result muster_authority_share(muster_authority *authority, uint32_t owner, uint32_t receiver, bool shared)
{
    player_state *giver = find_player(authority, owner);
    player_state *taker = find_player(authority, receiver);
    if (!giver || !taker)
        return MUSTER_BAD_ARGUMENT;
    if (owner != receiver && has_player(taker->controls, owner) != shared) {
        taker->controls ^= player_bit(owner);
        giver->controllers ^= player_bit(receiver);
        authority->stale_status |= player_bit(receiver);
        mst_reorder(authority, player_bit(receiver));
    }
    return MUSTER_OK;
}

muster_result muster_authority_set_limit(muster_authority *authority, uint32_t limit)
{
    if (limit < 1 || limit > MUSTER_MAX_SELECTION)
        return MUSTER_BAD_ARGUMENT;
    if (limit != authority->selection_limit) {
        authority->selection_limit = limit;
        authority->stale_selections = authority->stale_status = everyone(authority);
    }
    return MUSTER_OK;
}

muster_result muster_authority_reserve_heroes(muster_authority *authority, uint32_t count)
{
    if (count > MUSTER_MAX_SELECTION)
        return MUSTER_BAD_ARGUMENT;
    if (count != authority->reserved_heroes) {
        authority->reserved_heroes = count;
        mst_reorder(authority, everyone(authority));
    }
    return MUSTER_OK;
}

muster_result muster_authority_set_cinematic(muster_authority *authority, uint32_t player, bool on)
{
    player_state *state = find_player(authority, player);
    if (!state)
        return MUSTER_BAD_ARGUMENT;
    if (state->cinematic != on) {
        state->cinematic = on;
        authority->stale_status |= player_bit(player);
        return muster_authority_aim(authority, player, NULL, false);
    }
    return MUSTER_OK;
}

muster_result muster_authority_update(muster_authority *authority, uint32_t match_ms)
{
    mst_close_answer(authority);
    mst_stamp_alerts(authority, match_ms);
    for (player_set players = authority->stale_selections | authority->inspecting; players;)
        mst_settle_selection(authority, &authority->players[take_player(&players)]);
    bool lost = authority->notices_lost;
    authority->notices_lost = false;
    return lost ? MUSTER_FULL : MUSTER_OK;
}

muster_result muster_authority_set_layer(muster_authority *authority, uint32_t player, uint32_t index,
                                         const muster_layer *layer)
{
    player_state *state = find_player(authority, player);
    if (!state || index >= MUSTER_LAYER_COUNT)
        return MUSTER_BAD_ARGUMENT;
    stored_layer *stored = &state->layers[SHORTCUT_LAYER + 1 + index];
    muster_result result = mst_layer_set(stored, layer);
    if (stored->changed)
        authority->has_news |= player_bit(player);
    return result;
}

muster_result muster_authority_focus(muster_authority *authority, uint32_t player, muster_target target)
{
    player_state *state = find_player(authority, player);
    if (!state || !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    state->has_focus = true;
    state->focus = target;
    authority->has_news |= player_bit(player);
    return MUSTER_OK;
}

muster_result muster_authority_aim(muster_authority *authority, uint32_t player, const char *command, bool repeats)
{
    player_state *state = find_player(authority, player);
    if (!state || (command && (strlen(command) >= sizeof state->aimed.text || !mst_text_is_plain(command))))
        return MUSTER_BAD_ARGUMENT;
    mst_text_copy(state->aimed.text, sizeof state->aimed.text, command ? command : "");
    state->aimed.repeats = repeats;
    authority->has_news |= player_bit(player);
    return MUSTER_OK;
}

muster_result muster_authority_alert(muster_authority *authority, uint32_t player, float x, float y)
{
    player_state *state = find_player(authority, player);
    muster_target place = {.x = x, .y = y};
    if (!state || !mst_target_is_finite(place))
        return MUSTER_BAD_ARGUMENT;
    alert_history *alerts = &state->alerts;
    memmove(&alerts->places[1], &alerts->places[0], (ALERT_MEMORY - 1) * sizeof place);
    alerts->places[0] = place;
    alerts->count = smaller(alerts->count + 1, ALERT_MEMORY);
    alerts->next = 0;
    return MUSTER_OK;
}

bool muster_authority_controls(const muster_authority *authority, uint32_t player, muster_id id)
{
    const player_state *state = find_player(authority, player);
    const unit *subject = mst_units_find(&authority->table, id);
    return state && subject && controls(state, subject);
}
