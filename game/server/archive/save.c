#include "server/archive/save.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/fields.h"
#include "content/map_encoding.h"
#include "content/rules_encoding.h"
#include "os/file.h"
#include "server/archive/container.h"
#include "server/play/script_requests.h"
#include "sim/save.h"

#include <stdlib.h>
#include <string.h>

/* The tags of the content's record. */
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
    PART_STUMPS,
    PART_END
} save_part;

typedef struct {
    byte_reader parts[PART_END];
} save_content;

#define PART(tag) FIELD_BYTES(tag, save_content, parts[tag])
static const field content_list[] = {
    PART(PART_MAP),       PART(PART_RULES), PART(PART_WORLD),    PART(PART_MATCH),
    PART(PART_COMPUTERS), PART(PART_LOGS),  PART(PART_CONTROLS), PART(PART_MEMORIES),
    PART(PART_SCRIPT),    PART(PART_SEAT),  PART(PART_STUMPS),
};
static const field_table content_fields = FIELD_TABLE(save_content, content_list);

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
    FIELD_U64(4, match, identity.id),
    FIELD_BOOL(5, match, identity.between_people),
    FIELD_TEXT(6, match, identity.user_folder),
    FIELD_U32(7, match, identity.stop_epoch),
    FIELD_BOOL(8, match, free_alliances),
    FIELD_RECORDS(9, match, tallies, tally_fields),
    FIELD_BOOL(10, match, identity.networked),
};
static const field_table match_fields = FIELD_TABLE(match, match_list);

static void write_map(byte_writer *part, const match *game)
{
    map_encode(&game->map, part);
}

static bool has_namesake(const game_map *map, uint8_t own_slot)
{
    for (uint8_t slot = 0; slot < map->slot_count; slot++)
        if (slot != own_slot && utf8_same_name(map->slots[slot].name, map->slots[own_slot].name))
            return true;
    return false;
}

/* Version 1 kept hidden characters in a player's name, with which it could also pass for another's. */
static void clean_name(game_map *map, uint8_t slot)
{
    char *name = map->slots[slot].name, base[sizeof map->slots[slot].name];
    text_copy(base, sizeof base, name);
    utf8_clean(name);
    if (strcmp(name, base) == 0)
        return;
    text_copy(base, sizeof base - sizeof " 12" + 1, name);
    for (int number = slot + 1; !name[0] || has_namesake(map, slot); number++)
        text_format(name, sizeof base, "%s %d", base[0] ? base : "Player", number);
}

static bool read_map(byte_reader *part, match *game)
{
    if (!map_decode(&game->map, part))
        return false;
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++)
        clean_name(&game->map, slot);
    return true;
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
    /* Version 1 has no id, and the same save should be the same match each time. */
    if (!game->identity.id)
        game->identity.id = hash_bytes(game->seed + game->world->tick, game->map.name, strlen(game->map.name)) | 1;
    game->identity.between_people |= match_people(game) > 1;
    if (game->identity.stop_epoch)
        game->epoch = game->identity.stop_epoch;
    game->identity.stop_epoch = 0;
    return !part->failed;
}

static void write_mind(byte_writer *block, const void *item)
{
    const match_player *player = item;
    if (player->computer)
        computer_write(block, player->computer);
}

static void read_mind(byte_reader *block, void *item)
{
    match_player *player = item;
    player->computer = computer_read(block);
}

static const field computer_list[] = {FIELD_BLOCK(1, write_mind, read_mind)};
static const field_table computer_fields = FIELD_TABLE(match_player, computer_list);

static void write_computers(byte_writer *part, const match *game)
{
    fields_write_list(part, &computer_fields, game->players, PLAYER_SLOTS);
}

/* One whose mind is missing starts afresh with what it owns. */
static bool read_computers(byte_reader *part, match *game)
{
    fields_read_into(part, &computer_fields, game->players, PLAYER_SLOTS);
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++)
        if (game->map.slots[slot].kind == SLOT_COMPUTER && !game->players[slot].computer)
            game->players[slot].computer = computer_create(slot, COMPUTER_NORMAL, game->seed + slot);
    return !part->failed;
}

typedef struct {
    uint8_t player;
    uint32_t tick;
    char text[NOTICE_SIZE];
} logged_line;

static const field line_list[] = {
    FIELD_NUMBER(1, logged_line, player, 0, PLAYER_SLOTS - 1),
    FIELD_U32(2, logged_line, tick),
    FIELD_TEXT(3, logged_line, text),
};
static const field_table line_fields = FIELD_TABLE(logged_line, line_list);

