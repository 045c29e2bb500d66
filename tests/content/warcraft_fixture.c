#include "tests/content/warcraft_fixture.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "tests/content/mpq_writer.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 16,
    HEIGHT = 12
};

const fixture_versions fixture_editions[FIXTURE_EDITIONS] = {
    {18, 11, 7, 9, 1},  {23, 11, 8, 9, 2},  {24, 11, 8, 10, 2}, {25, 11, 8, 11, 2}, {27, 11, 8, 11, 2},
    {28, 11, 8, 11, 2}, {31, 11, 8, 11, 2}, {32, 11, 8, 11, 3}, {33, 12, 8, 11, 3},
};

static void put_text(byte_writer *out, const char *text)
{
    write_bytes(out, text, strlen(text));
}

static void put_string(byte_writer *out, const char *text)
{
    write_bytes(out, text, strlen(text) + 1);
}

static void put_float(byte_writer *out, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_u32(out, bits);
}

/* Not zeros, so that a reader which loses its place cannot pass by luck. */
static void put_filler(byte_writer *out, size_t bytes)
{
    while (bytes--)
        write_u8(out, 0x55);
}

static void put_screen(byte_writer *out, uint32_t version)
{
    put_filler(out, 4);
    for (int i = version >= 23 ? 4 : 3; i; i--)
        put_string(out, "screen");
}

static void put_info(byte_writer *out, uint32_t version)
{
    write_u32(out, version);
    put_filler(out, version >= 27 ? 24 : 8);
    put_string(out, "TRIGSTR_003");
    put_string(out, "Ren\xc3\xa9 \"R\"");
    put_string(out, "TRIGSTR_010");
    put_string(out, "1v2");
    put_filler(out, 61);
    put_screen(out, version);
    put_screen(out, version);
    if (version >= 23) {
        put_filler(out, version >= 25 ? 24 : 20);
        put_string(out, "Dungeon");
        put_filler(out, 5);
    }
    put_filler(out, (version >= 28) * 4 + (version >= 31) * 8 + (version >= 32) * 8 + (version >= 33) * 4);
    write_u32(out, 3);
    for (uint32_t number = 0; number <= 4; number += 2) {
        write_u32(out, number);
        put_filler(out, 12);
        put_string(out, number ? "" : "North");
        put_float(out, 100.0F * (float)number);
        put_float(out, 900);
        put_filler(out, version >= 31 ? 16 : 8);
    }
    write_u32(out, 2);
    for (int force = 0; force < 2; force++) {
        put_filler(out, 4);
        write_u32(out, force ? 0x14 : 0xffffffeb);
        put_string(out, "Force");
    }
}

static void put_terrain(byte_writer *out, uint32_t version)
{
    put_text(out, "W3E!");
    write_u32(out, version);
    put_filler(out, 5);
    write_u32(out, 2);
    put_text(out, "LgrsWsnw");
    write_u32(out, 1);
    put_text(out, "CLdi");
    write_u32(out, WIDTH + 1);
    write_u32(out, HEIGHT + 1);
    put_float(out, -512);
    put_float(out, -256);
    for (int i = 0; i < (WIDTH + 1) * (HEIGHT + 1); i++) {
        int column = i % (WIDTH + 1), row = i / (WIDTH + 1);
        bool high = column >= 12, ramp = (column == 11 || column == 12) && row >= 4 && row <= 6;
        /* Water is flagged everywhere, but lies above the ground only in the first two columns. */
        write_u16(out, column == 0 ? 0x2000 - 800 : column == 1 ? 0x2000 - 450 : 0x2000);
        write_u16(out, 0x2000 | 0x4000);
        if (version == 12)
            write_u16(out, (uint16_t)(high | (4 | ramp) << 6));
        else
            write_u8(out, (uint8_t)(high | (4 | ramp) << 4));
        put_filler(out, 1);
        write_u8(out, high ? 0xf3 : 0xf2);
    }
}

