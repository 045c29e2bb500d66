/* Takes a seat's requests, and gives the host its events. */
#include "authority/authority.h"

#include "common/text.h"

bool mst_is_gated(const player_state *player, const request *received)
{
    return player->cinematic || (received->flags & REQUEST_GATED);
}

void mst_raise_event(muster_authority *authority, const player_state *player, muster_event_kind kind, const char *text)
{
    authority->event = (muster_event){.kind = kind, .player = player->index, .text = text};
}

void mst_raise_command(muster_authority *authority, const player_state *player, const char *text,
                       const request *received)
{
    if (!text[0])
        return;
    mst_text_copy(authority->event_text, sizeof authority->event_text, text);
    mst_raise_event(authority, player, MUSTER_EVENT_COMMAND, authority->event_text);
    authority->event.flags = (received->flags & REQUEST_SHIFTED ? MUSTER_COMMAND_SHIFTED : 0U) |
                             (received->flags & REQUEST_ALTERNATE ? MUSTER_COMMAND_ALTERNATE : 0U) |
                             (mst_is_gated(player, received) ? MUSTER_COMMAND_GATED : 0U);
}

static void raise_targeted(muster_authority *authority, const player_state *player, const char *text,
                           const request *received)
{
    mst_raise_command(authority, player, text, received);
    authority->event.flags |= MUSTER_COMMAND_TARGETED;
    authority->event.target = received->target;
}

static void apply_pick(muster_authority *authority, player_state *player, const request *received)
{
    if (is_missed_click(received)) {
        authority->answer_selects = true;
        tap_break(&player->hero_tap);
        return;
    }

    id_list units;
    ids_copy(&units, &received->ids);
    muster_select_mode mode = mode_of_pick(received, player->click_was_target, &units);
    for (uint32_t i = 0; i < units.count; i++) {
        muster_id heir = mst_heir_of(authority, units.ids[i]);
        if (heir != units.ids[i] && muster_authority_controls(authority, player->index, heir))
            units.ids[i] = heir;
    }
    mst_select(authority, player, mode, ids_of(&units), received->value);
}

static void apply_command(muster_authority *authority, player_state *player, const request *received)
{
    if (received->flags & REQUEST_CLICKED)
        player->aimed.text[0] = '\0';
    if (!mst_run_command(authority, player, received))
        mst_raise_command(authority, player, received->text, received);
}

static void apply_order(muster_authority *authority, player_state *player, const request *received)
{
    if (player->aimed.text[0])
        player->aimed.text[0] = '\0';
    else
        raise_targeted(authority, player, received->text, received);
}

/* A modal that has yet to reach the seat closes too, as it would with no lag. */
static const stored_frame *modal_cancel_button(const player_state *player)
{
    const stored_layer *top = NULL;
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++) {
        const stored_layer *layer = &player->layers[i];
        if (layer_is_shown(layer, player->cinematic) && (layer->flags & MUSTER_LAYER_MODAL) &&
            (!top || layer->depth >= top->depth))
            top = layer;
    }
    return top ? mst_layer_find_button(top, FIELD_HOTKEY, MUSTER_HOTKEY_CANCEL) : NULL;
}

static void apply_cancel(muster_authority *authority, player_state *player, const request *received)
{
    const stored_frame *button = modal_cancel_button(player);
    bool was_aiming = player->aimed.text[0];
    player->aimed.text[0] = '\0';
    if (button)
        mst_raise_command(authority, player, button->command, received);
    else if (!was_aiming && !mst_press_button(authority, player, FIELD_HOTKEY, MUSTER_HOTKEY_CANCEL, received))
        mst_raise_command(authority, player, "cancel", received);
}

static void apply_hotkey(muster_authority *authority, player_state *player, const request *received)
{
    if (received->value == MUSTER_HOTKEY_CANCEL)
        apply_cancel(authority, player, received);
    else if (!mst_is_gated(player, received))
        mst_press_button(authority, player, FIELD_HOTKEY, received->value, received);
}

static void apply_settings(muster_authority *authority, player_state *player, const request *received)
{
    uint32_t trim = received->value >> SETTING_TRIM_SHIFT;
    uint32_t settings = received->value - (trim << SETTING_TRIM_SHIFT);
    if (trim)
        mst_trim_selection(authority, player, trim);
    if (settings != player->settings) {
        player->settings = settings;
        mst_reorder(authority, player_bit(player->index));
        mst_settle_selection(authority, player);
    }
}

