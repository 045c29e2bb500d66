/*
 * One small Warcraft III map, written in any version of each format. It has 16 x 12 tiles from (-512, -256): a pond
 * in the west, high ground from column 12 on with a ramp in rows 4 to 6, three players, two mines and three trees.
 */
#ifndef TESTS_CONTENT_WARCRAFT_FIXTURE_H
#define TESTS_CONTENT_WARCRAFT_FIXTURE_H

#include "content/warcraft/archive/members.h"

typedef struct {
    uint32_t info, terrain, doodads, units_subversion, objects;
} fixture_versions;

enum {
    FIXTURE_EDITIONS = 9
};

/* From Reign of Chaos to Reforged 2.0. */
extern const fixture_versions fixture_editions[FIXTURE_EDITIONS];

void fixture_build(map_members *members, fixture_versions versions);

typedef struct {
    const char *code;
    float x, y, degrees;
    uint8_t life_percent;
    /* It drops this item, or what the map's item table of that number gives. 0 is for none. */
    const char *drop;
    uint32_t table;
} fixture_doodad;

/* Puts these in the place of the map's own. Its new types are B000, a tree; B001, a blocker of 8 x 2 cells; B002, a
 * gate that blocks nothing; B003, a bridge from west to east; and B004, a blocker of 4 x 4 against building only. */
void fixture_place_doodads(map_members *members, fixture_versions versions, const fixture_doodad *doodads,
                           size_t count);

typedef struct {
    const char *code;
    float x, y;
    uint32_t owner, gold;
    /* It drops one of two items, each with that chance in a hundred. */
    const char *drops[2];
    uint32_t chance;
    /* 0 is for none. The numbers are those of the map's item table and of the region that a way gate leads to. */
    uint32_t table, region;
    const char *carried;
} fixture_unit;

/* Puts these in the place of the map's own. */
void fixture_place_units(map_members *members, fixture_versions versions, const fixture_unit *units, size_t count);
/* Adds item table 2, which always gives boots, and region 5, whose centre is at (200, 900). */
void fixture_add_table_and_region(map_members *members);
void fixture_write_archive(const map_members *members, const char *path, size_t offset);

#endif