/* It has a second way up, in the top row of tiles, which the terrain does not flag as a ramp. */
static void put_paths(byte_writer *out)
{
    put_text(out, "MP3W");
    write_u32(out, 0);
    write_u32(out, WIDTH * CELLS_PER_TILE);
    write_u32(out, HEIGHT * CELLS_PER_TILE);
    for (int y = 0; y < HEIGHT * CELLS_PER_TILE; y++) {
        for (int x = 0; x < WIDTH * CELLS_PER_TILE; x++) {
            int row = y / CELLS_PER_TILE;
            bool slope = x / CELLS_PER_TILE == 11, open = row == 4 || row == 5 || row == HEIGHT - 1;
            write_u8(out, x < 2 ? 0x0a : slope && open ? 0x48 : slope ? 0xca : x >= 62 ? 0xce : 0x40);
        }
    }
}

static void put_object(byte_writer *out, fixture_versions versions, const char *code, float x, float y, float degrees)
{
    put_text(out, code);
    write_u32(out, 1);
    put_float(out, x);
    put_float(out, y);
    put_float(out, 0);
    put_float(out, (float)(degrees * M_PI / 180));
    put_filler(out, versions.info >= 31 ? 17 : 13);
}

static void put_drops(byte_writer *out, const fixture_unit *unit)
{
    write_u32(out, unit->drops[0] != NULL);
    if (!unit->drops[0])
        return;
    write_u32(out, COUNT_OF(unit->drops));
    for (size_t i = 0; i < COUNT_OF(unit->drops); i++) {
        put_text(out, unit->drops[i]);
        write_u32(out, unit->chance);
    }
}

static const fixture_doodad usual_doodads[] = {
    {"LTlt", 64, -192, 270, .life_percent = 100},  {"Yts1", 192, -192, 270, .life_percent = 100},
    {"FTtw", 320, -192, 270, .life_percent = 0},   {"LTcr", 448, -192, 270, .life_percent = 100},
    {"ZPsh", 576, -192, 270, .life_percent = 100}, {"YTpc", 704, -192, 270, .life_percent = 100},
    {"B001", 256, 1216, 270, .life_percent = 100}, {"B003", -192, 1024, 90, .life_percent = 100},
};

void fixture_place_doodads(map_members *members, fixture_versions versions, const fixture_doodad *doodads, size_t count)
{
    byte_writer *out = &members->contents[MEMBER_DOODADS];
    out->size = 0;
    put_text(out, "W3do");
    write_u32(out, versions.doodads);
    write_u32(out, versions.units_subversion);
    write_u32(out, (uint32_t)count);
    for (const fixture_doodad *doodad = doodads; doodad < doodads + count; doodad++) {
        put_object(out, versions, doodad->code, doodad->x, doodad->y, doodad->degrees);
        write_u8(out, doodad->life_percent);
        if (versions.doodads >= 8) {
            write_u32(out, doodad->table ? doodad->table : UINT32_MAX);
            put_drops(out, &(fixture_unit){.drops = {doodad->drop, doodad->drop}, .chance = 50});
        }
        put_filler(out, 4);
    }
    put_filler(out, 8);
}

static void put_unit(byte_writer *out, fixture_versions versions, fixture_unit unit, int32_t random_mode)
{
    put_object(out, versions, unit.code, unit.x, unit.y, 270);
    write_u32(out, unit.owner);
    bool is_veteran = strcmp(unit.code, "H001") == 0;
    put_filler(out, 2);
    write_u32(out, is_veteran ? 40 : UINT32_MAX);
    put_filler(out, 4);
    if (versions.units_subversion >= 11)
        write_u32(out, unit.table ? unit.table : UINT32_MAX);
    put_drops(out, &unit);
    write_u32(out, unit.gold);
    put_filler(out, 4);
    write_u32(out, is_veteran ? 4 : 1);
    put_filler(out, versions.units_subversion >= 10 ? 12 : 0);
    write_u32(out, unit.carried != NULL);
    if (unit.carried) {
        put_filler(out, 4);
        put_text(out, unit.carried);
    }
    write_u32(out, 1);
    put_filler(out, 12);
    write_u32(out, (uint32_t)random_mode);
    if (random_mode == 2)
        write_u32(out, 3);
    /* Level 6, of the second class of items. */
    if (random_mode == 0)
        write_u32(out, 0x01000006);
    put_filler(out, (random_mode == 2 ? 24 : random_mode == 1 ? 8 : 0) + 4);
    write_u32(out, unit.region ? unit.region : UINT32_MAX);
    put_filler(out, 4);
}

