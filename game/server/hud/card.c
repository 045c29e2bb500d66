#include "server/hud/card.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/hud/card_grid.h"
#include "server/hud/tooltips.h"
#include "sim/items/shop.h"
#include "sim/orders/check.h"
#include "sim/state/skills.h"

enum {
    AIMS_LINE = MUSTER_FRAME_AIMS | MUSTER_FRAME_LINE,
    AIMS_SITE = MUSTER_FRAME_AIMS | MUSTER_FRAME_PLACES
};

typedef struct {
    card_command face;
    const char *command;
    order_kind order;
    uint32_t aims; /* the flags of a button that waits for a target, or 0 */
} common_button;

static const common_button common_buttons[] = {
    {CARD_MOVE, "move", ORDER_MOVE, AIMS_LINE},
    {CARD_STOP, "stop", ORDER_STOP, 0},
    {CARD_HOLD, "hold", ORDER_HOLD, 0},
    {CARD_ATTACK, "attack", ORDER_ATTACK, AIMS_LINE},
    {CARD_ATTACK_GROUND, "attackground", ORDER_ATTACK_GROUND, MUSTER_FRAME_AIMS},
    {CARD_PATROL, "patrol", ORDER_PATROL, MUSTER_FRAME_AIMS},
    {CARD_RETURN, "return", ORDER_RETURN, 0},
    {CARD_LOAD, "load", ORDER_LOAD, MUSTER_FRAME_AIMS},
    {CARD_UNLOAD, "unload", ORDER_UNLOAD, MUSTER_FRAME_AIMS},
    {CARD_RALLY, "rally", ORDER_RALLY, MUSTER_FRAME_AIMS},
};
static const common_button build_button = {CARD_BUILD, "build", ORDER_NONE, 0};
static const common_button learn_button = {CARD_LEARN, "learn", ORDER_NONE, 0};
static const common_button cancel_button = {CARD_CANCEL, "cancel", ORDER_CANCEL, 0};
static const common_button back_button = {CARD_CANCEL, "back", ORDER_NONE, 0};

static refusal availability(const hud_layout *layout, order_kind kind, rawcode code)
{
    return band_available(layout->world, layout->band, kind, code, NULL);
}

/* What cannot be afforded stays bright, as it soon may be. Only what is out of reach is greyed. */
static uint32_t flags_for(refusal reason, uint32_t aims)
{
    if (reason == REFUSAL_NONE)
        return aims;
    bool passing = reason == REFUSAL_GOLD || reason == REFUSAL_LUMBER || reason == REFUSAL_FOOD ||
                   reason == REFUSAL_COOLDOWN || reason == REFUSAL_QUEUE_FULL || reason == REFUSAL_OUT_OF_STOCK ||
                   reason == REFUSAL_INVENTORY_FULL;
    return passing ? 0 : MUSTER_FRAME_DISABLED;
}

/* The button takes back the last entry of a queue. */
static const char *name_of_cancel(const sim_unit *building)
{
    const production_queue *queue = &building->production;
    if (!queue->count)
        return CANCEL_BUILD_NAME;
    return queue->entries[queue->count - 1].hero ? CANCEL_REVIVE_NAME : CANCEL_TRAIN_NAME;
}

static muster_frame *add_common(const hud_layout *layout, card_grid *grid, const common_button *common)
{
    const button_face *face = &layout->world->rules->commands[common->face];
    const char *name = common == &cancel_button ? name_of_cancel(layout->leader) : rules_command_section(common->face);
    muster_frame *button = card_grid_show(grid, name, face, common->face == CARD_CANCEL ? BUTTON_CANCEL : BUTTON_PLAIN);
    button->tooltip = common == &back_button ? "Back" : tooltip_for_command(layout, face);
    button->command = common->command;
    button->flags = common->face == CARD_CANCEL ? MUSTER_FRAME_CANCELS : 0;
    return button;
}

