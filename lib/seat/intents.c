#include "seat/intents.h"

#include "common/buttons.h"
#include "seat/flow.h"
#include "seat/guess.h"
#include "seat/lending.h"

enum {
    GROUP_KEY_FLAGS = REQUEST_BREAKS_TAP | REQUEST_ENDS_AIM
};

static const submission blank_submission = {.text = ""};

static uint32_t modifier_flags(input from)
{
    muster_modifiers held = from.stroke.modifiers;
    if (!held)
        return 0;
    return (held & MUSTER_SHIFT ? REQUEST_SHIFTED : 0U) | (held & MUSTER_CTRL ? REQUEST_CTRL : 0U) |
           (held & MUSTER_ALT ? REQUEST_ALT : 0U) |
           (held & ~from.bound_modifiers & MUSTER_SHIFT ? REQUEST_EXTENDS : 0U);
}

/* For a request whose meaning only the authority knows. */
static inline submission opaque_request(const muster_seat *seat, part_kind kind, pointing where, input from)
{
    uint32_t flags = modifier_flags(from) | where.flags | (where.line ? REQUEST_LINE : 0U) |
                     (seat_is_gated(seat) ? REQUEST_GATED : 0U);
    submission asked = blank_submission;
    asked.entry.awaits_answer = asked.entry.may_select = true;
    asked.entry.head.kind = kind;
    asked.entry.head.flags = flags;
    asked.input_ms = from.ms;
    asked.target = where.target;
    asked.payload = where.line ? where.line : &seat->payload;
    return asked;
}

/* `order` is what it is expected to order at its target, for the host to mark, or "". */
static muster_result submit_opaque(muster_seat *seat, const submission *asked, const char *order)
{
    char marked[MUSTER_COMMAND_SIZE]; /* It may be the shown aim, which the request ends. */
    uint32_t flags = asked->entry.head.flags;
    bool marks = order[0] && (flags & REQUEST_POINTED) && seat->observes == MUSTER_NOBODY;
    if (marks)
        mst_text_copy(marked, sizeof marked, order);
    muster_result result = mst_submit(seat, asked);
    if (result != MUSTER_OK)
        return result;
    seat->aim_lasts_for_shift |= (flags & REQUEST_POINTED) && (flags & REQUEST_SHIFTED) && !(flags & REQUEST_QUICK);
    if (marks)
        mst_queue_event(&seat->events, MUSTER_EVENT_ORDER, marked)->target = asked->target;
    return MUSTER_OK;
}

/* Writes those that are units, and among `among` unless that is NULL, into `asked` for as long as there is room. */
static muster_ids take_units(muster_seat *seat, muster_ids units, const id_list *among, uint32_t most)
{
    id_list *asked = &seat->asked;
    asked->count = 0;
    if (among)
        mst_index_begin(&seat->scratch->index, among, among->count);
    for (size_t i = 0; i < units.count && asked->count < most; i++)
        if (units.ids[i] && (!among || index_find(&seat->scratch->index, units.ids[i])))
            ids_push(asked, units.ids[i]);
    return ids_of(asked);
}

/* Of more than a selection's worth, those that are likely to pass the gate. */
static muster_ids units_to_send(muster_seat *seat, muster_select_mode mode, muster_ids units)
{
    if (mode_for(&seat->shown.selection, mode, units) == MUSTER_SELECT_REMOVE)
        return take_units(seat, units, units.count > seat->longest_list ? &seat->shown.selection : NULL,
                          seat->longest_list);
    uint32_t most = smaller(list_capacity_for(seat->settings[CL_SELECTION_LIMIT]), seat->longest_list);
    gate rules = mst_guessed_gate(seat, most, most);
    rules.single = false;
    if (units.count > most && gate_apply(&rules, &seat->asked, MUSTER_SELECT_REPLACE, units))
        return ids_of(&seat->asked);
    return take_units(seat, units, NULL, most);
}

muster_result mst_pick(muster_seat *seat, muster_select_mode mode, muster_ids units, pointing where, input from)
{
    if (!seat->connected)
        return MUSTER_OK;
    submission pick = opaque_request(seat, REQUEST_PICK, where, from);
    pick.units = units_to_send(seat, mode, units);
    /* Only a pick of no units at all clears the selection (S4). */
    pick.entry.head.mode = units.count && !pick.units.count ? MUSTER_SELECT_ADD : mode;
    pick.entry.head.count = seat->settings[CL_SELECTION_LIMIT];
    pick.entry.may_select = where.flags != 0;
    if (!where.flags) {
        tap_break(&seat->group_tap);
        tap_break(&seat->click_tap);
    }
    const shown_state *shown = &seat->shown;
    bool fires = !is_spent(&pick.entry.head, shown->latest_click) && fires_aim(&shown->aimed, &pick.entry.head);
    return submit_opaque(seat, &pick, fires ? shown->aimed.text : "");
}

