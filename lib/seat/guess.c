#include "seat/guess.h"

#include "common/buttons.h"

verdict mst_guess_verdict(const muster_seat *seat, muster_id unit)
{
    muster_sighting room;
    const muster_sighting *seen = mst_sight(&seat->sight, unit, &room);
    /* The seat's view is incomplete, so a unit that it cannot see may still be selectable. */
    if (!seen)
        return (verdict){.standing = STANDING_MOBILE};
    return verdict_on(seen->flags, smaller(seen->selection_class, LAST_CLASS), seat_controls(seat, seen->owner));
}

static verdict judge_by_sight(const void *context, muster_id unit)
{
    return mst_guess_verdict(context, unit);
}

static void prefetch_sightings(const void *context, muster_ids units)
{
    mst_prefetch_sightings(&((const muster_seat *)context)->sight, units);
}

gate mst_guessed_gate(const muster_seat *seat, uint32_t limit, uint32_t cap)
{
    return (gate){judge_by_sight, prefetch_sightings, seat, seat->scratch, NULL, limit, cap, is_single_target(seat)};
}

static void guess_pick(muster_seat *seat, muster_select_mode mode, muster_ids units, uint32_t cap)
{
    gate rules = mst_guessed_gate(seat, seat->selection_limit, cap);
    if (gate_apply(&rules, &seat->guessing, mode, units) && mode == MUSTER_SELECT_REPLACE)
        seat->shown.keeps_subgroup = false;
}

/* X24: the unit's transport, or 0. */
static muster_id guess_carrier(const muster_seat *seat, muster_id unit)
{
    muster_sighting room;
    const muster_sighting *seen = mst_sight(&seat->sight, unit, &room);
    return seen && is_passenger(seen->flags) && seat_controls(seat, seen->owner) ? seen->carrier : 0;
}

muster_ids mst_guess_recalled(muster_seat *seat, const group *recalled)
{
    id_list *units = &seat->recalled;
    mst_group_remaining(recalled, units, &seat->scratch->index);
    units->count = smaller(units->count, is_single_target(seat) ? 1 : units->count);
    for (uint32_t i = 0; i < units->count; i++)
        if (mst_guess_verdict(seat, units->ids[i]).standing > STANDING_INSPECTED)
            return ids_of(units);
    id_list *carriers = &seat->scratch->spare;
    carriers->count = 0;
    mst_index_begin(&seat->scratch->index, carriers, units->count);
    for (uint32_t i = 0; i < units->count; i++) {
        muster_id carrier = guess_carrier(seat, units->ids[i]);
        if (carrier)
            index_add(&seat->scratch->index, carriers, carrier);
    }
    if (carriers->count)
        ids_copy(units, carriers);
    return ids_of(units);
}

static bool number_after(const char *text, const char *words, uint64_t most, uint64_t *number)
{
    const char *rest = mst_text_after(text, words);
    return rest && mst_text_to_number(rest, most, number);
}

const stored_frame *mst_guess_button(const muster_seat *seat, const request_head *head, const char *text)
{
    button_query query = {.command = text};
    uint64_t slot = 0;
    if (head->kind == REQUEST_HOTKEY)
        query = (button_query){.hotkey = head->value,
                               .with_ctrl = head->flags & REQUEST_CTRL,
                               .while_aiming = is_aiming(&seat->shown.aimed)};
    else if (number_after(text, "action ", UINT32_MAX, &slot))
        query = (button_query){.slot = or_default((uint32_t)slot, SLOT_OF_ZERO)};
    else if (!text[0])
        return NULL;
    return head->flags & REQUEST_GATED ? NULL : mst_find_card_button(seat->hud.layers, seat->hud.cinematic, &query);
}

static void guess_shortcut(muster_seat *seat, muster_id unit, bool adds)
{
    muster_id carrier = guess_carrier(seat, unit);
    guess_pick(seat, adds ? MUSTER_SELECT_ADD : MUSTER_SELECT_REPLACE, (muster_ids){carrier ? &carrier : &unit, 1},
               seat->selection_limit);
}

/* A host may have left the shortcut layer out, and no button stands for `herokey add`. */
static void guess_from_roster(muster_seat *seat, const request_head *head, const char *text)
{
    const confirmed_state *known = &seat->confirmed;
    uint64_t key = UINT64_MAX;
    uint64_t hero = 0;
    bool adds = number_after(text, "herokey add ", UINT32_MAX, &key);
    if ((head->flags & REQUEST_GATED) || (!adds && !number_after(text, "herokey ", UINT32_MAX, &key) &&
                                          !number_after(text, "herobutton ", UINT64_MAX, &hero)))
        return;
    for (uint32_t i = 0; i < known->heroes.count; i++) {
        if (known->heroes.ids[i] == hero ||
            hero_button_number(i, known->leading_heroes, known->first_shared_button) == key) {
            end_aim(&seat->shown.aimed);
            guess_shortcut(seat, known->heroes.ids[i], adds || (head->flags & REQUEST_EXTENDS));
        }
    }
}

