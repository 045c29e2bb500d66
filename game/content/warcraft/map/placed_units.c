#include "content/warcraft/map/placed_units.h"

#include "content/warcraft/formats/binary.h"
#include "content/warcraft/formats/code_pattern.h"
#include "content/warcraft/map/placed_object.h"
#include "content/warcraft/map/regions.h"
#include "content/warcraft/units/creeps.h"

#include <stdlib.h>
#include <string.h>

#define RANDOM_CREEP "uDNR"
#define RANDOM_ITEM "iDNR"
#define NO_REGION UINT32_MAX

enum {
    WITH_ATTRIBUTES = 10,
    WITH_ITEM_TABLE = 11,
    OLD_NEUTRAL_HOSTILE = 12,
    NEW_NEUTRAL_HOSTILE = 24,
    NOBODY = PLAYER_COUNT,
    MOST_GOLD = 100000000,
    /* How a random unit is chosen. */
    RANDOM_BY_LEVEL = 0,
    RANDOM_FROM_GROUP = 1,
    RANDOM_FROM_LIST = 2,
    RANDOM_LEVEL_MASK = 0xffffff,
    RANDOM_CLASS_SHIFT = 24,
    MOST_GATES = 256
};

typedef struct {
    placed_object object;
    uint32_t owner, gold, life_percent, level;
    uint32_t item_table, gate_region;
    byte_reader item_sets, inventory;
    /* For a unit or an item that is left to chance. */
    uint32_t random_level, random_class;
} unit_record;

static unit_record read_record(byte_reader *reader, uint32_t subversion, bool has_skins)
{
    unit_record record = {.object = placed_object_read(reader, has_skins)};
    record.owner = read_u32(reader);
    read_u16(reader);
    record.life_percent = read_u32(reader);
    /* Mana. */
    skip_words(reader, 1);
    record.item_table = subversion >= WITH_ITEM_TABLE ? read_u32(reader) : NO_ITEM_TABLE;
    record.item_sets = item_sets_take(reader);
    record.gold = read_u32(reader);
    /* The range at which it attacks. */
    skip_words(reader, 1);
    record.level = read_u32(reader);
    skip_words(reader, subversion >= WITH_ATTRIBUTES ? 3 : 0);
    record.inventory = *reader;
    skip_records(reader, 2);
    /* Abilities. */
    skip_records(reader, 3);
    uint32_t random = read_u32(reader);
    uint32_t choice = random == RANDOM_BY_LEVEL ? read_u32(reader) : 0;
    record.random_level = choice & RANDOM_LEVEL_MASK;
    record.random_class = choice >> RANDOM_CLASS_SHIFT;
    if (code_matches(record.object.code, RANDOM_CREEP))
        record.level = record.random_level;
    if (random == RANDOM_FROM_LIST)
        skip_records(reader, 2);
    skip_words(reader, random == RANDOM_FROM_GROUP ? 2 : 0);
    /* Its colour comes before, and the editor's number after. */
    skip_words(reader, 1);
    record.gate_region = read_u32(reader);
    skip_words(reader, 1);
    return record;
}

/* The neutral players follow the twelfth player in old maps, and the twenty-fourth in new ones. */
static uint8_t owner_of(const map_info *info, uint32_t number)
{
    for (uint32_t i = 0; i < info->player_count; i++) {
        if (info->players[i].number == number)
            return (uint8_t)(i < PLAYER_SLOTS ? i : NOBODY);
    }
    if (number == OLD_NEUTRAL_HOSTILE || number == NEW_NEUTRAL_HOSTILE)
        return PLAYER_NEUTRAL_AGGRESSIVE;
    return number > OLD_NEUTRAL_HOSTILE ? PLAYER_NEUTRAL_PASSIVE : NOBODY;
}

typedef struct {
    const map_info *info;
    byte_reader regions;
    uint32_t gates, damaged_tables, closed_gates;
} placing;

static void add_belongings(game_map *map, map_placement *unit, const unit_record *record, placing *work)
{
    if (code_matches(unit->type, RANDOM_ITEM)) {
        unit->type = 0;
        map_add_drop(map, unit, drop_of_class(record->random_class, record->random_level));
        return;
    }
    work->damaged_tables += !drops_add(map, unit, record->item_sets, &work->info->drops, record->item_table);
    byte_reader inventory = record->inventory;
    for (uint32_t slot = 0, count = read_u32(&inventory); slot < count && slot < INVENTORY_SIZE; slot++) {
        skip_words(&inventory, 1);
        map_drop carried = drop_of_code(read_rawcode(&inventory));
        carried.carried = true;
        map_add_drop(map, unit, carried);
    }
    if (code_matches(unit->type, "nwgt") && record->gate_region != NO_REGION) {
        unit->has_destination =
            work->gates++ < MOST_GATES && region_centre(work->regions, record->gate_region, &unit->destination);
        unit->destination = map_clamp(map, unit->destination);
        work->closed_gates += !unit->has_destination;
    }
}

