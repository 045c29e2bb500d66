#include "server/play/orders.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/hud/hud.h"
#include "server/match/notices.h"
#include "sim/orders/check.h"
#include "sim/orders/group.h"
#include "sim/state/items.h"
#include "sim/state/skills.h"

#include <assert.h>
#include <string.h>

enum {
    SHIFTED_RECRUITS = 5,
    MOST_LINE_POINTS = MUSTER_MAX_PAYLOAD / sizeof(muster_point)
};

typedef enum {
    TAKES_NOTHING,
    TAKES_CODE,   /* a rawcode */
    TAKES_UNIT,   /* a unit's id, in place of a target */
    TAKES_NUMBER, /* a place in a queue */
    TAKES_SLOT,   /* of the inventory that is shown, and perhaps the id of the item that must be in it */
    TAKES_EDIT    /* what to do with the queue of orders */
} order_argument;

typedef struct {
    const char *name;
    order_kind kind;
    order_argument argument;
    bool needs_target;
    /* It is for the active subgroup, and goes to the rest of the selection only if none of those can do it. */
    bool for_subgroup;
    /* The card's page that the bare command opens. */
    card_page page;
} order_verb;

static const order_verb verbs[] = {
    {"smart", ORDER_SMART, .needs_target = true},
    {"move", ORDER_MOVE, .needs_target = true},
    {"stop", ORDER_STOP, .needs_target = false},
    {"hold", ORDER_HOLD, .needs_target = false},
    {"attack", ORDER_ATTACK, .needs_target = true},
    {"attackground", ORDER_ATTACK_GROUND, .needs_target = true},
    {"queue", ORDER_SKIP, TAKES_EDIT, .needs_target = false},
    {"patrol", ORDER_PATROL, .needs_target = true},
    {"gather", ORDER_HARVEST, .needs_target = true},
    {"return", ORDER_RETURN, .needs_target = false},
    {"repair", ORDER_REPAIR, .needs_target = true},
    {"load", ORDER_LOAD, .needs_target = true},
    {"unload", ORDER_UNLOAD, TAKES_UNIT, .needs_target = true},
    {"item", ORDER_USE_ITEM, TAKES_SLOT, .needs_target = false},
    {"drop", ORDER_DROP_ITEM, TAKES_SLOT, .needs_target = true},
    {"rally", ORDER_RALLY, .needs_target = true},
    {"build", ORDER_BUILD, TAKES_CODE, .needs_target = true, .for_subgroup = true, .page = PAGE_BUILD},
    {"learn", ORDER_LEARN, TAKES_CODE, .for_subgroup = true, .page = PAGE_LEARN},
    {"cast", ORDER_CAST, TAKES_CODE, .for_subgroup = true},
    {"train", ORDER_TRAIN, TAKES_CODE, .for_subgroup = true},
    {"revive", ORDER_REVIVE, TAKES_UNIT, .for_subgroup = true},
    {"cancel", ORDER_CANCEL, TAKES_NUMBER, .for_subgroup = true},
};

static bool has_flags(const player_command *command, muster_event_flags flags)
{
    return (command->event->flags & flags) == flags;
}

static unit_band band_for(const player_command *command, const order_verb *verb, unit_order order)
{
    const game_world *world = command->game->world;
    const muster_authority *authority = command->game->authority;
    uint8_t player = command->player;
    if (verb->argument == TAKES_SLOT) {
        muster_id holder = order.code ? world_item(world, order.code)->holder : 0;
        return band_of(world, player, (muster_ids){&holder, 1});
    }
    if (has_flags(command, MUSTER_COMMAND_TARGETED | MUSTER_COMMAND_CTRL) && !verb->for_subgroup)
        return band_of(world, player, muster_authority_subgroup(authority, player));
    /* A Town Hall and a Keep are two subgroups, and share the training of what both can train. */
    if (verb->for_subgroup && order.kind != ORDER_TRAIN) {
        unit_band band = order.kind == ORDER_CAST
                             ? band_of_card(world, player, authority)
                             : band_of(world, player, muster_authority_subgroup(authority, player));
        if (band_available(world, &band, order.kind, order.code, NULL) != REFUSAL_UNABLE)
            return band;
        band_free(&band);
    }
    return band_of(world, player, muster_authority_selection(authority, player));
}

