/* Turns what the player asks for into journal entries. */
#include "seat/seat.h"

enum {
    GROUP_KEY_FLAGS = REQUEST_BREAKS_TAP | REQUEST_ENDS_AIM
};

static uint32_t shift_flag(input from)
{
    return from.stroke.modifiers & MUSTER_SHIFT ? REQUEST_SHIFTED : 0;
}

/* For a request whose meaning only the authority knows. */
static journal_entry *begin_opaque(muster_seat *seat, request_kind kind, input from)
{
    journal_entry *entry = mst_journal_begin(seat, ENTRY_REQUEST, kind, from.ms);
    if (entry) {
        entry->may_select = true;
        entry->request.flags = shift_flag(from) | (mst_seat_is_gated(seat) ? REQUEST_GATED : 0U);
        seat->aim_lasts_for_shift = false;
    }
    return entry;
}

static void point_at(muster_seat *seat, journal_entry *entry, muster_target target, const char *order)
{
    entry->request.flags |= REQUEST_POINTED;
    entry->request.target = target;
    seat->aim_lasts_for_shift = entry->request.flags & REQUEST_SHIFTED;
    if (order[0])
        mst_queue_target_event(seat, MUSTER_EVENT_ORDER, order, target);
}

muster_result mst_pick(muster_seat *seat, muster_select_mode mode, muster_ids units, const muster_target *pointed,
                       input from)
{
    if (!seat->connected)
        return MUSTER_OK;
    journal_entry *entry = begin_opaque(seat, REQUEST_PICK, from);
    if (!entry)
        return MUSTER_FULL;
    entry->request.flags |= from.is_second_click ? REQUEST_SECOND_CLICK : 0U;
    entry->request.mode = mode;
    entry->request.value = seat->settings[CL_SELECTION_LIMIT];
    id_list *asked = &entry->request.ids;
    if (units.count > MUSTER_MAX_SELECTION && mode != MUSTER_SELECT_REMOVE) {
        /* Only a selection's worth can be sent, so send those that are likely to pass the gate. */
        gate rules = {mst_guess_standing, seat, MUSTER_MAX_SELECTION, MUSTER_MAX_SELECTION, false};
        mst_gate_apply(&rules, asked, MUSTER_SELECT_REPLACE, units);
    }
    bool sifted = asked->count > 0;
    for (size_t i = 0; !sifted && i < units.count && !ids_full(asked); i++)
        if (mode != MUSTER_SELECT_REMOVE || units.count <= MUSTER_MAX_SELECTION ||
            ids_contain(&seat->shown.selection, units.ids[i]))
            ids_add(asked, units.ids[i]);
    if (pointed) {
        point_at(seat, entry, *pointed, seat->shown.aimed.text);
    } else {
        entry->may_select = false;
        tap_break(&seat->group_tap);
        tap_break(&seat->click_tap);
    }
    mst_journal_commit(seat);
    return MUSTER_OK;
}

static bool is_valid_pick(muster_select_mode mode, muster_ids units)
{
    return (uint32_t)mode <= MUSTER_SELECT_TOGGLE && (units.ids || !units.count);
}

static input host_click(bool shifted, uint32_t input_ms)
{
    return (input){.stroke.modifiers = shifted ? MUSTER_SHIFT : 0, .ms = input_ms};
}

muster_result muster_seat_select(muster_seat *seat, muster_select_mode mode, muster_ids units, uint32_t input_ms)
{
    if (!is_valid_pick(mode, units))
        return MUSTER_BAD_ARGUMENT;
    return mst_pick(seat, mode, units, NULL, (input){.ms = input_ms});
}

