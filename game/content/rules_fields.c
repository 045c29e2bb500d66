#include "content/rules_fields.h"

#include "content/notation.h"

#include <assert.h>

/* These keep every product in the simulation within its integers. */
enum {
    MOST_COST = 100000,
    MOST_FOOD = 1000,
    MOST_GOLD = 100000000,
    MOST_VITAL = 500000,
    MOST_DAMAGE = 100000,
    MOST_ATTRIBUTE = 10000,
    MOST_RANK = 1000,
    MOST_TICKS = 3600 * TICKS_PER_SECOND,
    MOST_RANGE = FIXED(20000),
    MOST_SPEED = FIXED(1000),
    MOST_RATE = FIXED(10000),
    MOST_ARMOUR = FIXED(1000)
};

/* clang-format off */
#define WORDS(notation_kind, ...) {.kind = (notation_kind), .words = (const notation_word[]){__VA_ARGS__, {0}}}

static const value_notation whole = {.kind = NOTATION_NUMBER, .scale = 1};
static const value_notation decimal = {.kind = NOTATION_NUMBER, .scale = FIXED_ONE};
static const value_notation seconds = {.kind = NOTATION_NUMBER, .scale = TICKS_PER_SECOND};
static const value_notation column = {.kind = NOTATION_NUMBER, .scale = 1, .piece = 1};
static const value_notation row = {.kind = NOTATION_NUMBER, .scale = 1, .piece = 2};
static const value_notation yes_or_no = {.kind = NOTATION_SWITCH};
static const value_notation four_letters = {.kind = NOTATION_CODE};
static const value_notation key_name = {.kind = NOTATION_HOTKEY, .piece = 1};
static const value_notation prose = {.kind = NOTATION_PROSE};
static const value_notation exact_name = {.kind = NOTATION_NAME};
static const value_notation effects = {.kind = NOTATION_LOOK, .scale = EFFECT_LOOKS};
static const value_notation missiles = {.kind = NOTATION_LOOK, .scale = MISSILE_LOOKS};
static const value_notation buff_looks = {.kind = NOTATION_LOOK, .scale = BUFF_LOOKS};
static const value_notation behaviour_name = {.kind = NOTATION_BEHAVIOUR};

static const value_notation movements = WORDS(NOTATION_WORD,
    {"foot", false}, {"horse", false}, {"hover", false}, {"amph", false}, {"float", false}, {"fly", true});
static const value_notation classes = WORDS(NOTATION_FLAGS,
    {"mechanical", CLASS_MECHANICAL}, {"townhall", CLASS_TOWN_HALL}, {"summoned", CLASS_SUMMONED},
    {"invulnerable", CLASS_INVULNERABLE}, {"waygate", CLASS_GATE});
static const value_notation armours = WORDS(NOTATION_WORD,
    {"none", ARMOUR_NONE}, {"small", ARMOUR_LIGHT}, {"medium", ARMOUR_MEDIUM}, {"large", ARMOUR_HEAVY},
    {"normal", ARMOUR_HEAVY}, {"fort", ARMOUR_FORTIFIED}, {"divine", ARMOUR_FORTIFIED}, {"hero", ARMOUR_HERO});
static const value_notation attacks = WORDS(NOTATION_WORD,
    {"normal", ATTACK_NORMAL}, {"pierce", ATTACK_PIERCE}, {"siege", ATTACK_SIEGE}, {"hero", ATTACK_HERO},
    {"magic", ATTACK_MAGIC}, {"spells", ATTACK_SPELL}, {"chaos", ATTACK_CHAOS}, {"unknown", ATTACK_NORMAL});
static const value_notation targets = WORDS(NOTATION_FLAGS,
    {"ground", TARGETS_GROUND}, {"air", TARGETS_AIR}, {"structure", TARGETS_STRUCTURE});
static const value_notation attributes = WORDS(NOTATION_WORD,
    {"STR", ATTRIBUTE_STRENGTH}, {"AGI", ATTRIBUTE_AGILITY}, {"INT", ATTRIBUTE_INTELLECT});
