/* Each player's selection: the gate, its upkeep, the panel and the active subgroup. */
#include "authority/authority.h"

typedef struct {
    const muster_authority *authority;
    const player_state *player;
} viewpoint;

static standing judge(const void *context, muster_id id)
{
    const viewpoint *view = context;
    const muster_authority_config *config = &view->authority->config;
    const unit *subject = mst_units_find(&view->authority->table, id);
    if (!subject)
        return STANDING_NONE;
    standing rank = mst_standing(subject->flags, controls(view->player, subject));
    if (rank == STANDING_INSPECTED && config->can_see && !config->can_see(config->host, view->player->index, id))
        return STANDING_NONE;
    return rank;
}

static bool pass_gate(const muster_authority *authority, const player_state *player, id_list *selection,
                      muster_select_mode mode, muster_ids units, uint32_t cap)
{
    viewpoint view = {authority, player};
    gate rules = {judge, &view, authority->selection_limit, cap, player->settings & SETTING_SINGLE_TARGET};
    return mst_gate_apply(&rules, selection, mode, units);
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

static void collect_subgroup(player_state *player, const unit *const *panel)
{
    player->subgroup.count = 0;
    for (uint32_t i = 0; i < player->panel.count; i++)
        if (same_subgroup(subgroup_of(panel[i]), player->active))
            player->subgroup.ids[player->subgroup.count++] = panel[i]->born.id;
}

/* The selection has passed the gate, so each of its units exists. Returns whether the host has anything to redraw. */
static bool adopt(muster_authority *authority, player_state *player, const id_list *selection, bool keeps_subgroup)
{
    player_set self = player_bit(player->index);
    for (uint32_t i = 0; i < player->selection.count; i++) {
        unit *former = mst_units_find(&authority->table, player->selection.ids[i]);
        if (former)
            audience_of(&authority->table, former)->selected_by &= ~self;
    }
    const unit *panel[MUSTER_MAX_SELECTION];
    authority->inspecting &= ~self;
    for (uint32_t i = 0; i < selection->count; i++) {
        unit *member = mst_units_find(&authority->table, selection->ids[i]);
        audience_of(&authority->table, member)->selected_by |= self;
        audience_of(&authority->table, member)->known_to |= self;
        authority->inspecting |= controls(player, member) ? 0 : self;
        panel[i] = member;
    }
    mst_sort_panel(authority, player, panel, selection->count);

    bool changed = !ids_equal(&player->selection, selection);
    for (uint32_t i = 0; i < selection->count; i++) {
        changed = changed || player->panel.ids[i] != panel[i]->born.id;
        player->panel.ids[i] = panel[i]->born.id;
    }
    player->panel.count = selection->count;
    ids_copy(&player->selection, selection);
    authority->stale_selections &= ~self;

    subgroup_key was_active = player->active;
    collect_subgroup(player, panel);
    if (!keeps_subgroup || player->subgroup.count == 0) {
        player->active = selection->count ? subgroup_of(panel[0]) : (subgroup_key){0};
        collect_subgroup(player, panel);
    }
    if (selection->count == 0 || !same_subgroup(was_active, player->active) ||
        has_player(authority->inspecting, player->index))
        player->aimed.text[0] = '\0';
    return changed;
}

void mst_select(muster_authority *authority, player_state *player, muster_select_mode mode, muster_ids units,
                uint32_t cap)
{
    id_list selection;
    mst_settle_selection(authority, player);
    ids_copy(&selection, &player->selection);
    if (authority->answering == player) {
        authority->answer_selects = true;
        player->aimed.text[0] = '\0';
        tap_break(&player->hero_tap);
    }
    if (!pass_gate(authority, player, &selection, mode, units, cap)) {
        player->refused = units.ids[0];
        authority->has_news |= player_bit(player->index);
        return;
    }
    adopt(authority, player, &selection, mode != MUSTER_SELECT_REPLACE);
    player->panel_clicked = 0;
    announce(authority, player);
}

void mst_settle_selection(muster_authority *authority, player_state *player)
{
    bool stale = has_player(authority->stale_selections, player->index);
    if (!stale && !has_player(authority->inspecting, player->index))
        return;
    id_list selection;
    selection.count = 0;
    pass_gate(authority, player, &selection, MUSTER_SELECT_REPLACE, ids_of(&player->selection), MUSTER_MAX_SELECTION);
    if (!stale && selection.count)
        return;
    /* Even the same units may now have another owner or type, and so another card. */
    if (adopt(authority, player, &selection, true) || selection.count)
        announce(authority, player);
}

void mst_trim_selection(muster_authority *authority, player_state *player, uint32_t count)
{
    if (player->selection.count <= count)
        return;
    id_list selection = player->selection;
    selection.count = count;
    adopt(authority, player, &selection, true);
    announce(authority, player);
}

void mst_replace_in_selections(muster_authority *authority, unit *replacement)
{
    unit *replaced = mst_units_find(&authority->table, replacement->replaces);
    if (replaced)
        audience_of(&authority->table, replaced)->selected_by = 0;
    for (uint32_t i = 0; i < authority->config.players; i++) {
        player_state *player = &authority->players[i];
        if (!ids_replace(&player->selection, replacement->replaces, replacement->born.id))
            continue;
        if (player->subgroup.count == 1 && player->subgroup.ids[0] == replacement->replaces)
            player->active = subgroup_of(replacement);
        authority->stale_selections |= player_bit(i);
        announce(authority, player);
    }
}

void mst_activate_subgroup(muster_authority *authority, player_state *player, muster_id member)
{
    id_list selection = player->selection;
    player->active = subgroup_of(mst_units_find(&authority->table, member));
    player->aimed.text[0] = '\0';
    player->panel_clicked = 0;
    adopt(authority, player, &selection, true);
    announce(authority, player);
}

void mst_cycle_subgroup(muster_authority *authority, player_state *player, bool forwards)
{
    subgroup_key keys[MUSTER_MAX_SELECTION];
    muster_id leaders[MUSTER_MAX_SELECTION];
    uint32_t count = 0;
    uint32_t active = 0;
    for (uint32_t i = 0; i < player->panel.count; i++) {
        subgroup_key key = subgroup_of(mst_units_find(&authority->table, player->panel.ids[i]));
        uint32_t seen = 0;
        while (seen < count && !same_subgroup(keys[seen], key))
            seen++;
        if (seen < count)
            continue;
        if (same_subgroup(key, player->active))
            active = count;
        keys[count] = key;
        leaders[count++] = player->panel.ids[i];
    }
    if (count > 1)
        mst_activate_subgroup(authority, player, leaders[(active + (forwards ? 1 : count - 1)) % count]);
}

muster_result muster_authority_select(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                      muster_ids units)
{
    player_state *state = find_player(authority, player);
    if (!state || (uint32_t)mode > MUSTER_SELECT_TOGGLE || (units.count && !units.ids))
        return MUSTER_BAD_ARGUMENT;
    id_list copy;
    if (units.count && units.count <= MUSTER_MAX_SELECTION) {
        /* The units may be the panel or the subgroup, which settling the selection rewrites. */
        memcpy(copy.ids, units.ids, units.count * sizeof copy.ids[0]);
        units.ids = copy.ids;
    }
    mst_select(authority, state, mode, units, MUSTER_MAX_SELECTION);
    return MUSTER_OK;
}

muster_ids muster_authority_selection(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->selection) : (muster_ids){0};
}

muster_ids muster_authority_panel(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->panel) : (muster_ids){0};
}

muster_ids muster_authority_subgroup(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? ids_of(&state->subgroup) : (muster_ids){0};
}
