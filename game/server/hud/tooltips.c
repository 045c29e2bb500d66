#include "server/hud/tooltips.h"

#include "base/text.h"
#include "content/text_marks.h"
#include "server/match/notices.h"
#include "sim/items/inventory.h"
#include "sim/units/hero.h"

typedef struct {
    char text[MUSTER_TEXT_SIZE];
} tooltip;

#define NO_BREAK_SPACE "\u00a0"
#define ADD(tip, ...) text_append((tip)->text, sizeof(tip)->text, __VA_ARGS__)

static const char *finished(const hud_layout *layout, const tooltip *tip)
{
    return frames_format(layout->list, "%s", tip->text);
}

static int32_t in_seconds(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

static void add_price(tooltip *tip, price cost, int32_t ticks)
{
    ADD(tip, "\n");
    if (cost.gold > 0)
        ADD(tip, TOOLTIP_GOLD " %d   ", cost.gold);
    if (cost.lumber > 0)
        ADD(tip, TOOLTIP_LUMBER " %d   ", cost.lumber);
    if (cost.food > 0)
        ADD(tip, TOOLTIP_FOOD " %d   ", cost.food);
    if (ticks > 0)
        ADD(tip, "%d s", in_seconds(ticks));
}

static void add_warning(const hud_layout *layout, tooltip *tip, refusal reason)
{
    if (reason == REFUSAL_NONE)
        return;
    char text[NOTICE_SIZE];
    refusal_wording(layout->game, layout->player, layout->shop ? layout->player : layout->leader->owner, reason, text);
    ADD(tip, "\n" TOOLTIP_WARNING "%s", text);
}

const char *tooltip_for_command(const hud_layout *layout, const button_face *face)
{
    return frames_format(layout->list, "%s\n%s", face->name, face->tooltip);
}

const char *tooltip_for_product(const hud_layout *layout, rawcode code, refusal reason)
{
    const game_world *world = layout->world;
    uint8_t owner = layout->leader->owner;
    const unit_type *type = rules_type(world->rules, code);
    const upgrade_type *upgrade = rules_upgrade(world->rules, code);
    const button_face *face = rules_face(world->rules, code);
    int32_t level = type ? 0 : player_upgrade_level(world, owner, upgrade);
    tooltip tip = {0};
    ADD(&tip, "%s %s",
        !type                    ? "Research"
        : !type->building        ? "Train"
        : layout->type->building ? "Upgrade to"
                                 : "Build",
        face->name);
    if (!type && upgrade->levels > 1)
        ADD(&tip, ", level" NO_BREAK_SPACE "%d", level + 1);
    add_price(&tip, player_price_of(world, owner, code), type ? type->build_ticks : upgrade_ticks(upgrade, level));
    ADD(&tip, "\n%s", face->tooltip);
    rawcode lacking = player_lacks(world, owner, type ? &type->requires : &upgrade->requires);
    if (lacking)
        ADD(&tip, "\n" TOOLTIP_WARNING "Requires: %s", rules_face(world->rules, lacking)->name);
    else
        add_warning(layout, &tip, reason);
    return finished(layout, &tip);
}

const char *tooltip_for_revival(const hud_layout *layout, const sim_unit *hero, refusal reason)
{
    const button_face *face = &layout->world->rules->commands[CARD_REVIVE];
    tooltip tip = {0};
    ADD(&tip, "%s %s, level" NO_BREAK_SPACE "%d", face->name, unit_type_of(layout->world, hero)->face.name,
        hero->hero.level);
    if (layout->shop)
        add_price(&tip, shop_revival_price(layout->world, hero), 0);
    else
        add_price(&tip, hero_revival_price(layout->world, hero), hero_revival_ticks(layout->world, hero));
    ADD(&tip, "\n%s",
        layout->shop ? "Brings a fallen Hero back at once, with half of its life and mana." : face->tooltip);
    add_warning(layout, &tip, reason);
    return finished(layout, &tip);
}

const char *tooltip_for_ware(const hud_layout *layout, const shop_ware *ware, refusal reason)
{
    const button_face *face = rules_face(layout->world->rules, ware->code);
    tooltip tip = {0};
    ADD(&tip, "%s %s", rules_type(layout->world->rules, ware->code) ? "Hire" : "Buy", face->name);
    add_price(&tip, ware->price, 0);
    ADD(&tip, "\n%s", face->tooltip);
    if (ware->stock == 0 && ware->restock_tick > layout->world->tick)
        ADD(&tip, "\n" TOOLTIP_WARNING "Out of stock for %d s.",
            max_i32(in_seconds((int32_t)(ware->restock_tick - layout->world->tick)), 1));
    else
        add_warning(layout, &tip, reason);
    return finished(layout, &tip);
}

const char *tooltip_for_item(const hud_layout *layout, const sim_item *item, bool controlled)
{
    const button_face *face = &item_type_of(layout->world, item)->face;
    tooltip tip = {0};
    ADD(&tip, "%s\n%s", face->name, face->tooltip);
    if (controlled)
        ADD(&tip, "\n{order smart} takes it, to move, drop, give or sell for " TOOLTIP_GOLD NO_BREAK_SPACE "%d.",
            item_sale_price(layout->world, item).gold);
    return finished(layout, &tip);
}

static void add_ability(tooltip *tip, const ability_type *ability, int32_t level)
{
    level = clamp_i32(level, 1, ABILITY_LEVEL_LIMIT);
    ADD(tip, "%s", ability->face.name);
    if (ability->levels > 1)
        ADD(tip, ", level" NO_BREAK_SPACE "%d", level);
    if (ability->mana[level - 1] > 0)
        ADD(tip, "\n" TOOLTIP_MANA " %d", ability->mana[level - 1]);
    if (ability->cooldown_ticks[level - 1] >= TICKS_PER_SECOND)
        ADD(tip, "%severy %d s", ability->mana[level - 1] > 0 ? "   " : "\nAt most ",
            in_seconds(ability->cooldown_ticks[level - 1]));
    char description[FACE_TOOLTIP_SIZE];
    ability_describe(ability, level, description);
    ADD(tip, "\n%s", description);
}

const char *tooltip_for_ability(const hud_layout *layout, const ability_type *ability, int32_t level)
{
    tooltip tip = {0};
    add_ability(&tip, ability, level);
    if (ability_autocasts(ability))
        ADD(&tip, "\n{order smart} switches autocast.");
    return finished(layout, &tip);
}

const char *tooltip_for_skill(const hud_layout *layout, const ability_type *ability, int32_t level, refusal reason)
{
    tooltip tip = {"Learn "};
    add_ability(&tip, ability, level + 1);
    if (reason == REFUSAL_HERO_LEVEL)
        ADD(&tip, "\n" TOOLTIP_WARNING "Requires: a Hero of level" NO_BREAK_SPACE "%d",
            hero_level_for_skill(ability, level));
    else
        add_warning(layout, &tip, reason);
    return finished(layout, &tip);
}