static bool is_valid_pick(muster_select_mode mode, muster_ids units)
{
    return (uint32_t)mode <= MUSTER_SELECT_TOGGLE && ids_are_given(units);
}

static input host_click(bool shifted, uint32_t input_ms)
{
    return (input){.stroke.modifiers = shifted ? MUSTER_SHIFT : 0, .ms = input_ms};
}

muster_result muster_seat_select(muster_seat *seat, muster_select_mode mode, muster_ids units, uint32_t input_ms)
{
    if (!is_valid_pick(mode, units))
        return MUSTER_BAD_ARGUMENT;
    return mst_pick(seat, mode, units, (pointing){0}, (input){.ms = input_ms});
}

muster_result muster_seat_click(muster_seat *seat, muster_select_mode mode, muster_ids units, muster_target target,
                                bool shifted, uint32_t input_ms)
{
    if (!is_valid_pick(mode, units) || !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    return mst_pick(seat, mode, units, pointing_at(target), host_click(shifted, input_ms));
}

static submission group_key(muster_seat *seat, entry_kind kind, uint8_t number, uint8_t effects)
{
    tap_break(&seat->click_tap);
    return (submission){.entry = {.kind = (uint8_t)kind,
                                  .edit = {group_capacity(seat), number, effects},
                                  .head.flags = GROUP_KEY_FLAGS}};
}

muster_result mst_recall(muster_seat *seat, uint8_t number, muster_select_mode mode, input from)
{
    submission recall = group_key(seat, ENTRY_RECALL, number, 0);
    const id_list *members = &seat->confirmed.groups.at[number].members;
    bool is_certain =
        !is_following(seat) &&
        !(mst_groups_edited(&seat->journal, &seat->confirmed.groups, seat->journal.count) & group_bit(number));
    recall.entry.awaits_answer = !is_certain || members->count;
    recall.entry.head = (request_head){REQUEST_RECALL, GROUP_KEY_FLAGS, number, 0, mode};
    recall.input_ms = from.ms;
    recall.fallback = is_certain && members->count ? members->ids[0] : 0;
    recall.lends = group_bit(number);
    bool repeats = tap_repeats(&seat->group_tap, mode == MUSTER_SELECT_REPLACE ? number + 1U : 0, from.ms,
                               seat->config.double_tap_ms);
    recall.entry.moves_camera = repeats && seat->settings[CL_GROUP_FOCUS] != FOCUS_NEVER;
    recall.entry.seeks_cluster = seat->settings[CL_GROUP_FOCUS] == FOCUS_ON_CLUSTER;
    return mst_submit(seat, &recall);
}

muster_result mst_edit_group(muster_seat *seat, uint8_t number, uint8_t effects)
{
    tap_break(&seat->group_tap);
    if (is_following(seat))
        return MUSTER_OK;
    submission edit = group_key(seat, ENTRY_EDIT, number, effects);
    return mst_submit(seat, &edit);
}

muster_result muster_seat_set_group(muster_seat *seat, uint32_t number, muster_select_mode mode, muster_ids units)
{
    static const uint8_t effects[] = {[MUSTER_SELECT_REPLACE] = EDIT_REPLACES | EDIT_ADDS,
                                      [MUSTER_SELECT_ADD] = EDIT_ADDS,
                                      [MUSTER_SELECT_REMOVE] = EDIT_REMOVES};
    if (number >= seat->config.groups || !is_valid_pick(mode, units))
        return MUSTER_BAD_ARGUMENT;
    const id_list *members = &own_group(seat, number)->members;
    mode = mode_for(members, mode, units);
    bool must_sift = mode == MUSTER_SELECT_REMOVE && units.count > seat->longest_list;
    submission edit = {.entry = {.kind = ENTRY_EDIT,
                                 .has_own_units = true,
                                 .edit = {group_capacity(seat), (uint8_t)number, effects[mode]}},
                       .units = take_units(seat, units, must_sift ? members : NULL, seat->longest_list)};
    return mst_submit(seat, &edit);
}

muster_result mst_ask_group_rule(muster_seat *seat, uint8_t number, part_kind kind, input from)
{
    tap_break(&seat->group_tap);
    if (is_following(seat))
        return MUSTER_OK;
    submission rule = group_key(seat, ENTRY_REQUEST, number, kind == REQUEST_AUTO ? EDIT_ADDS : 0);
    rule.entry.awaits_answer = true;
    rule.entry.head = (request_head){kind, GROUP_KEY_FLAGS, number, rule.entry.edit.capacity, MUSTER_SELECT_REPLACE};
    rule.input_ms = from.ms;
    rule.lends = groups_touched(&seat->confirmed.groups, rule.entry.edit);
    return mst_submit(seat, &rule);
}

muster_result mst_use_view(muster_seat *seat, uint8_t number, entry_kind kind)
{
    journal_entry view = {.kind = (uint8_t)kind,
                          .moves_camera = kind == ENTRY_VIEW,
                          .edit.number = number,
                          .message = seat->camera_serial};
    return mst_submit(seat, &(submission){.entry = view, .target = seat->camera});
}

/* X17: the command that a card key is expected to give at once. */
static const char *quick_order(const muster_seat *seat, const submission *key)
{
    const request_head *head = &key->entry.head;
    const stored_frame *button = head->flags & REQUEST_QUICK ? mst_guess_button(seat, head, key->text) : NULL;
    bool casts = button && frame_has(button, MUSTER_FRAME_AIMS) &&
                 !frame_has(button, MUSTER_FRAME_PLACES | MUSTER_FRAME_DISABLED);
    return casts ? frame_text(button, FIELD_COMMAND) : "";
}

static muster_result submit_text(muster_seat *seat, const submission *asked, const char *order)
{
    bool is_target = fires_aim(&seat->shown.aimed, &asked->entry.head);
    muster_result result = submit_opaque(seat, asked, order);
    if (result == MUSTER_OK && (seat->config.options & MUSTER_TELL_SENT) && asked->text[0] && !is_target)
        mst_queue_event(&seat->events, MUSTER_EVENT_SENT, asked->text)->flags =
            asked->entry.head.flags & REQUEST_GATED ? MUSTER_COMMAND_GATED : 0U;
    return result;
}

muster_result mst_send_text(muster_seat *seat, const char *text, pointing where, input from)
{
    if (!seat->connected)
        return MUSTER_OK;
    submission command = opaque_request(seat, REQUEST_COMMAND, where, from);
    command.text = text;
    return submit_text(seat, &command, quick_order(seat, &command));
}

muster_result mst_send_order(muster_seat *seat, const char *text, pointing where, input from)
{
    if (!seat->connected)
        return MUSTER_OK;
    submission order = opaque_request(seat, REQUEST_ORDER, where, from);
    const aim *aimed = &seat->shown.aimed;
    order.text = text;
    return submit_opaque(seat, &order,
                         fires_aim(aimed, &order.entry.head) ? aimed->text
                         : is_aiming(aimed)                  ? ""
                                                             : text);
}

muster_result muster_seat_order(muster_seat *seat, const char *text, muster_target target, bool shifted,
                                uint32_t input_ms)
{
    if (!text || !text[0] || strlen(text) >= MUSTER_COMMAND_SIZE || !mst_text_is_plain(text) ||
        !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    return mst_send_order(seat, text, pointing_at(target), host_click(shifted, input_ms));
}

muster_result muster_seat_set_payload(muster_seat *seat, const void *data, size_t size)
{
    if (size > MUSTER_MAX_PAYLOAD || (size && !data))
        return MUSTER_BAD_ARGUMENT;
    if (size)
        memcpy(seat->payload.bytes, data, size);
    seat->payload.size = (uint32_t)size;
    return MUSTER_OK;
}

muster_target mst_frame_target(const muster_seat *seat, const stored_frame *frame)
{
    muster_sighting room;
    muster_id unit = frame_number(frame, FIELD_UNIT);
    const muster_sighting *seen = mst_sight(&seat->sight, unit, &room);
    muster_target target = {unit, seen ? seen->x : 0, seen ? seen->y : 0};
    return mst_target_is_finite(target) ? target : (muster_target){.unit = unit};
}

muster_result mst_press_frame(muster_seat *seat, uint32_t layer, const stored_frame *frame, uint32_t flags, input from)
{
    const char *command = frame_text(frame, FIELD_COMMAND);
    bool is_enabled = !frame_has(frame, MUSTER_FRAME_DISABLED);
    if (is_local_layer(layer)) {
        if (command[0] && is_enabled) {
            mst_queue_event(&seat->events, MUSTER_EVENT_BUTTON, command);
            mst_queue_line(&seat->events, command, from);
        }
        return MUSTER_OK;
    }
    bool targets = frame_has(frame, MUSTER_FRAME_TARGETS) && !(flags & REQUEST_ALTERNATE);
    pointing where = targets ? pointing_at(mst_frame_target(seat, frame)) : (pointing){0};
    submission press = opaque_request(seat, REQUEST_COMMAND, where, from);
    press.entry.head.flags |= REQUEST_CLICKED | flags;
    press.entry.closes = (uint8_t)(frame_has(frame, MUSTER_FRAME_CLOSES) && is_enabled ? layer + 1 : 0);
    press.text = (is_button(frame) || !targets) && mst_text_is_plain(command) ? command : "";
    bool fires = targets && is_aiming(&seat->shown.aimed);
    if (press.text[0] && !fires && seat->journal.count < JOURNAL_SIZE)
        mst_queue_event(&seat->events, MUSTER_EVENT_BUTTON, press.text);
    return submit_text(seat, &press, fires ? seat->shown.aimed.text : "");
}

muster_result mst_press_hotkey(muster_seat *seat, uint32_t letter, pointing where, input from)
{
    uint32_t modal = mst_top_modal(&seat->hud);
    if (modal != NO_LAYER) {
        const stored_frame *button = mst_find_button(&seat->hud.layers[modal], &(button_query){.hotkey = letter});
        /* A bind for any modifiers is meant for the card. With Ctrl or Alt, a letter presses nothing in a window. */
        bool is_meant = letter == MUSTER_HOTKEY_CANCEL ||
                        !(from.stroke.modifiers & ~from.bound_modifiers & (MUSTER_CTRL | MUSTER_ALT));
        return button && is_meant && !seat->typing ? mst_press_frame(seat, modal, button, 0, from) : MUSTER_OK;
    }
    if (!seat->connected || seat->typing || (seat->hud.cinematic && letter != MUSTER_HOTKEY_CANCEL))
        return MUSTER_OK;
    submission key = opaque_request(seat, REQUEST_HOTKEY, where, from);
    key.entry.head.value = letter;
    return submit_opaque(seat, &key, quick_order(seat, &key));
}

void mst_shift_released(muster_seat *seat)
{
    if (!seat->aim_lasts_for_shift)
        return;
    const submission release = {.entry = {.kind = ENTRY_END_AIM, .head.flags = REQUEST_ENDS_FIRED_AIM}};
    if (mst_submit(seat, &release) == MUSTER_OK)
        seat->aim_lasts_for_shift = false;
}

static bool wants_births(muster_seat *seat)
{
    for (uint32_t i = 0; i < seat->journal.count; i++) {
        part_kind kind = journal_at(&seat->journal, i)->head.kind;
        if (kind == REQUEST_AUTO || kind == REQUEST_RALLY)
            return true;
    }
    return mst_groups_have_rules(&seat->confirmed.groups);
}

static submission settings_request(muster_seat *seat)
{
    uint32_t value = seat->config.double_tap_ms << SETTING_TAP_SHIFT |
                     (is_single_target(seat) ? SETTING_SINGLE_TARGET : 0U) |
                     (seat->settings[CL_HERO_ORDER] ? SETTING_HEROES_BY_CREATION : 0U) |
                     (seat->settings[CL_IDLE_SHARED] ? 0U : SETTING_OWN_WORKERS_ONLY) |
                     (wants_births(seat) ? SETTING_TELL_BIRTHS : 0U);
    return (submission){.entry = {.awaits_answer = true, .head = {.kind = REQUEST_SETTINGS, .value = value}}};
}

muster_result mst_send_settings(muster_seat *seat, uint32_t trim, uint32_t input_ms)
{
    if (!seat->connected)
        return MUSTER_OK;
    submission settings = settings_request(seat);
    settings.entry.head.count = trim;
    settings.input_ms = input_ms;
    return mst_submit(seat, &settings);
}

void mst_inform_followers(muster_seat *seat)
{
    if (!seat->is_followed || !seat->followers_are_behind)
        return;
    submission settings = settings_request(seat); /* It changes nothing, and carries the groups. */
    settings.lends = mst_outdated_copies(seat);
    seat->followers_are_behind = settings.lends && mst_submit(seat, &settings) != MUSTER_OK;
}