static muster_frame *add_named(const hud_layout *layout, card_grid *grid, const char *name, const button_face *face,
                               button_role role)
{
    muster_frame *button = card_grid_show(grid, name, face, role);
    button->color = map_colour_of(layout->world->map, layout->leader->colour);
    return button;
}

static muster_frame *add_coded(const hud_layout *layout, card_grid *grid, const char *verb, rawcode code,
                               const button_face *face)
{
    rawcode_text name = rawcode_name(code);
    muster_frame *button = add_named(layout, grid, name.text, face, verb ? BUTTON_PLAIN : BUTTON_PASSIVE);
    button->command = verb ? frames_format(layout->list, "%s %s", verb, name.text) : NULL;
    return button;
}

static void add_products(const hud_layout *layout, card_grid *grid, const code_list *products, order_kind kind)
{
    for (uint32_t i = 0; i < code_list_count(products); i++) {
        rawcode code = products->codes[i];
        refusal reason = availability(layout, kind, code);
        if (reason == REFUSAL_UNABLE || reason == REFUSAL_ALREADY_HAVE)
            continue;
        const button_face *face = rules_face(layout->world->rules, code);
        muster_frame *button = add_coded(layout, grid, kind == ORDER_BUILD ? "build" : "train", code, face);
        button->tooltip = tooltip_for_product(layout, code, reason);
        button->flags = flags_for(reason, kind == ORDER_BUILD ? AIMS_SITE : 0);
        if (kind == ORDER_TRAIN && order_available(layout->world, layout->leader, ORDER_REPEAT, code) == REFUSAL_NONE) {
            button->flags |= MUSTER_FRAME_ALTERNATE;
            button->style = code_list_has(&layout->leader->production.repeats, code) ? STYLE_AUTOCAST : STYLE_PLAIN;
            button->tooltip =
                frames_format(layout->list, "%s\nShift trains five, and {order smart} repeats it.", button->tooltip);
        }
    }
}

static card_name name_of_revival(rawcode code)
{
    card_name name;
    text_format(name.text, sizeof name.text, "revive %s", rawcode_name(code).text);
    return name;
}

/* Each Hero that the building offers has a place for its revival, whoever else is dead (K11). */
static void keep_places_for_revivals(card_layout *card, const game_rules *rules, const code_list *offered)
{
    for (uint32_t i = 0; i < code_list_count(offered); i++) {
        const unit_type *type = rules_type(rules, offered->codes[i]);
        if (type && type_is_hero(type))
            card_layout_add(card, name_of_revival(type->code).text, &type->face, BUTTON_PLAIN);
    }
}

/* Call it after the products. Where a Hero can no longer be trained, that button revives them. */
static void add_revivals(const hud_layout *layout, card_grid *grid)
{
    if (layout->type->revives && layout->game->facts.fallen_count)
        keep_places_for_revivals(&grid->layout, layout->world->rules,
                                 layout->shop ? &layout->type->sells : &layout->type->trains);
    for (size_t i = 0; i < layout->game->facts.fallen_count && layout->type->revives; i++) {
        const sim_unit *hero = world_unit(layout->world, layout->game->facts.fallen[i]);
        if (!hero || hero->owner != (layout->shop ? layout->player : layout->leader->owner) || unit_is_alive(hero) ||
            unit_has(hero, UNIT_REVIVING))
            continue;
        refusal reason = layout->shop
                             ? shop_check_revival(layout->world, layout->player, layout->shop, hero)
                             : order_check(layout->world, layout->leader,
                                           (unit_order){.kind = ORDER_REVIVE, .target = target_unit(hero->id)});
        if (reason == REFUSAL_UNABLE)
            continue;
        const unit_type *type = unit_type_of(layout->world, hero);
        rawcode_text trains = rawcode_name(type->code);
        card_name revives = name_of_revival(type->code);
        bool takes_over = !layout->shop && card_grid_is_free(grid, trains.text);
        muster_frame *button =
            add_named(layout, grid, takes_over ? trains.text : revives.text, &type->face, BUTTON_PLAIN);
        button->tooltip = tooltip_for_revival(layout, hero, reason);
        button->command = frames_format(layout->list, "revive %u", hero->id);
        button->badge = (uint32_t)hero->hero.level;
        button->flags = flags_for(reason, 0);
    }
}

