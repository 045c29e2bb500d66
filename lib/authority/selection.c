#include "authority/selection.h"

#include "authority/roster.h"
#include "common/gate.h"

enum {
    DEEPEST_NESTING = 4 /* of transports; it also ends a ring that a host reports */
};

muster_id mst_heir_of(const muster_authority *authority, muster_id id)
{
    uint64_t count = authority->succession_count;
    if (count == 0 || find_unit(&authority->table, id))
        return id;
    for (uint64_t i = count > SUCCESSION_MEMORY ? count - SUCCESSION_MEMORY : 0; i < count; i++)
        if (authority->successions[i % SUCCESSION_MEMORY].replaced == id)
            id = authority->successions[i % SUCCESSION_MEMORY].heir;
    return id;
}

const unit *mst_outermost_carrier(const muster_authority *authority, const unit *subject)
{
    for (int depth = 0; depth < DEEPEST_NESTING && is_passenger(subject->flags); depth++) {
        const unit *carrier = find_unit(&authority->table, ties_of(&authority->table, subject)->carrier);
        subject = carrier ? carrier : subject;
    }
    return subject;
}

typedef struct {
    const muster_authority *authority;
    const player_state *player;
} onlooker;

static bool is_in_sight(const onlooker *view, const unit *subject)
{
    const muster_authority_config *config = &view->authority->config;
    uint32_t slot = slot_of(&view->authority->table, subject);
    if (has_pushed_fog(view->authority))
        return view->player->revealed[slot / 8] >> slot % 8 & 1;
    return !config->can_see || config->can_see(config->host, view->player->index, subject->born.id);
}

static verdict judge_by_facts(const void *context, muster_id id)
{
    const onlooker *view = context;
    const unit *subject = find_unit(&view->authority->table, id);
    if (!subject)
        return (verdict){0};
    verdict judged = verdict_on(subject->flags, subject->selection_class, may_handle(view->player, subject));
    judged.slot = slot_of(&view->authority->table, subject);
    return judged.standing == STANDING_INSPECTED && !is_in_sight(view, subject) ? (verdict){0} : judged;
}

static void prefetch_facts(const void *context, muster_ids units)
{
    mst_units_prefetch_ids(&((const onlooker *)context)->authority->table, units);
}

/* Writes the slots of units that all exist into the authority's `candidate_slots`. */
static void find_slots(muster_authority *authority, const id_list *units)
{
    for (uint32_t i = 0; i < units->count; i++)
        authority->candidate_slots[i] = slot_of(&authority->table, selected_unit(authority, units->ids[i]));
}

/* Changes the authority's `candidate` and `candidate_slots`. */
static bool pass_gate(muster_authority *authority, const player_state *player, muster_select_mode mode,
                      muster_ids units, uint32_t cap)
{
    onlooker view = {authority, player};
    gate rules = {.judge = judge_by_facts,
                  .prefetch = prefetch_facts,
                  .context = &view,
                  .scratch = &authority->scratch,
                  .slots = authority->candidate_slots,
                  .limit = authority->selection_limit,
                  .cap = cap,
                  .single = player->settings & SETTING_SINGLE_TARGET};
    mode = mode_for(&authority->candidate, mode, units);
    bool passed = gate_apply(&rules, &authority->candidate, mode, units);
    if (mode == MUSTER_SELECT_REMOVE || units.count == 0)
        find_slots(authority, &authority->candidate);
    return passed;
}

static subgroup_key subgroup_of(const unit *member)
{
    return (subgroup_key){member->hero ? 0 : member->key.type, member->hero ? member->born.id : 0};
}

static bool same_subgroup(subgroup_key a, subgroup_key b)
{
    return a.type == b.type && a.hero == b.hero;
}

static void announce(muster_authority *authority, const player_state *player)
{
    authority->selection_events |= player_bit(player->index);
    authority->has_news |= player_bit(player->index);
}

static void collect_subgroup(const muster_authority *authority, player_state *player)
{
    selection_lists *lists = &player->lists;
    lists->subgroup.count = 0;
    for (uint32_t i = 0; i < lists->panel.count; i++)
        if (same_subgroup(subgroup_of(&authority->table.units[player->panel_slots[i]]), player->active))
            ids_push(&lists->subgroup, lists->panel.ids[i]);
}

