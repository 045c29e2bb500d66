#include "server/play/player_command.h"

#include "base/text.h"
#include "server/match/notices.h"
#include "sim/state/items.h"

void command_refuse(const player_command *command, const char *why)
{
    notice_tell(command->game, command->player, NOTICE_REFUSAL, "%s", why);
}

void command_fail(const player_command *command, const char *why)
{
    notice sent = {.kind = NOTICE_REFUSAL, .player = command->player, .is_error = true};
    text_format(sent.text, sizeof sent.text, "cmd %s: %s", command->event->text, why);
    notice_send(command->game, command->player, &sent);
}

point command_place(const player_command *command)
{
    muster_target target = command->event->target;
    return map_clamp(&command->game->map, (point){fixed_from_real(target.x), fixed_from_real(target.y)});
}

order_target command_target(const player_command *command)
{
    const match *game = command->game;
    muster_id claimed = command->event->target.unit;
    order_target target = target_point(command_place(command));
    uint32_t id = (uint32_t)claimed;
    if (claimed == (TREE_TARGET_BIT | id) && id < game->world->tree_count)
        return (order_target){TARGET_TREE, id, game->world->trees[id].at};
    if (claimed == (SLOT_TARGET_BIT | id))
        return target_slot(id);
    const sim_item *item = claimed == (ITEM_TARGET_BIT | id) ? world_item(game->world, id) : NULL;
    if (item && !item->holder && player_sees(game->world, command->player, item->at))
        return (order_target){TARGET_ITEM, id, item->at};
    const sim_unit *unit = claimed == id ? world_unit(game->world, id) : NULL;
    if (unit &&
        (player_controls(game->world, command->player, unit) || unit_is_seen_by(game->world, unit, command->player)))
        return (order_target){TARGET_UNIT, id, unit_position(game->world, unit)};
    const view_unit *memory =
        claimed == id ? ledger_memory(publisher_ledger(game->publisher), command->player, id) : NULL;
    return memory ? (order_target){TARGET_UNIT, id, memory->at} : target;
}

bool command_may_act(const player_command *command)
{
    const match *game = command->game;
    return !game->players[command->player].cinematic && game->world->players[command->player].outcome != OUTCOME_DEFEAT;
}

void command_changed_world(const player_command *command)
{
    match *game = command->game;
    game->facts_stale = true;
    /* No tick will come to show it. */
    if (game->paused || game->held)
        match_mark_changed(game);
}
