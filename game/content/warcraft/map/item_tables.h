/* What units and destructibles drop: sets of items with their chances, in their own records or in a table of
 * war3map.w3i. */
#ifndef CONTENT_WARCRAFT_MAP_ITEM_TABLES_H
#define CONTENT_WARCRAFT_MAP_ITEM_TABLES_H

#include "base/bytes.h"
#include "content/map.h"
#include "content/warcraft/formats/notes.h"

#define NO_ITEM_TABLE UINT32_MAX

enum {
    MOST_ITEM_TABLES = 1024
};

/* Under its number, a reader at each table's sets. They point into the member's bytes. */
typedef struct {
    byte_reader sets[MOST_ITEM_TABLES];
} item_tables;

/* From what follows the forces. Protected maps cut that off, so a table that cannot be read is only left out. */
void item_tables_read(item_tables *tables, byte_reader reader);
/* Passes over a list of sets, and gives a reader at its start. */
byte_reader item_sets_take(byte_reader *reader);

/* Each is a certain drop. A code may stand for a class and a level. */
map_drop drop_of_code(rawcode code);
/* Their classes are numbered from 1, and 0 is any. */
map_drop drop_of_class(uint32_t their_class, uint32_t level);
/* Adds the table's sets, or the unit's own. For damaged ones it adds the stand-in item, and gives false. */
bool drops_add(game_map *map, map_placement *placement, byte_reader own_sets, const item_tables *tables,
               uint32_t table);
/* Prints one line, unless the count is 0. */
void drops_report_damage(reader_notes *notes, const char *member, uint32_t count);

#endif