/* Ties the units of `candidate_slots` to the player, in place of those that were selected. */
static void tie_selection(muster_authority *authority, player_state *player, uint32_t count)
{
    const unit_table *table = &authority->table;
    player_set self = player_bit(player->index);
    /* A slot that has since gone to another unit is none the worse for losing a bit that it lacks. */
    for (uint32_t i = 0; i < player->lists.panel.count; i++)
        table->ties[player->panel_slots[i]].selected_by &= ~self;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = player->panel_slots[i] = authority->candidate_slots[i];
        table->ties[slot].selected_by |= self;
        table->ties[slot].known_to |= self;
    }
    /* A foreign unit is selected alone. */
    bool inspects = count == 1 && !may_handle(player, &table->units[player->panel_slots[0]]);
    authority->inspecting = inspects ? authority->inspecting | self : authority->inspecting & ~self;
}

/*
 * The selection has passed the gate, and its slots are in `candidate_slots`. Returns whether its units or their order
 * in the panel have changed.
 */
static bool adopt_alone(muster_authority *authority, player_state *player, const id_list *selection,
                        bool keeps_subgroup)
{
    selection_lists *lists = &player->lists;
    const unit *units = authority->table.units;
    tie_selection(authority, player, selection->count);
    mst_sort_panel(authority, player, player->panel_slots, selection->count);
    bool changed = !ids_equal(&lists->selection, selection) || lists->panel.count != selection->count;
    for (uint32_t i = 0; i < selection->count; i++) {
        changed = changed || lists->panel.ids[i] != units[player->panel_slots[i]].born.id;
        lists->panel.ids[i] = units[player->panel_slots[i]].born.id;
    }
    lists->panel.count = selection->count;
    ids_copy(&lists->selection, selection);
    authority->stale_selections &= ~player_bit(player->index);
    authority->has_news |= player_bit(player->index);

    subgroup_key was_active = player->active;
    if (keeps_subgroup)
        collect_subgroup(authority, player);
    if (!keeps_subgroup || lists->subgroup.count == 0) {
        player->active = selection->count ? subgroup_of(&units[player->panel_slots[0]]) : (subgroup_key){0};
        collect_subgroup(authority, player);
    }
    /* S14: the card's page and its aim last for as long as the subgroup does. */
    if (selection->count == 0 || !same_subgroup(was_active, player->active) ||
        has_player(authority->inspecting, player->index)) {
        end_aim(&player->aimed);
        authority->new_subgroups |= player_bit(player->index);
    }
    return changed;
}

void mst_follow_selection(muster_authority *authority, player_state *follower)
{
    const player_state *followed = viewpoint_of(authority, follower);
    follower->active = followed->active;
    find_slots(authority, &followed->lists.selection);
    adopt_alone(authority, follower, &followed->lists.selection, true);
    authority->new_subgroups |= player_bit(follower->index);
    announce(authority, follower);
}

static void lead_followers(muster_authority *authority, const player_state *player)
{
    for (player_set followers = player->followers; followers;)
        mst_follow_selection(authority, &authority->players[take_player(&followers)]);
}

/* For what the player or a script chose, as against upkeep. */
static void adopt_choice(muster_authority *authority, player_state *player, const id_list *selection,
                         bool keeps_subgroup)
{
    adopt_alone(authority, player, selection, keeps_subgroup);
    player->panel_clicked = 0;
    authority->new_subgroups |= player_bit(player->index);
    announce(authority, player);
    lead_followers(authority, player);
}

void mst_select(muster_authority *authority, player_state *player, muster_select_mode mode, muster_ids units,
                uint32_t cap)
{
    settle_selection(authority, player);
    if (mode != MUSTER_SELECT_REPLACE)
        ids_copy(&authority->candidate, &player->lists.selection);
    if (authority->answer.player == player) {
        authority->answer.selects = true;
        end_aim(&player->aimed);
        tap_break(&player->hero_tap);
    }
    if (pass_gate(authority, player, mode, units, cap)) {
        adopt_choice(authority, player, &authority->candidate, mode != MUSTER_SELECT_REPLACE);
    } else {
        player->out.refused = units.ids[0];
        authority->has_news |= player_bit(player->index);
    }
}

