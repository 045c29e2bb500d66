#include "server/archive/save.h"

#include "base/file.h"
#include "content/fields.h"
#include "server/archive/container.h"
#include "server/facts.h"
#include "server/script_requests.h"

#include <stdlib.h>

/* The tags of the content's blocks. They never change, and a reader passes over those that it does not know. */
typedef enum {
    PART_MAP = 1,
    PART_RULES,
    PART_WORLD,
    PART_MATCH,
    PART_COMPUTERS,
    PART_LOGS,
    PART_CONTROLS,
    PART_MEMORIES,
    PART_SCRIPT,
    PART_SEAT,
    PART_STUMPS
} save_part;

static const field player_list[] = {
    FIELD_BOOL(1, match_player, cinematic),
    FIELD_BOOL(2, match_player, watched),
    FIELD_NUMBER(3, match_player, pauses_used, 0, UINT8_MAX),
    FIELD_BOOL(4, match_player, outcome_announced),
    FIELD_U32(5, match_player, last_hall),
    FIELD_NUMBER(6, match_player, hint.kind, 0, NOTICE_COUNT - 1),
    FIELD_TEXT(7, match_player, hint.title),
    FIELD_TEXT(8, match_player, hint.text),
    FIELD_BOOL(9, match_player, hud.quests_unread),
    FIELD_U64(10, match_player, token_mark),
};
static const field_table player_fields = FIELD_TABLE(match_player, player_list);

static const field match_list[] = {
    FIELD_U64(1, match, seed),
    FIELD_NUMBER(2, match, speed, SLOWEST_SPEED, FASTEST_SPEED),
    FIELD_RECORDS(3, match, players, player_fields),
};
static const field_table match_fields = FIELD_TABLE(match, match_list);

static void write_map(byte_writer *part, const match *game)
{
    map_encode(&game->map, part);
}

static bool read_map(byte_reader *part, match *game)
{
    return map_decode(&game->map, part);
}

static void write_rules(byte_writer *part, const match *game)
{
    rules_write(part, &game->rules);
}

static bool read_rules(byte_reader *part, match *game)
{
    return rules_read(part, &game->rules);
}

static void write_world(byte_writer *part, const match *game)
{
    world_write(part, game->world);
}

static bool read_world(byte_reader *part, match *game)
{
    game->world = world_read(part, &game->rules, &game->map);
    if (game->world)
        match_surround_world(game);
    return game->world != NULL;
}

static void write_match(byte_writer *part, const match *game)
{
    fields_write(part, &match_fields, game);
}

static bool read_match(byte_reader *part, match *game)
{
    fields_read(part, &match_fields, game);
    return !part->failed;
}

static void write_computers(byte_writer *part, const match *game)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        write_u8(part, game->players[player].computer != NULL);
        if (game->players[player].computer)
            computer_write(part, game->players[player].computer);
    }
}

static bool read_computers(byte_reader *part, match *game)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (read_u8(part))
            game->players[player].computer = computer_read(part);
    return !part->failed;
}

static void write_logs(byte_writer *part, const match *game)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        const message_log *log = &game->players[player].log;
        uint32_t count = 0;
        while (message_log_at(log, count))
            count++;
        write_varint(part, count);
        while (count-- > 0) {
            write_varint(part, message_log_at(log, count)->tick);
            write_text(part, message_log_at(log, count)->text);
        }
    }
}

static bool read_logs(byte_reader *part, match *game)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        for (uint32_t count = read_count(part, UINT32_MAX); count > 0 && !part->failed; count--) {
            char text[NOTICE_SIZE];
            uint32_t tick = read_at_most(part, game->world->tick);
            read_text(part, text, sizeof text);
            message_log_add(&game->players[player].log, tick, text);
        }
    }
    return !part->failed;
}

static void write_controls(byte_writer *part, const match *game)
{
    size_t size = muster_authority_export(game->authority, NULL, 0);
    part->data = memory_grow(part->data, &part->capacity, size, 1);
    part->size = muster_authority_export(game->authority, part->data, size);
}

static bool read_controls(byte_reader *part, match *game)
{
    return muster_authority_import(game->authority, game->epoch, part->data, part->size) == MUSTER_OK;
}

static void write_memories(byte_writer *part, const match *game)
{
    ledger_write_memories(publisher_ledger(game->publisher), part);
}