static const value_notation resources = WORDS(NOTATION_FLAGS,
    {"gold", 1 << RESOURCE_GOLD}, {"lumber", 1 << RESOURCE_LUMBER});
static const value_notation stats = WORDS(NOTATION_WORD,
    {"damage", STAT_DAMAGE}, {"armour", STAT_ARMOUR}, {"lumber", STAT_LUMBER}, {"speed", STAT_SPEED},
    {"attackspeed", STAT_ATTACK_SPEED}, {"liferegen", STAT_LIFE_REGENERATION}, {"manaregen", STAT_MANA_REGENERATION},
    {"stun", STAT_STUN}, {"invulnerable", STAT_INVULNERABILITY}, {"root", STAT_ROOT},
    {"spellproof", STAT_SPELL_IMMUNITY}, {"STR", STAT_STRENGTH}, {"AGI", STAT_AGILITY}, {"INT", STAT_INTELLECT},
    {"life", STAT_MAX_LIFE}, {"mana", STAT_MAX_MANA}, {"flatdamage", STAT_FLAT_DAMAGE}, {"flatspeed", STAT_FLAT_SPEED});
static const value_notation item_classes = WORDS(NOTATION_WORD,
    {"purchasable", ITEM_PURCHASABLE}, {"permanent", ITEM_PERMANENT}, {"charged", ITEM_CHARGED},
    {"powerup", ITEM_POWER_UP});
static const value_notation uses = WORDS(NOTATION_WORD,
    {"passive", USE_PASSIVE}, {"instant", USE_INSTANT}, {"unit", USE_ON_UNIT}, {"point", USE_ON_POINT},
    {"toggle", USE_TOGGLE});
static const value_notation triggers = WORDS(NOTATION_WORD,
    {"cast", WHEN_CAST}, {"near", WHEN_NEAR}, {"attacking", WHEN_ATTACKING}, {"damaged", WHEN_DAMAGED},
    {"gathering", WHEN_GATHERING}, {"repairing", WHEN_REPAIRING});
static const value_notation spell_targets = WORDS(NOTATION_WORDS,
    {"ground", TARGETS_GROUND}, {"air", TARGETS_AIR}, {"structure", TARGETS_STRUCTURE}, {"enemy", 0},
    {"friend", TARGETS_FRIEND}, {"notself", TARGETS_NOT_SELF}, {"organic", TARGETS_ORGANIC}, {"hurt", TARGETS_HURT},
    {"mana", TARGETS_WITH_MANA}, {"anyone", TARGETS_ANYONE}, {"own", TARGETS_OWN | TARGETS_FRIEND},
    {"worker", TARGETS_WORKER});
static const value_notation autocasts = WORDS(NOTATION_WORD, {"off", AUTOCAST_OFF}, {"on", AUTOCAST_ON});
static const value_notation powers = WORDS(NOTATION_WORD, {"DataA", BUFF_POWER_DATA_A}, {"DataB", BUFF_POWER_DATA_B});
static const value_notation tactics = WORDS(NOTATION_WORD,
    {"woundedfriend", TACTIC_WOUNDED_FRIEND}, {"indanger", TACTIC_IN_DANGER}, {"fighting", TACTIC_FIGHTING},
    {"surrounded", TACTIC_SURROUNDED}, {"strongestfoe", TACTIC_STRONGEST_FOE}, {"crowd", TACTIC_CROWD},
    {"foewithmana", TACTIC_FOE_WITH_MANA}, {"alwayson", TACTIC_ALWAYS_ON}, {"onwhenhurt", TACTIC_ON_WHEN_HURT},
    {"lowonmana", TACTIC_LOW_ON_MANA}, {"retreating", TACTIC_RETREATING}, {"enchanted", TACTIC_ENCHANTED},
    {"raided", TACTIC_RAIDED});

/* Each describes a member of the struct that RECORD names. */
#define VALUE(tag, member, name, how, least, most) \
    {FIELD_ONE(tag, RECORD, member), .key = (name), .notation = &(how), .low = (least), .high = (most)}
#define LIST(tag, member, name, how, most) \
    {FIELD_MANY(tag, RECORD, member), .key = (name), .notation = &(how), .high = (most)}
