/* What the host sets for its players: connections, control, observers, limits, layers and aims. */
#include "authority/facts.h"
#include "authority/lifetime.h"
#include "authority/replies.h"
#include "authority/selection.h"
#include "authority/usage.h"
#include "base/text.h"
#include "common/buttons.h"

muster_result muster_authority_connect(muster_authority *authority, uint32_t player)
{
    muster_result result = muster_authority_disconnect(authority, player);
    if (result == MUSTER_OK) {
        authority->connected |= player_bit(player);
        authority->selection_events |= player_bit(player);
        authority->new_subgroups |= player_bit(player);
        mst_greet(authority, &authority->players[player]);
    }
    return result;
}

muster_result muster_authority_disconnect(muster_authority *authority, uint32_t player)
{
    player_state *state = find_player(authority, player);
    if (!state)
        return MUSTER_BAD_ARGUMENT;
    close_answer(authority);
    authority->connected &= ~player_bit(player);
    end_aim(&state->aimed);
    tap_break(&state->hero_tap);
    return MUSTER_OK;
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
        reorder(authority, player_bit(receiver));
    }
    return MUSTER_OK;
}

muster_result muster_authority_observe(muster_authority *authority, uint32_t player, uint32_t whom)
{
    player_state *state = find_player(authority, player);
    player_state *followed = find_player(authority, whom);
    if (!state ||
        (followed ? followed == state || is_observer(followed) : whom != MUSTER_EVERYONE && whom != MUSTER_NOBODY))
        return MUSTER_BAD_ARGUMENT;
    if (whom == state->observes)
        return MUSTER_OK;
    /* Nobody follows an observer. */
    for (player_set followers = state->followers; followers;)
        muster_authority_observe(authority, take_player(&followers), MUSTER_EVERYONE);
    authority->stale_status |= player_bit(player) | player_bit(state->viewpoint);
    state->observes = whom;
    mst_derive_observers(authority);
    authority->stale_status |= player_bit(state->viewpoint);
    authority->has_news |= player_bit(player);
    state->out.followed_groups = followed ? all_groups(&followed->in.groups) : 0;
    end_aim(&state->aimed);
    reorder(authority, player_bit(player));
    if (followed) {
        settle_selection(authority, followed);
        mst_follow_selection(authority, state);
    }
    return MUSTER_OK;
}

muster_result muster_authority_set_limit(muster_authority *authority, uint32_t limit)
{
    if (limit < 1 || limit > authority->config.max_selection)
        return MUSTER_BAD_ARGUMENT;
    if (limit != authority->selection_limit) {
        authority->selection_limit = limit;
        authority->stale_selections = authority->stale_status = everyone(authority);
    }
    return MUSTER_OK;
}

muster_result muster_authority_reserve_player_heroes(muster_authority *authority, uint32_t player, uint32_t count)
{
    player_state *state = find_player(authority, player);
    if (!state || count > MOST_RESERVED_BUTTONS)
        return MUSTER_BAD_ARGUMENT;
    if (count != state->reserved_heroes) {
        state->reserved_heroes = count;
        reorder(authority, player_bit(player));
    }
    return MUSTER_OK;
}

muster_result muster_authority_reserve_heroes(muster_authority *authority, uint32_t count)
{
    muster_result result = MUSTER_OK;
    for (uint32_t player = 0; player < authority->config.players; player++)
        result = muster_authority_reserve_player_heroes(authority, player, count);
    return result;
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
    close_answer(authority);
    mst_advance_clock(&authority->clock, match_ms);
    mst_stamp_alerts(authority, match_ms);
    for (player_set players = authority->stale_selections | authority->inspecting; players;)
        settle_selection(authority, &authority->players[take_player(&players)]);
    bool lost = authority->ran_out_of_room;
    authority->ran_out_of_room = false;
    return lost ? MUSTER_FULL : MUSTER_OK;
}

muster_result muster_authority_set_layer(muster_authority *authority, uint32_t player, uint32_t index,
                                         const muster_layer *layer)
{
    player_state *state = find_player(authority, player);
    if (!state || index >= MUSTER_LAYER_COUNT)
        return MUSTER_BAD_ARGUMENT;
    stored_layer *stored = &state->layers[SHORTCUT_LAYER + 1 + index];
    muster_result result = mst_layer_set(&authority->layer_room, stored, layer);
    if (stored->changed) {
        state->out.touched_layers |= 1U << (SHORTCUT_LAYER + 1 + index);
        authority->has_news |= player_bit(player);
    }
    return result;
}

muster_result muster_authority_focus(muster_authority *authority, uint32_t player, muster_target target)
{
    player_state *state = find_player(authority, player);
    if (!state || !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    state->out.has_focus = true;
    state->out.focus = target;
    authority->has_news |= player_bit(player);
    return MUSTER_OK;
}

muster_result muster_authority_aim(muster_authority *authority, uint32_t player, const char *command, bool repeats)
{
    player_state *state = find_player(authority, player);
    if (!state || (command && (strlen(command) >= sizeof state->aimed.text || !mst_text_is_plain(command))))
        return MUSTER_BAD_ARGUMENT;
    mst_text_copy(state->aimed.text, sizeof state->aimed.text, command && !is_observer(state) ? command : "");
    button_query query = {.command = state->aimed.text};
    const stored_frame *button =
        is_aiming(&state->aimed) ? mst_find_card_button(state->layers, state->cinematic, &query) : NULL;
    state->aimed.flags =
        (repeats ? AIM_REPEATS : 0U) | (button && frame_has(button, MUSTER_FRAME_LINE) ? AIM_TAKES_LINE : 0U);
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
    const unit *subject = find_unit(&authority->table, id);
    return state && subject && !is_observer(state) && may_handle(state, subject);
}
