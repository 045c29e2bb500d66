/* Takes the authority's messages. Each is read twice, to check it and then to apply it, so a bad one changes nothing.
 */
#include "common/layer_wire.h"
#include "seat/camera.h"
#include "seat/flow.h"
#include "seat/guess.h"
#include "seat/intents.h"
#include "seat/lifetime.h"

enum {
    TAGS_OF_THE_HUD = ALL_AUTHORITY_LAYERS << RECORD_LAYER | 1 << RECORD_IDLE_COUNT
};

typedef struct {
    muster_seat *seat;
    wire_reader reader;
    bool apply;
    muster_result refusal; /* for a reason other than malformed bytes */
    uint32_t tags;         /* a bit for each that the message has */
    id_list departed;      /* a run of units that are gone, which the groups hear of together */
} reading;

static void refuse_unless(reading *in, bool condition, muster_result reason)
{
    if (!condition && !in->reader.failed)
        in->refusal = reason;
    require(&in->reader, condition);
}

static void read_hello(reading *in)
{
    muster_seat *seat = in->seat;
    wire_reader *reader = &in->reader;
    uint32_t version = get_u32(reader);
    refuse_unless(in, version <= WIRE_VERSION, MUSTER_NEWER_VERSION);
    uint32_t epoch = get_u32(reader);
    uint32_t player = get_up_to(reader, MUSTER_MAX_PLAYERS - 1);
    uint32_t visit = version > 1 ? get_u32(reader) : 0;
    uint32_t groups = version > 1 ? get_u32(reader) : seat->config.groups;
    uint32_t longest_list = version > 1 ? get_u32(reader) : MUSTER_MAX_SELECTION;
    require(reader, version > 0 && epoch > 0 && longest_list >= MUSTER_MAX_SELECTION);
    refuse_unless(in, groups == seat->config.groups, MUSTER_FULL);
    if (!in->apply)
        return;
    mst_guess(seat); /* Disconnecting keeps the guessed groups, which earlier records may have outdated. */
    muster_seat_disconnect(seat);
    if (epoch != seat->epoch || player != seat->player) {
        mst_seat_forget_map(seat);
        seat->events.player = player;
        mst_queue_event(&seat->events, MUSTER_EVENT_NEW_MAP, "");
    }
    seat->connected = true;
    seat->epoch = epoch;
    seat->player = player;
    seat->controls = player_bit(player);
    seat->authority_list = longest_list;
    seat->longest_list = smaller(longest_list, seat->asked.capacity);
    seat->selection_limit = smaller(seat->selection_limit, seat->longest_list);
    mst_uplink_begin(&seat->link, epoch, visit);
    mst_send_settings(seat, 0, 0);
}

static void read_status(reading *in)
{
    uint32_t limit = get_u32(&in->reader);
    bool cinematic = get_up_to(&in->reader, 1);
    player_set controls = get_number(&in->reader);
    refuse_unless(in, limit <= in->seat->asked.capacity, MUSTER_FULL);
    if (!require(&in->reader, limit > 0) || !in->apply)
        return;
    in->seat->selection_limit = smaller(limit, in->seat->longest_list);
    in->seat->hud.cinematic = cinematic;
    in->seat->controls = controls;
}

static void read_selection(reading *in)
{
    mst_get_selection(&in->reader, &in->seat->confirmed.told, in->apply, in->seat->scratch);
}

static void read_selection_change(reading *in)
{
    mst_get_selection_change(&in->reader, &in->seat->confirmed.told, in->apply);
}

static void read_aim(reading *in)
{
    aim aimed = {.flags = get_up_to(&in->reader, ALL_AIM_FLAGS)};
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
    mst_queue_event(&in->seat->events, MUSTER_EVENT_REFUSED, "")->target.unit = unit;
}

static uint8_t read_group_number(reading *in)
{
    return (uint8_t)get_up_to(&in->reader, in->seat->config.groups - 1);
}

/* Into the seat's `asked`. */
static muster_ids read_units(reading *in)
{
    mst_get_ids(&in->reader, &in->seat->asked);
    require(&in->reader, in->apply || mst_ids_are_units(&in->seat->asked, &in->seat->scratch->index));
    return ids_of(&in->seat->asked);
}

