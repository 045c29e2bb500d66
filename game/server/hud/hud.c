#include "server/hud/hud.h"

#include "base/memory.h"
#include "server/hud/card.h"
#include "server/hud/info.h"
#include "server/hud/inventory.h"
#include "server/hud/selection.h"
#include "server/hud/windows.h"
#include "sim/items/shop.h"
#include "sim/state/items.h"

#include <stdlib.h>

enum {
    WINDOW_DEPTH = 10
};

typedef struct {
    const char *name;
    void (*lay_out)(const hud_layout *layout);
} layer_kind;

static const layer_kind layers[] = {
    {"menu", lay_out_upper_menu}, {"portrait", lay_out_portrait}, {"panel", lay_out_panel},
    {"info", lay_out_info},       {"card", lay_out_card},         {"inventory", lay_out_inventory},
};

static const layer_kind windows[WINDOW_COUNT] = {
    [WINDOW_QUESTS] = {"quests", lay_out_quests},
    [WINDOW_ALLIES] = {"allies", lay_out_allies},
    [WINDOW_LOG] = {"log", lay_out_log},
};

const sim_unit *hud_leading_unit(const match *game, uint8_t player)
{
    muster_ids subgroup = muster_authority_subgroup(game->authority, player);
    return subgroup.count > 0 ? world_unit(game->world, (unit_id)subgroup.ids[0]) : NULL;
}

const sim_unit *hud_shop(const match *game, uint8_t player)
{
    const sim_unit *unit = hud_leading_unit(game, player);
    return unit && type_is_shop(unit_type_of(game->world, unit)) ? unit : NULL;
}

const sim_unit *hud_item_holder(const match *game, uint8_t player)
{
    const sim_unit *leader = hud_leading_unit(game, player), *shop = hud_shop(game, player);
    if (!leader || unit_has_inventory(game->world, leader))
        return leader;
    const sim_unit *other =
        shop ? shop_customer(game->world, player, shop, 0, game->players[player].hud.patron)
             : world_unit(game->world, (unit_id)muster_authority_panel(game->authority, player).ids[0]);
    return other && unit_has_inventory(game->world, other) ? other : NULL;
}

/* Setting a layer ends the life of the authority's lists, so each layer asks for them anew. */
static void set_layer(match *game, uint8_t player, const unit_band *band, uint32_t index, const layer_kind *kind,
                      muster_layer layer)
{
    const sim_unit *leader = hud_leading_unit(game, player);
    const sim_unit *holder = hud_item_holder(game, player);
    hud_layout layout = {.list = game->frames,
                         .game = game,
                         .world = game->world,
                         .player = player,
                         .hud = &game->players[player].hud,
                         .panel = muster_authority_panel(game->authority, player),
                         .band = band,
                         .holder = holder,
                         .shop = hud_shop(game, player),
                         .info = HUD_INFO,
                         .leader = leader,
                         .type = leader ? unit_type_of(game->world, leader) : NULL,
                         .controlled = leader && player_controls(game->world, player, leader)};
    if (holder)
        layout.info.width -= INVENTORY_ROOM;
    frames_clear(game->frames);
    if (kind->lay_out)
        kind->lay_out(&layout);
    layer.name = kind->name;
    layer.frames = game->frames->frames;
    layer.count = game->frames->count;
    muster_authority_set_layer(game->authority, player, index, layer.count > 0 ? &layer : NULL);
}

/* A page closes when it has nothing left on it. */
static void keep_page_valid(hud_choices *hud, const game_world *world, const sim_unit *leader)
{
    if (!leader || (hud->page == PAGE_LEARN && leader->hero.skill_points == 0) ||
        (hud->page == PAGE_BUILD && !unit_type_of(world, leader)->builds.codes[0]))
        hud->page = PAGE_ORDERS;
}

void hud_refresh(match *game, uint8_t player)
{
    hud_choices *hud = &game->players[player].hud;
    const sim_unit *leader = hud_leading_unit(game, player);
    keep_page_valid(hud, game->world, leader);
    if (leader && leader->owner == player && unit_has_inventory(game->world, leader))
        hud->patron = leader->id;
    hud->quests_unread &= hud->window != WINDOW_QUESTS;
    unit_band band = band_of_card(game->world, player, game->authority);
    for (uint32_t i = 0; i < COUNT_OF(layers); i++)
        set_layer(game, player, &band, i, &layers[i], (muster_layer){0});
    set_layer(game, player, &band, COUNT_OF(layers), &windows[hud->window],
              (muster_layer){.flags = MUSTER_LAYER_MODAL, .depth = WINDOW_DEPTH});
    plan_state *plans = &game->players[player].plans;
    if (plans_update(plans, game->world, player, muster_authority_selection(game->authority, player), &band))
        match_send(game, player, &(server_message){.kind = SERVER_PLAN, .plan = plans->told});
    band_free(&band);
}

void hud_set_card_keys(match *game, uint8_t player, const card_keys *keys)
{
    hud_choices *hud = &game->players[player].hud;
    free(hud->keys);
    hud->keys = memory_duplicate(keys, 1, sizeof *keys);
}