static void guess_press(muster_seat *seat, const request_head *head, const char *text)
{
    aim *aimed = &seat->shown.aimed;
    const stored_frame *button = mst_guess_button(seat, head, text);
    if (!button) {
        guess_from_roster(seat, head, text);
        return;
    }
    end_aim(aimed);
    if (frame_has(button, MUSTER_FRAME_DISABLED | MUSTER_FRAME_DEAD))
        return;
    if (frame_has(button, MUSTER_FRAME_SELECTS))
        guess_shortcut(seat, frame_number(button, FIELD_UNIT),
                       frame_has(button, MUSTER_FRAME_TARGETS) && (head->flags & REQUEST_EXTENDS));
    bool is_cast_at_once = (head->flags & REQUEST_QUICK) && !frame_has(button, MUSTER_FRAME_PLACES);
    if (frame_has(button, MUSTER_FRAME_AIMS) && !(head->flags & REQUEST_ALTERNATE) && !is_cast_at_once) {
        aimed->flags = AIM_REPEATS | (frame_has(button, MUSTER_FRAME_LINE) ? AIM_TAKES_LINE : 0U);
        mst_text_copy(aimed->text, sizeof aimed->text, frame_text(button, FIELD_COMMAND));
    }
}

/* Returns whether it picks, rather than being a target or the release of one. */
static bool guess_click(muster_seat *seat, const journal_entry *entry)
{
    shown_state *guess = &seat->shown;
    const request_head *head = &entry->head;
    if (is_spent(head, guess->latest_click))
        return false;
    if (fires_aim(&guess->aimed, head)) {
        aim_fired(&guess->aimed, head);
        return false;
    }
    muster_ids units = entry_units(&seat->journal, entry);
    muster_select_mode mode = mode_of_pick(head, guess->latest_click, &units);
    if (!is_missed_click(head, units)) {
        end_aim(&guess->aimed);
        guess_pick(seat, mode, units, head->count);
    }
    return true;
}

static void guess_request(muster_seat *seat, const journal_entry *entry)
{
    shown_state *guess = &seat->shown;
    const request_head *head = &entry->head;
    if (head->kind == REQUEST_PICK) {
        bool picked = guess_click(seat, entry);
        guess->latest_click = outcome_after(head, guess->latest_click, picked);
        return;
    }
    if (fires_aim(&guess->aimed, head)) {
        aim_fired(&guess->aimed, head);
        return;
    }
    bool is_cancel = head->kind == REQUEST_HOTKEY && head->value == MUSTER_HOTKEY_CANCEL;
    if (head->kind == REQUEST_ORDER || is_cancel || (head->flags & REQUEST_CLICKED))
        end_aim(&guess->aimed);
    if (head->kind == REQUEST_COMMAND || (head->kind == REQUEST_HOTKEY && !is_cancel))
        guess_press(seat, head, entry_text(&seat->journal, entry));
    else if (head->kind == REQUEST_SETTINGS && head->count)
        seat->guessing.count = smaller(seat->guessing.count, head->count);
}

static void guess_edit(muster_seat *seat, const journal_entry *entry)
{
    shown_state *guess = &seat->shown;
    group_mask touched = groups_touched(&guess->groups, entry->edit);
    for (group_mask fresh = touched & ~guess->guessed_groups; fresh;) {
        uint32_t number = take_bit(&fresh);
        mst_group_copy(&guess->groups.at[number], &seat->confirmed.groups.at[number]);
    }
    guess->guessed_groups |= touched;
    muster_ids units = entry->has_own_units ? entry_units(&seat->journal, entry) : ids_of(&seat->guessing);
    mst_groups_edit(&guess->groups, entry->edit, units, seat->scratch);
}

static void replay(muster_seat *seat, const journal_entry *entry)
{
    end_aim_by_flags(&seat->shown.aimed, entry->head.flags);
    if (entry->closes)
        seat->hud.closing_layers |= 1U << (entry->closes - 1);
    if (entry->edit.effects)
        guess_edit(seat, entry);
    if (entry->kind == ENTRY_REQUEST)
        guess_request(seat, entry);
    muster_ids recalled =
        entry->kind == ENTRY_RECALL ? mst_guess_recalled(seat, shown_group(seat, entry->edit.number)) : (muster_ids){0};
    if (recalled.count)
        guess_pick(seat, entry->head.mode, recalled, seat->selection_limit);
}

/* H4: the world's state may arrive before the authority's correction. */
static void drop_the_dead(const world_sight *sight, id_list *selection)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < selection->count; i++) {
        muster_sighting room;
        const muster_sighting *seen = mst_sight(sight, selection->ids[i], &room);
        if (!seen || !(seen->flags & MUSTER_UNIT_DEAD))
            selection->ids[kept++] = selection->ids[i];
    }
    selection->count = kept;
}

void mst_guess(muster_seat *seat)
{
    shown_state *guess = &seat->shown;
    input_journal *journal = &seat->journal;
    ids_copy(&seat->guessing, &seat->confirmed.told.now.selection);
    if (is_aiming(&guess->aimed) || is_aiming(&seat->confirmed.aimed))
        guess->aimed = seat->confirmed.aimed;
    guess->latest_click = seat->confirmed.latest_click;
    guess->keeps_subgroup = true;
    guess->guessed_groups = 0;
    seat->hud.closing_layers = 0;
    for (uint32_t i = 0; i < journal->count; i++)
        replay(seat, journal_at(journal, i));
    end_aim_by_flags(&guess->aimed, journal->carried_flags);
    /* None is dead if the gate has just let them all in, or if neither they nor their sightings have changed. */
    bool is_as_shown =
        !seat->sight.changed && !must_ask_again(&seat->sight) && ids_equal(&seat->guessing, &guess->selection);
    if (has_sightings(&seat->sight) && guess->keeps_subgroup && !is_as_shown)
        drop_the_dead(&seat->sight, &seat->guessing);
    if (!is_as_shown && !ids_equal(&seat->guessing, &guess->selection)) {
        ids_copy(&guess->selection, &seat->guessing);
        seat->selection_changed = true;
    }
    seat->sight.changed = false;
    seat->bar_is_stale = true;
}
