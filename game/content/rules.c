#include "content/rules.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void rules_free(game_rules *rules)
{
    free(rules->types);
    free(rules->abilities);
    free(rules->upgrades);
    free(rules->buffs);
    free(rules->factions);
    free(rules->items);
    free(rules->behaviours);
    *rules = (game_rules){0};
}

void rules_copy(game_rules *copy, const game_rules *rules)
{
    *copy = *rules;
    memset(copy->capacities, 0, sizeof copy->capacities);
    copy->types = memory_duplicate(rules->types, rules->type_count, sizeof *rules->types);
    copy->abilities = memory_duplicate(rules->abilities, rules->ability_count, sizeof *rules->abilities);
    copy->upgrades = memory_duplicate(rules->upgrades, rules->upgrade_count, sizeof *rules->upgrades);
    copy->buffs = memory_duplicate(rules->buffs, rules->buff_count, sizeof *rules->buffs);
    copy->factions = memory_duplicate(rules->factions, rules->faction_count, sizeof *rules->factions);
    copy->items = memory_duplicate(rules->items, rules->item_count, sizeof *rules->items);
    copy->behaviours = memory_duplicate(rules->behaviours, rules->behaviour_count, sizeof *rules->behaviours);
}

const unit_type *rules_type(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->type_count; i++)
        if (rules->types[i].code == code)
            return &rules->types[i];
    return NULL;
}

const ability_type *rules_ability(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->ability_count; i++)
        if (rules->abilities[i].code == code)
            return &rules->abilities[i];
    return NULL;
}

const upgrade_type *rules_upgrade(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->upgrade_count; i++)
        if (rules->upgrades[i].code == code)
            return &rules->upgrades[i];
    return NULL;
}

const buff_type *rules_buff(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->buff_count; i++)
        if (rules->buffs[i].code == code)
            return &rules->buffs[i];
    return NULL;
}

const button_face *rules_face(const game_rules *rules, rawcode code)
{
    static const button_face nothing = {0};
    const unit_type *type = rules_type(rules, code);
    const upgrade_type *upgrade = type ? NULL : rules_upgrade(rules, code);
    const item_type *item = type || upgrade ? NULL : rules_item(rules, code);
    return type ? &type->face : upgrade ? &upgrade->face : item ? &item->face : &nothing;
}

const item_type *rules_item(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->item_count; i++)
        if (rules->items[i].code == code)
            return &rules->items[i];
    return NULL;
}

uint32_t rules_effect_look(const game_rules *rules, uint32_t art)
{
    return look_id(&rules->looks[EFFECT_LOOKS], art);
}

uint32_t rules_missile_look(const game_rules *rules, uint32_t art)
{
    return look_id(&rules->looks[MISSILE_LOOKS], art);
}

uint32_t rules_buff_look(const game_rules *rules, uint32_t bit)
{
    return bit < rules->buff_count ? look_id(&rules->looks[BUFF_LOOKS], rules->buffs[bit].look) : 0;
}

static const char *const command_sections[CARD_COMMAND_COUNT] = {
    [CARD_MOVE] = "CmdMove",
    [CARD_STOP] = "CmdStop",
    [CARD_HOLD] = "CmdHoldPos",
    [CARD_ATTACK] = "CmdAttack",
    [CARD_PATROL] = "CmdPatrol",
    [CARD_BUILD] = "CmdBuildHuman",
    [CARD_LEARN] = "CmdSelectSkill",
    [CARD_RALLY] = "CmdRally",
    [CARD_CANCEL] = "CmdCancel",
    [CARD_RETURN] = "CmdReturn",
    [CARD_LOAD] = "Aloa",
    [CARD_UNLOAD] = "Adro",
    [CARD_REVIVE] = "CmdRevive",
    [CARD_ATTACK_GROUND] = "CmdAttackGround",
};

const char *rules_command_section(card_command command)
{
    return command_sections[command];
}
