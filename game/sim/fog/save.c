/* Writes and reads the fog. What is visible is not written, as it follows from the viewers. */
#include "content/fields.h"
#include "sim/fog/state.h"

static const field viewer_field_list[] = {
    FIELD_BOOL(1, viewer_state, present),
    FIELD_NUMBER(2, viewer_state, owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(3, viewer_state, source.column, 0, MAP_MOST_TILES),
    FIELD_NUMBER(4, viewer_state, source.row, 0, MAP_MOST_TILES),
    FIELD_NUMBER(5, viewer_state, source.reach, 0, LONGEST_REACH),
    FIELD_BOOL(6, viewer_state, source.flying),
};
static const field_table viewer_fields = FIELD_TABLE(viewer_state, viewer_field_list);

/* Each word that differs from the one in the row below: its distance from the last such, and the difference. */
static void write_bitmap(const fog_map *fog, const uint64_t *bitmap, byte_writer *writer)
{
    for (size_t word = 0, next = 0; word < fog->row_words * (size_t)fog->rows; word++) {
        uint64_t change = bitmap[word] ^ (word < fog->row_words ? 0 : bitmap[word - fog->row_words]);
        if (change == 0)
            continue;
        write_varint(writer, word + 1 - next);
        write_u64(writer, change);
        next = word + 1;
    }
    write_varint(writer, 0);
}

static void read_bitmap(const fog_map *fog, uint64_t *bitmap, byte_reader *reader)
{
    uint32_t words = (uint32_t)fog->row_words * (uint32_t)fog->rows;
    for (uint32_t next = 0, gap; (gap = read_at_most(reader, words - next)) > 0;) {
        next += gap;
        bitmap[next - 1] = read_u64(reader);
    }
    for (size_t word = fog->row_words; word < words; word++)
        bitmap[word] ^= bitmap[word - fog->row_words];
    /* A map is a whole number of tiles, but its vertices need not fill the last word of a row. */
    uint64_t outside = ~UINT64_C(1) << (uint32_t)(fog->columns - 1) % 64;
    for (size_t word = fog->row_words - 1; word < words; word += fog->row_words)
        reader_require(reader, (bitmap[word] & outside) == 0);
}

static void write_trees(const fog_map *fog, byte_writer *writer)
{
    for (int32_t vertex = 0, next = 0; vertex < fog->columns * fog->rows; vertex++) {
        if (fog->terrain.trees[vertex] == 0)
            continue;
        write_varint(writer, (uint32_t)(vertex + 1 - next));
        write_varint(writer, fog->terrain.trees[vertex]);
        next = vertex + 1;
    }
    write_varint(writer, 0);
}

static void read_trees(fog_map *fog, byte_reader *reader)
{
    int32_t vertices = fog->columns * fog->rows;
    for (int32_t next = 0, gap; (gap = (int32_t)read_at_most(reader, (uint32_t)(vertices - next))) > 0;) {
        next += gap;
        sight_set_trees(&fog->terrain, (next - 1) % fog->columns, (next - 1) / fog->columns,
                        (uint16_t)read_at_most(reader, UINT16_MAX));
    }
}

void fog_write(const fog_map *fog, byte_writer *writer)
{
    write_u8(writer, fog->disabled);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        write_varint(writer, fog->receivers[player]);
        write_bitmap(fog, fog->explored[player], writer);
    }
    write_trees(fog, writer);
    size_t count = fog->viewer_capacity;
    while (count > 0 && !fog->viewers[count - 1].present)
        count--;
    fields_write_list(writer, &viewer_fields, fog->viewers, count);
}

bool fog_read(fog_map *fog, byte_reader *reader)
{
    fog->disabled = read_at_most(reader, 1);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        fog->receivers[player] |= (uint16_t)read_at_most(reader, (1u << PLAYER_COUNT) - 1);
        fog->any_shared |= fog->receivers[player] != 1u << player;
        read_bitmap(fog, fog->explored[player], reader);
    }
    read_trees(fog, reader);
    uint32_t count = read_count(reader, FOG_SLOT_LIMIT);
    for (uint32_t slot = 0; slot < count; slot++) {
        viewer_state viewer = {0};
        fields_read(reader, &viewer_fields, &viewer);
        if (!reader_require(reader, viewer.source.column < fog->columns && viewer.source.row < fog->rows))
            break;
        if (viewer.present)
            fog_replace_viewer(fog, slot, viewer);
    }
    return !reader->failed;
}