#define TEXT(tag, member, name, how) \
    {FIELD_ONE(tag, RECORD, member), .key = (name), .notation = &(how), .kind = FIELD_KIND_TEXT}
#define SWITCH(tag, member, name) VALUE(tag, member, name, yes_or_no, 0, 1)
/* NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes a member's name, which cannot be in parentheses. */
#define CODES(tag, member, name) LIST(tag, member.codes, name, four_letters, UINT32_MAX)
#define BUTTON(tag, member, hotkey_name, place_name) \
    VALUE(tag, member.hotkey, hotkey_name, key_name, 0, 'Z'), \
    VALUE((tag) + 1, member.column, place_name, column, 0, CARD_COLUMNS - 1), \
    VALUE((tag) + 2, member.row, place_name, row, 0, CARD_ROWS - 1)
#define MODIFIER(tag, index, stat_name, amount_name) \
    VALUE(tag, modifiers.items[index].stat, stat_name, stats, 0, STAT_COUNT - 1), \
    VALUE((tag) + 1, modifiers.items[index].amount, amount_name, decimal, -MOST_ARMOUR, MOST_ARMOUR)
#define FURTHER_MODIFIERS(tag) \
    MODIFIER(tag, 1, "effect2", "base2"), MODIFIER((tag) + 2, 2, "effect3", "base3"), \
    MODIFIER((tag) + 4, 3, "effect4", "base4")
/* NOLINTEND(bugprone-macro-parentheses) */
#define STOCK(tag) \
    VALUE(tag, stock.most, "stockMax", whole, 0, MOST_RANK), \
    VALUE((tag) + 1, stock.regain_ticks, "stockRegen", seconds, 0, MOST_TICKS), \
    VALUE((tag) + 2, stock.start_tick, "stockStart", seconds, 0, MOST_TICKS)
#define CODE_AND_FACE \
    FIELD_NUMBER(1, RECORD, code, 1, UINT32_MAX), \
    TEXT(2, face.name, "Name", prose), \
    TEXT(3, face.tooltip, "Ubertip", prose), \
    TEXT(4, face.art, "Art", exact_name), \
    BUTTON(5, face.button, "Hotkey", "Buttonpos")
/* clang-format on */