void fixture_place_units(map_members *members, fixture_versions versions, const fixture_unit *units, size_t count)
{
    byte_writer *out = &members->contents[MEMBER_UNITS];
    out->size = 0;
    put_text(out, "W3do");
    write_u32(out, versions.doodads);
    write_u32(out, versions.units_subversion);
    write_u32(out, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        put_unit(out, versions, units[i], (int32_t)(i % 4) - 1);
}

void fixture_add_table_and_region(map_members *members)
{
    /* No upgrade, technology or table of units comes before the one table, which has one set of one item. */
    static const uint32_t before_name[] = {0, 0, 0, 1, 2}, after_name[] = {1, 1, 100};
    byte_writer *out = &members->contents[MEMBER_INFO];
    for (size_t i = 0; i < COUNT_OF(before_name); i++)
        write_u32(out, before_name[i]);
    put_string(out, "Table");
    for (size_t i = 0; i < COUNT_OF(after_name); i++)
        write_u32(out, after_name[i]);
    put_text(out, "bspd");

    static const float bounds[] = {100, 800, 300, 1000};
    out = &members->contents[MEMBER_REGIONS];
    write_u32(out, 5);
    write_u32(out, 2);
    for (uint32_t number = 4; number <= 5; number++) {
        for (size_t i = 0; i < COUNT_OF(bounds); i++)
            put_float(out, number == 5 ? bounds[i] : 0);
        put_string(out, "Region");
        write_u32(out, number);
        put_filler(out, 4);
        put_string(out, "Sound");
        put_filler(out, 4);
    }
}

static void put_units(map_members *members, fixture_versions versions)
{
    uint32_t hostile = versions.info >= 28 ? 24 : 12, passive = hostile + 3;
    const fixture_unit units[] = {
        {"sloc", 128, 256, 0, .gold = 0},
        {"sloc", 1280, 512, 7, .gold = 0},
        {"ngol", 640, 256, passive, .gold = 4321},
        {"ngol", 1216, 0, passive, .gold = 9000},
        {"nwlg", 1301.5F, 1100, hostile, 12500, .drops = {"phea", "YiI3"}, .chance = 50},
        {"uDNR", 1401, 1100, hostile, .gold = 0},
        {"bDNR", 1280, 768, passive, .gold = 0},
        {"nzzz", 701.5F, 700, passive, .gold = 0},
        {"nzzy", 704, 1152, passive, .gold = 0},
        {"H001", 300, 600, 2, .carried = "pman"},
        {"earc", 400, 600, 4, .gold = 0},
        {"opeo", 450, 600, 4, .gold = 0},
        {"hfoo", 500, 600, 9, .gold = 0},
        {"ngrk", 1301, 1000, hostile, .gold = 0},
        {"nthl", 1401, 1000, hostile, .gold = 0},
    };
    fixture_place_units(members, versions, units, COUNT_OF(units));
}

static void put_type(byte_writer *out, uint32_t version, const char *base, const char *code, uint32_t fields)
{
    put_text(out, base);
    write_bytes(out, code ? code : "\0\0\0", 4);
    if (version >= 3) {
        write_u32(out, 1);
        put_filler(out, 4);
    }
    write_u32(out, fields);
}

static void put_integer_field(byte_writer *out, const char *id, int32_t value)
{
    put_text(out, id);
    write_u32(out, 0);
    write_u32(out, (uint32_t)value);
    write_u32(out, 0);
}

static void put_string_field(byte_writer *out, const char *id, const char *value)
{
    put_text(out, id);
    write_u32(out, 3);
    put_string(out, value);
    put_text(out, "H001");
}

static void put_looks(byte_writer *out)
{
    put_string_field(out, "unam", "TRIGSTR_7");
    put_string_field(out, "uico", "ReplaceableTextures\\CommandButtons\\BTNHeroArchMage.blp");
}

static void put_types(byte_writer *out, byte_writer *skins, uint32_t version)
{
    write_u32(out, version);
    write_u32(out, 2);
    put_type(out, version, "hfoo", NULL, 4);
    put_integer_field(out, "uhpm", 777);
    put_integer_field(out, "ugol", -5);
    put_string_field(out, "uabi", "Adef,Ahar");
    put_text(out, "ua1c");
    write_u32(out, 2);
    put_float(out, 2.5F);
    put_text(out, "hfoo");
    put_type(out, version, "Hmkg", NULL, 2);
    put_integer_field(out, "ubpx", 3);
    put_integer_field(out, "uhhb", 1);
    write_u32(out, 3);
    put_type(out, version, "Hpal", "H001", version >= 3 ? 3 : 5);
    put_integer_field(out, "upri", 40);
    put_integer_field(out, "ulev", 9);
    put_integer_field(out, "ushh", 9);
    if (version < 3)
        put_looks(out);
    put_type(out, version, "hfoo", "h002", 4);
    put_integer_field(out, "ubpy", 1);
    put_integer_field(out, "ubpx", 2);
    put_string_field(out, "ubui", "hzzz,hhou");
    put_string_field(out, "uico", "war3mapImported\\BTNMine.blp");
    put_type(out, version, "Obla", "O003", 0);
    if (version < 3)
        return;
    write_u32(skins, version);
    write_u32(skins, 0);
    write_u32(skins, 1);
    put_type(skins, version, "Hpal", "H001", 2);
    put_looks(skins);
}

static void put_destructibles(byte_writer *out, uint32_t version)
{
    static const char *const types[][3] = {{"YTpc", "B004", "PathTextures\\4x4Unbuildable.tga"},
                                           {"FTtw", "B000", "war3mapImported\\Mine.tga"},
                                           {"LTg1", "B002", ""},
                                           {"YTpb", "B001", "PathTextures\\8x2Default.tga"},
                                           {"LT02", "B003", NULL}};
    write_u32(out, version);
    write_u32(out, 0);
    write_u32(out, COUNT_OF(types));
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        put_type(out, version, types[i][0], types[i][1], types[i][2] ? 2 : 1);
        put_string_field(out, "bnam", "TRIGSTR_7");
        if (types[i][2])
            put_string_field(out, "bptx", types[i][2]);
    }
}

