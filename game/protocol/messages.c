#include "protocol/messages.h"

#include "content/fields.h"
#include "content/map_encoding.h"
#include "content/rules_encoding.h"
#include "protocol/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_DESCRIPTION = 32 << 20
};

static const field slot_list[] = {
    FIELD_TEXT(1, setup_slot, name),
    FIELD_NUMBER(2, setup_slot, kind, 0, SLOT_KINDS - 1),
    FIELD_NUMBER(3, setup_slot, team, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(4, setup_slot, strength, 0, STRENGTH_COUNT - 1),
    FIELD_BOOL(5, setup_slot, ready),
    FIELD_NUMBER(6, setup_slot, colour, 0, PLAYER_SLOTS),
    FIELD_NUMBER(7, setup_slot, latency_ms, 0, UINT16_MAX),
};
static const field_table slot_fields = FIELD_TABLE(setup_slot, slot_list);
static const field score_list[] = {FIELD_NUMBERS(1, score_row, columns, 0, INT32_MAX)};
static const field_table score_fields = FIELD_TABLE(score_row, score_list);
static const field card_key_list[] = {
    FIELD_TEXT(1, card_key, name),
    FIELD_BOOL(2, card_key, learning),
    FIELD_NUMBER(3, card_key, letter, 0, '~'),
    FIELD_NUMBER(4, card_key, place, 0, CARD_COLUMNS *CARD_ROWS),
};
static const field_table card_key_fields = FIELD_TABLE(card_key, card_key_list);
static const field waypoint_list[] = {
    FIELD_U32(1, waypoint, from),
    FIELD_NUMBER(2, waypoint, mark, 0, MARK_COUNT - 1),
    FIELD_POINT(3, waypoint, at),
};
static const field_table waypoint_fields = FIELD_TABLE(waypoint, waypoint_list);
static const field site_list[] = {FIELD_U32(1, planned_site, type), FIELD_POINT(2, planned_site, at),
                                  FIELD_U32(3, planned_site, builder)};
static const field_table site_fields = FIELD_TABLE(planned_site, site_list);

static const field reach_list[] = {
    FIELD_TEXT(1, aim_reach, command),
    FIELD_U32(2, aim_reach, caster),
    FIELD_NUMBER(3, aim_reach, range, 0, FIELD_COORDINATE_LIMIT),
    FIELD_NUMBER(4, aim_reach, area, 0, FIELD_COORDINATE_LIMIT),
};
static const field_table reach_fields = FIELD_TABLE(aim_reach, reach_list);

static const field activity_list[] = {
    FIELD_NUMBER(1, seat_activity, kind, 0, SEAT_ACTIVITY_KINDS - 1),
    FIELD_NUMBER(2, seat_activity, number, 0, COUNTED_GROUPS - 1),
    FIELD_POINT(3, seat_activity, at),
    FIELD_NUMBER(4, seat_activity, member_count, 0, MOST_TOLD_MEMBERS),
    FIELD_NUMBERS(5, seat_activity, members, 0, UINT32_MAX),
};
static const field_table activity_fields = FIELD_TABLE(seat_activity, activity_list);

static const field told_activity_list[] = {FIELD_RECORD(1, server_message, activity, activity_fields)};
static const field usage_list[] = {FIELD_RECORD(1, server_message, usage, control_figure_fields)};
static const field told_production_list[] = {FIELD_RECORD(1, server_message, production, production_fields)};
static const field figures_list[] = {FIELD_RECORD(1, server_message, figures, player_figure_fields)};
static const field recorded_list[] = {FIELD_BYTES(1, server_message, recorded)};
static const field welcome_list[] = {FIELD_NUMBERS(1, server_message, token, 0, UINT8_MAX)};
static const field introduction_list[] = {FIELD_NUMBERS(1, server_message, token_proofs, INT64_MIN, INT64_MAX)};
static const field lobby_list[] = {
    FIELD_TEXT(1, server_message, lobby.map_name),
    FIELD_RECORDS(2, server_message, lobby.setup.slots, slot_fields),
    FIELD_NUMBER(3, server_message, lobby.setup.slot_count, 0, PLAYER_SLOTS),
    FIELD_NUMBER(4, server_message, lobby.own_slot, 0, PLAYER_SLOTS - 1),
    FIELD_BOOL(5, server_message, lobby.may_arrange),
    FIELD_U32(6, server_message, lobby.selection_limit),
    FIELD_U32(7, server_message, lobby.observers),
    FIELD_U32(8, server_message, lobby.most_observers),
    FIELD_U32(9, server_message, lobby.observer_delay_seconds),
    FIELD_BOOL(10, server_message, lobby.observes),
    FIELD_BOOL(11, server_message, lobby.free_alliances),
    FIELD_NUMBER(12, server_message, lobby.people, 0, PLAYER_SLOTS),
    FIELD_BOOL(13, server_message, lobby.resumed),
};
static const field begin_list[] = {
    FIELD_NUMBER(1, server_message, begin.epoch, 1, UINT32_MAX),
    FIELD_NUMBER(2, server_message, begin.player, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(3, server_message, begin.start_shift, 0, PLAYER_SLOTS - 1),
};
static const field notice_list[] = {
    FIELD_NUMBER(1, server_message, notice.kind, 0, NOTICE_COUNT - 1),
    FIELD_NUMBER(2, server_message, notice.player, 0, PLAYER_COUNT - 1),
    FIELD_BOOL(3, server_message, notice.placed),
    FIELD_POINT(4, server_message, notice.at),
    FIELD_U32(5, server_message, notice.shown_ms),
    FIELD_U32(6, server_message, notice.speaker),
    FIELD_TEXT(7, server_message, notice.title),
    FIELD_TEXT(8, server_message, notice.text),
    FIELD_BOOL(9, server_message, notice.is_error),
    FIELD_BOOL(10, server_message, notice.to_all),
};
static const field camera_list[] = {
    FIELD_POINT(1, server_message, camera.to),
    FIELD_U32(2, server_message, camera.glide_ms),
};
static const field match_score_list[] = {
    FIELD_U32(1, server_message, score.ticks),
    FIELD_RECORDS(2, server_message, score.players, score_fields),
    FIELD_U32(3, server_message, score.withheld),
    FIELD_BOOL(4, server_message, score.repeated),
};
static const field plan_list[] = {
    FIELD_NUMBER(1, server_message, plan.waypoint_count, 0, MOST_WAYPOINTS),
    FIELD_RECORDS(2, server_message, plan.waypoints, waypoint_fields),
    FIELD_NUMBER(3, server_message, plan.site_count, 0, MOST_PLANNED_SITES),
    FIELD_RECORDS(4, server_message, plan.sites, site_fields),
    FIELD_NUMBER(5, server_message, plan.reach_count, 0, MOST_REACHES),
    FIELD_RECORDS(6, server_message, plan.reaches, reach_fields),
};
/* A kind that is missing here has no fields, or bytes of its own. */
static const field_table server_tables[SERVER_MESSAGE_END] = {
    [SERVER_WELCOME] = FIELD_TABLE(server_message, welcome_list),
    [SERVER_LOBBY] = FIELD_TABLE(server_message, lobby_list),
    [SERVER_BEGIN] = FIELD_TABLE(server_message, begin_list),
    [SERVER_NOTICE] = FIELD_TABLE(server_message, notice_list),
    [SERVER_CAMERA] = FIELD_TABLE(server_message, camera_list),
    [SERVER_SCORE] = FIELD_TABLE(server_message, match_score_list),
    [SERVER_ACTIVITY] = FIELD_TABLE(server_message, told_activity_list),
    [SERVER_USAGE] = FIELD_TABLE(server_message, usage_list),
    [SERVER_PRODUCTION] = FIELD_TABLE(server_message, told_production_list),
    [SERVER_FIGURES] = FIELD_TABLE(server_message, figures_list),
    [SERVER_RECORDED] = FIELD_TABLE(server_message, recorded_list),
    [SERVER_PLAN] = FIELD_TABLE(server_message, plan_list),
    [SERVER_INTRODUCTION] = FIELD_TABLE(server_message, introduction_list),
};

static const field hello_list[] = {
    FIELD_U32(1, client_message, hello.version),
    FIELD_TEXT(2, client_message, hello.name),
    FIELD_NUMBERS(3, client_message, hello.token, 0, UINT8_MAX),
    FIELD_BOOL(4, client_message, hello.observes),
};
static const field chat_list[] = {
    FIELD_BOOL(1, client_message, chat.allies_only),
    FIELD_TEXT(2, client_message, chat.text),
};
static const field ping_list[] = {FIELD_POINT(1, client_message, ping)};
static const field card_keys_list[] = {
    FIELD_NUMBERS(1, client_message, card_keys.grid, 0, '~'),
    FIELD_NUMBER(2, client_message, card_keys.count, 0, MOST_CARD_KEYS),
    FIELD_RECORDS(3, client_message, card_keys.keys, card_key_fields),
};
static const field slot_choice_list[] = {
    FIELD_NUMBER(1, client_message, slot.index, 0, PLAYER_SLOTS - 1),
    FIELD_RECORD(2, client_message, slot.slot, slot_fields),
};
static const field formation_list[] = {FIELD_BOOL(1, client_message, formation)};
static const field own_activity_list[] = {FIELD_RECORD(1, client_message, activity, activity_fields)};
static const field_table client_tables[CLIENT_MESSAGE_END] = {
    [CLIENT_ACTIVITY] = FIELD_TABLE(client_message, own_activity_list),
    [CLIENT_HELLO] = FIELD_TABLE(client_message, hello_list),
    [CLIENT_CHAT] = FIELD_TABLE(client_message, chat_list),
    [CLIENT_PING] = FIELD_TABLE(client_message, ping_list),
    [CLIENT_CARD_KEYS] = FIELD_TABLE(client_message, card_keys_list),
    [CLIENT_SLOT] = FIELD_TABLE(client_message, slot_choice_list),
    [CLIENT_FORMATION] = FIELD_TABLE(client_message, formation_list),
};

void client_message_write(byte_writer *writer, const client_message *message)
{
    writer->size = 0;
    write_u8(writer, (uint8_t)message->kind);
    if (message->kind == CLIENT_CONTROLS)
        write_bytes(writer, message->controls.data, message->controls.size);
    else
        fields_write(writer, &client_tables[message->kind], message);
}

bool client_message_read(byte_reader bytes, client_message *message)
{
    uint8_t kind = read_u8(&bytes);
    if (kind == 0 || kind >= CLIENT_MESSAGE_END)
        return false;
    memset(message, 0, sizeof *message);
    message->kind = (client_message_kind)kind;
    if (kind == CLIENT_CONTROLS)
        message->controls = read_rest(&bytes);
    else
        fields_read(&bytes, &client_tables[kind], message);
    return reader_finished(&bytes);
}

void server_message_write(byte_writer *writer, const server_message *message)
{
    writer->size = 0;
    write_u8(writer, (uint8_t)message->kind);
    if (message->kind == SERVER_CONTROLS)
        write_bytes(writer, message->controls.data, message->controls.size);
    else
        fields_write(writer, &server_tables[message->kind], message);
}

bool server_message_read(byte_reader bytes, server_message *message)
{
    uint8_t kind = read_u8(&bytes);
    if (kind >= SERVER_MESSAGE_END || !server_tables[kind].fields)
        return false;
    memset(message, 0, sizeof *message);
    message->kind = (server_message_kind)kind;
    fields_read(&bytes, &server_tables[kind], message);
    return reader_finished(&bytes);
}

typedef struct {
    byte_reader map, rules;
} match_description;

static const field description_list[] = {
    FIELD_BYTES(1, match_description, map),
    FIELD_BYTES(2, match_description, rules),
};
static const field_table description_fields = FIELD_TABLE(match_description, description_list);

void description_write(byte_writer *description, const game_map *map, const game_rules *rules)
{
    byte_writer map_bytes = {0}, rules_bytes = {0};
    map_encode(map, &map_bytes);
    rules_write(&rules_bytes, rules);
    fields_write(description, &description_fields,
                 &(match_description){reader_of(&map_bytes), reader_of(&rules_bytes)});
    writer_free(&map_bytes);
    writer_free(&rules_bytes);
}

static bool read_description(byte_reader bytes, world_view *view)
{
    match_description parts = {0};
    fields_read(&bytes, &description_fields, &parts);
    return reader_finished(&bytes) && map_decode(&view->map, &parts.map) && rules_read(&parts.rules, &view->rules);
}

size_t description_piece_write(byte_writer *writer, const byte_writer *description, size_t offset)
{
    size_t size = description->size - offset < DESCRIPTION_PIECE ? description->size - offset : DESCRIPTION_PIECE;
    writer->size = 0;
    write_u8(writer, SERVER_LOADING);
    write_varint(writer, description->size);
    write_varint(writer, offset);
    write_bytes(writer, description->data + offset, size);
    return offset + size;
}

static bool receive_piece(server_feed *feed, byte_reader *reader, loading_progress *progress)
{
    uint32_t total = read_at_most(reader, LONGEST_DESCRIPTION);
    uint32_t offset = read_at_most(reader, total);
    byte_reader piece = read_rest(reader);
    if (reader->failed || (offset != 0 && offset != feed->description.size) || piece.size == 0 ||
        piece.size > total - offset)
        return false;
    feed->description.size = offset;
    write_bytes(&feed->description, piece.data, piece.size);
    *progress = (loading_progress){(uint32_t)feed->description.size, total};
    return true;
}

static bool begin_match(server_feed *feed, match_beginning beginning)
{
    world_view view = {.active = true, .epoch = beginning.epoch, .player = beginning.player};
    if (!read_description(reader_of(&feed->description), &view)) {
        view_free(&view);
        return false;
    }
    if (beginning.player < view.map.slot_count) {
        map_slot *own = &view.map.slots[beginning.player];
        map_slot *other = &view.map.slots[(beginning.player + beginning.start_shift) % view.map.slot_count];
        point start = other->start;
        other->start = own->start;
        own->start = start;
    }
    view.status.speed = NORMAL_SPEED;
    view.sight = memory_allocate((size_t)(view.map.width + 1) * (size_t)(view.map.height + 1), sizeof *view.sight);
    view.felled = memory_allocate(view.map.tree_count, sizeof *view.felled);
    view.events = memory_allocate(VIEW_MOST_EVENTS, sizeof *view.events);
    /* Pictures that were kept of the last match must not pass for this one's. */
    view.sight_version = feed->view.sight_version + 1;
    view.felled_version = feed->view.felled_version + 1;
    feed_free(feed);
    feed->view = view;
    return true;
}

void preview_write(byte_writer *writer, const game_map *map)
{
    writer->size = 0;
    write_u8(writer, SERVER_PREVIEW);
    map_encode(map, writer);
}

static bool receive_preview(server_feed *feed, byte_reader *reader)
{
    game_map map = {0};
    if (!map_decode(&map, reader))
        return false;
    map_free(&feed->preview);
    feed->preview = map;
    feed->preview_version++;
    return true;
}

void feed_free(server_feed *feed)
{
    map_free(&feed->preview);
    view_free(&feed->view);
    writer_free(&feed->description);
}

bool feed_receive(server_feed *feed, byte_reader bytes, server_message *message)
{
    byte_reader whole = bytes;
    uint8_t kind = read_u8(&bytes);
    message->kind = (server_message_kind)kind;
    switch (kind) {
    case SERVER_LOADING:
        return receive_piece(feed, &bytes, &message->loading);
    case SERVER_PREVIEW:
        return receive_preview(feed, &bytes);
    case SERVER_SNAPSHOT:
        return snapshot_apply(&feed->view, &bytes);
    case SERVER_CONTROLS:
        message->controls = read_rest(&bytes);
        return true;
    default:
        if (!server_message_read(whole, message))
            return false;
        if (kind == SERVER_FIGURES)
            feed->view.figures[message->figures.player] = message->figures;
        if (kind == SERVER_PLAN)
            feed->view.plan = message->plan;
        return kind != SERVER_BEGIN || begin_match(feed, message->begin);
    }
}