#define RECORD unit_type
static const field unit_type_list[] = {
    CODE_AND_FACE,
    VALUE(8, model, "Model", four_letters, 0, UINT32_MAX),
    VALUE(9, priority, "prio", whole, -MOST_RANK, MOST_RANK),
    VALUE(10, level, "level", whole, 0, MOST_RANK),
    SWITCH(11, building, "isbldg"),
    VALUE(12, flies, "movetp", movements, 0, 1),
    SWITCH(13, hide_hero_bar, "hideHeroBar"),
    SWITCH(14, revives, "Revive"),
    VALUE(15, classes, "type", classes, 0, UINT8_MAX),
    VALUE(16, cost.gold, "goldcost", whole, 0, MOST_COST),
    VALUE(17, cost.lumber, "lumbercost", whole, 0, MOST_COST),
    VALUE(18, cost.food, "fused", whole, 0, MOST_FOOD),
    VALUE(19, food_made, "fmade", whole, 0, MOST_FOOD),
    VALUE(20, build_ticks, "bldtm", seconds, 0, MOST_TICKS),
    VALUE(21, bounty, "bountyplus", whole, 0, MOST_COST),
    VALUE(22, life, "HP", whole, 1, MOST_VITAL),
    VALUE(23, mana, "manaN", whole, 0, MOST_VITAL),
    VALUE(24, life_regeneration, "regenHP", decimal, 0, MOST_RATE),
    VALUE(25, mana_regeneration, "regenMana", decimal, 0, MOST_RATE),
    VALUE(26, armour, "def", decimal, -MOST_ARMOUR, MOST_ARMOUR),
    VALUE(27, armour_class, "defType", armours, 0, ARMOUR_KIND_COUNT - 1),
    VALUE(28, speed, "spd", decimal, 0, MOST_SPEED),
    VALUE(29, radius, "collision", decimal, 0, FIXED(1024)),
    VALUE(30, sight, "sight", decimal, 0, MOST_RANGE),
    VALUE(31, footprint, "Footprint", whole, 2, 32),
    SWITCH(32, weapon.enabled, "weapsOn"),
    VALUE(33, weapon.kind, "atkType1", attacks, 0, ATTACK_KIND_COUNT - 1),
    VALUE(34, weapon.targets, "targs1", targets, 0, UINT8_MAX),
    VALUE(35, weapon.bonus, "dmgplus1", whole, -MOST_DAMAGE, MOST_DAMAGE),
    VALUE(36, weapon.dice, "dice1", whole, 0, 100),
    VALUE(37, weapon.sides, "sides1", whole, 0, 1000),
    VALUE(38, weapon.cooldown_ticks, "cool1", seconds, 0, MOST_TICKS),
    VALUE(39, weapon.windup_ticks, "dmgpt1", seconds, 0, MOST_TICKS),
    VALUE(40, weapon.range, "rangeN1", decimal, 0, MOST_RANGE),
    VALUE(41, weapon.acquire_range, "acquire", decimal, 0, MOST_RANGE),
    VALUE(42, weapon.splash_radius, "Harea1", decimal, 0, MOST_RANGE),
    VALUE(43, weapon.missile, "Missileart", missiles, 0, LOOK_LIMIT - 1),
    VALUE(44, weapon.missile_speed, "Missilespeed", decimal, 0, MOST_RANGE),
    VALUE(45, primary, "Primary", attributes, 0, ATTRIBUTE_COUNT - 1),
    VALUE(46, attributes[ATTRIBUTE_STRENGTH], "STR", whole, 0, MOST_ATTRIBUTE),
    VALUE(47, attributes[ATTRIBUTE_AGILITY], "AGI", whole, 0, MOST_ATTRIBUTE),
    VALUE(48, attributes[ATTRIBUTE_INTELLECT], "INT", whole, 0, MOST_ATTRIBUTE),
    VALUE(49, attribute_growth[ATTRIBUTE_STRENGTH], "STRplus", decimal, 0, FIXED(1000)),
    VALUE(50, attribute_growth[ATTRIBUTE_AGILITY], "AGIplus", decimal, 0, FIXED(1000)),
    VALUE(51, attribute_growth[ATTRIBUTE_INTELLECT], "INTplus", decimal, 0, FIXED(1000)),
    VALUE(52, seats, "Seats", whole, 0, SEAT_LIMIT),
    VALUE(53, seats_taken, "cargoSize", whole, 0, 100),
    VALUE(54, gold, "Gold", whole, 0, MOST_GOLD),
    VALUE(55, accepts, "Accepts", resources, 0, UINT8_MAX),
    CODES(56, abilities, "abilList"),
    CODES(57, hero_abilities, "heroAbilList"),
    CODES(58, builds, "Builds"),
    CODES(59, trains, "Trains"),
    CODES(60, researches, "Researches"),
    CODES(61, upgrades, "upgrades"),
    CODES(62, requires, "Requires"),
    CODES(63, upgrades_to, "Upgrade"),
    CODES(64, sells, "Sells"),
    VALUE(65, chance_wares, "SellsByChance", whole, 0, CODE_LIST_SIZE),
    STOCK(66),
};
static const field_table unit_type_fields = FIELD_TABLE(unit_type, unit_type_list);
#undef RECORD

#define RECORD ability_behaviour
static const field behaviour_list[] = {
    FIELD_TEXT(1, RECORD, name),
    VALUE(2, use, "Use", uses, 0, USE_COUNT - 1),
    VALUE(3, trigger, "When", triggers, 0, WHEN_COUNT - 1),
    TEXT(4, action, "Action", exact_name),
    VALUE(5, targets, "Targets", spell_targets, 0, UINT16_MAX),
    VALUE(6, gesture_ticks, "Gesture", seconds, 0, MOST_TICKS),
    SWITCH(7, channelled, "Channelled"),
    VALUE(8, autocast, "Autocast", autocasts, 0, AUTOCAST_ON),
    VALUE(9, buff, "Buff", four_letters, 0, UINT32_MAX),
    VALUE(10, buff_power, "BuffPower", powers, 0, BUFF_POWER_DATA_B),
    VALUE(11, hero_percent, "HeroDur", whole, 0, MOST_RANK),
    VALUE(12, effect, "Effect", effects, 0, LOOK_LIMIT - 1),
    VALUE(13, tactic, "Computer", tactics, 0, TACTIC_COUNT - 1),
    VALUE(14, merit, "Merit", whole, 0, MOST_RANK),
    SWITCH(15, delayed, "Delayed"),
    SWITCH(16, for_everyone, "Everyone"),
};
static const field_table behaviour_fields = FIELD_TABLE(ability_behaviour, behaviour_list);
#undef RECORD