static void read_auto(reading *in)
{
    muster_seat *seat = in->seat;
    group_edit edit = {group_capacity(seat), read_group_number(in), EDIT_ADDS};
    mst_get_ids(&in->reader, &seat->picked);
    muster_ids members = read_units(in);
    if (!in->apply)
        return;
    const journal_entry *head = seat->journal.count ? journal_at(&seat->journal, 0) : NULL;
    if (head && head->head.kind == REQUEST_AUTO) {
        edit.capacity = head->edit.capacity;
        mst_groups_edit(&seat->lent_groups, edit, members, seat->scratch);
    }
    mst_groups_edit(&seat->confirmed.groups, edit, members, seat->scratch);
    mst_ids_add_all(&seat->confirmed.groups.at[edit.number].types, ids_of(&seat->picked), &seat->scratch->index);
}

static void read_rally(reading *in)
{
    group_set *groups = &in->seat->confirmed.groups;
    group *joined = &groups->at[read_group_number(in)];
    muster_ids buildings = read_units(in);
    if (!in->apply)
        return;
    /* A building's recruits have one group, as they have one rally point. */
    for (uint32_t number = 0; number < groups->count; number++)
        mst_ids_remove_all(&groups->at[number].trainers, buildings, &in->seat->scratch->index);
    mst_ids_add_all(&joined->trainers, buildings, &in->seat->scratch->index);
}