void mst_regate_selection(muster_authority *authority, player_state *player)
{
    bool stale = has_player(authority->stale_selections, player->index);
    id_list *remaining = &authority->candidate;
    remaining->count = 0;
    pass_gate(authority, player, MUSTER_SELECT_REPLACE, ids_of(&player->lists.selection), NO_CAP);
    if (!stale && remaining->count)
        return;
    bool changed = adopt_alone(authority, player, remaining, true);
    /* Even the same units may now have another owner or type, and so another card. */
    if (changed || remaining->count)
        announce(authority, player);
    if (changed)
        lead_followers(authority, player);
}

void mst_trim_selection(muster_authority *authority, player_state *player, uint32_t count)
{
    if (player->lists.selection.count <= count)
        return;
    ids_set(&authority->candidate, (muster_ids){player->lists.selection.ids, count});
    find_slots(authority, &authority->candidate);
    adopt_choice(authority, player, &authority->candidate, true);
}

void mst_replace_in_selections(muster_authority *authority, const unit *replacement)
{
    const unit *replaced = find_unit(&authority->table, replacement->replaces);
    player_set holders = everyone(authority);
    if (replaced) {
        unit_ties *ties = ties_of(&authority->table, replaced);
        authority->stale_selections |= ties->selected_by;
        holders = authority->stale_selections;
        ties->selected_by = 0;
    }
    while (holders) {
        player_state *player = &authority->players[take_player(&holders)];
        const id_list *subgroup = &player->lists.subgroup;
        if (!mst_ids_replace(&player->lists.selection, replacement->replaces, replacement->born.id))
            continue;
        if (subgroup->count == 1 && subgroup->ids[0] == replacement->replaces) {
            if (!same_subgroup(player->active, subgroup_of(replacement)))
                authority->new_subgroups |= player_bit(player->index);
            player->active = subgroup_of(replacement);
        }
        authority->stale_selections |= player_bit(player->index);
        announce(authority, player);
    }
}

void mst_activate_subgroup(muster_authority *authority, player_state *player, muster_id member)
{
    player->active = subgroup_of(selected_unit(authority, member));
    end_aim(&player->aimed);
    find_slots(authority, &player->lists.selection);
    adopt_choice(authority, player, &player->lists.selection, true);
}

void mst_cycle_subgroup(muster_authority *authority, player_state *player, bool forwards)
{
    const id_list *panel = &player->lists.panel;
    id_list *types = &authority->scratch.spare;
    id_list *leaders = &authority->candidate;
    types->count = leaders->count = 0;
    mst_index_begin(&authority->scratch.index, types, panel->count);
    uint32_t active = 0;
    for (uint32_t i = 0; i < panel->count; i++) {
        subgroup_key key = subgroup_of(selected_unit(authority, panel->ids[i]));
        if (!key.hero && !index_add(&authority->scratch.index, types, key.type))
            continue;
        if (same_subgroup(key, player->active))
            active = leaders->count;
        ids_push(leaders, panel->ids[i]);
    }
    uint32_t count = leaders->count;
    if (count > 1)
        mst_activate_subgroup(authority, player, leaders->ids[(active + (forwards ? 1 : count - 1)) % count]);
}

muster_result muster_authority_select(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                      muster_ids units)
{
    player_state *state = find_player(authority, player);
    if (!state || (uint32_t)mode > MUSTER_SELECT_TOGGLE || !ids_are_given(units))
        return MUSTER_BAD_ARGUMENT;
    if (units.count <= authority->asked.capacity) {
        /* The units may be the panel or the subgroup, which settling the selection rewrites. */
        ids_set(&authority->asked, units);
        units = ids_of(&authority->asked);
    }
    mst_select(authority, state, mode, units, NO_CAP);
    return MUSTER_OK;
}

muster_ids muster_authority_selection(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->lists.selection) : (muster_ids){0};
}

muster_ids muster_authority_panel(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->lists.panel) : (muster_ids){0};
}

muster_ids muster_authority_subgroup(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->lists.subgroup) : (muster_ids){0};
}