static void write_logs(byte_writer *part, const match *game)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        for (uint32_t age = LOG_LENGTH; age-- > 0;) {
            const log_entry *entry = message_log_at(&game->players[player].log, age);
            if (!entry)
                continue;
            logged_line line = {.player = player, .tick = entry->tick};
            text_copy(line.text, sizeof line.text, entry->text);
            fields_write(part, &line_fields, &line);
        }
    }
}

static bool read_logs(byte_reader *part, match *game)
{
    while (reader_left(part)) {
        logged_line line = {0};
        fields_read(part, &line_fields, &line);
        if (reader_require(part, line.tick <= game->world->tick))
            message_log_add(&game->players[line.player].log, line.tick, line.text);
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
    return part->size == 0 ||
           muster_authority_import(game->authority, game->epoch, part->data, part->size) == MUSTER_OK;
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

/* In the order in which they must be read. A part that a file lacks is read as empty, which a new one must allow. */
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

bool save_encode(match *game, byte_reader seat, byte_writer *content, error_message *error)
{
    match_catch_up(game);
    byte_writer written[PART_END] = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i].write(&written[parts[i].tag], game);
    bool saved = script_save(game->script, &written[PART_SCRIPT], error);
    save_content whole = {0};
    for (size_t tag = 0; tag < PART_END; tag++)
        whole.parts[tag] = tag == PART_SEAT ? seat : reader_of(&written[tag]);
    fields_write(content, &content_fields, &whole);
    for (size_t tag = 0; tag < PART_END; tag++)
        writer_free(&written[tag]);
    return saved;
}

static byte_reader part_of(byte_reader content, save_part tag)
{
    save_content whole = {0};
    fields_read(&content, &content_fields, &whole);
    return whole.parts[tag];
}

byte_reader save_seat(byte_reader content)
{
    return part_of(content, PART_SEAT);
}

match_identity save_identity(byte_reader content, uint64_t token_marks[PLAYER_SLOTS])
{
    byte_reader part = part_of(content, PART_MATCH);
    match *game = memory_allocate(1, sizeof *game);
    fields_read(&part, &match_fields, game);
    match_identity identity = game->identity;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        token_marks[slot] = game->players[slot].token_mark;
    free(game);
    return identity;
}

bool save_map(byte_reader content, game_map *map)
{
    byte_reader part = part_of(content, PART_MAP);
    return map_decode(map, &part);
}

static bool restore(match *game, byte_reader content, error_message *error)
{
    save_content whole = {0};
    fields_read(&content, &content_fields, &whole);
    if (content.failed)
        return error_set(error, "the file is damaged: its parts cannot be told apart");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!parts[i].read(&whole.parts[parts[i].tag], game))
            return error_set(error, "the file is damaged: its %s cannot be read", parts[i].name);
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        muster_authority_set_cinematic(game->authority, player, game->players[player].cinematic);
    match_report_facts(game);
    game->script = script_restore(&whole.parts[PART_SCRIPT], &game->map, game->world, script_host_of(game), error);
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

static bool write_file(match *game, byte_reader seat, bool automatic, const char *path, error_message *error)
{
    byte_writer content = {0};
    byte_writer file = {0};
    bool saved = save_encode(game, seat, &content, error) &&
                 (content.size <= CHUNK_MOST_BYTES ||
                  error_set(error, "the match is larger than %d MB", CHUNK_MOST_BYTES >> 20));
    if (saved) {
        archive_summary summary = {.tick = game->world->tick,
                                   .match_id = game->identity.id,
                                   .automatic = automatic,
                                   .networked = game->identity.networked};
        text_copy(summary.map_name, sizeof summary.map_name, game->map.name);
        archive_begin(&file, &save_format, summary);
        archive_add(&file, game->world->tick, &content);
        saved = file_replace_private(path, file.data, file.size, error);
    }
    writer_free(&content);
    writer_free(&file);
    return saved;
}

bool save_write(match *game, byte_reader seat, const char *path, error_message *error)
{
    return write_file(game, seat, false, path, error);
}

bool save_write_automatic(match *game, byte_reader seat, const char *path, error_message *error)
{
    return write_file(game, seat, true, path, error);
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
                 (unpack(reader_of(&file), content, error) || error_prefix(error, "%s", path));
    writer_free(&file);
    return sound;
}