static void read_answer(reading *in)
{
    uint32_t message = get_u32(&in->reader);
    bool selected = get_up_to(&in->reader, 1);
    if (in->apply)
        mst_confirm_answer(in->seat, message, selected);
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

static void mourn(reading *in)
{
    mst_groups_gone(&in->seat->confirmed.groups, ids_of(&in->departed), in->seat->scratch);
    in->departed.count = 0;
}

static void read_gone(reading *in)
{
    muster_id id = get_id(&in->reader);
    if (!in->apply)
        return;
    if (ids_full(&in->departed))
        mourn(in);
    ids_push(&in->departed, id);
}

static void read_returned(reading *in)
{
    muster_id id = get_id(&in->reader);
    if (in->apply)
        mst_groups_returned(&in->seat->confirmed.groups, id);
}

static void read_hero_ids(reading *in, id_list *heroes)
{
    uint32_t count = get_u32(&in->reader);
    refuse_unless(in, count <= heroes->capacity, MUSTER_FULL);
    for (uint32_t i = 0; i < count && !in->reader.failed; i++) {
        muster_id hero = get_id(&in->reader);
        if (in->apply)
            heroes->ids[i] = hero;
    }
    if (in->apply)
        heroes->count = count;
}

static void read_heroes(reading *in)
{
    confirmed_state *confirmed = &in->seat->confirmed;
    uint32_t leading = get_u32(&in->reader);
    uint32_t first_shared_button = get_u32(&in->reader);
    read_hero_ids(in, &confirmed->heroes);
    read_hero_ids(in, &in->seat->sight.dead_heroes);
    if (!in->apply)
        return;
    in->seat->sight.changed = true;
    confirmed->leading_heroes = leading;
    confirmed->first_shared_button = first_shared_button;
}

static void read_idle_count(reading *in)
{
    uint32_t count = get_u32(&in->reader);
    if (in->apply)
        in->seat->confirmed.idle_count = count;
}

static void read_resend(reading *in)
{
    uint32_t number = get_u32(&in->reader);
    uint32_t count = in->apply ? mst_uplink_rewind(&in->seat->link, number) : 0;
    if (count)
        mst_queue_event(&in->seat->events, MUSTER_EVENT_RESENT, "")->number = count;
}

static void read_observing(reading *in)
{
    uint32_t observes = get_up_to(&in->reader, MUSTER_NOBODY);
    bool is_followed = get_up_to(&in->reader, 1);
    if (!in->apply)
        return;
    in->seat->observes = observes;
    in->seat->is_followed = is_followed;
}

static void read_followed_group(reading *in)
{
    id_list *members = &in->seat->followed_groups.at[read_group_number(in)].members;
    if (in->apply)
        members->count = 0;
    mst_get_list_change(&in->reader, in->apply ? members : NULL);
}

static void read_layer(reading *in, uint32_t index)
{
    seat_hud *hud = &in->seat->hud;
    size_t start = in->reader.at - 1;
    if (!in->apply || !keeps_layers(hud)) {
        mst_check_layer_change(&in->reader, hud->layers[index].capacity);
        return;
    }
    layer_outcome outcome = mst_get_layer_change(&in->reader, &hud->remote, &hud->layers[index]);
    if (outcome != LAYER_STAYED)
        mst_place_frames(hud, index);
    if (outcome == LAYER_TOO_LARGE)
        mst_queue_event(&in->seat->events, MUSTER_EVENT_ERROR,
                        "a layer is too large; give the seat the server's max_frames");
    if (index == SHORTCUT_LAYER) {
        in->seat->shortcut_updates++;
        in->seat->shortcut_bytes += (uint32_t)(in->reader.at - start);
    }
}

static muster_result read_message(reading *in)
{
    static void (*const readers[RECORD_TAG_COUNT])(reading *) = {
        [RECORD_HELLO] = read_hello,
        [RECORD_STATUS] = read_status,
        [RECORD_SELECTION] = read_selection,
        [RECORD_AIM] = read_aim,
        [RECORD_FOCUS] = read_focus,
        [RECORD_REFUSED] = read_refused,
        [RECORD_AUTO] = read_auto,
        [RECORD_RALLY] = read_rally,
        [RECORD_ANSWER] = read_answer,
        [RECORD_BORN] = read_born,
        [RECORD_REPLACED] = read_replaced,
        [RECORD_GONE] = read_gone,
        [RECORD_SELECTION_CHANGE] = read_selection_change,
        [RECORD_HEROES] = read_heroes,
        [RECORD_IDLE_COUNT] = read_idle_count,
        [RECORD_RESEND] = read_resend,
        [RECORD_RETURNED] = read_returned,
        [RECORD_OBSERVING] = read_observing,
        [RECORD_FOLLOWED_GROUP] = read_followed_group,
    };
    while (has_more(&in->reader)) {
        /* Every tag is below 128, and so is one byte. */
        uint8_t tag = in->reader.data[in->reader.at++];
        if (tag >= RECORD_TAG_COUNT)
            return MUSTER_BAD_MESSAGE;
        if (in->departed.count && tag != RECORD_GONE)
            mourn(in);
        in->tags |= 1U << tag;
        if (readers[tag])
            readers[tag](in);
        else
            read_layer(in, tag - RECORD_LAYER);
    }
    if (in->departed.count)
        mourn(in);
    return in->refusal != MUSTER_OK ? in->refusal : is_finished(&in->reader) ? MUSTER_OK : MUSTER_BAD_MESSAGE;
}

muster_result muster_seat_receive(muster_seat *seat, const void *data, size_t size)
{
    if (size && !data)
        return MUSTER_BAD_ARGUMENT;
    if (size == 0)
        return MUSTER_OK;
    if (!seat->connected && *(const uint8_t *)data != RECORD_HELLO)
        return *(const uint8_t *)data < RECORD_TAG_COUNT ? MUSTER_NOT_CONNECTED : MUSTER_BAD_MESSAGE;
    reading in = {
        .seat = seat, .reader = {.data = data, .size = size}, .departed = {seat->asked.ids, 0, seat->asked.capacity}};
    muster_result result = read_message(&in);
    if (result != MUSTER_OK)
        return result;
    in.reader.at = 0;
    in.apply = true;
    read_message(&in);
    bool touches_guess = in.tags & ~(uint32_t)TAGS_OF_THE_HUD;
    seat->followers_are_behind |= touches_guess;
    if (touches_guess || seat->journal.count || seat->sight.changed || must_ask_again(&seat->sight))
        mst_guess(seat);
    return MUSTER_OK;
}
