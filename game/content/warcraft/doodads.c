#include "content/warcraft/doodads.h"

#include "base/memory.h"
#include "content/warcraft/binary.h"
#include "content/warcraft/code_pattern.h"

#include <math.h>

/* Invisible walls, which the path map leaves out as it does trees. */
#define SMALL_BLOCKERS "YTpb YTfb"
#define LARGE_BLOCKERS "YTpc YTfc"

enum {
    OLDEST_VERSION = 7,
    WITH_ITEMS = 8,
    LEAST_RECORD_SIZE = 42
};

static const char *const tree_codes[TREE_KINDS] = {
    [TREE_BROADLEAF] = "ATtc ATtr BTtc BTtw JTct JTtw VTlt YTct YTst Yts1 Ytsc ZTtc ZTtw",
    [TREE_PINE] = "LTlt WTst WTtw YTwt ITtc ITtw",
    [TREE_AUTUMN] = "FTtw YTft CTtc CTtr OTtw DTsh GTsh",
    [TREE_DEAD] = "KTtw NTiw NTtc NTtw",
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

bool placed_list_read(placed_list *list, byte_reader *reader, error_message *error)
{
    if (!expect_signature(reader, "W3do", error) ||
        !expect_version(reader, OLDEST_VERSION, WITH_ITEMS, &list->version, error))
        return false;
    list->subversion = read_u32(reader);
    list->count = read_record_count(reader, LEAST_RECORD_SIZE);
    return expect_whole(reader, error);
}

placed_object placed_object_read(byte_reader *reader, bool has_skins)
{
    placed_object object = {.code = read_rawcode(reader)};
    object.variation = read_u32(reader);
    object.at = read_point(reader);
    skip_words(reader, 1);
    double turns = read_float(reader) / (2 * M_PI);
    object.facing = isfinite(turns) ? (angle)(lround(fmod(turns, 1) * FULL_TURN) & (FULL_TURN - 1)) : 0;
    skip_words(reader, has_skins ? 4 : 3);
    read_u8(reader);
    return object;
}

void skip_item_sets(byte_reader *reader)
{
    for (uint32_t sets = read_record_count(reader, WORD_SIZE); sets && !reader->failed; sets--)
        skip_words(reader, 2 * (size_t)read_record_count(reader, 2 * (size_t)WORD_SIZE));
}

static tree_kind tree_kind_of(rawcode code)
{
    tree_kind kind = 0;
    while (kind < TREE_KINDS && !code_matches(code, tree_codes[kind]))
        kind++;
    return kind;
}

static void block_square(game_map *map, point centre, int32_t side)
{
    point offset = point_subtract(map_clamp(map, centre), map->origin);
    int32_t west = (offset.x + FIXED(CELL_SIZE / 2)) / FIXED(CELL_SIZE) - side / 2;
    int32_t south = (offset.y + FIXED(CELL_SIZE / 2)) / FIXED(CELL_SIZE) - side / 2;
    for (int32_t y = max_i32(south, 0); y < min_i32(south + side, map_cell_height(map)); y++) {
        for (int32_t x = max_i32(west, 0); x < min_i32(west + side, map_cell_width(map)); x++)
            map->cells[y * map_cell_width(map) + x] |= CELL_NO_WALK | CELL_NO_BUILD;
    }
}

/* Scenery beyond the limit is only left out. */
static void add_decoration(game_map *map, placed_object object, uint8_t variant)
{
    if (code_matches(object.code, SMALL_BLOCKERS))
        block_square(map, object.at, CELLS_PER_TILE / 2);
    if (code_matches(object.code, LARGE_BLOCKERS))
        block_square(map, object.at, CELLS_PER_TILE);
    for (size_t i = 0; i < COUNT_OF(scenery_codes); i++) {
        if (code_matches(object.code, scenery_codes[i].codes)) {
            map_add_scenery(map, (map_scenery){object.at, (uint8_t)scenery_codes[i].kind, variant});
            return;
        }
    }
}

bool doodads_read(game_map *map, byte_reader reader, bool has_skins, uint32_t *trees, error_message *error)
{
    placed_list list;
    if (!placed_list_read(&list, &reader, error))
        return false;
    for (uint32_t i = 0; i < list.count && !reader.failed; i++) {
        placed_object object = placed_object_read(&reader, has_skins);
        bool stands = read_u8(&reader) > 0;
        if (list.version >= WITH_ITEMS) {
            skip_words(&reader, 1);
            skip_item_sets(&reader);
        }
        skip_words(&reader, 1);
        tree_kind kind = tree_kind_of(object.code);
        uint8_t variant = (uint8_t)(object.variation + i);
        *trees += kind < TREE_KINDS;
        if (*trees > MAP_MOST_TREES)
            return error_set(error, "it is too large; the limit is %d trees", MAP_MOST_TREES);
        if (stands && kind < TREE_KINDS)
            map_add_tree(map, (map_tree){object.at, (uint8_t)kind, variant});
        else if (stands)
            add_decoration(map, object, variant);
    }
    return expect_whole(&reader, error);
}