static void add_ability(const hud_layout *layout, card_grid *grid, const ability_type *ability)
{
    const sim_unit *caster = layout->leader;
    refusal reason = band_available(layout->world, layout->band, ORDER_CAST, ability->code, &caster);
    const unit_ability *known = unit_find_ability(caster, ability->code);
    ability_use use = ability_use_of(ability);
    if (!known || (use != USE_PASSIVE && reason == REFUSAL_UNABLE))
        return;
    muster_frame *button = add_coded(layout, grid, use == USE_PASSIVE ? NULL : "cast", ability->code, &ability->face);
    button->tooltip = tooltip_for_ability(layout, ability, known->level);
    if (use == USE_PASSIVE) {
        button->style = STYLE_PASSIVE;
        return;
    }
    button->flags = flags_for(reason, ability_is_aimed(ability) ? MUSTER_FRAME_AIMS : 0);
    if (ability_autocasts(ability)) {
        button->flags |= MUSTER_FRAME_ALTERNATE;
        button->style = known->switched_on ? STYLE_AUTOCAST : STYLE_CAN_AUTOCAST;
    } else if (known->switched_on) {
        button->flags |= MUSTER_FRAME_ACTIVE;
    }
    show_cooldown(button, layout->world, known->ready_tick,
                  ability->cooldown_ticks[clamp_i32(known->level, 1, ABILITY_LEVEL_LIMIT) - 1]);
}

static void add_wares(const hud_layout *layout, card_grid *grid)
{
    shop_ware wares[SHOP_WARE_LIMIT];
    size_t count = shop_wares(layout->world, layout->shop, wares);
    size_t stalls = 0;
    for (const shop_ware *ware = wares; ware < wares + count; ware++) {
        rawcode_text code = rawcode_name(ware->code);
        card_name stall = card_stall_name(stalls);
        bool by_chance = !code_list_has(&layout->type->sells, ware->code);
        stalls += by_chance;
        refusal reason = shop_check(layout->world, layout->player, layout->shop, ware->code, layout->hud->patron);
        if (reason == REFUSAL_UNABLE || reason == REFUSAL_ALREADY_HAVE)
            continue;
        muster_frame *button = card_grid_show(grid, by_chance ? stall.text : code.text,
                                              rules_face(layout->world->rules, ware->code), BUTTON_PLAIN);
        button->command = frames_format(layout->list, "buy %s", code.text);
        button->color = map_colour_of(layout->world->map, layout->player);
        button->tooltip = tooltip_for_ware(layout, ware, reason);
        button->flags = flags_for(reason, 0);
        button->badge = (uint32_t)ware->stock;
        if (ware->stock == 0)
            show_cooldown(button, layout->world, ware->restock_tick,
                          (int32_t)(ware->restock_tick - ware->restock_start_tick));
    }
    add_revivals(layout, grid);
}

static void add_skills(const hud_layout *layout, card_grid *grid)
{
    const code_list *skills = &layout->type->hero_abilities;
    for (uint32_t i = 0; i < code_list_count(skills); i++) {
        const ability_type *ability = rules_ability(layout->world->rules, skills->codes[i]);
        const unit_ability *known = unit_find_ability(layout->leader, skills->codes[i]);
        if (!ability || !known || known->level >= ability->levels)
            continue;
        refusal reason = order_available(layout->world, layout->leader, ORDER_LEARN, ability->code);
        muster_frame *button = add_coded(layout, grid, "learn", ability->code, &ability->face);
        button->tooltip = tooltip_for_skill(layout, ability, known->level, reason);
        button->badge = known->level + 1U;
        button->flags = flags_for(reason, 0);
    }
}

