#include "sim/fog/save.h"

#include "content/fields.h"
#include "sim/fog/viewers.h"

#include <stdlib.h>

static const field viewer_field_list[] = {
    FIELD_BOOL(1, viewer_state, present),
    FIELD_NUMBER(2, viewer_state, owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(3, viewer_state, source.column, 0, MAP_MOST_TILES),
    FIELD_NUMBER(4, viewer_state, source.row, 0, MAP_MOST_TILES),
    FIELD_NUMBER(5, viewer_state, source.reach, 0, LONGEST_REACH),
    FIELD_BOOL(6, viewer_state, source.flying),
};
static const field_table viewer_fields = FIELD_TABLE(viewer_state, viewer_field_list);

/* What one player has explored. */
typedef struct {
    const fog_map *fog;
    uint64_t *bitmap;
} exploration;

/* Each word that differs from the one in the row below: the difference, and its distance from the last such. */
static void write_bitmap(byte_writer *writer, const void *item)
{
    const fog_map *fog = ((const exploration *)item)->fog;
    const uint64_t *bitmap = ((const exploration *)item)->bitmap;
    for (size_t word = 0, next = 0; word < fog->row_words * (size_t)fog->rows; word++) {
        uint64_t change = bitmap[word] ^ (word < fog->row_words ? 0 : bitmap[word - fog->row_words]);
        if (change == 0)
            continue;
        write_u64(writer, change);
        write_varint(writer, word + 1 - next);
        next = word + 1;
    }
}

static void read_bitmap(byte_reader *reader, void *item)
{
    const fog_map *fog = ((exploration *)item)->fog;
    uint64_t *bitmap = ((exploration *)item)->bitmap;
    uint32_t words = (uint32_t)fog->row_words * (uint32_t)fog->rows;
    for (uint32_t next = 0; reader_left(reader);) {
        uint64_t change = read_u64(reader);
        uint32_t gap = read_at_most(reader, words - next);
        next += gap;
        if (reader_require(reader, gap > 0))
            bitmap[next - 1] = change;
    }
    for (size_t word = fog->row_words; word < words; word++)
        bitmap[word] ^= bitmap[word - fog->row_words];
    /* A map is a whole number of tiles, but its vertices need not fill the last word of a row. */
    uint64_t outside = ~UINT64_C(1) << (uint32_t)(fog->columns - 1) % 64;
    for (size_t word = fog->row_words - 1; word < words; word += fog->row_words)
        reader_require(reader, (bitmap[word] & outside) == 0);
}

static const field exploration_field_list[] = {FIELD_BLOCK(1, write_bitmap, read_bitmap)};
static const field_table exploration_fields = FIELD_TABLE(exploration, exploration_field_list);

static void write_explored(byte_writer *block, const void *item)
{
    const fog_map *fog = item;
    for (int player = 0; player < PLAYER_COUNT; player++)
        fields_write(block, &exploration_fields, &(exploration){fog, fog->explored[player]});
}

static void read_explored(byte_reader *block, void *item)
{
    fog_map *fog = item;
    for (int player = 0; player < PLAYER_COUNT && reader_left(block); player++)
        fields_read(block, &exploration_fields, &(exploration){fog, fog->explored[player]});
}

static void write_viewers(byte_writer *block, const void *item)
{
    const fog_map *fog = item;
    size_t count = fog->viewer_capacity;
    while (count > 0 && !fog->viewers[count - 1].present)
        count--;
    fields_write_list(block, &viewer_fields, fog->viewers, count);
}

/* Viewers that are beyond this release's limits are dropped, as the units that they stand for give them again. */
static void read_viewers(byte_reader *block, void *item)
{
    fog_map *fog = item;
    byte_reader list = read_rest(block);
    uint32_t count = 0;
    viewer_state *viewers = fields_read_list(&list, &viewer_fields, FOG_SLOT_LIMIT, &count);
    for (uint32_t slot = 0; slot < count && !list.failed; slot++) {
        viewer_state viewer = viewers[slot];
        if (viewer.present && viewer.source.column < fog->columns && viewer.source.row < fog->rows)
            fog_replace_viewer(fog, slot, viewer);
    }
    free(viewers);
}

static const field fog_field_list[] = {
    FIELD_BLOCK(1, write_explored, read_explored),
    FIELD_BLOCK(2, write_viewers, read_viewers),
};
static const field_table fog_fields = FIELD_TABLE(fog_map, fog_field_list);

void fog_write(const fog_map *fog, byte_writer *writer)
{
    fields_write(writer, &fog_fields, fog);
}

bool fog_read(fog_map *fog, byte_reader *reader)
{
    fields_read(reader, &fog_fields, fog);
    return !reader->failed;
}
