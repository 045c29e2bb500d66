#include "sim/transport.h"

#include "sim/presence.h"
#include "sim/skills.h"
#include "sim/task.h"

#include <string.h>

enum {
    BOARDING_REACH = FIXED(64),
    /* An idle transport comes to meet a passenger that is further off than this. */
    MEETING_GAP = FIXED(400),
    LANDING_STEP = FIXED(96),
    LANDING_RINGS = 3,
    LANDING_DIRECTIONS = 8,
    UNLOADING_TICKS = 4,
    DAZED_TICKS = 5 * TICKS_PER_SECOND,
    DAZED_PERCENT = 50
};

typedef enum {
    UNLOAD_TRAVELLING,
    UNLOAD_LANDED
} unload_step;

int32_t unit_free_seats(const game_world *world, const sim_unit *transport)
{
    int32_t seats = unit_type_of(world, transport)->seats;
    for (size_t i = 0; i < transport->passenger_count; i++) {
        const sim_unit *seated = world_unit(world, transport->passengers[i]);
        seats -= seated ? max_i32(1, unit_type_of(world, seated)->seats_taken) : 1;
    }
    return seats;
}

refusal transport_check_boarding(const game_world *world, const sim_unit *transport, const sim_unit *passenger)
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

bool transport_find_landing(const nav_grid *ground, point near, point *landing)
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

static void take_aboard(game_world *world, sim_unit *transport, sim_unit *passenger)
{
    task_abandon(world, passenger);
    transport->passengers[transport->passenger_count++] = passenger->id;
    passenger->container = transport->id;
    passenger->flags |= UNIT_IN_TRANSPORT;
    presence_update(world, passenger);
    world_touch(world, transport);
}

bool transport_board(game_world *world, sim_unit *passenger)
{
    sim_unit *transport = task_target(world, passenger);
    refusal reason = transport_check_boarding(world, transport, passenger);
    if (reason != REFUSAL_NONE)
        return reason != REFUSAL_NO_SEATS || task_fail(world, passenger, reason);
    walk_state walk = task_walk_to_unit(world, passenger, transport, BOARDING_REACH);
    if (walk == WALK_THERE) {
        take_aboard(world, transport, passenger);
        return false;
    }
    bool needs_meeting = walk == WALK_STUCK || unit_gap(world, passenger, transport) > MEETING_GAP;
    if (needs_meeting && unit_is_idle(world, transport) && player_controls(world, passenger->owner, transport))
        order_give(world, transport, (unit_order){.kind = ORDER_LOAD, .target = target_unit(passenger->id)}, false);
    return walk == WALK_STUCK && transport->order.kind != ORDER_LOAD && task_gives_up(passenger);
}

bool transport_load(game_world *world, sim_unit *transport)
{
    sim_unit *passenger = task_target(world, transport);
    if (transport_check_boarding(world, transport, passenger) != REFUSAL_NONE)
        return true;
    if (!unit_is_present(passenger)) {
        task_halt(world, transport);
        return false;
    }
    walk_state walk = task_walk_to_unit(world, transport, passenger, BOARDING_REACH);
    if (walk == WALK_THERE)
        take_aboard(world, transport, passenger);
    return walk == WALK_THERE || (walk == WALK_STUCK && task_gives_up(transport));
}

static void clear_seat(game_world *world, sim_unit *transport, size_t seat)
{
    transport->passenger_count--;
    memmove(transport->passengers + seat, transport->passengers + seat + 1,
            (transport->passenger_count - seat) * sizeof *transport->passengers);
    transport->passengers[transport->passenger_count] = 0;
    world_touch(world, transport);
}

void transport_leave(game_world *world, sim_unit *passenger)
{
    if (!unit_has(passenger, UNIT_IN_TRANSPORT))
        return;
    point landing;
    transport_find_landing(world->internals->nav, unit_position(world, passenger), &landing);
    sim_unit *transport = world_unit(world, passenger->container);
    for (size_t seat = 0; transport && seat < transport->passenger_count; seat++)
        if (transport->passengers[seat] == passenger->id)
            clear_seat(world, transport, seat);
    passenger->flags &= ~(uint32_t)UNIT_IN_TRANSPORT;
    passenger->container = 0;
    presence_place(world, passenger, landing, unit_facing(world, transport ? transport : passenger));
}

/* NULL if the seat held no unit that still exists. */
static sim_unit *put_out_first(game_world *world, sim_unit *transport)
{
    sim_unit *passenger = world_unit(world, transport->passengers[0]);
    clear_seat(world, transport, 0);
    if (passenger)
        transport_leave(world, passenger);
    return passenger;
}

bool transport_unload(game_world *world, sim_unit *transport)
{
    if (transport->task.step == UNLOAD_TRAVELLING) {
        if (task_walk_to_point(world, transport, transport->order.target.at, 0) == WALK_UNDER_WAY)
            return false;
        task_go_to_step(world, transport, UNLOAD_LANDED);
    }
    if (transport->passenger_count && world->tick >= transport->task.until_tick) {
        point landing;
        if (!transport_find_landing(world->internals->nav, unit_position(world, transport), &landing))
            return task_fail(world, transport, REFUSAL_NO_LANDING);
        put_out_first(world, transport);
        transport->task.until_tick = ticks_from_now(world, UNLOADING_TICKS);
    }
    return transport->passenger_count == 0;
}

void transport_empty(game_world *world, sim_unit *transport)
{
    while (transport->passenger_count)
        put_out_first(world, transport);
}

void transport_wreck(game_world *world, sim_unit *transport, sim_unit *killer)
{
    point landing;
    bool over_land = !transport->passenger_count ||
                     transport_find_landing(world->internals->nav, unit_position(world, transport), &landing);
    while (transport->passenger_count) {
        sim_unit *passenger = put_out_first(world, transport);
        if (passenger && over_land)
            unit_give_buff(world, passenger, BUFF_SLOWED, FIXED(DAZED_PERCENT), DAZED_TICKS);
        else if (passenger)
            unit_kill(world, passenger, killer);
    }
}
