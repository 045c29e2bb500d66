/* Replays the journal over the confirmed state with guessed answers. Only what the player sees depends on it. */
#include "common/unit_rules.h"
#include "seat/seat.h"

bool mst_sight(const muster_seat *seat, muster_id unit, muster_sighting *sighting)
{
    *sighting = (muster_sighting){0};
    return seat->config.find_unit && seat->config.find_unit(seat->config.host, unit, sighting);
}

standing mst_guess_standing(const void *context, muster_id unit)
{
    const muster_seat *seat = context;
    muster_sighting sighting;
    /* The seat's view is incomplete, so a unit that it cannot see may still be selectable. */
    if (!mst_sight(seat, unit, &sighting))
        return STANDING_UNIT;
    return mst_standing(sighting.flags, seat_controls(seat, sighting.owner));
}

static void guess_pick(const muster_seat *seat, id_list *selection, muster_select_mode mode, muster_ids units,
                       uint32_t cap)
{
    gate rules = {mst_guess_standing, seat, seat->selection_limit, cap, is_single_target(seat)};
    mst_gate_apply(&rules, selection, mode, units);
}

void mst_guess_recall(const muster_seat *seat, const group *recalled, uint32_t limit, id_list *selection,
                      muster_select_mode mode)
{
    id_list living;
    living.count = 0;
    for (uint32_t i = 0; i < smaller(recalled->members.count, group_capacity(seat)); i++)
        if (!ids_contain(&recalled->gone, recalled->members.ids[i]))
            living.ids[living.count++] = recalled->members.ids[i];
    gate rules = {mst_guess_standing, seat, limit, MUSTER_MAX_SELECTION, is_single_target(seat)};
    if (living.count)
        mst_gate_apply(&rules, selection, mode, ids_of(&living));
}

static bool is_named(const stored_frame *button, const char *text)
{
    const char *slot_text = button->numbers[FIELD_SLOT] ? mst_text_after(text, "action ") : NULL;
    uint64_t slot = 0;
    if (slot_text && mst_text_to_number(slot_text, UINT32_MAX, &slot))
        return button->numbers[FIELD_SLOT] == (slot ? slot : SLOT_OF_ZERO);
    return mst_text_same(button->alias, text) || mst_text_same(button->command, text);
}

/* The authority's button that the request presses, as far as the layers that have arrived can tell. */
static const stored_frame *pressed_button(const muster_seat *seat, const request *asked)
{
    for (uint32_t index = 0; index < AUTHORITY_LAYER_COUNT; index++) {
        const stored_layer *layer = &seat->layers[index];
        if (!layer_is_shown(layer, seat->cinematic) || (layer->flags & MUSTER_LAYER_MODAL))
            continue;
        for (uint32_t i = 0; i < layer->count; i++) {
            const stored_frame *frame = &layer->frames[i];
            if (is_button(frame) && (asked->kind == REQUEST_HOTKEY ? frame->numbers[FIELD_HOTKEY] == asked->value
                                                                   : asked->text[0] && is_named(frame, asked->text)))
                return frame;
        }
    }
    return NULL;
}

static void guess_button(const muster_seat *seat, choices *guess, const request *asked)
{
    const stored_frame *button = asked->flags & REQUEST_GATED ? NULL : pressed_button(seat, asked);
    if (!button)
        return;
    guess->aimed.text[0] = '\0';
    if (frame_has(button, MUSTER_FRAME_DISABLED | MUSTER_FRAME_DEAD))
        return;
    muster_id unit = button->numbers[FIELD_UNIT];
    if (frame_has(button, MUSTER_FRAME_SELECTS))
        guess_pick(seat, &guess->selection, MUSTER_SELECT_REPLACE, (muster_ids){&unit, 1}, 1);
    if (frame_has(button, MUSTER_FRAME_AIMS) && !(asked->flags & REQUEST_ALTERNATE)) {
        guess->aimed.repeats = false;
        mst_text_copy(guess->aimed.text, sizeof guess->aimed.text, button->command);
    }
}

static void guess_picked(const muster_seat *seat, choices *guess, const request *asked)
{
    id_list units;
    ids_copy(&units, &asked->ids);
    muster_select_mode mode = mode_of_pick(asked, guess->click_was_target, &units);
    if (!is_missed_click(asked))
        guess_pick(seat, &guess->selection, mode, ids_of(&units), asked->value);
    guess->click_was_target = false;
}

static void guess_request(const muster_seat *seat, choices *guess, const request *asked)
{
    if (fires_aim(&guess->aimed, asked)) {
        aim_fired(&guess->aimed, asked);
        guess->click_was_target = true;
        return;
    }
    uint32_t trim = asked->kind == REQUEST_SETTINGS ? asked->value >> SETTING_TRIM_SHIFT : 0;
    bool cancels = asked->kind == REQUEST_HOTKEY && asked->value == MUSTER_HOTKEY_CANCEL;
    if (asked->kind == REQUEST_PICK || asked->kind == REQUEST_ORDER || cancels || (asked->flags & REQUEST_CLICKED))
        guess->aimed.text[0] = '\0';
    if (asked->kind == REQUEST_PICK)
        guess_picked(seat, guess, asked);
    else if (asked->kind == REQUEST_COMMAND || (asked->kind == REQUEST_HOTKEY && !cancels))
        guess_button(seat, guess, asked);
    else if (trim)
        guess->selection.count = smaller(guess->selection.count, trim);
}

static void replay(muster_seat *seat, const journal_entry *entry)
{
    choices *guess = &seat->shown;
    if (entry->request.flags & REQUEST_ENDS_AIM)
        guess->aimed.text[0] = '\0';
    if (entry->closes != NO_LAYER)
        seat->closing_layers |= 1U << entry->closes;
    if (entry->edit.effects) {
        if (!seat->groups_are_guessed)
            mst_groups_copy(&guess->groups, &seat->confirmed.groups);
        seat->groups_are_guessed = true;
        mst_groups_edit(&guess->groups, entry->edit, &guess->selection);
    }
    if (entry->kind == ENTRY_RECALL)
        mst_guess_recall(seat, &shown_groups(seat)->of_digit[entry->edit.digit], seat->selection_limit,
                         &guess->selection, entry->request.mode);
    else if (entry->kind == ENTRY_REQUEST)
        guess_request(seat, guess, &entry->request);
}

/* H4: the world's state may arrive before the authority's correction. */
static void drop_the_dead(const muster_seat *seat, id_list *selection)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < selection->count; i++) {
        muster_sighting sighting;
        if (!mst_sight(seat, selection->ids[i], &sighting) || !(sighting.flags & MUSTER_UNIT_DEAD))
            selection->ids[kept++] = selection->ids[i];
    }
    selection->count = kept;
}

void mst_guess(muster_seat *seat)
{
    choices *guess = &seat->shown;
    id_list before;
    ids_copy(&before, &guess->selection);
    ids_copy(&guess->selection, &seat->confirmed.selection);
    guess->aimed = seat->confirmed.aimed;
    guess->click_was_target = seat->confirmed.click_was_target;
    seat->groups_are_guessed = false;
    seat->closing_layers = 0;
    const input_journal *journal = &seat->journal;
    for (uint32_t i = 0; i <= journal->count; i++) {
        if (i == journal->released && (journal->carried_flags & REQUEST_ENDS_AIM))
            guess->aimed.text[0] = '\0';
        if (i < journal->count)
            replay(seat, journal_at(journal, i));
    }
    drop_the_dead(seat, &guess->selection);
    seat->selection_changed = seat->selection_changed || !ids_equal(&before, &guess->selection);
}
