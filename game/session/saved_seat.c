#include "session/saved_seat.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/fields.h"

#include <assert.h>
#include <stdlib.h>

#define GROUP_SAVE_SETTING "cl_group_save"

typedef struct {
    uint8_t player;
    point camera;
    match_origin origin;
    /* The seat's groups and bookmarks, or nothing. */
    byte_reader groups;
} saved_seat;

static const field slot_list[] = {
    FIELD_TEXT(1, setup_slot, name),
    FIELD_NUMBER(2, setup_slot, kind, 0, SLOT_KINDS - 1),
    FIELD_NUMBER(3, setup_slot, team, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(4, setup_slot, strength, 0, STRENGTH_COUNT - 1),
};
static const field_table slot_fields = FIELD_TABLE(setup_slot, slot_list);

static const field seat_list[] = {
    FIELD_NUMBER(1, saved_seat, player, 0, PLAYER_SLOTS - 1),
    FIELD_POINT(2, saved_seat, camera),
    FIELD_TEXT(3, saved_seat, origin.map),
    FIELD_RECORDS(4, saved_seat, origin.setup.slots, slot_fields),
    FIELD_NUMBER(5, saved_seat, origin.setup.slot_count, 0, PLAYER_SLOTS),
    FIELD_BYTES(6, saved_seat, groups),
};
static const field_table seat_fields = FIELD_TABLE(saved_seat, seat_list);

void saved_seat_write(byte_writer *bytes, game_client *client, const match_origin *origin)
{
    if (!client_view(client)->active)
        return;
    saved_seat own = {.player = client_view(client)->player, .camera = client_camera(client)};
    if (utf8_valid(origin->map))
        own.origin = *origin;
    const muster_seat *seat = client_seat(client);
    size_t size = muster_seat_export(seat, NULL, 0);
    uint8_t *groups = memory_allocate(size, 1);
    if (client_setting(client, GROUP_SAVE_SETTING))
        own.groups = reader_over(groups, muster_seat_export(seat, groups, size));
    fields_write(bytes, &seat_fields, &own);
    free(groups);
}

static bool read_seat(byte_reader bytes, saved_seat *own)
{
    *own = (saved_seat){0};
    fields_read(&bytes, &seat_fields, own);
    return !bytes.failed;
}

match_origin saved_seat_origin(byte_reader bytes)
{
    saved_seat own;
    return read_seat(bytes, &own) ? own.origin : (match_origin){0};
}

player_mask saved_seat_slot(byte_reader bytes)
{
    saved_seat own;
    return bytes.size > 0 && read_seat(bytes, &own) ? player_bit(own.player) : 0;
}

void saved_seat_restore(byte_reader bytes, game_client *client)
{
    assert(client_match_ready(client));
    saved_seat own;
    if (!read_seat(bytes, &own) || own.player != client_view(client)->player)
        return;
    client_look_at(client, own.camera);
    if (own.groups.size > 0 && client_setting(client, GROUP_SAVE_SETTING))
        muster_seat_import(client_seat(client), own.groups.data, own.groups.size);
}
