/* Puts what the authority's messages have told the seat back into one message. */
#include "common/layer_wire.h"
#include "seat/state.h"

static void put_numbers(wire_writer *writer, const uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_number(writer, numbers[i]);
}

static void write_recap(wire_writer *writer, const muster_seat *seat)
{
    const confirmed_state *confirmed = &seat->confirmed;
    const uint64_t hello[] = {RECORD_HELLO,          WIRE_VERSION,        seat->epoch,         seat->player,
                              seat->link.head.visit, seat->config.groups, seat->authority_list};
    const uint64_t status[] = {RECORD_STATUS, seat->selection_limit, seat->hud.cinematic, seat->controls};
    const uint64_t observing[] = {RECORD_OBSERVING, seat->observes, seat->is_followed};
    const uint64_t shortcuts[] = {RECORD_IDLE_COUNT, confirmed->idle_count, RECORD_HEROES, confirmed->leading_heroes,
                                  confirmed->first_shared_button};
    put_numbers(writer, hello, COUNT_OF(hello));
    put_numbers(writer, status, COUNT_OF(status));
    put_numbers(writer, observing, COUNT_OF(observing));
    put_numbers(writer, shortcuts, COUNT_OF(shortcuts));
    mst_put_ids(writer, &confirmed->heroes);
    mst_put_ids(writer, &seat->sight.dead_heroes);
    mst_put_all_told(writer, &confirmed->told);
    put_aim(writer, &confirmed->aimed);
    for (uint32_t number = 0; is_following(seat) && number < seat->config.groups; number++)
        mst_put_followed_group(writer, number, &seat->followed_groups.at[number].members);
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++) {
        put_number(writer, RECORD_LAYER + i);
        mst_put_whole_layer(writer, &seat->hud.layers[i]);
    }
}

size_t muster_seat_recap(const muster_seat *seat, void *data, size_t capacity)
{
    wire_writer measure = {0};
    if (seat->connected)
        write_recap(&measure, seat);
    if (measure.size && data && measure.size <= capacity)
        write_recap(&(wire_writer){.data = data, .capacity = capacity}, seat);
    return measure.size;
}
