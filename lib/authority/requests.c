#include "authority/requests.h"

#include "authority/commands.h"
#include "authority/events.h"
#include "authority/selection.h"
#include "authority/unit_lists.h"
#include "common/gate.h"

void mst_groups_changed(muster_authority *authority, const player_state *player, group_mask groups)
{
    for (player_set followers = player->followers; followers;)
        authority->players[take_player(&followers)].out.followed_groups |= groups;
    authority->has_news |= player->followers;
}

/* Writes the units, or their heirs, into the authority's `asked`. */
static muster_ids ask_for(muster_authority *authority, const player_state *player, muster_ids units)
{
    id_list *asked = &authority->asked;
    ids_set(asked, units);
    for (uint32_t i = 0; authority->succession_count && i < asked->count; i++) {
        muster_id heir = mst_heir_of(authority, asked->ids[i]);
        const unit *found = heir != asked->ids[i] ? find_unit(&authority->table, heir) : NULL;
        if (found && may_handle(player, found))
            asked->ids[i] = heir;
    }
    return ids_of(asked);
}

static void apply_pick(muster_authority *authority, player_state *player, const request *received)
{
    const request_head *head = &received->head;
    muster_ids units = ids_of(&player->in.staged);
    if (is_missed_click(head, units)) {
        authority->answer.selects = true;
        tap_break(&player->hero_tap);
        return;
    }
    muster_select_mode mode = mode_of_pick(head, player->latest_click, &units);
    units = ask_for(authority, player, units);
    /* X18: a type is dropped whole, also those of it that are not on screen. */
    if ((head->flags & REQUEST_CTRL) && mode == MUSTER_SELECT_TOGGLE &&
        mode_for(&player->lists.selection, mode, units) == MUSTER_SELECT_REMOVE)
        units = mst_selected_of_type(authority, player, selected_unit(authority, units.ids[0])->key.type, true);
    mst_select(authority, player, mode, units, head->count);
}

/* X24: if none of the units in `asked` can be handled and some are aboard transports, those take their place. */
static void ask_for_carriers(muster_authority *authority, const player_state *player)
{
    id_list *asked = &authority->asked;
    id_list *carriers = &authority->candidate;
    carriers->count = 0;
    for (uint32_t i = 0; i < asked->count; i++) {
        const unit *member = find_unit(&authority->table, asked->ids[i]);
        if (!member || !may_handle(player, member))
            continue;
        if (is_selectable(member->flags, true))
            return;
        const unit *carrier = mst_outermost_carrier(authority, member);
        if (carrier != member)
            ids_push(carriers, carrier->born.id);
    }
    if (carriers->count)
        ids_copy(asked, carriers);
}

static void apply_recall(muster_authority *authority, player_state *player, const request *received)
{
    muster_ids members = ids_of(&viewpoint_of(authority, player)->in.groups.at[received->head.value].members);
    if (members.count == 0)
        members = (muster_ids){&received->fallback, received->fallback != 0};
    if (members.count == 0)
        return;
    if (player->settings & SETTING_SINGLE_TARGET)
        members.count = 1;
    ask_for(authority, player, members);
    ask_for_carriers(authority, player);
    mst_select(authority, player, received->head.mode, ids_of(&authority->asked), NO_CAP);
    player->out.recall = received->head.mode == MUSTER_SELECT_REPLACE ? 1 + received->head.value : NO_RECALL;
}

static void apply_command(muster_authority *authority, player_state *player, const request *received)
{
    if (received->head.flags & REQUEST_CLICKED)
        end_aim(&player->aimed);
    mst_run_command(authority, player, received);
}

static void apply_order(muster_authority *authority, player_state *player, const request *received)
{
    if (!received->text[0])
        mst_raise_order(authority, player, player->fired.text, received);
    else if (is_aiming(&player->aimed))
        end_aim(&player->aimed);
    else
        mst_raise_order(authority, player, received->text, received);
}

static const button_query cancel_query = {.hotkey = MUSTER_HOTKEY_CANCEL};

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
    return top ? mst_find_button(top, &cancel_query) : NULL;
}

static void apply_cancel(muster_authority *authority, player_state *player, const request *received)
{
    const stored_frame *button = modal_cancel_button(player);
    bool was_aiming = is_aiming(&player->aimed);
    end_aim(&player->aimed);
    if (button)
        mst_raise_command(authority, player, frame_text(button, FIELD_COMMAND), received);
    else if (!was_aiming && !mst_press_button(authority, player, cancel_query, received))
        mst_raise_command(authority, player, "cancel", received);
}

static void apply_hotkey(muster_authority *authority, player_state *player, const request *received)
{
    button_query query = {.hotkey = received->head.value,
                          .with_ctrl = received->head.flags & REQUEST_CTRL,
                          .while_aiming = is_aiming(&player->aimed)};
    if (query.hotkey == MUSTER_HOTKEY_CANCEL)
        apply_cancel(authority, player, received);
    else if (!is_gated(player, received))
        mst_press_button(authority, player, query, received);
}

