/* The order of the panel and the Hero bar, and whose turn it is among the idle. */
#include "authority/authority.h"

/* With nothing set, this is S6. */
typedef struct {
    player_set first_owners; /* H10 */
    bool by_creation;        /* X12 */
} ordering;

static ordering hero_ordering(const muster_authority *authority, const player_state *player)
{
    return (ordering){authority->reserved_heroes ? player_bit(player->index) : 0,
                      player->settings & SETTING_HEROES_BY_CREATION};
}

static bool stands_before(ordering order, const unit *a, const unit *b)
{
    if (has_player(order.first_owners, a->owner) != has_player(order.first_owners, b->owner))
        return has_player(order.first_owners, a->owner);
    int by_key = order.by_creation ? 0 : compare_sort_keys(a->key, b->key);
    return by_key ? by_key < 0 : born_before(a->born, b->born);
}

/* Shell's sort, because qsort may allocate. */
static void sort_units(ordering order, const unit **units, uint32_t count)
{
    for (uint32_t gap = count / 3 + 1; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (uint32_t i = gap; i < count; i++) {
            const unit *moved = units[i];
            uint32_t at = i;
            for (; at >= gap && stands_before(order, moved, units[at - gap]); at -= gap)
                units[at] = units[at - gap];
            units[at] = moved;
        }
    }
}

void mst_sort_panel(const muster_authority *authority, const player_state *player, const unit **units, uint32_t count)
{
    if (count < 2)
        return;
    sort_units((ordering){0}, units, count);
    /* The Heroes trade places only with each other, so the bar's order never moves an ordinary unit. */
    const unit *heroes[MUSTER_MAX_SELECTION];
    uint32_t places[MUSTER_MAX_SELECTION];
    uint32_t hero_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (units[i]->hero) {
            places[hero_count] = i;
            heroes[hero_count++] = units[i];
        }
    }
    sort_units(hero_ordering(authority, player), heroes, hero_count);
    for (uint32_t i = 0; i < hero_count; i++)
        units[places[i]] = heroes[i];
}

const hero_roster *mst_roster(muster_authority *authority, player_state *player)
{
    hero_roster *roster = &player->roster;
    if (!has_player(authority->stale_rosters, player->index))
        return roster;
    authority->stale_rosters &= ~player_bit(player->index);
    roster->count = roster->leading = 0;
    roster->laid_out = false;
    FOR_EACH_IN_LIST (hero, &authority->table, LIST_HEROES, player->controls) {
        if (shows_hero_button(hero->flags)) {
            roster->units[roster->count++] = hero;
            roster->leading += hero->owner == player->index || !authority->reserved_heroes;
        }
    }
    sort_units(hero_ordering(authority, player), roster->units, roster->count);
    for (uint32_t i = 0; i < roster->count; i++)
        roster->ids[i] = roster->units[i]->born.id;
    return roster;
}

uint32_t mst_hero_button_number(const muster_authority *authority, const hero_roster *roster, uint32_t index)
{
    return index < roster->leading ? index
                                   : index - roster->leading + larger(roster->leading, authority->reserved_heroes);
}

player_set mst_idle_owners(const player_state *player)
{
    return player->settings & SETTING_OWN_WORKERS_ONLY ? player_bit(player->index) : player->controls;
}

const unit *mst_next_idle(const muster_authority *authority, const player_state *player, list_kind list)
{
    if (list == LIST_IDLE_WORKERS && player->button_worker && !has_player(authority->stale_shortcuts, player->index))
        return player->button_worker;
    player_set owners = mst_idle_owners(player);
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
    const hero_roster *roster = mst_roster(authority, state);
    return (muster_ids){roster->ids, roster->count};
}

uint32_t muster_authority_idle_count(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    return state ? mst_list_length(&authority->table, LIST_IDLE_WORKERS, mst_idle_owners(state)) : 0;
}

muster_id muster_authority_next_idle(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    const unit *next = state ? mst_next_idle(authority, state, LIST_IDLE_WORKERS) : NULL;
    return next ? next->born.id : 0;
}
