#include "server/play/shopping.h"

#include "base/text.h"
#include "server/hud/hud.h"
#include "sim/items/shop.h"

#include <strings.h>

static void conclude(const player_command *command, refusal reason)
{
    if (reason == REFUSAL_NONE)
        command_changed_world(command);
    else
        command_refuse(command, reason == REFUSAL_UNABLE ? "That is not to be had here." : refusal_text(reason));
}

static void buy(const player_command *command, sim_unit *shop)
{
    const match *game = command->game;
    rawcode code = 0;
    if (!rawcode_parse(command->first, &code))
        command_fail(command, "give a rawcode, such as phea");
    else if (!shop)
        command_refuse(command, "Select a shop first.");
    else
        conclude(command,
                 shop_buy(game->world, command->player, shop, code, game->players[command->player].hud.patron));
}

static void revive(const player_command *command, const sim_unit *shop)
{
    game_world *world = command->game->world;
    int64_t id = 0;
    sim_unit *hero = text_to_integer(command->first, 1, UINT32_MAX, &id) ? world_unit(world, (unit_id)id) : NULL;
    bool own = hero && hero->owner == command->player;
    conclude(command, own ? shop_revive(world, command->player, shop, hero) : REFUSAL_UNABLE);
}

bool shopping_run(const char *name, const player_command *command)
{
    match *game = command->game;
    const sim_unit *selected = hud_shop(game, command->player);
    sim_unit *shop = selected ? world_unit(game->world, selected->id) : NULL;
    bool buys = strcasecmp(name, "buy") == 0, revives = shop && strcasecmp(name, "revive") == 0;
    if (!command_may_act(command))
        return buys || revives;
    if (buys) {
        buy(command, shop);
    } else if (revives) {
        revive(command, shop);
    } else if (shop && strcasecmp(name, "smart") == 0) {
        order_target target = command_target(command);
        if (target.kind == TARGET_UNIT && muster_authority_controls(game->authority, command->player, target.id))
            game->players[command->player].hud.patron = target.id;
    }
    return buys || revives;
}
