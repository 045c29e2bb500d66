#include "sim/units/cargo.h"

#include "sim/ground/presence.h"
#include "sim/state/world.h"
#include "sim/units/task.h"

#include <assert.h>
#include <string.h>

enum {
    LANDING_STEP = FIXED(96),
    LANDING_RINGS = 3,
    LANDING_DIRECTIONS = 8
};

int32_t unit_free_seats(const game_world *world, const sim_unit *transport)
{
    int32_t seats = unit_type_of(world, transport)->seats;
    for (size_t i = 0; i < transport->passenger_count; i++) {
        const sim_unit *seated = world_unit(world, transport->passengers[i]);
        seats -= seated ? max_i32(1, unit_type_of(world, seated)->seats_taken) : 1;
    }
    return seats;
}

refusal cargo_check_boarding(const game_world *world, const sim_unit *transport, const sim_unit *passenger)
{
    if (!transport || !passenger || !unit_is_present(transport) || unit_has(transport, UNIT_UNFINISHED) ||
        unit_has(passenger, UNIT_ABSENT & ~UNIT_IN_MINE))
        return REFUSAL_BAD_TARGET;
    const unit_type *type = unit_type_of(world, passenger);
    if (!unit_type_of(world, transport)->seats || !type_moves(type) || type->flies || type->seats)
        return REFUSAL_BAD_TARGET;
    if (!players_are_allied(world, transport->owner, passenger->owner))
        return REFUSAL_NEEDS_FRIEND;
    return unit_free_seats(world, transport) >= max_i32(1, type->seats_taken) ? REFUSAL_NONE : REFUSAL_NO_SEATS;
}

bool cargo_find_landing(const nav_grid *ground, point near, point *landing)
{
    for (int32_t ring = 0; ring <= LANDING_RINGS; ring++) {
        for (int32_t direction = 0; direction < (ring ? LANDING_DIRECTIONS : 1); direction++) {
            *landing =
                point_add(near, angle_vector((angle)(direction * FULL_TURN / LANDING_DIRECTIONS), ring * LANDING_STEP));
            if (nav_can_stand(ground, *landing))
                return true;
        }
    }
    *landing = near;
    return false;
}

void cargo_take_aboard(game_world *world, sim_unit *transport, sim_unit *passenger)
{
    task_abandon(world, passenger);
    assert(transport->passenger_count < SEAT_LIMIT);
    transport->passengers[transport->passenger_count++] = passenger->id;
    passenger->container = transport->id;
    passenger->flags |= UNIT_IN_TRANSPORT;
    presence_update(world, passenger);
    world_touch(world, transport);
}

static void clear_seat(game_world *world, sim_unit *transport, size_t seat)
{
    transport->passenger_count--;
    memmove(transport->passengers + seat, transport->passengers + seat + 1,
            (transport->passenger_count - seat) * sizeof *transport->passengers);
    transport->passengers[transport->passenger_count] = 0;
    world_touch(world, transport);
}

void cargo_leave(game_world *world, sim_unit *passenger)
{
    if (!unit_has(passenger, UNIT_IN_TRANSPORT))
        return;
    point landing;
    cargo_find_landing(world->nav, unit_position(world, passenger), &landing);
    sim_unit *transport = world_unit(world, passenger->container);
    for (size_t seat = 0; transport && seat < transport->passenger_count; seat++)
        if (transport->passengers[seat] == passenger->id)
            clear_seat(world, transport, seat);
    passenger->flags &= ~(uint32_t)UNIT_IN_TRANSPORT;
    passenger->container = 0;
    presence_place(world, passenger, landing, unit_facing(world, transport ? transport : passenger));
}

sim_unit *cargo_put_out_first(game_world *world, sim_unit *transport)
{
    sim_unit *passenger = world_unit(world, transport->passengers[0]);
    clear_seat(world, transport, 0);
    if (passenger)
        cargo_leave(world, passenger);
    return passenger;
}

void cargo_empty(game_world *world, sim_unit *transport)
{
    while (transport->passenger_count)
        cargo_put_out_first(world, transport);
}