muster_result muster_seat_click(muster_seat *seat, muster_select_mode mode, muster_ids units, muster_target target,
                                bool shifted, uint32_t input_ms)
{
    if (!is_valid_pick(mode, units) || !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    return mst_pick(seat, mode, units, &target, host_click(shifted, input_ms));
}

static journal_entry *begin_group_entry(muster_seat *seat, entry_kind kind, request_kind asked, group_edit edit,
                                        input from)
{
    journal_entry *entry = mst_journal_begin(seat, kind, asked, from.ms);
    if (entry) {
        entry->edit = edit;
        entry->edit.capacity = group_capacity(seat);
        entry->request.flags = GROUP_KEY_FLAGS;
        tap_break(&seat->click_tap);
    }
    return entry;
}

muster_result mst_recall(muster_seat *seat, uint32_t digit, muster_select_mode mode, input from)
{
    journal_entry *entry = begin_group_entry(seat, ENTRY_RECALL, REQUEST_PICK, (group_edit){.digit = digit}, from);
    if (!entry)
        return MUSTER_FULL;
    entry->request.mode = mode;
    entry->request.value = MUSTER_MAX_SELECTION;
    bool repeats = tap_repeats(&seat->group_tap, mode == MUSTER_SELECT_REPLACE ? digit + 1 : 0, from.ms);
    entry->moves_camera = repeats && seat->settings[CL_GROUP_FOCUS] != FOCUS_NEVER;
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result mst_edit_group(muster_seat *seat, uint32_t digit, uint32_t effects, input from)
{
    if (!begin_group_entry(seat, ENTRY_EDIT, REQUEST_PICK, (group_edit){.digit = digit, .effects = effects}, from))
        return MUSTER_FULL;
    tap_break(&seat->group_tap);
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result mst_ask_group_rule(muster_seat *seat, uint32_t digit, request_kind kind, input from)
{
    group_edit guessed = {.digit = digit, .effects = kind == REQUEST_AUTO ? EDIT_ADDS : 0};
    journal_entry *entry = begin_group_entry(seat, ENTRY_REQUEST, kind, guessed, from);
    if (!entry)
        return MUSTER_FULL;
    entry->request.value = digit;
    tap_break(&seat->group_tap);
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result mst_use_view(muster_seat *seat, uint32_t digit, entry_kind kind, input from)
{
    journal_entry *entry = mst_journal_begin(seat, kind, REQUEST_PICK, from.ms);
    if (!entry)
        return MUSTER_FULL;
    entry->edit.digit = digit;
    entry->moves_camera = kind == ENTRY_VIEW;
    entry->place_serial = seat->camera_serial;
    entry->request.target = seat->camera;
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result mst_send_text(muster_seat *seat, const char *text, input from)
{
    if (!seat->connected)
        return MUSTER_OK;
    journal_entry *entry = begin_opaque(seat, REQUEST_COMMAND, from);
    if (!entry)
        return MUSTER_FULL;
    mst_text_copy(entry->request.text, sizeof entry->request.text, text);
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result muster_seat_order(muster_seat *seat, const char *text, muster_target target, bool shifted,
                                uint32_t input_ms)
{
    if (!text || !text[0] || strlen(text) >= MUSTER_COMMAND_SIZE || !mst_text_is_plain(text) ||
        !mst_target_is_finite(target))
        return MUSTER_BAD_ARGUMENT;
    if (!seat->connected)
        return MUSTER_OK;
    journal_entry *entry = begin_opaque(seat, REQUEST_ORDER, host_click(shifted, input_ms));
    if (!entry)
        return MUSTER_FULL;
    mst_text_copy(entry->request.text, sizeof entry->request.text, text);
    point_at(seat, entry, target, seat->shown.aimed.text[0] ? "" : text);
    mst_journal_commit(seat);
    return MUSTER_OK;
}

static muster_result press_local_button(muster_seat *seat, const stored_frame *frame, input from)
{
    char line[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_copy(line, sizeof line, frame->command); /* The command may lay the layer out again. */
    if (line[0] && !frame_has(frame, MUSTER_FRAME_DISABLED)) {
        mst_queue_event(seat, MUSTER_EVENT_BUTTON, line);
        mst_run_bound(seat, line, from);
    }
    return MUSTER_OK;
}

muster_result mst_press_frame(muster_seat *seat, uint32_t layer, const stored_frame *frame, uint32_t flags, input from)
{
    if (is_local_layer(layer))
        return press_local_button(seat, frame, from);
    journal_entry *entry = begin_opaque(seat, REQUEST_COMMAND, from);
    if (!entry)
        return MUSTER_FULL;
    entry->request.flags |= REQUEST_CLICKED | flags;
    if (is_button(frame) && mst_text_is_plain(frame->command))
        mst_text_copy(entry->request.text, sizeof entry->request.text, frame->command);
    bool targets = frame_has(frame, MUSTER_FRAME_TARGETS) && !(flags & REQUEST_ALTERNATE);
    if (targets)
        point_at(seat, entry, mst_frame_target(seat, frame), seat->shown.aimed.text);
    if (entry->request.text[0] && !(targets && seat->shown.aimed.text[0]))
        mst_queue_event(seat, MUSTER_EVENT_BUTTON, entry->request.text);
    if (frame_has(frame, MUSTER_FRAME_CLOSES) && !frame_has(frame, MUSTER_FRAME_DISABLED))
        entry->closes = layer;
    mst_journal_commit(seat);
    return MUSTER_OK;
}

muster_result mst_press_hotkey(muster_seat *seat, uint32_t letter, input from)
{
    uint32_t modal = mst_top_modal(seat);
    if (modal != NO_LAYER) {
        const stored_frame *button = mst_layer_find_button(&seat->layers[modal], FIELD_HOTKEY, letter);
        return button && !seat->typing ? mst_press_frame(seat, modal, button, 0, from) : MUSTER_OK;
    }
    if (!seat->connected || seat->typing || (seat->cinematic && letter != MUSTER_HOTKEY_CANCEL))
        return MUSTER_OK;
    journal_entry *entry = begin_opaque(seat, REQUEST_HOTKEY, from);
    if (!entry)
        return MUSTER_FULL;
    entry->request.value = letter;
    mst_journal_commit(seat);
    return MUSTER_OK;
}

void mst_shift_released(muster_seat *seat, input from)
{
    journal_entry *entry =
        seat->aim_lasts_for_shift ? mst_journal_begin(seat, ENTRY_END_AIM, REQUEST_PICK, from.ms) : NULL;
    if (!entry)
        return;
    seat->aim_lasts_for_shift = false;
    entry->request.flags = REQUEST_ENDS_AIM;
    mst_journal_commit(seat);
}

static bool wants_births(const muster_seat *seat)
{
    for (uint32_t i = 0; i < seat->journal.count; i++) {
        request_kind kind = journal_at(&seat->journal, i)->request.kind;
        if (kind == REQUEST_AUTO || kind == REQUEST_RALLY)
            return true;
    }
    return mst_groups_have_rules(&seat->confirmed.groups);
}

muster_result mst_send_settings(muster_seat *seat, uint32_t trim, uint32_t input_ms)
{
    if (!seat->connected)
        return MUSTER_OK;
    journal_entry *entry = mst_journal_begin(seat, ENTRY_REQUEST, REQUEST_SETTINGS, input_ms);
    if (!entry)
        return MUSTER_FULL;
    entry->request.value = trim << SETTING_TRIM_SHIFT | (is_single_target(seat) ? SETTING_SINGLE_TARGET : 0U) |
                           (seat->settings[CL_HERO_ORDER] ? SETTING_HEROES_BY_CREATION : 0U) |
                           (seat->settings[CL_IDLE_SHARED] ? 0U : SETTING_OWN_WORKERS_ONLY) |
                           (wants_births(seat) ? SETTING_TELL_BIRTHS : 0U);
    mst_journal_commit(seat);
    return MUSTER_OK;
}
