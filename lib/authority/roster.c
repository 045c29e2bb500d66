#include "authority/roster.h"

#include "authority/unit_lists.h"

typedef enum {
    BY_ID,
    BY_CREATION,
    BY_TYPE,
    BY_PRIORITY,
    OWN_FIRST
} criterion;

static inline void sort_units_by(muster_authority *authority, criterion by, uint32_t own)
{
    sorter *sorting = &authority->sorting;
    for (sort_item *item = sorting->items; item < sorting->items + sorting->count; item++) {
        const unit *member = &authority->table.units[item->value];
        const uint64_t keys[] = {[BY_ID] = member->born.id,
                                 [BY_CREATION] = member->born.created,
                                 [BY_TYPE] = second_rank(member->key),
                                 [BY_PRIORITY] = first_rank(member->key),
                                 [OWN_FIRST] = member->owner != own};
        item->key = keys[by];
    }
    mst_sort(sorting);
}

static void sort_by_birth(muster_authority *authority)
{
    const sorter *sorting = &authority->sorting;
    sort_units_by(authority, BY_CREATION, 0);
    bool tied = false;
    for (uint32_t i = 1; i < sorting->count; i++)
        tied |= sorting->items[i].key == sorting->items[i - 1].key;
    if (!tied)
        return;
    sort_units_by(authority, BY_ID, 0);
    sort_units_by(authority, BY_CREATION, 0);
}

static void sort_by_rank(muster_authority *authority)
{
    sort_units_by(authority, BY_TYPE, 0);
    sort_units_by(authority, BY_PRIORITY, 0);
}

static void sort_heroes(muster_authority *authority, const player_state *viewpoint)
{
    sort_by_birth(authority);
    if (!(viewpoint->settings & SETTING_HEROES_BY_CREATION)) /* X12 */
        sort_by_rank(authority);
    if (viewpoint->reserved_heroes) /* H10 */
        sort_units_by(authority, OWN_FIRST, viewpoint->index);
}

void mst_sort_panel(muster_authority *authority, const player_state *player, uint32_t *slots, uint32_t count)
{
    if (count < 2)
        return;
    sorter *sorting = &authority->sorting;
    const unit *units = authority->table.units;
    for (sorting->count = 0; sorting->count < count; sorting->count++)
        sorting->items[sorting->count].value = slots[sorting->count];
    sort_by_birth(authority);
    sort_by_rank(authority);
    /* The Heroes trade places only with each other, so the bar's order never moves an ordinary unit. */
    sorting->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        slots[i] = sorting->items[i].value;
        if (units[slots[i]].hero)
            sorting->items[sorting->count++].value = slots[i];
    }
    if (sorting->count < 2)
        return;
    sort_heroes(authority, viewpoint_of(authority, player));
    for (uint32_t i = 0, placed = 0; placed < sorting->count; i++)
        if (units[slots[i]].hero)
            slots[i] = sorting->items[placed++].value;
}

void mst_renew_roster(muster_authority *authority, player_state *player)
{
    hero_roster *roster = &player->roster;
    authority->stale_rosters &= ~player_bit(player->index);
    const player_state *viewpoint = viewpoint_of(authority, player);
    sorter *sorting = &authority->sorting;
    *roster = (hero_roster){.slots = roster->slots};
    for (player_set owners = viewpoint->controls; owners;) {
        uint32_t owner = take_player(&owners);
        FOR_EACH_IN_LIST (hero, &authority->table, LIST_HEROES, owner) {
            if (shows_hero_button(hero->flags)) {
                sorting->items[roster->count++].value = slot_of(&authority->table, hero);
                roster->leading += owner == viewpoint->index || !viewpoint->reserved_heroes;
            }
        }
    }
    roster->first_shared_button = larger(roster->leading, viewpoint->reserved_heroes);
    sorting->count = roster->count;
    sort_heroes(authority, viewpoint);
    for (uint32_t i = 0; i < roster->count; i++) {
        roster->slots[i] = sorting->items[i].value;
        const unit *hero = &authority->table.units[roster->slots[i]];
        uint64_t place = 2 * (uint64_t)roster_button(roster, i) + ((hero->flags & MUSTER_UNIT_DEAD) != 0);
        roster->digest = (roster->digest + place + 1) * UINT64_C(0x9e3779b97f4a7c15) + hero->born.id;
    }
}

player_set mst_idle_owners(const muster_authority *authority, const player_state *player)
{
    const player_state *viewpoint = viewpoint_of(authority, player);
    return viewpoint->settings & SETTING_OWN_WORKERS_ONLY ? player_bit(viewpoint->index) : viewpoint->controls;
}

uint32_t mst_idle_count(const muster_authority *authority, const player_state *player)
{
    return mst_list_length(&authority->table, LIST_IDLE_WORKERS, mst_idle_owners(authority, player));
}

const unit *mst_next_idle(const muster_authority *authority, const player_state *player, list_kind list)
{
    if (list == LIST_IDLE_WORKERS && player->button_worker && !has_player(authority->stale_shortcuts, player->index))
        return player->button_worker;
    player_set owners = mst_idle_owners(authority, player);
    birth cursor = player->cursors[list];
    /* Right after a press the button's worker is the cursor. Its slot may since have gone to another unit, or none. */
    const unit *last = player->button_worker;
    bool is_cursor = last && last->lists && owners == player_bit(last->owner) && last->born.id == cursor.id &&
                     last->born.created == cursor.created;
    const unit *next = is_cursor ? mst_list_next(&authority->table, list, last)
                                 : mst_list_after(&authority->table, list, owners, cursor);
    return next ? next : mst_list_after(&authority->table, list, owners, (birth){0});
}

muster_ids muster_authority_heroes(muster_authority *authority, uint32_t player)
{
    player_state *state = find_player(authority, player);
    if (!state)
        return (muster_ids){0};
    const hero_roster *roster = roster_of(authority, state);
    authority->listed_heroes.count = 0;
    for (uint32_t i = 0; i < roster->count; i++)
        ids_push(&authority->listed_heroes, authority->table.units[roster->slots[i]].born.id);
    return ids_of(&authority->listed_heroes);
}

uint32_t muster_authority_idle_count(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? mst_idle_count(authority, state) : 0;
}

muster_id muster_authority_next_idle(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    const unit *next = state ? mst_next_idle(authority, state, LIST_IDLE_WORKERS) : NULL;
    return next ? next->born.id : 0;
}
