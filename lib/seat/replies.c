/* Takes the authority's messages. Each is read twice, to check it and then to apply it, so a bad one changes nothing.
 */
#include "seat/seat.h"

typedef struct {
    muster_seat *seat;
    wire_reader reader;
    bool apply;
    bool greeted;
    bool newer;
} reading;

static void read_hello(reading *in)
{
    muster_seat *seat = in->seat;
    uint32_t version = get_u32(&in->reader);
    in->newer = version > WIRE_VERSION;
    require(&in->reader, version == WIRE_VERSION);
    uint32_t epoch = get_u32(&in->reader);
    uint32_t player = get_up_to(&in->reader, MUSTER_MAX_PLAYERS - 1);
    require(&in->reader, epoch != 0);
    in->greeted = true;
    if (!in->apply)
        return;
    muster_seat_disconnect(seat);
    if (epoch != seat->epoch || player != seat->player) {
        mst_seat_forget_map(seat);
        mst_queue_event(seat, MUSTER_EVENT_NEW_MAP, "");
    }
    seat->connected = true;
    seat->epoch = epoch;
    seat->player = player;
    seat->controls = player_bit(player);
    mst_send_settings(seat, 0, 0);
}

static void read_status(reading *in)
{
    uint32_t limit = get_up_to(&in->reader, MUSTER_MAX_SELECTION);
    bool cinematic = get_up_to(&in->reader, 1);
    player_set controls = get_number(&in->reader);
    if (!require(&in->reader, limit > 0) || !in->apply)
        return;
    in->seat->selection_limit = limit;
    in->seat->cinematic = cinematic;
    in->seat->controls = controls;
}

static void read_selection(reading *in)
{
    id_list selection;
    if (in->apply)
        mst_get_ids(&in->reader, &in->seat->confirmed.selection);
    else
        mst_get_unit_ids(&in->reader, &selection);
}

static void read_aim(reading *in)
{
    aim aimed = {.repeats = get_up_to(&in->reader, 1)};
    mst_get_text(&in->reader, aimed.text, sizeof aimed.text);
    if (in->apply)
        in->seat->confirmed.aimed = aimed;
}

static void read_focus(reading *in)
{
    uint32_t serial = get_u32(&in->reader);
    muster_target target = mst_get_target(&in->reader);
    if (in->apply && serial <= in->seat->journal.last_serial)
        mst_move_camera(in->seat, serial, target);
}

static void read_refused(reading *in)
{
    muster_id unit = get_id(&in->reader);
    if (!in->apply)
        return;
    in->seat->refused = unit;
    in->seat->refused_at_ms = in->seat->match_ms;
    mst_queue_target_event(in->seat, MUSTER_EVENT_REFUSED, "", (muster_target){.unit = unit});
}

static group *read_digit(reading *in)
{
    return &in->seat->confirmed.groups.of_digit[get_up_to(&in->reader, MUSTER_GROUP_COUNT - 1)];
}

static void add_all(id_list *to, const id_list *ids)
{
    for (uint32_t i = 0; i < ids->count; i++)
        ids_add(to, ids->ids[i]);
}

static void read_auto(reading *in)
{
    group *joined = read_digit(in);
    id_list types;
    id_list members;
    mst_get_ids(&in->reader, &types);
    mst_get_unit_ids(&in->reader, &members);
    if (!in->apply)
        return;
    add_all(&joined->types, &types);
    for (uint32_t i = 0; i < members.count; i++)
        mst_group_add(joined, members.ids[i], group_capacity(in->seat));
}

static void read_rally(reading *in)
{
    group *joined = read_digit(in);
    id_list buildings;
    mst_get_unit_ids(&in->reader, &buildings);
    if (!in->apply)
        return;
    /* A building's recruits have one group, as they have one rally point. */
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        for (uint32_t i = 0; i < buildings.count; i++)
            ids_remove(&in->seat->confirmed.groups.of_digit[digit].trainers, buildings.ids[i]);
    add_all(&joined->trainers, &buildings);
}

static void read_answer(reading *in)
{
    uint32_t serial = get_u32(&in->reader);
    bool selected = get_up_to(&in->reader, 1);
    if (in->apply)
        mst_journal_answer(in->seat, serial, selected);
}

static void read_born(reading *in)
{
    muster_id id = get_id(&in->reader);
    uint32_t type = get_u32(&in->reader);
    muster_id trainer = get_number(&in->reader);
    if (in->apply)
        mst_groups_born(&in->seat->confirmed.groups, id, type, trainer, group_capacity(in->seat));
}

static void read_replaced(reading *in)
{
    muster_id old_id = get_id(&in->reader);
    muster_id new_id = get_id(&in->reader);
    if (in->apply)
        mst_groups_replaced(&in->seat->confirmed.groups, old_id, new_id);
}

static void read_gone(reading *in)
{
    muster_id id = get_id(&in->reader);
    if (in->apply)
        mst_groups_gone(&in->seat->confirmed.groups, id);
}

static void read_layer(reading *in, uint32_t index)
{
    size_t start = in->reader.at - 1;
    stored_layer *layer = &in->seat->layers[index];
    bool moved = mst_layer_read_changes(&in->reader, layer, in->apply);
    if (!in->apply)
        return;
    if (moved)
        mst_place_frames(in->seat, index);
    if (index == SHORTCUT_LAYER) {
        in->seat->shortcut_updates++;
        in->seat->shortcut_bytes += (uint32_t)(in->reader.at - start);
    }
}

static muster_result read_message(reading in)
{
    static void (*const readers[RECORD_LAYER])(reading *) = {
        [RECORD_HELLO] = read_hello, [RECORD_STATUS] = read_status,     [RECORD_SELECTION] = read_selection,
        [RECORD_AIM] = read_aim,     [RECORD_FOCUS] = read_focus,       [RECORD_REFUSED] = read_refused,
        [RECORD_AUTO] = read_auto,   [RECORD_RALLY] = read_rally,       [RECORD_ANSWER] = read_answer,
        [RECORD_BORN] = read_born,   [RECORD_REPLACED] = read_replaced, [RECORD_GONE] = read_gone,
    };
    while (has_more(&in.reader)) {
        uint32_t tag = get_up_to(&in.reader, RECORD_LAYER + AUTHORITY_LAYER_COUNT - 1);
        if (in.reader.failed)
            break;
        if (!in.greeted && tag != RECORD_HELLO)
            return MUSTER_NOT_CONNECTED;
        if (tag < RECORD_LAYER)
            readers[tag](&in);
        else
            read_layer(&in, tag - RECORD_LAYER);
    }
    if (in.newer)
        return MUSTER_NEWER_VERSION;
    return is_finished(&in.reader) ? MUSTER_OK : MUSTER_BAD_MESSAGE;
}

muster_result muster_seat_receive(muster_seat *seat, const void *data, size_t size)
{
    if (size && !data)
        return MUSTER_BAD_ARGUMENT;
    reading in = {.seat = seat, .reader = {.data = data, .size = size}, .greeted = seat->connected};
    muster_result result = read_message(in);
    if (result != MUSTER_OK || size == 0)
        return result;
    in.apply = true;
    read_message(in);
    mst_guess(seat);
    return MUSTER_OK;
}