static bool read_memories(byte_reader *part, match *game)
{
    return ledger_read_memories(publisher_ledger(game->publisher), part);
}

static void write_stumps(byte_writer *part, const match *game)
{
    publisher_write_stumps(game->publisher, part);
}

static bool read_stumps(byte_reader *part, match *game)
{
    return publisher_read_stumps(game->publisher, part);
}

/* In the order in which they must be read. A part that a file lacks is read as empty, so later ones must allow that. */
static const struct {
    save_part tag;
    const char *name;
    void (*write)(byte_writer *part, const match *game);
    bool (*read)(byte_reader *part, match *game);
} parts[] = {
    {PART_MAP, "map", write_map, read_map},
    {PART_RULES, "rules", write_rules, read_rules},
    {PART_WORLD, "world", write_world, read_world},
    {PART_MATCH, "players", write_match, read_match},
    {PART_COMPUTERS, "computer players", write_computers, read_computers},
    {PART_LOGS, "message logs", write_logs, read_logs},
    {PART_CONTROLS, "selections", write_controls, read_controls},
    {PART_MEMORIES, "remembered buildings", write_memories, read_memories},
    {PART_STUMPS, "remembered stumps", write_stumps, read_stumps},
};

static void add_part(byte_writer *content, save_part tag, const uint8_t *bytes, size_t size)
{
    write_varint(content, tag);
    write_block(content, bytes, size);
}

bool save_encode(match *game, byte_reader seat, byte_writer *content, error_message *error)
{
    match_catch_up(game);
    byte_writer part = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i].write(&part, game);
        add_part(content, parts[i].tag, part.data, part.size);
        part.size = 0;
    }
    bool saved = script_save(game->script, &part, error);
    add_part(content, PART_SCRIPT, part.data, part.size);
    add_part(content, PART_SEAT, seat.data, seat.size);
    writer_free(&part);
    return saved;
}

/* Empty if there is no such part. */
static byte_reader find_part(byte_reader content, save_part tag)
{
    while (reader_left(&content)) {
        bool wanted = read_varint(&content) == tag;
        byte_reader part = read_block(&content);
        if (wanted)
            return part;
    }
    return (byte_reader){.failed = content.failed};
}

byte_reader save_seat(byte_reader content)
{
    return find_part(content, PART_SEAT);
}

static bool restore(match *game, byte_reader content, error_message *error)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        byte_reader part = find_part(content, parts[i].tag);
        if (part.failed || !parts[i].read(&part, game))
            return error_set(error, "the file is damaged: its %s cannot be read", parts[i].name);
    }
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        muster_authority_set_cinematic(game->authority, player, game->players[player].cinematic);
    facts_report(game);
    byte_reader script = find_part(content, PART_SCRIPT);
    game->script = script_restore(&script, &game->map, game->world, script_host_of(game), error);
    return game->script != NULL;
}

match *save_decode(byte_reader content, match_outlet outlet, error_message *error)
{
    match *game = memory_allocate(1, sizeof *game);
    game->outlet = outlet;
    if (restore(game, content, error))
        return game;
    match_free(game);
    return NULL;
}

bool save_write(match *game, byte_reader seat, const char *path, error_message *error)
{
    byte_writer content = {0};
    byte_writer file = {0};
    bool saved = save_encode(game, seat, &content, error) &&
                 (content.size <= CHUNK_MOST_BYTES ||
                  error_set(error, "the match is larger than %d MB", CHUNK_MOST_BYTES >> 20));
    if (saved) {
        archive_begin(&file, &save_format, game->map.name, game->world->tick);
        archive_add(&file, game->world->tick, &content);
        saved = file_replace(path, file.data, file.size, error);
    }
    writer_free(&content);
    writer_free(&file);
    return saved;
}

static bool unpack(byte_reader file, byte_writer *content, error_message *error)
{
    archive_chunk chunk;
    if (!archive_open(&file, &save_format, error) || !archive_need(&file, &chunk, error))
        return false;
    return archive_unpack(&chunk, content) || error_set(error, "the file is damaged: it cannot be decompressed");
}

bool save_read(const char *path, byte_writer *content, error_message *error)
{
    byte_writer file = {0};
    bool sound = file_read(path, ARCHIVE_MOST_BYTES, &file, error) &&
                 (unpack(reader_over(file.data, file.size), content, error) || error_prefix(error, "%s", path));
    writer_free(&file);
    return sound;
}