static void add_orders(const hud_layout *layout, card_grid *grid)
{
    const sim_unit *leader = layout->leader;
    if (layout->type->building && availability(layout, ORDER_CANCEL, 0) == REFUSAL_NONE)
        add_common(layout, grid, &cancel_button);
    for (size_t i = 0; i < COUNT_OF(common_buttons); i++) {
        const common_button *common = &common_buttons[i];
        /* A subgroup may have thousands of units, and none need be asked for what its type never does. */
        refusal reason = card_layout_find(&grid->layout, rules_command_section(common->face))
                             ? availability(layout, common->order, 0)
                             : order_available(layout->world, leader, common->order, 0);
        if (reason != REFUSAL_UNABLE)
            add_common(layout, grid, common)->flags =
                flags_for(reason, common->aims) | (leader->order.kind == common->order ? MUSTER_FRAME_ACTIVE : 0);
    }
    if (layout->type->builds.codes[0] && type_moves(layout->type))
        add_common(layout, grid, &build_button);
    if (leader->hero.skill_points > 0 && layout->type->hero_abilities.codes[0])
        add_common(layout, grid, &learn_button)->badge = (uint32_t)leader->hero.skill_points;
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT; i++) {
        const ability_type *ability =
            leader->abilities[i].level > 0 ? rules_ability(layout->world->rules, leader->abilities[i].code) : NULL;
        if (ability)
            add_ability(layout, grid, ability);
    }
    add_products(layout, grid, &layout->type->trains, ORDER_TRAIN);
    if (!layout->shop)
        add_revivals(layout, grid);
    add_products(layout, grid, &layout->type->researches, ORDER_TRAIN);
    add_products(layout, grid, &layout->type->upgrades_to, ORDER_TRAIN);
}

static muster_frame *add_unseen(frame_list *list, uint32_t flags, uint8_t key)
{
    muster_frame *frame = frames_add(list, MUSTER_FRAME_ROOT, STYLE_PLAIN, (hud_rectangle){0});
    frame->flags = flags;
    frame->hotkey = key;
    return frame;
}

/* Ctrl with a skill's key learns it (X17), and the player's own key for Cancel ends an aim on any card. */
static void add_unseen_keys(const hud_layout *layout, const card_layout *card)
{
    const code_list *skills = &layout->type->hero_abilities;
    for (uint32_t i = 0; i < code_list_count(skills) && layout->hud->page != PAGE_BUILD; i++) {
        const card_button *button = card_layout_find(card, rawcode_name(skills->codes[i]).text);
        if (button && button->key)
            add_unseen(layout->list, MUSTER_FRAME_CTRL, button->key)->command =
                frames_format(layout->list, "learn %s", button->name);
    }
    uint8_t cancel_key = card_cancel_key(layout->hud->keys);
    if (cancel_key && cancel_key != HOTKEY_ESCAPE)
        add_unseen(layout->list, MUSTER_FRAME_CANCELS, cancel_key);
}

void lay_out_card(const hud_layout *layout)
{
    card_grid grid = {0};
    if (layout->controlled || layout->shop)
        card_layout_settle(&grid.layout, layout->world->rules, layout->type, layout->hud->page, layout->hud->keys);
    if (layout->controlled && layout->hud->page == PAGE_ORDERS) {
        add_orders(layout, &grid);
    } else if (layout->controlled) {
        add_common(layout, &grid, &back_button);
        if (layout->hud->page == PAGE_BUILD)
            add_products(layout, &grid, &layout->type->builds, ORDER_BUILD);
        else
            add_skills(layout, &grid);
    }
    if (layout->shop && layout->hud->page == PAGE_ORDERS)
        add_wares(layout, &grid);
    card_grid_finish(&grid, layout->list);
    if (layout->controlled)
        add_unseen_keys(layout, &grid.layout);
}