static bool read_argument(const player_command *command, const order_verb *verb, unit_order *order)
{
    int64_t number = 0;
    if (verb->argument == TAKES_CODE)
        return rawcode_parse(command->first, &order->code);
    if (verb->argument == TAKES_SLOT) {
        const sim_unit *holder = hud_item_holder(command->game, command->player);
        bool is_slot = text_to_integer(command->first, 0, INVENTORY_SIZE - 1, &number);
        const sim_item *item = is_slot && holder ? unit_item(command->game->world, holder, (uint32_t)number) : NULL;
        int64_t meant = item ? item->id : 0;
        if (command->second[0] && !text_to_integer(command->second, 1, UINT32_MAX, &meant))
            return false;
        order->code = item && item->id == meant ? item->id : 0;
        return is_slot;
    }
    if (verb->argument == TAKES_EDIT) {
        order->kind = strcasecmp(command->first, "undo") == 0 ? ORDER_UNDO : ORDER_SKIP;
        return order->kind == ORDER_UNDO || strcasecmp(command->first, "skip") == 0;
    }
    if (!command->first[0])
        return true;
    if (verb->argument == TAKES_NOTHING || !text_to_integer(command->first, 1, UINT32_MAX, &number))
        return false;
    if (verb->argument == TAKES_NUMBER) {
        order->code = (rawcode)number;
        return true;
    }
    const game_world *world = command->game->world;
    const sim_unit *unit = world_unit(world, (unit_id)number);
    bool known =
        unit &&
        (player_controls(world, command->player, unit) ||
         (unit->container && muster_authority_controls(command->game->authority, command->player, unit->container)));
    order->target = target_unit(known ? unit->id : 0);
    return true;
}

/* A right click on a spell's button switches its autocast, for the whole subgroup as its first unit has it. */
static void switch_autocast(const player_command *command, unit_order *order)
{
    const sim_unit *leader = hud_leading_unit(command->game, command->player);
    const unit_ability *ability = leader ? unit_find_ability(leader, order->code) : NULL;
    order->kind = ability && ability->switched_on ? ORDER_SWITCH_OFF : ORDER_SWITCH_ON;
}

/* What a cast or the use of an item calls on, or NULL. */
static const ability_type *ability_of(const game_world *world, unit_order order)
{
    const sim_item *item = order.kind == ORDER_USE_ITEM ? world_item(world, order.code) : NULL;
    if (item)
        return rules_ability(world->rules, item_type_of(world, item)->ability);
    return order.kind == ORDER_CAST ? rules_ability(world->rules, order.code) : NULL;
}

static bool needs_target(const game_world *world, const order_verb *verb, unit_order order)
{
    const ability_type *ability = ability_of(world, order);
    return ability ? ability_is_aimed(ability) : verb->needs_target && order.target.kind == TARGET_NONE;
}

static order_mark mark_of(const game_world *world, const sim_unit *unit, unit_order order)
{
    if (order.target.kind == TARGET_NONE)
        return MARK_NONE;
    return mark_of_order(order.kind == ORDER_SMART ? order_smart(world, unit, order.target).kind : order.kind);
}

static void acknowledge(const player_command *command, const unit_band *band, unit_order order)
{
    match *game = command->game;
    const sim_unit *first = world_unit(game->world, band->ids[0]);
    if (!first || !has_flags(command, MUSTER_COMMAND_TARGETED) || order.target.kind == TARGET_SLOT)
        return;
    view_event answer = {.kind = VIEW_EVENT_ORDERED,
                         .art = (uint8_t)mark_of(game->world, first, order),
                         .target = order.target.kind == TARGET_UNIT ? order.target.id : 0,
                         .at = order.target.at,
                         .to = order.target.at};
    publisher_add_event(game->publisher, answer, player_bit(command->player));
}