static void begin_group_rule(player_state *player, record_tag tag, const request *received, const id_list *keys)
{
    player->settings |= SETTING_TELL_BIRTHS;
    put_number(&player->outbox, tag);
    put_number(&player->outbox, received->value);
    mst_put_ids(&player->outbox, keys);
}

/* X4. The seat keeps the rule, but only the authority can list the units that it covers now. */
static void apply_auto(muster_authority *authority, player_state *player, const request *received)
{
    id_list types = {0};
    id_list members = {0};
    for (uint32_t i = 0; i < player->selection.count; i++)
        ids_add(&types, mst_units_find(&authority->table, player->selection.ids[i])->key.type);
    FOR_EACH_IN_LIST (own, &authority->table, LIST_ALL, types.count ? player_bit(player->index) : 0) {
        if (ids_contain(&types, own->key.type) && !(own->flags & MUSTER_UNIT_TRAINING) &&
            !is_gone_for_good(own->flags)) {
            audience_of(&authority->table, own)->known_to |= player_bit(player->index);
            members.ids[members.count++] = own->born.id;
        }
        if (ids_full(&members))
            break;
    }
    begin_group_rule(player, RECORD_AUTO, received, &types);
    mst_put_ids(&player->outbox, &members);
}

/* X5 */
static void apply_rally(muster_authority *authority, player_state *player, const request *received)
{
    id_list buildings = {0};
    for (uint32_t i = 0; i < player->selection.count; i++) {
        const unit *selected = mst_units_find(&authority->table, player->selection.ids[i]);
        if (controls(player, selected) && (selected->flags & (MUSTER_UNIT_BUILDING | MUSTER_UNIT_PRODUCER)))
            ids_add(&buildings, selected->born.id);
    }
    begin_group_rule(player, RECORD_RALLY, received, &buildings);
}

static void apply_request(muster_authority *authority, player_state *player, const request *received)
{
    static void (*const handlers[REQUEST_KIND_COUNT])(muster_authority *, player_state *, const request *) = {
        [REQUEST_PICK] = apply_pick,     [REQUEST_COMMAND] = apply_command,   [REQUEST_ORDER] = apply_order,
        [REQUEST_HOTKEY] = apply_hotkey, [REQUEST_SETTINGS] = apply_settings, [REQUEST_AUTO] = apply_auto,
        [REQUEST_RALLY] = apply_rally,
    };
    if (received->flags & REQUEST_BREAKS_TAP)
        tap_break(&player->hero_tap);
    if (received->flags & REQUEST_ENDS_AIM)
        player->aimed.text[0] = '\0';
    bool is_target = fires_aim(&player->aimed, received);
    if (is_target) {
        raise_targeted(authority, player, player->aimed.text, received);
        aim_fired(&player->aimed, received);
    } else {
        handlers[received->kind](authority, player, received);
    }
    if (received->kind == REQUEST_PICK)
        player->click_was_target = is_target;
}

muster_result muster_authority_receive(muster_authority *authority, uint32_t player, const void *data, size_t size)
{
    player_state *state = find_player(authority, player);
    if (!state || (size && !data))
        return MUSTER_BAD_ARGUMENT;
    if (!has_player(authority->connected, player))
        return MUSTER_NOT_CONNECTED;
    wire_reader reader = {.data = data, .size = size};
    request received;
    uint32_t epoch = 0;
    if (size > MUSTER_MAX_REQUEST || !mst_request_read(&reader, &epoch, &received))
        return MUSTER_BAD_MESSAGE;
    if (epoch != authority->epoch)
        return MUSTER_STALE;
    if (received.serial <= state->last_serial)
        return MUSTER_BAD_MESSAGE;
    if (authority->event.kind == MUSTER_EVENT_COMMAND || state->outbox.size + (size_t)3 * LONGEST_ANSWER > OUTBOX_SIZE)
        return MUSTER_FULL;
    mst_open_answer(authority, state, received.serial);
    apply_request(authority, state, &received);
    return MUSTER_OK;
}

bool muster_authority_poll(muster_authority *authority, muster_event *event)
{
    if (authority->event.kind) {
        *event = authority->event;
        authority->event = (muster_event){0};
        return true;
    }
    if (authority->selection_events) {
        uint32_t player = take_player(&authority->selection_events);
        *event = (muster_event){.kind = MUSTER_EVENT_SELECTION, .player = player, .text = ""};
        return true;
    }
    mst_close_answer(authority);
    return false;
}
