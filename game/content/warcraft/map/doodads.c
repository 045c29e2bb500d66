#include "content/warcraft/map/doodads.h"

#include "base/memory.h"
#include "content/warcraft/formats/binary.h"
#include "content/warcraft/formats/code_pattern.h"
#include "content/warcraft/map/bridges.h"
#include "content/warcraft/map/item_tables.h"
#include "content/warcraft/map/obstacles.h"

enum {
    MOST_BRIDGES = 4000,
    /* The rest of the map's placements are kept for its units. */
    MOST_HOARDS = MAP_MOST_PLACEMENTS / 2
};

static const char *const tree_codes[] = {
    [TREE_BROADLEAF] = "ATtc ATtr BTtc BTtw JTct JTtw VTlt YTct YTst Yts1 STlt Ytsc YTsc ZTtc ZTtw",
    [TREE_PINE] = "LTlt LFpt WTst WTtw YTwt ITtc ITtw",
    [TREE_AUTUMN] = "FTtw YTft CTtc CTtr OTtw DTsh GTsh",
    [TREE_DEAD] = "KTtw NTiw NTtc NTtw Yts2 Yts3",
};

/* A doodad's code is its tileset's letter, a letter for its category and two for itself. The first match counts. */
static const struct {
    const char *codes;
    scenery_kind kind;
} scenery_codes[] = {
    {"?Pms ?Pmu", SCENERY_MUSHROOMS},
    {"?Pfw ?Pf0 ?Pfp ?Pf1 ZPvp", SCENERY_FLOWERS},
    {"?Pct ?Prs ?Pcr ?Pwh ?Pcw", SCENERY_REEDS},
    {"?Psh ?Pbs ?Ptv ?Pfs", SCENERY_BUSH},
    {"?Olg ?Ohs ?Pwb", SCENERY_LOG},
    {"?Ofp ?Obz ?Obr", SCENERY_CAMPFIRE},
    {"?R??", SCENERY_ROCK},
    {"?Sco ?Sbc ?Sbl ?Sbr ?Sra ?Sw? ?Oob ?Orc ?Osk ?Obl", SCENERY_RUIN},
};

/* TREE_KINDS for what is no tree. */
static tree_kind tree_kind_of(rawcode code)
{
    for (tree_kind kind = 0; kind < COUNT_OF(tree_codes); kind++) {
        if (code_matches(code, tree_codes[kind]))
            return kind;
    }
    return TREE_KINDS;
}

/* Scenery beyond the limit is only left out. */
static void add_scenery(game_map *map, placed_object object, uint8_t variant)
{
    for (size_t i = 0; i < COUNT_OF(scenery_codes); i++) {
        if (code_matches(object.code, scenery_codes[i].codes)) {
            map_add_scenery(map, (map_scenery){object.at, (uint8_t)scenery_codes[i].kind, variant});
            return;
        }
    }
}

typedef struct {
    placed_object object;
    destructible_type type;
    /* It is whole, and its type has a footprint. */
    bool stands;
    /* It is whole, and has a table or sets of items. */
    bool drops;
    uint32_t item_table;
    byte_reader item_sets;
} doodad;

typedef struct {
    byte_reader reader;
    placed_list list;
    bool has_skins;
    const destructible_types *types;
} doodad_source;

static doodad read_doodad(doodad_source *source)
{
    byte_reader *reader = &source->reader;
    doodad found = {.object = placed_object_read(reader, source->has_skins)};
    found.type = destructible_type_of(source->types, found.object.code);
    bool is_whole = read_u8(reader) > 0;
    found.stands = is_whole && found.type.pathing != PATHING_NONE;
    if (source->list.version >= PLACED_WITH_ITEMS) {
        found.item_table = read_u32(reader);
        found.item_sets = item_sets_take(reader);
        byte_reader sets = found.item_sets;
        found.drops = is_whole && (found.item_table != NO_ITEM_TABLE || read_u32(&sets) > 0);
    }
    skip_words(reader, 1);
    return found;
}

static bool lay_bridges(game_map *map, doodad_source source, error_message *error)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < source.list.count && !source.reader.failed; i++) {
        doodad found = read_doodad(&source);
        if (!found.stands || !is_bridge(found.type.base) || !map_contains(map, found.object.at))
            continue;
        if (++count > MOST_BRIDGES)
            return error_set(error, "it is too large; the limit is %d bridges", MOST_BRIDGES);
        bridge_lay(map, found.type.base, found.object.at);
    }
    return expect_whole(&source.reader, error);
}

/* The trees from `first_tree` on stand for the doodad. With none, nothing could break it, so its items lie there. */
static void add_drops(game_map *map, const doodad *found, size_t first_tree, const map_info *info,
                      doodad_census *census)
{
    map_placement hoard = {.at = found->object.at,
                           .owner = PLAYER_NEUTRAL_PASSIVE,
                           .first_tree = (uint32_t)first_tree,
                           .tree_count = (uint32_t)(map->tree_count - first_tree)};
    census->damaged_tables += !drops_add(map, &hoard, found->item_sets, &info->drops, found->item_table);
    if (hoard.drop_count > 0 && map->placement_count < MOST_HOARDS)
        map_add_placement(map, hoard);
}

static bool place_the_rest(game_map *map, doodad_source source, const map_info *info, doodad_census *census,
                           error_message *error)
{
    uint32_t trees = 0;
    for (uint32_t i = 0; i < source.list.count; i++) {
        doodad found = read_doodad(&source);
        tree_kind kind = tree_kind_of(found.type.base);
        uint8_t variant = (uint8_t)(found.object.variation + i);
        trees += kind < TREE_KINDS;
        census->stock_trees += kind < TREE_KINDS && found.type.code == found.type.base;
        if (trees > MAP_MOST_TREES)
            return error_set(error, "it is too large; the limit is %d trees", MAP_MOST_TREES);
        size_t first_tree = map->tree_count;
        if (found.stands && kind < TREE_KINDS)
            map_add_tree(map, (map_tree){found.object.at, (uint8_t)kind, variant});
        else if (found.stands && !obstacle_place(map, found.type, found.object))
            add_scenery(map, found.object, variant);
        if (found.drops)
            add_drops(map, &found, first_tree, info, census);
    }
    return true;
}

bool doodads_read(game_map *map, byte_reader reader, const map_info *info, const destructible_types *types,
                  doodad_census *census, error_message *error)
{
    doodad_source source = {.reader = reader, .has_skins = info->has_skins, .types = types};
    /* Bridges go first, so that what stands on one still blocks it. */
    return placed_list_read(&source.list, &source.reader, error) && lay_bridges(map, source, error) &&
           place_the_rest(map, source, info, census, error);
}