static void tell_refusal(const player_command *command, const unit_band *band, refusal reason)
{
    if (reason == REFUSAL_UNABLE)
        return;
    char text[NOTICE_SIZE];
    refusal_wording(command->game, command->player, world_unit(command->game->world, band->ids[0])->owner, reason,
                    text);
    notice_tell(command->game, command->player, NOTICE_REFUSAL, "%s", text);
}

/* It lasts for as long as Shift is held (X20). */
static void aim(const player_command *command)
{
    muster_authority_aim(command->game->authority, command->player, command->event->text, true);
}

/* A right click on an item: the next click says where it goes. */
static void take_in_hand(const player_command *command, unit_order order)
{
    const sim_item *item = world_item(command->game->world, order.code);
    if (!item || !muster_authority_controls(command->game->authority, command->player, item->holder))
        return;
    char text[AIM_COMMAND_SIZE];
    text_format(text, sizeof text, "drop %u %u",
                unit_item_slot(world_unit(command->game->world, item->holder), item->id), item->id);
    muster_authority_aim(command->game->authority, command->player, text, false);
}

/* Another click may do better, so the command keeps waiting for one. */
static bool faults_the_target(refusal reason)
{
    return (reason >= REFUSAL_BAD_TARGET && reason <= REFUSAL_UNHURT) || reason == REFUSAL_BLOCKED ||
           reason == REFUSAL_NEAR_MINE;
}

/* A worker who is sent to build anew gives up its earlier sites, so those are not in its way. */
static bool site_is_spoken_for(const player_command *command, const unit_band *band, unit_order order, bool queued)
{
    unit_id starts_afresh = !queued && band->count == 1 ? band->ids[0] : 0;
    return order.kind == ORDER_BUILD && plans_take_site(&command->game->players[command->player].plans,
                                                        command->game->world, command->player, order, starts_afresh);
}

static size_t read_line(const player_command *command, point line[MOST_LINE_POINTS])
{
    muster_point drawn;
    size_t count = has_flags(command, MUSTER_COMMAND_LINE) ? command->event->payload_size / sizeof drawn : 0;
    assert(count <= MOST_LINE_POINTS);
    for (size_t i = 0; i < count; i++) {
        memcpy(&drawn, (const uint8_t *)command->event->payload + i * sizeof drawn, sizeof drawn);
        line[i] = map_clamp(&command->game->map, (point){fixed_from_real(drawn.x), fixed_from_real(drawn.y)});
    }
    return count;
}

/* Shift with a recruit's key queues five, or as many as can be had (X22). */
static refusal order_band(const player_command *command, const unit_band *band, unit_order order, bool queued)
{
    const match *game = command->game;
    point line[MOST_LINE_POINTS];
    order_manner manner = {queued, game->players[command->player].formation, line, read_line(command, line)};
    if (manner.line_count > 1)
        order.target = target_point(line[0]);
    int32_t wanted = queued && order.kind == ORDER_TRAIN && rules_type(&game->rules, order.code) ? SHIFTED_RECRUITS : 1;
    for (int32_t given = 0; given < wanted; given++) {
        refusal reason = order_group(game->world, command->player, band->ids, band->count, order, manner);
        if (reason != REFUSAL_NONE)
            return given > 0 ? REFUSAL_NONE : reason;
    }
    return REFUSAL_NONE;
}

static void give(const player_command *command, const unit_band *band, unit_order order)
{
    match *game = command->game;
    hud_choices *hud = &game->players[command->player].hud;
    bool queued = has_flags(command, MUSTER_COMMAND_SHIFTED);
    refusal reason =
        site_is_spoken_for(command, band, order, queued) ? REFUSAL_BLOCKED : order_band(command, band, order, queued);
    if (reason != REFUSAL_NONE) {
        tell_refusal(command, band, reason);
        if (faults_the_target(reason) && (order.kind == ORDER_BUILD || order_is_spell(order.kind)))
            aim(command);
        return;
    }
    command_changed_world(command);
    for (size_t i = 0; i < band->count; i++)
        muster_authority_ordered(game->authority, command->player, (muster_ids){&(muster_id){band->ids[i]}, 1});
    acknowledge(command, band, order);
    if (order.kind != ORDER_LEARN && !(order.kind == ORDER_BUILD && queued))
        hud->page = PAGE_ORDERS;
}