#define RECORD buff_type
static const field buff_type_list[] = {
    CODE_AND_FACE,
    VALUE(8, look, "Look", buff_looks, 0, LOOK_LIMIT - 1),
    MODIFIER(9, 0, "effect1", "base1"),
    FURTHER_MODIFIERS(11),
    SWITCH(17, harmful, "Harmful"),
};
static const field_table buff_type_fields = FIELD_TABLE(buff_type, buff_type_list);
#undef RECORD

#define RECORD item_type
static const field item_type_list[] = {
    CODE_AND_FACE,
    VALUE(8, model, "Model", four_letters, 0, UINT32_MAX),
    VALUE(9, item_class, "class", item_classes, 0, ITEM_CLASS_COUNT - 1),
    VALUE(10, level, "level", whole, 0, MOST_RANK),
    VALUE(11, cost.gold, "goldcost", whole, 0, MOST_COST),
    VALUE(12, cost.lumber, "lumbercost", whole, 0, MOST_COST),
    VALUE(13, charges, "uses", whole, 0, MOST_RANK),
    VALUE(14, ability, "Ability", four_letters, 0, UINT32_MAX),
    MODIFIER(15, 0, "effect1", "base1"),
    FURTHER_MODIFIERS(17),
    STOCK(23),
};
static const field_table item_type_fields = FIELD_TABLE(item_type, item_type_list);
#undef RECORD

#define RECORD faction_type
static const field faction_list[] = {
    CODE_AND_FACE,
    VALUE(8, gold, "Gold", whole, 0, MOST_GOLD),
    VALUE(9, lumber, "Lumber", whole, 0, MOST_GOLD),
    VALUE(10, hall, "Hall", four_letters, 0, UINT32_MAX),
    CODES(11, units, "Units"),
};
static const field_table faction_fields = FIELD_TABLE(faction_type, faction_list);
#undef RECORD

#define RECORD ability_type
static const field ability_type_list[] = {
    CODE_AND_FACE,
    BUTTON(8, learn_button, "Researchhotkey", "Researchbuttonpos"),
    FIELD_NUMBER(11, RECORD, old_behaviour, 0, UINT8_MAX),
    TEXT(12, order, "Order", exact_name),
    VALUE(13, levels, "levels", whole, 1, ABILITY_LEVEL_LIMIT),
    VALUE(14, required_level, "reqLevel", whole, 0, HERO_LEVEL_LIMIT),
    VALUE(15, level_skip, "levelSkip", whole, 0, HERO_LEVEL_LIMIT),
    VALUE(16, unit, "UnitID", four_letters, 0, UINT32_MAX),
    VALUE(17, missile, "Missileart", missiles, 0, LOOK_LIMIT - 1),
    VALUE(18, missile_speed, "Missilespeed", decimal, 0, MOST_RANGE),
    LIST(19, mana, "Cost", whole, MOST_VITAL),
    LIST(20, cooldown_ticks, "Cool", seconds, MOST_TICKS),
    LIST(21, duration_ticks, "Dur", seconds, MOST_TICKS),
    LIST(22, range, "Rng", decimal, MOST_RANGE),
    LIST(23, area, "Area", decimal, MOST_RANGE),
    LIST(24, power, "DataA", decimal, MOST_RATE),
    LIST(25, extra, "DataB", decimal, MOST_RATE),
    {FIELD_ONE(26, RECORD, behaviour), .kind = FIELD_KIND_RECORD, .record = &behaviour_fields, .key = "Behaviour",
     .notation = &behaviour_name},
};
static const field_table ability_type_fields = FIELD_TABLE(ability_type, ability_type_list);
#undef RECORD