void fixture_build(map_members *members, fixture_versions versions)
{
    *members = (map_members){0};
    byte_writer *out = members->contents;
    put_info(&out[MEMBER_INFO], versions.info);
    put_terrain(&out[MEMBER_TERRAIN], versions.terrain);
    put_paths(&out[MEMBER_PATHS]);
    put_destructibles(&out[MEMBER_DESTRUCTIBLES], versions.objects);
    fixture_place_doodads(members, versions, usual_doodads, COUNT_OF(usual_doodads));
    put_units(members, versions);
    put_types(&out[MEMBER_TYPES], &out[MEMBER_SKINS], versions.objects);
    put_text(&out[MEMBER_STRINGS], "\xef\xbb\xbfSTRING 10\r\n{\r\nTwo\r\nlines\r\n}\r\n\r\nSTRING 3\r\n// Name\r\n{\r\n"
                                   "|cffff0000Small|r Vale\r\n}\r\nSTRING 7\r\n{\r\nSir Test\r\n}");
}

void fixture_write_archive(const map_members *members, const char *path, size_t offset)
{
    mpq_member list[MEMBER_COUNT];
    for (map_member i = 0; i < MEMBER_COUNT; i++)
        list[i] = (mpq_member){member_name(i), members->contents[i].data, members->contents[i].size};
    mpq_write(path, offset, list, MEMBER_COUNT);
}