static void place(game_map *map, const unit_record *record, placing *work)
{
    map_placement unit = {record->object.code, record->object.at, record->object.facing, .gold = 0};
    unit.owner = owner_of(work->info, record->owner);
    if (code_matches(unit.type, "sloc")) {
        if (unit.owner < PLAYER_SLOTS)
            map->slots[unit.owner].start = map_clamp(map, unit.at);
        return;
    }
    if (code_matches(unit.type, "ngol"))
        unit.owner = PLAYER_NEUTRAL_PASSIVE;
    unit.gold = record->gold <= MOST_GOLD ? (int32_t)record->gold : 0;
    unit.life_percent = record->life_percent < 100 ? (uint8_t)record->life_percent : 0;
    unit.level = record->level <= UINT8_MAX ? (uint8_t)record->level : 0;
    if (unit.owner == NOBODY)
        return;
    add_belongings(map, &unit, record, work);
    map_add_placement(map, unit);
}

bool placed_units_read(game_map *map, byte_reader reader, const map_info *info, byte_reader regions, uint32_t *mines,
                       reader_notes *notes, error_message *error)
{
    placed_list list;
    if (!placed_list_read(&list, &reader, error))
        return false;
    if (list.count > MAP_MOST_PLACEMENTS)
        return error_set(error, "it is too large; the limit is %d units", MAP_MOST_PLACEMENTS);
    placing work = {.info = info, .regions = regions};
    for (uint32_t i = 0; i < list.count && !reader.failed; i++) {
        unit_record record = read_record(&reader, list.subversion, info->has_skins);
        *mines += code_matches(record.object.code, "ngol");
        if (!reader.failed)
            place(map, &record, &work);
    }
    drops_report_damage(notes, "war3mapUnits.doo", reader.failed ? 0 : work.damaged_tables);
    error_message note;
    error_set(&note, "war3map.w3r: way gates whose region cannot be read: %u; they stay closed", work.closed_gates);
    if (work.closed_gates && !reader.failed)
        notes_print(notes, note.text);
    return expect_whole(&reader, error);
}

/* The editor snaps buildings to the path cells and turns them south, and does neither with other units. */
static type_role role_of(const map_placement *unit)
{
    bool on_grid = unit->at.x % FIXED(CELL_SIZE) == 0 && unit->at.y % FIXED(CELL_SIZE) == 0;
    bool faces_south = abs(angle_difference(unit->facing, HALF_TURN + QUARTER_TURN)) <= 1;
    if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
        return ROLE_CREEP;
    if (on_grid && faces_south)
        return ROLE_BUILDING;
    return unit->owner == PLAYER_NEUTRAL_PASSIVE ? ROLE_BYSTANDER : ROLE_UNKNOWN;
}

/* Our creeps have codes that are weaker creeps' in Warcraft III. One that the map or the tables describe is theirs. */
static bool is_only_a_namesake(const unit_type *type, const type_drafts *drafts)
{
    return is_our_creep(type) && !drafts_find(drafts, type->code);
}

/* The code of a unit begins with its race's letter, or with a capital for a Hero. That of a map's own item is I. */
static bool is_an_item(const map_placement *placement, const game_rules *rules)
{
    char initial = rawcode_name(placement->type).text[0];
    return rules_item(rules, placement->type) ||
           (placement->owner == PLAYER_NEUTRAL_PASSIVE && role_of(placement) != ROLE_BUILDING &&
            !strchr("houenzHOUEN", initial));
}

static void substitute_items(game_map *map, const game_rules *rules, stand_in_list *stand_ins)
{
    for (size_t i = 0; i < map->drop_count; i++) {
        map_drop *drop = &map->drops[i];
        if (drop->item && !rules_item(rules, drop->item))
            drop->item = stand_in_for_item(stand_ins, drop->item);
    }
}

void placed_units_substitute(game_map *map, const game_rules *rules, const type_drafts *drafts,
                             stand_in_list *stand_ins)
{
    size_t kept = 0;
    for (size_t i = 0; i < map->placement_count; i++) {
        map_placement unit = map->placements[i];
        const unit_type *type = rules_type(rules, unit.type);
        if (unit.type && !type && is_an_item(&unit, rules)) {
            map_drop item = drop_of_code(unit.type);
            unit = (map_placement){.at = unit.at, .owner = PLAYER_NEUTRAL_PASSIVE};
            map_add_drop(map, &unit, item);
        } else if (code_matches(unit.type, RANDOM_CREEP) && unit.level) {
            unit.type = stand_in_for_level(stand_ins, unit.type, unit.level);
        } else if (unit.type && (!type || is_only_a_namesake(type, drafts))) {
            unit.type = stand_in_for(stand_ins, unit.type, role_of(&unit));
            /* Birds and boats that only adorn the map would come ashore, and stand in the way. */
            if (unit.type == rawcode_of(HARMLESS_ANIMAL) && (map_cell_at(map, unit.at) & CELL_NO_WALK))
                continue;
        }
        /* The melee set-up gives every player the same of these. */
        if (unit.owner >= PLAYER_SLOTS || !code_matches(unit.type, "htow hpea"))
            map->placements[kept++] = unit;
    }
    map->placement_count = kept;
    substitute_items(map, rules, stand_ins);
}