#define RECORD upgrade_type
static const field upgrade_type_list[] = {
    CODE_AND_FACE,
    VALUE(8, modifiers.items[0].stat, "effect1", stats, 0, STAT_COUNT - 1),
    VALUE(9, levels, "maxlevel", whole, 1, UPGRADE_LEVEL_LIMIT),
    VALUE(10, modifiers.items[0].amount, "base1", decimal, -MOST_ARMOUR, MOST_ARMOUR),
    VALUE(11, cost.gold, "goldbase", whole, 0, MOST_COST),
    VALUE(12, cost.lumber, "lumberbase", whole, 0, MOST_COST),
    VALUE(13, cost_step.gold, "goldmod", whole, 0, MOST_COST),
    VALUE(14, cost_step.lumber, "lumbermod", whole, 0, MOST_COST),
    VALUE(15, ticks, "timebase", seconds, 0, MOST_TICKS),
    VALUE(16, ticks_step, "timemod", seconds, 0, MOST_TICKS),
    CODES(17, requires, "Requires"),
    FURTHER_MODIFIERS(18),
};
static const field_table upgrade_type_fields = FIELD_TABLE(upgrade_type, upgrade_type_list);
#undef RECORD

#define RECORD button_face
static const field command_list[] = {
    TEXT(2, name, "Name", prose),
    TEXT(3, tooltip, "Ubertip", prose),
    TEXT(4, art, "Art", exact_name),
    BUTTON(5, button, "Hotkey", "Buttonpos"),
};
static const field_table command_fields = FIELD_TABLE(button_face, command_list);

entry_array rules_array(const game_rules *rules, rules_table table)
{
    const entry_array arrays[RULES_TABLE_COUNT] = {
        [RULES_UNITS] = {"units", &unit_type_fields, UNIT_TYPE_LIMIT, (uint8_t *)rules->types, rules->type_count},
        [RULES_ABILITIES] = {"abilities", &ability_type_fields, ABILITY_LIMIT, (uint8_t *)rules->abilities,
                             rules->ability_count},
        [RULES_UPGRADES] = {"upgrades", &upgrade_type_fields, UPGRADE_LIMIT, (uint8_t *)rules->upgrades,
                            rules->upgrade_count},
        [RULES_COMMANDS] = {"commands", &command_fields, CARD_COMMAND_COUNT, (uint8_t *)rules->commands,
                            CARD_COMMAND_COUNT},
        [RULES_BUFFS] = {"buffs", &buff_type_fields, BUFF_LIMIT, (uint8_t *)rules->buffs, rules->buff_count},
        [RULES_FACTIONS] = {"factions", &faction_fields, FACTION_LIMIT, (uint8_t *)rules->factions,
                            rules->faction_count},
        [RULES_ITEMS] = {"items", &item_type_fields, ITEM_TYPE_LIMIT, (uint8_t *)rules->items, rules->item_count},
        [RULES_BEHAVIOURS] = {"behaviours", &behaviour_fields, ABILITY_LIMIT, (uint8_t *)rules->behaviours,
                              rules->behaviour_count},
    };
    return arrays[table];
}

void rules_set_array(game_rules *rules, rules_table table, void *entries, uint32_t count)
{
    switch (table) {
    case RULES_UNITS:
        rules->types = entries;
        rules->type_count = count;
        break;
    case RULES_ABILITIES:
        rules->abilities = entries;
        rules->ability_count = count;
        break;
    case RULES_UPGRADES:
        rules->upgrades = entries;
        rules->upgrade_count = count;
        break;
    case RULES_BUFFS:
        rules->buffs = entries;
        rules->buff_count = count;
        break;
    case RULES_ITEMS:
        rules->items = entries;
        rules->item_count = count;
        break;
    case RULES_FACTIONS:
        rules->factions = entries;
        rules->faction_count = count;
        break;
    default:
        assert(table == RULES_BEHAVIOURS);
        rules->behaviours = entries;
        rules->behaviour_count = count;
    }
}
