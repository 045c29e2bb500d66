#include "content/rules_fields.h"

#include "content/ability.h"
#include "content/notation.h"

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

static const value_notation movements = WORDS(NOTATION_WORD,
    {"foot", false}, {"horse", false}, {"hover", false}, {"amph", false}, {"float", false}, {"fly", true});
static const value_notation classes = WORDS(NOTATION_FLAGS,
    {"mechanical", CLASS_MECHANICAL}, {"townhall", CLASS_TOWN_HALL}, {"summoned", CLASS_SUMMONED});
static const value_notation armours = WORDS(NOTATION_WORD,
    {"none", ARMOUR_NONE}, {"small", ARMOUR_LIGHT}, {"medium", ARMOUR_MEDIUM}, {"large", ARMOUR_HEAVY},
    {"normal", ARMOUR_HEAVY}, {"fort", ARMOUR_FORTIFIED}, {"divine", ARMOUR_FORTIFIED}, {"hero", ARMOUR_HERO});
static const value_notation attacks = WORDS(NOTATION_WORD,
    {"normal", ATTACK_NORMAL}, {"pierce", ATTACK_PIERCE}, {"siege", ATTACK_SIEGE}, {"hero", ATTACK_HERO},
    {"magic", ATTACK_MAGIC}, {"spells", ATTACK_SPELL}, {"chaos", ATTACK_CHAOS}, {"unknown", ATTACK_NORMAL});
static const value_notation targets = WORDS(NOTATION_FLAGS,
    {"ground", TARGETS_GROUND}, {"air", TARGETS_AIR}, {"structure", TARGETS_STRUCTURE});
static const value_notation missiles = WORDS(NOTATION_WORD,
    {"arrow", MISSILE_ARROW}, {"shell", MISSILE_SHELL}, {"hammer", MISSILE_HAMMER}, {"fireball", MISSILE_FIREBALL},
    {"frost", MISSILE_FROST}, {"water", MISSILE_WATER}, {"magic", MISSILE_MAGIC}, {"web", MISSILE_WEB},
    {"rock", MISSILE_ROCK});
static const value_notation attributes = WORDS(NOTATION_WORD,
    {"STR", ATTRIBUTE_STRENGTH}, {"AGI", ATTRIBUTE_AGILITY}, {"INT", ATTRIBUTE_INTELLECT});
static const value_notation resources = WORDS(NOTATION_FLAGS,
    {"gold", 1 << RESOURCE_GOLD}, {"lumber", 1 << RESOURCE_LUMBER});
static const value_notation behaviours = WORDS(NOTATION_WORD,
    {"harvest", ABILITY_HARVEST}, {"repair", ABILITY_REPAIR}, {"heal", ABILITY_HEAL},
    {"armouraura", ABILITY_ARMOUR_AURA}, {"manaaura", ABILITY_MANA_AURA}, {"sanctuary", ABILITY_SANCTUARY},
    {"bolt", ABILITY_BOLT}, {"blast", ABILITY_BLAST}, {"slam", ABILITY_SLAM}, {"transform", ABILITY_TRANSFORM},
    {"field", ABILITY_FIELD}, {"storm", ABILITY_STORM}, {"drain", ABILITY_DRAIN}, {"summon", ABILITY_SUMMON},
    {"fork", ABILITY_FORK}, {"frostattack", ABILITY_FROST_ATTACK}, {"manashield", ABILITY_MANA_SHIELD});
static const value_notation improvements = WORDS(NOTATION_WORD,
    {"damage", UPGRADE_DAMAGE}, {"armour", UPGRADE_ARMOUR}, {"lumber", UPGRADE_LUMBER});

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
/* NOLINTEND(bugprone-macro-parentheses) */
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
    VALUE(43, weapon.missile, "Missileart", missiles, 0, MISSILE_COUNT - 1),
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
};
const field_table unit_type_fields = FIELD_TABLE(unit_type, unit_type_list);
#undef RECORD

#define RECORD ability_type
static const field ability_type_list[] = {
    CODE_AND_FACE,
    BUTTON(8, learn_button, "Researchhotkey", "Researchbuttonpos"),
    VALUE(11, kind, "Behaviour", behaviours, 0, ABILITY_KIND_COUNT - 1),
    TEXT(12, order, "Order", exact_name),
    VALUE(13, levels, "levels", whole, 1, ABILITY_LEVEL_LIMIT),
    VALUE(14, required_level, "reqLevel", whole, 0, HERO_LEVEL_LIMIT),
    VALUE(15, level_skip, "levelSkip", whole, 0, HERO_LEVEL_LIMIT),
    VALUE(16, unit, "UnitID", four_letters, 0, UINT32_MAX),
    VALUE(17, missile, "Missileart", missiles, 0, MISSILE_COUNT - 1),
    VALUE(18, missile_speed, "Missilespeed", decimal, 0, MOST_RANGE),
    LIST(19, mana, "Cost", whole, MOST_VITAL),
    LIST(20, cooldown_ticks, "Cool", seconds, MOST_TICKS),
    LIST(21, duration_ticks, "Dur", seconds, MOST_TICKS),
    LIST(22, range, "Rng", decimal, MOST_RANGE),
    LIST(23, area, "Area", decimal, MOST_RANGE),
    LIST(24, power, "DataA", decimal, MOST_RATE),
    LIST(25, extra, "DataB", decimal, MOST_RATE),
};
const field_table ability_type_fields = FIELD_TABLE(ability_type, ability_type_list);
#undef RECORD

#define RECORD upgrade_type
static const field upgrade_type_list[] = {
    CODE_AND_FACE,
    VALUE(8, kind, "effect1", improvements, 0, UPGRADE_KIND_COUNT - 1),
    VALUE(9, levels, "maxlevel", whole, 1, UPGRADE_LEVEL_LIMIT),
    VALUE(10, amount, "base1", whole, 0, 100),
    VALUE(11, cost.gold, "goldbase", whole, 0, MOST_COST),
    VALUE(12, cost.lumber, "lumberbase", whole, 0, MOST_COST),
    VALUE(13, cost_step.gold, "goldmod", whole, 0, MOST_COST),
    VALUE(14, cost_step.lumber, "lumbermod", whole, 0, MOST_COST),
    VALUE(15, ticks, "timebase", seconds, 0, MOST_TICKS),
    VALUE(16, ticks_step, "timemod", seconds, 0, MOST_TICKS),
    CODES(17, requires, "Requires"),
};
const field_table upgrade_type_fields = FIELD_TABLE(upgrade_type, upgrade_type_list);
#undef RECORD

#define RECORD button_face
static const field command_list[] = {
    TEXT(2, name, "Name", prose),
    TEXT(3, tooltip, "Ubertip", prose),
    TEXT(4, art, "Art", exact_name),
    BUTTON(5, button, "Hotkey", "Buttonpos"),
};
const field_table command_fields = FIELD_TABLE(button_face, command_list);