/* X17. Where no caster may, Alt was held for the health bars, and the spell is aimed as usual. */
static bool cast_on_self(const player_command *command, const unit_band *band, unit_order order)
{
    const game_world *world = command->game->world;
    const ability_type *ability = ability_of(world, order);
    for (size_t i = 0; ability && ability_use_of(ability) == USE_ON_UNIT && i < band->count; i++) {
        order.target = target_unit(band->ids[i]);
        if (order_check(world, world_unit(world, band->ids[i]), order) == REFUSAL_NONE) {
            give(command, &(unit_band){&band->ids[i], 1}, order);
            return true;
        }
    }
    return false;
}

static void give_or_aim(const player_command *command, const order_verb *verb, const unit_band *band, unit_order order)
{
    if (has_flags(command, MUSTER_COMMAND_TARGETED)) {
        order.target = order.target.kind == TARGET_NONE ? command_target(command) : order.target;
        if (order.target.kind == TARGET_SLOT && order.kind != ORDER_DROP_ITEM)
            return;
        if (order.target.kind == TARGET_SLOT)
            order.kind = ORDER_MOVE_ITEM;
    } else if (needs_target(command->game->world, verb, order)) {
        if (has_flags(command, MUSTER_COMMAND_ALT) && cast_on_self(command, band, order))
            return;
        refusal reason = band_available(command->game->world, band, order.kind, order.code, NULL);
        if (reason == REFUSAL_NONE)
            aim(command);
        else
            tell_refusal(command, band, reason);
        return;
    }
    give(command, band, order);
}

/* An order of a few bytes can be much work, so the link's limits alone would not stop a flood. */
static bool may_order(const player_command *command, const unit_band *band)
{
    static const rate_limit units = {.each_second = 4 * UNIT_LIMIT, .at_once = 20 * UNIT_LIMIT};
    match *game = command->game;
    if (!game->networked || allowance_spend(&game->players[command->player].orders, units, band->count, game->clock_ms))
        return true;
    command_refuse(command, "You are giving orders too fast.");
    return false;
}

static void run_verb(const player_command *command, const order_verb *verb)
{
    static const char *const hints[] = {[TAKES_NOTHING] = "it takes no further word",
                                        [TAKES_CODE] = "give a rawcode, such as hpea",
                                        [TAKES_UNIT] = "give a unit's id",
                                        [TAKES_NUMBER] = "give a place in the queue, from 1",
                                        [TAKES_EDIT] = "give skip or undo",
                                        [TAKES_SLOT] = "give a slot of the inventory, from 0 to 5"};
    match *game = command->game;
    match_player *who = &game->players[command->player];
    unit_order order = {.kind = verb->kind};
    if (!command_may_act(command))
        return;
    if (verb->page != PAGE_ORDERS && !command->first[0]) {
        who->hud.page = verb->page;
        return;
    }
    if (!read_argument(command, verb, &order)) {
        command_fail(command, hints[verb->argument]);
        return;
    }
    if (order.kind == ORDER_CAST && has_flags(command, MUSTER_COMMAND_ALTERNATE))
        switch_autocast(command, &order);
    if (order.kind == ORDER_USE_ITEM && has_flags(command, MUSTER_COMMAND_ALTERNATE)) {
        take_in_hand(command, order);
        return;
    }
    if (order.kind == ORDER_TRAIN && has_flags(command, MUSTER_COMMAND_ALTERNATE))
        order.kind = ORDER_REPEAT;
    unit_band band = band_for(command, verb, order);
    if (band.count > 0 && may_order(command, &band))
        give_or_aim(command, verb, &band, order);
    band_free(&band);
}

bool orders_run(const char *name, const player_command *command)
{
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcasecmp(name, verbs[i].name) == 0) {
            run_verb(command, &verbs[i]);
            return true;
        }
    }
    return false;
}
