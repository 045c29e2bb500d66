#include "authority/check.h"

#include "authority/notices.h"
#include "authority/roster.h"
#include "authority/unit_lists.h"

static bool heroes_are_sound(const muster_authority *authority, uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT])
{
    const unit_table *table = &authority->table;
    uint32_t listed = 0;
    player_set selecting = 0;
    for (uint32_t slot = 1; slot <= table->slots_used; slot++)
        selecting |= table->ties[slot].selected_by;
    for (uint32_t owner = 0; owner < authority->config.players; owner++)
        listed += lengths[owner][LIST_HEROES];
    for (uint32_t i = 0; i < authority->hero_count; i++) {
        const unit *hero = &table->units[smaller(authority->heroes[i].slot, table->slots_used)];
        if (slot_of(table, hero) != authority->heroes[i].slot || hero->hero != i + 1 ||
            !(hero->lists >> LIST_HEROES & 1))
            return false;
    }
    return listed == authority->hero_count && !(selecting & ~everyone(authority));
}

static bool are_tied_to(const muster_authority *authority, const player_state *player, const id_list *units)
{
    for (uint32_t i = 0; i < units->count; i++) {
        const unit *member = find_unit(&authority->table, units->ids[i]);
        if (!member || !has_player(ties_of(&authority->table, member)->selected_by, player->index))
            return false;
    }
    return true;
}

/* The subgroup is part of the panel, in the same order. */
static bool is_thinned_from(const id_list *part, const id_list *whole)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < whole->count && found < part->count; i++)
        found += whole->ids[i] == part->ids[found];
    return found == part->count;
}

static const char *check_player(const muster_authority *authority, const player_state *player)
{
    const selection_lists *lists = &player->lists;
    for (uint32_t i = 0; i < authority->config.players; i++)
        if (has_player(player->controls, i) != has_player(authority->players[i].controllers, player->index))
            return "shared control";
    if (player->viewpoint != player->index && is_observer(viewpoint_of(authority, player)))
        return "whom an observer follows";
    if (!has_player(authority->stale_selections, player->index) &&
        (!are_tied_to(authority, player, &lists->selection) || !are_tied_to(authority, player, &lists->panel) ||
         lists->panel.count != lists->selection.count || !is_thinned_from(&lists->subgroup, &lists->panel)))
        return "a selection";
    if (player->alerts.next >= larger(player->alerts.count, 1))
        return "the alerts";
    if (player->out.notices->size > mst_longest_notices(authority))
        return "the notices";
    for (const stored_layer *layer = player->layers; layer < player->layers + AUTHORITY_LAYER_COUNT; layer++)
        if (layer->block->size > authority->layer_room.workbench_size || !mst_layer_is_sound(layer))
            return "a layer";
    return NULL;
}

const char *mst_check_structure(const muster_authority *authority, uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT])
{
    if (!mst_free_slots_are_sound(&authority->table))
        return "the free slots";
    if (!mst_measure_lists(&authority->table, authority->config.players, lengths))
        return "the lists of Heroes and idle units";
    if (!heroes_are_sound(authority, lengths))
        return "the Hero records";
    const char *fault = NULL;
    for (uint32_t i = 0; !fault && i < authority->config.players; i++)
        fault = check_player(authority, &authority->players[i]);
    return fault;
}

static bool lists_are_in_order(const unit_table *table, uint32_t owner)
{
    birth before = {0};
    FOR_EACH_IN_LIST (member, table, LIST_ALL, owner) {
        if (!born_before(before, member->born) || find_unit(table, member->born.id) != member)
            return false;
        before = member->born;
    }
    return true;
}

static bool hero_stands_before(const player_state *viewpoint, const unit *a, const unit *b)
{
    if (viewpoint->reserved_heroes && (a->owner == viewpoint->index) != (b->owner == viewpoint->index))
        return a->owner == viewpoint->index;
    if ((viewpoint->settings & SETTING_HEROES_BY_CREATION) || same_sort_key(a->key, b->key))
        return born_before(a->born, b->born);
    return sorts_before(a->key, b->key);
}

static bool roster_is_right(const muster_authority *authority, const player_state *player)
{
    const player_state *viewpoint = viewpoint_of(authority, player);
    const unit *units = authority->table.units;
    const hero_roster *roster = &player->roster;
    uint32_t expected = 0;
    for (uint32_t slot = 1; slot <= authority->table.slots_used; slot++)
        expected += shows_hero_button(units[slot].flags) && has_player(viewpoint->controls, units[slot].owner);
    for (uint32_t i = 0; i < roster->count; i++) {
        const unit *hero = &units[roster->slots[i]];
        if (!shows_hero_button(hero->flags) || !has_player(viewpoint->controls, hero->owner) ||
            (i > 0 && !hero_stands_before(viewpoint, &units[roster->slots[i - 1]], hero)))
            return false;
    }
    return roster->count == expected;
}

static const unit *scan_for_next_idle(const muster_authority *authority, const player_state *player)
{
    const unit *first = NULL;
    const unit *next = NULL;
    for (uint32_t slot = 1; slot <= authority->table.slots_used; slot++) {
        const unit *worker = &authority->table.units[slot];
        if (!is_idle_worker(worker->flags) || !has_player(mst_idle_owners(authority, player), worker->owner))
            continue;
        if (!first || born_before(worker->born, first->born))
            first = worker;
        if (born_before(player->cursors[LIST_IDLE_WORKERS], worker->born) &&
            (!next || born_before(worker->born, next->born)))
            next = worker;
    }
    return next ? next : first;
}

const char *muster_authority_check(const muster_authority *authority)
{
    uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT];
    const char *fault = mst_check_structure(authority, lengths);
    if (fault)
        return fault;
    if (memcmp(lengths, authority->table.lengths, sizeof lengths) != 0)
        return "the idle counts";
    if (!mst_arena_is_sound(&authority->layer_room.room) || !mst_arena_is_sound(&authority->notice_room))
        return "the shared room";
    for (uint32_t i = 0; i < authority->config.players; i++) {
        const player_state *player = &authority->players[i];
        if (!lists_are_in_order(&authority->table, i))
            return "the creation order";
        for (uint32_t layer = 0; layer < AUTHORITY_LAYER_COUNT; layer++)
            if (player->layers[layer].changed && !(player->out.touched_layers >> layer & 1))
                return "the layers that are yet to be sent";
        if (!has_player(authority->stale_rosters, i) && !roster_is_right(authority, player))
            return "a Hero roster";
        if (mst_next_idle(authority, player, LIST_IDLE_WORKERS) != scan_for_next_idle(authority, player))
            return "the next idle worker";
    }
    return NULL;
}
