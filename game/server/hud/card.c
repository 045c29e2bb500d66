#include "base/memory.h"
#include "content/icon.h"
#include "server/hud/card_grid.h"
#include "server/hud/tooltips.h"

typedef struct {
    card_command face;
    const char *name; /* in a key file */
    const char *command;
    order_kind order;
    bool aims;
} common_button;

static const common_button common_buttons[] = {
    {CARD_MOVE, "CmdMove", "move", ORDER_MOVE, true},
    {CARD_STOP, "CmdStop", "stop", ORDER_STOP, false},
    {CARD_HOLD, "CmdHoldPos", "hold", ORDER_HOLD, false},
    {CARD_ATTACK, "CmdAttack", "attack", ORDER_ATTACK, true},
    {CARD_PATROL, "CmdPatrol", "patrol", ORDER_PATROL, true},
    {CARD_RETURN, "CmdReturn", "return", ORDER_RETURN, false},
    {CARD_LOAD, "Aloa", "load", ORDER_LOAD, true},
    {CARD_UNLOAD, "Adro", "unload", ORDER_UNLOAD, true},
    {CARD_RALLY, "CmdRally", "rally", ORDER_RALLY, true},
};
static const common_button build_button = {CARD_BUILD, "CmdBuildHuman", "build", ORDER_NONE, false};
static const common_button learn_button = {CARD_LEARN, "CmdSelectSkill", "learn", ORDER_NONE, false};
static const common_button cancel_button = {CARD_CANCEL, "CmdCancel", "cancel", ORDER_CANCEL, false};
static const common_button back_button = {CARD_CANCEL, "CmdCancel", "back", ORDER_NONE, false};

/* A button is as usable as it is for the ablest of the subgroup, who is returned in `ablest`. */
static refusal best_of_subgroup(const hud_layout *layout, order_kind kind, rawcode code, const sim_unit **ablest)
{
    refusal best = REFUSAL_UNABLE;
    *ablest = layout->leader;
    for (size_t i = 0; i < layout->subgroup.count && best != REFUSAL_NONE; i++) {
        const sim_unit *unit = world_unit(layout->world, (unit_id)layout->subgroup.ids[i]);
        refusal reason = unit ? order_available(layout->world, unit, kind, code) : REFUSAL_UNABLE;
        if (reason == REFUSAL_NONE || (best == REFUSAL_UNABLE && reason != REFUSAL_UNABLE)) {
            best = reason;
            *ablest = unit;
        }
    }
    return best;
}

static refusal availability(const hud_layout *layout, order_kind kind, rawcode code)
{
    const sim_unit *ablest = NULL;
    return best_of_subgroup(layout, kind, code, &ablest);
}

/* What cannot be afforded stays bright, as it soon may be. Only what is out of reach is greyed. */
static uint32_t flags_for(refusal reason, bool aims)
{
    if (reason == REFUSAL_NONE)
        return aims ? MUSTER_FRAME_AIMS : 0;
    bool passing = reason == REFUSAL_GOLD || reason == REFUSAL_LUMBER || reason == REFUSAL_FOOD ||
                   reason == REFUSAL_COOLDOWN || reason == REFUSAL_QUEUE_FULL;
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
    const char *tooltip = common == &back_button ? "Back" : tooltip_for_command(layout, face);
    card_claim claim = {.name = common->name, .usual = face->button, .tooltip = tooltip};
    if (common == &cancel_button)
        claim.closer_name = name_of_cancel(layout->leader);
    muster_frame *button = card_grid_claim(grid, claim);
    button->image = icon_id(face->art);
    button->command = common->command;
    return button;
}

static muster_frame *add_coded(const hud_layout *layout, card_grid *grid, const char *verb, rawcode code,
                               const button_face *face, card_claim claim)
{
    rawcode_text name = rawcode_name(code);
    claim.name = name.text;
    muster_frame *button = card_grid_claim(grid, claim);
    button->image = icon_id(face->art);
    button->color = layout->leader->colour;
    button->command = frames_format(layout->list, "%s %s", verb, name.text);
    return button;
}

static void add_products(const hud_layout *layout, card_grid *grid, const code_list *products, order_kind kind)
{
    for (uint32_t i = 0; i < code_list_count(products); i++) {
        rawcode code = products->codes[i];
        refusal reason = availability(layout, kind, code);
        if (reason == REFUSAL_UNABLE || reason == REFUSAL_ALREADY_HAVE)
            continue;
        const button_face *face = face_of_product(layout->world->rules, code);
        card_claim claim = {.usual = face->button, .tooltip = tooltip_for_product(layout, code, reason)};
        add_coded(layout, grid, kind == ORDER_BUILD ? "build" : "train", code, face, claim)->flags =
            flags_for(reason, kind == ORDER_BUILD);
    }
}