static void apply_settings(muster_authority *authority, player_state *player, const request *received)
{
    uint32_t settings = received->head.value % (1U << SETTING_TAP_SHIFT);
    player->double_tap_ms = received->head.value >> SETTING_TAP_SHIFT;
    if (received->head.count)
        mst_trim_selection(authority, player, received->head.count);
    if (settings != player->settings) {
        player->settings = settings;
        reorder(authority, player_bit(player->index));
        settle_selection(authority, player);
    }
}

static void begin_group_rule(player_state *player, record_tag tag, const request *received, const id_list *keys)
{
    player->settings |= SETTING_TELL_BIRTHS;
    put_number(&player->out.outbox, tag);
    put_number(&player->out.outbox, received->head.value);
    mst_put_ids(&player->out.outbox, keys);
}

/* X4. The seat keeps the rule, but only the authority can list the units that it covers now. */
static void apply_auto(muster_authority *authority, player_state *player, const request *received)
{
    const id_list *selection = &player->lists.selection;
    id_index *index = &authority->scratch.index;
    id_list *types = &authority->candidate;
    id_list *members = &authority->asked;
    types->count = members->count = 0;
    mst_index_begin(index, types, selection->count);
    for (uint32_t i = 0; i < selection->count; i++)
        index_add(index, types, selected_unit(authority, selection->ids[i])->key.type);
    FOR_EACH_IN_LIST (own, &authority->table, LIST_ALL, player->index) {
        if (members->count == smaller(members->capacity, larger(received->head.count, MUSTER_MAX_SELECTION)))
            break;
        if (index_find(index, own->key.type) && !(own->flags & MUSTER_UNIT_TRAINING) && !is_gone_for_good(own->flags)) {
            ties_of(&authority->table, own)->known_to |= player_bit(player->index);
            ids_push(members, own->born.id);
        }
    }
    begin_group_rule(player, RECORD_AUTO, received, types);
    mst_put_ids(&player->out.outbox, members);
    group_edit edit = {received->head.count, (uint8_t)received->head.value, EDIT_ADDS};
    mst_groups_edit(&player->in.groups, edit, ids_of(members), &authority->scratch);
    mst_groups_changed(authority, player, group_bit(edit.number));
}

/* X5 */
static void apply_rally(muster_authority *authority, player_state *player, const request *received)
{
    id_list *buildings = &authority->asked;
    buildings->count = 0;
    for (uint32_t i = 0; i < player->lists.selection.count; i++) {
        const unit *selected = selected_unit(authority, player->lists.selection.ids[i]);
        if (may_handle(player, selected) && (selected->flags & (MUSTER_UNIT_BUILDING | MUSTER_UNIT_PRODUCER)))
            ids_push(buildings, selected->born.id);
    }
    begin_group_rule(player, RECORD_RALLY, received, buildings);
}

/* Returns false if the request was the target of an aim. */
static bool fire_or_handle(muster_authority *authority, player_state *player, const request *received)
{
    static void (*const handlers[])(muster_authority *, player_state *, const request *) = {
        [REQUEST_PICK] = apply_pick,     [REQUEST_COMMAND] = apply_command,   [REQUEST_ORDER] = apply_order,
        [REQUEST_HOTKEY] = apply_hotkey, [REQUEST_SETTINGS] = apply_settings, [REQUEST_AUTO] = apply_auto,
        [REQUEST_RALLY] = apply_rally,   [REQUEST_RECALL] = apply_recall,
    };
    const request_head *head = &received->head;
    assert((size_t)head->kind < COUNT_OF(handlers));
    if (!fires_aim(&player->aimed, head)) {
        handlers[head->kind](authority, player, received);
        if (head->kind != REQUEST_SETTINGS)
            end_aim(&player->fired);
        return true;
    }
    mst_raise_aimed(authority, player, received);
    if (aims_a_line(&player->aimed))
        player->fired = player->aimed;
    else
        end_aim(&player->fired);
    aim_fired(&player->aimed, head);
    return false;
}

void mst_apply_request(muster_authority *authority, player_state *player, const request *received)
{
    const request_head *head = &received->head;
    assert(authority->answer.player == player);
    if (head->flags & REQUEST_BREAKS_TAP)
        tap_break(&player->hero_tap);
    end_aim_by_flags(&player->aimed, head->flags);
    bool picked = !is_spent(head, player->latest_click) && fire_or_handle(authority, player, received);
    if (head->kind == REQUEST_PICK)
        player->latest_click = outcome_after(head, player->latest_click, picked);
    player->in.staged.count = 0;
}