static void add_revivals(const hud_layout *layout, card_grid *grid)
{
    for (size_t i = 0; i < layout->game->facts.fallen_count && layout->type->revives; i++) {
        const sim_unit *hero = world_unit(layout->world, layout->game->facts.fallen[i]);
        if (!hero || hero->owner != layout->leader->owner || unit_is_alive(hero) || unit_has(hero, UNIT_REVIVING))
            continue;
        refusal reason = order_check(layout->world, layout->leader,
                                     (unit_order){.kind = ORDER_REVIVE, .target = target_unit(hero->id)});
        if (reason == REFUSAL_UNABLE)
            continue;
        const unit_type *type = unit_type_of(layout->world, hero);
        card_claim claim = {.usual = type->face.button, .tooltip = tooltip_for_revival(layout, hero, reason)};
        muster_frame *button = add_coded(layout, grid, "revive", type->code, &type->face, claim);
        button->command = frames_format(layout->list, "revive %u", hero->id);
        button->badge = (uint32_t)hero->hero.level;
        button->flags = flags_for(reason, false);
    }
}

static void show_cooldown(muster_frame *button, const game_world *world, const ability_type *ability,
                          const unit_ability *known)
{
    if (known->ready_tick <= world->tick)
        return;
    uint32_t ticks = (uint32_t)ability->cooldown_ticks[clamp_i32(known->level, 1, ABILITY_LEVEL_LIMIT) - 1];
    button->progress_start_ms = (known->ready_tick > ticks ? known->ready_tick - ticks : 0) * TICK_MS;
    button->progress_end_ms = known->ready_tick * TICK_MS;
}

static void add_ability(const hud_layout *layout, card_grid *grid, const ability_type *ability)
{
    const sim_unit *caster = NULL;
    refusal reason = best_of_subgroup(layout, ORDER_CAST, ability->code, &caster);
    const unit_ability *known = unit_find_ability(caster, ability->code);
    ability_use use = ability_use_of(ability);
    if (!known || (use != USE_PASSIVE && reason == REFUSAL_UNABLE))
        return;
    card_claim claim = {.usual = ability->face.button, .tooltip = tooltip_for_ability(layout, ability, known->level)};
    muster_frame *button = add_coded(layout, grid, "cast", ability->code, &ability->face, claim);
    if (use == USE_PASSIVE) {
        button->style = STYLE_PASSIVE;
        button->command = NULL;
        button->hotkey = 0;
        return;
    }
    button->flags = flags_for(reason, use == USE_ON_UNIT || use == USE_ON_POINT);
    if (ability_autocasts(ability)) {
        button->flags |= MUSTER_FRAME_ALTERNATE;
        button->style = known->switched_on ? STYLE_AUTOCAST : STYLE_CAN_AUTOCAST;
    } else if (known->switched_on) {
        button->flags |= MUSTER_FRAME_ACTIVE;
    }
    show_cooldown(button, layout->world, ability, known);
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
        card_claim claim = {.learning = true,
                            .usual = ability->learn_button,
                            .tooltip = tooltip_for_skill(layout, ability, known->level, reason)};
        muster_frame *button = add_coded(layout, grid, "learn", ability->code, &ability->face, claim);
        button->badge = known->level + 1U;
        button->flags = flags_for(reason, false);
    }
}

static void add_orders(const hud_layout *layout, card_grid *grid)
{
    const sim_unit *leader = layout->leader;
    if (availability(layout, ORDER_CANCEL, 0) == REFUSAL_NONE)
        add_common(layout, grid, &cancel_button);
    for (size_t i = 0; i < COUNT_OF(common_buttons); i++) {
        const common_button *common = &common_buttons[i];
        refusal reason = availability(layout, common->order, 0);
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
    add_revivals(layout, grid);
    add_products(layout, grid, &layout->type->trains, ORDER_TRAIN);
    add_products(layout, grid, &layout->type->researches, ORDER_TRAIN);
}

void lay_out_card(const hud_layout *layout)
{
    card_grid grid = {.keys = layout->hud->keys};
    if (layout->controlled && layout->hud->page == PAGE_ORDERS) {
        add_orders(layout, &grid);
    } else if (layout->controlled) {
        add_common(layout, &grid, &back_button);
        if (layout->hud->page == PAGE_BUILD)
            add_products(layout, &grid, &layout->type->builds, ORDER_BUILD);
        else
            add_skills(layout, &grid);
    }
    card_grid_finish(&grid, layout->list);
}
