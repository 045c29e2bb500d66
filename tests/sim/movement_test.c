#include "base/memory.h"
#include "base/random.h"
#include "sim/move/formation.h"
#include "sim/move/goal.h"
#include "sim/move/nearby.h"
#include "sim/move/place.h"
#include "sim/nav/rooms.h"
#include "tests/base/testing.h"
#include "tests/sim/yard.h"

#include <stdlib.h>

enum {
    SMALL = 16,
    LARGE = 32,
    MINUTE = 60 * TICKS_PER_SECOND
};

static int open_yard(void **state)
{
    *state = yard_create(64);
    return 0;
}

static int close_yard(void **state)
{
    yard_destroy(*state);
    return 0;
}

static void assert_at(const yard *place, uint32_t slot, point expected, int32_t within)
{
    point at = body_position(place->bodies, slot);
    if (!point_within(at, expected, FIXED(within)))
        fail_msg("body %u is at %d %d, not %d %d", slot, fixed_round(at.x), fixed_round(at.y), fixed_round(expected.x),
                 fixed_round(expected.y));
}

static bool march(yard *place, uint32_t first, uint32_t count, point target, formation_member *members)
{
    for (uint32_t i = 0; i < count; i++)
        members[i] = (formation_member){first + i, members[i].rank, body_position(place->bodies, first + i), {0}};
    bool together = formation_is_together(place->bodies, members, count);
    formation_plan(place->bodies, members, count, target, together);
    for (uint32_t i = 0; i < count; i++)
        body_go_to_point(place->bodies, first + i, members[i].destination, 0);
    return together;
}

static void wall_with_gap(yard *place, int32_t half_gap)
{
    yard_wall(place, -64, half_gap, 64, 4096);
    yard_wall(place, -64, -4096, 64, -half_gap);
}

static uint32_t add_structure(yard *place, int32_t x, int32_t y, uint8_t cells)
{
    body_place(place->bodies, place->count, (body_shape){.kind = BODY_STRUCTURE, .width = cells, .height = cells},
               yard_point(x, y), 0);
    return place->count++;
}

static void a_body_stands_exactly_where_it_is_put_or_else_beside(void **state)
{
    yard *place = *state;
    assert_at(place, yard_add(place, 13, -7, SMALL), yard_point(13, -7), 0);
    for (int i = 0; i < 1500; i++)
        assert_at(place, yard_add(place, 13, -7, SMALL), yard_point(13, -7), i < 100 ? 260 : 1000);
    assert_int_equal(yard_worst_overlap(place), 0);
    yard_wall(place, 2048, -128, 2304, 128);
    assert_at(place, yard_add(place, 2074, 0, SMALL), yard_point(2028, 0), 1);
    assert_true(nav_can_stand(place->nav, body_position(place->bodies, yard_add(place, 99999, 0, SMALL))));
}

static void a_walk_is_straight_at_full_speed_and_ends_exactly(void **state)
{
    yard *place = *state;
    uint32_t walker = yard_add(place, 0, 0, SMALL);
    body_go_to_point(place->bodies, walker, yard_point(1680, 2240), 0);
    yard_report report = yard_run(place, MINUTE);
    assert_in_range(report.steps, 2800 * TICKS_PER_SECOND / YARD_SPEED, 2800 * TICKS_PER_SECOND / YARD_SPEED + 1);
    assert_at(place, walker, yard_point(1680, 2240), 0);
    assert_int_equal(body_status_of(place->bodies, walker), BODY_ARRIVED);
    assert_true(abs(angle_difference(body_facing(place->bodies, walker), vector_angle(yard_point(3, 4)))) < 200);
}

static void twenty_four_pass_a_two_tile_gap_without_touching(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 128);
    formation_member members[24] = {0};
    march(place, yard_add_block(place, -1000, 200, 6, 4, 80, SMALL), 24, yard_point(800, 400), members);
    yard_report report = yard_run(place, MINUTE);
    assert_int_equal(yard_count_status(place, BODY_ARRIVED), 24);
    assert_int_equal(report.worst_overlap, 0);
    assert_false(report.left_the_ground);
    assert_true(report.ticks < 12 * TICKS_PER_SECOND);
    assert_true(report.reversals * 100 < report.steps);
}

static void large_groups_pass_each_other_in_a_gap(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 128);
    formation_member members[24] = {0};
    uint32_t west = yard_add_block(place, -1200, -100, 6, 4, 80, LARGE);
    march(place, yard_add_block(place, 800, -100, 6, 4, 80, LARGE), 24, yard_point(-1000, 0), members);
    march(place, west, 24, yard_point(1000, 0), members);
    yard_run(place, MINUTE);
    assert_int_equal(yard_count_status(place, BODY_ARRIVED), 48);
    assert_int_equal(yard_worst_overlap(place), 0);
    for (uint32_t slot = 0; slot < 48; slot++)
        assert_at(place, slot, yard_point(slot < 24 ? 1000 : -1000, 0), 640);
}

static void a_crowd_sent_to_one_point_packs_round_it(void **state)
{
    yard *place = *state;
    yard_add_block(place, -1000, -300, 8, 8, 80, SMALL);
    for (uint32_t slot = 0; slot < 64; slot++)
        body_go_to_point(place->bodies, slot, yard_point(500, 0), 0);
    yard_run(place, MINUTE);
    assert_int_equal(yard_count_status(place, BODY_ARRIVED), 64);
    assert_int_equal(yard_worst_overlap(place), 0);
    for (uint32_t slot = 0; slot < 64; slot++)
        assert_at(place, slot, yard_point(500, 0), 280);
}

static void walkers_go_round_a_cup_of_standing_bodies_which_never_move(void **state)
{
    yard *place = *state;
    yard_add_block(place, 0, -300, 1, 20, 34, SMALL);
    yard_add_block(place, -300, -300, 8, 1, 34, SMALL);
    yard_add_block(place, -300, 346, 8, 1, 34, SMALL);
    yard *before = yard_copy(place);
    formation_member members[6] = {0};
    march(place, yard_add_block(place, -900, -100, 2, 3, 80, SMALL), 6, yard_point(700, 0), members);
    assert_int_equal(yard_run(place, MINUTE).worst_overlap, 0);
    for (uint32_t i = 0; i < 6; i++)
        assert_at(place, members[i].slot, members[i].destination, 0);
    for (uint32_t slot = 0; slot < before->count; slot++)
        assert_at(place, slot, body_position(before->bodies, slot), 0);
    yard_destroy(before);
}

static void friends_in_a_doorway_let_a_walker_by_and_strangers_do_not(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 64);
    yard_add_block(place, 0, -32, 1, 3, 32, SMALL);
    uint32_t friend = yard_add(place, -600, 0, SMALL), stranger = yard_add(place, -600, 200, SMALL);
    body_set_owner(place->bodies, stranger, 1);
    body_go_to_point(place->bodies, friend, yard_point(900, 0), 0);
    body_go_to_point(place->bodies, stranger, yard_point(900, 200), 0);
    yard_run(place, MINUTE);
    assert_at(place, friend, yard_point(900, 0), 0);
    assert_int_equal(body_status_of(place->bodies, stranger), BODY_BLOCKED);
    assert_true(body_position(place->bodies, stranger).x < 0);
}

static void allies_in_a_doorway_let_a_walker_by(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 64);
    yard_add_block(place, 0, -32, 1, 3, 32, SMALL);
    uint32_t ally = yard_add(place, -600, 200, SMALL);
    body_set_owner(place->bodies, ally, 1);
    bodies_set_friends(place->bodies, 1, 1 << 0);
    body_go_to_point(place->bodies, ally, yard_point(900, 200), 0);
    yard_run(place, MINUTE);
    assert_at(place, ally, yard_point(900, 200), 0);
}

static void a_crowd_that_enemies_hold_up_neither_piles_up_nor_leaks_through(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 128);
    yard_add_block(place, 0, -96, 1, 7, 32, SMALL);
    for (uint32_t slot = yard_add_block(place, -900, -300, 8, 8, 80, SMALL); slot < place->count; slot++) {
        body_set_owner(place->bodies, slot, 1);
        body_go_to_point(place->bodies, slot, yard_point(1500, 0), 0);
    }
    yard_run(place, 10 * TICKS_PER_SECOND);
    for (int second = 0; second < 10; second++) {
        yard_run(place, TICKS_PER_SECOND);
        size_t count;
        nearby_find(place->bodies, (nearby_query){yard_point(-100, 0), FIXED(64), 1 << 1}, &count);
        assert_true(count <= 24);
        for (uint32_t slot = 7; slot < place->count; slot++)
            assert_true(body_position(place->bodies, slot).x < 0);
    }
}

static void a_cliff_is_climbed_by_its_ramp_and_not_built_on(void **state)
{
    yard *place = *state;
    for (int32_t row = 0; row <= 64; row++)
        for (int32_t column = 32; column <= 64; column++) {
            map_vertex_at(&place->map, column, row)->level += column > 32;
            map_vertex_at(&place->map, column, row)->ramp = column <= 33 && row >= 50 && row <= 53;
        }
    map_derive_cells(&place->map);
    bodies_destroy(place->bodies);
    nav_destroy(place->nav);
    place->nav = nav_create(&place->map);
    place->bodies = bodies_create(place->nav);
    uint32_t climber = yard_add(place, -300, 0, SMALL);
    size_t count;
    footprint site = nav_footprint(place->nav, yard_point(-360, 0), 4, 4);
    nearby_in_footprint(place->bodies, site, &count);
    assert_true(nav_can_build(place->nav, site) && count == 1);
    assert_false(nav_can_build(place->nav, nav_footprint(place->nav, yard_point(0, 0), 4, 4)));
    body_go_to_point(place->bodies, climber, yard_point(400, 0), 0);
    assert_in_range(yard_run(place, MINUTE).steps * YARD_SPEED / TICKS_PER_SECOND, 2 * 18 * TILE_SIZE,
                    2 * 21 * TILE_SIZE);
    assert_at(place, climber, yard_point(400, 0), 0);
}

static void melee_surrounds_its_target(void **state)
{
    yard *place = *state;
    uint32_t target = yard_add(place, 200, 0, 24), behind = 0;
    yard_add_block(place, -500, -100, 3, 3, 70, SMALL);
    for (uint32_t slot = 1; slot <= 9; slot++)
        body_go_to_body(place->bodies, slot, target, FIXED(40));
    assert_int_equal(yard_run(place, MINUTE).worst_overlap, 0);
    for (uint32_t slot = 1; slot <= 9; slot++) {
        assert_true(body_gap(place->bodies, slot, target) <= FIXED(40));
        behind += body_position(place->bodies, slot).x > FIXED(200);
    }
    assert_true(behind >= 1);
}

static void a_pursuer_catches_a_slower_target_and_stops_when_it_goes(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 128);
    uint32_t target = yard_add(place, -300, 900, SMALL), hunter = yard_add(place, -1200, 1500, SMALL);
    body_set_speed(place->bodies, target, FIXED(200));
    body_go_to_point(place->bodies, target, yard_point(3500, 3000), 0);
    body_go_to_body(place->bodies, hunter, target, FIXED(40));
    while (body_status_of(place->bodies, hunter) == BODY_MOVING)
        bodies_tick(place->bodies);
    assert_int_equal(body_status_of(place->bodies, hunter), BODY_ARRIVED);
    assert_int_equal(body_status_of(place->bodies, target), BODY_MOVING);
    yard_run(place, MINUTE);
    body_go_to_body(place->bodies, hunter, target, FIXED(40));
    body_remove(place->bodies, target);
    body_place(place->bodies, target, (body_shape){0}, yard_point(-3000, 0), 0);
    bodies_tick(place->bodies);
    assert_int_equal(body_status_of(place->bodies, hunter), BODY_BLOCKED);
}

static void two_who_charge_each_other_stop_at_the_edge_of_their_range(void **state)
{
    yard *place = *state;
    yard_add_block(place, 0, 0, 2, 1, 700, SMALL);
    for (uint32_t slot = 0; slot < 2; slot++)
        body_go_to_body(place->bodies, slot, !slot, FIXED(48));
    yard_run(place, MINUTE);
    assert_in_range(body_gap(place->bodies, 0, 1), FIXED(46), FIXED(48));
}

static void a_closed_off_goal_is_approached_and_a_flyer_reaches_it(void **state)
{
    yard *place = *state;
    wall_with_gap(place, 0);
    uint32_t walker = yard_add(place, -900, 900, SMALL), flyer = place->count++;
    body_place(place->bodies, flyer, (body_shape){BODY_FLYER, .speed = FIXED(300)}, yard_point(-900, 900), 0);
    assert_at(place, flyer, yard_point(-900, 900), 0);
    for (uint32_t slot = 0; slot < 2; slot++)
        body_go_to_point(place->bodies, slot, yard_point(900, 0), 0);
    yard_run(place, MINUTE);
    assert_int_equal(body_status_of(place->bodies, walker), BODY_BLOCKED);
    assert_at(place, walker, yard_point(-84, 0), 1);
    assert_at(place, flyer, yard_point(900, 0), 0);
}

static void a_new_building_evicts_and_is_walked_round(void **state)
{
    yard *place = *state;
    uint32_t walker = yard_add(place, -1000, 0, SMALL), idler = yard_add(place, 100, 20, SMALL);
    body_go_to_point(place->bodies, walker, yard_point(1000, 0), 0);
    yard_run(place, 10);
    uint32_t hall = add_structure(place, 0, 0, 12);
    assert_true(nav_can_stand(place->nav, body_position(place->bodies, idler)));
    assert_false(yard_run(place, MINUTE).left_the_ground);
    assert_at(place, walker, yard_point(1000, 0), 0);
    body_go_to_body(place->bodies, walker, hall, 0);
    yard_run(place, MINUTE);
    assert_int_equal(body_status_of(place->bodies, walker), BODY_ARRIVED);
    body_remove(place->bodies, hall);
    assert_true(nav_can_stand(place->nav, yard_point(0, 0)));
}

static void a_body_comes_out_on_a_side_that_leads_somewhere(void **state)
{
    yard *place = *state;
    uint32_t hall = add_structure(place, 0, 0, 8), recruit = place->count++;
    body_shape shape = {.radius = FIXED(SMALL), .speed = FIXED(YARD_SPEED)};
    assert_int_equal(body_place_beside(place->bodies, recruit, shape, hall, yard_point(2000, 0)).x, FIXED(152));
    yard_wall(place, 128, 128, 384, 256);
    yard_wall(place, 128, -256, 384, -128);
    yard_wall(place, 256, -128, 384, 128);
    point door = body_place_beside(place->bodies, recruit, shape, hall, yard_point(2000, 0));
    assert_true(nav_can_reach(place->nav, door, yard_point(2000, 0), 0));
    assert_true(body_gap(place->bodies, recruit, hall) < FIXED(8));
}

static void harvesters_pass_through_each_other_and_part_when_they_stop(void **state)
{
    yard *place = *state;
    for (int32_t side = -1; side <= 1; side += 2) {
        uint32_t worker = yard_add(place, 280 * side, 0, SMALL);
        body_set_passing(place->bodies, worker, true);
        body_go_to_point(place->bodies, worker, yard_point(-280 * side, 0), 0);
    }
    yard_run(place, TICKS_PER_SECOND);
    for (uint32_t slot = 0; slot < 2; slot++) {
        assert_at(place, slot, yard_point(0, 0), 1);
        body_stop(place->bodies, slot);
        body_set_passing(place->bodies, slot, false);
    }
    yard_run(place, MINUTE);
    assert_int_equal(yard_worst_overlap(place), 0);
    assert_int_equal(yard_count_status(place, BODY_STANDING), 2);
}

static void a_group_keeps_its_shape_at_the_pace_of_its_slowest(void **state)
{
    yard *place = *state;
    yard_add_block(place, -2000, 0, 4, 3, 96, SMALL);
    body_set_speed(place->bodies, 5, FIXED(200));
    formation_member members[12] = {0};
    assert_true(march(place, 0, 12, yard_point(2000, 1500), members));
    for (uint32_t slot = 0; slot < 12; slot++)
        body_set_pace(place->bodies, slot, FIXED(200));
    while (yard_count_status(place, BODY_MOVING) > 0) {
        yard_run(place, 10);
        for (int32_t i = 1; i < 12; i++)
            assert_at(place, (uint32_t)i,
                      point_add(body_position(place->bodies, 0), yard_point(i % 4 * 96, i / 4 * 96)), 1);
    }
}

static void a_scattered_group_forms_ranks_with_melee_in_front(void **state)
{
    yard *place = *state;
    yard_add_block(place, -3000, -1500, 2, 4, 1000, SMALL);
    formation_member members[8] = {[1].rank = 1, [3].rank = 1, [5].rank = 1, [7].rank = 1};
    assert_false(march(place, 0, 8, yard_point(2000, 0), members));
    yard_run(place, MINUTE);
    for (uint32_t slot = 0; slot < 8; slot++) {
        assert_at(place, slot, yard_point(2000, 0), 200);
        assert_int_equal(members[slot].destination.x > FIXED(2000), members[slot].rank == 0);
    }
}

static void a_huddle_spreads_out_on_its_next_march(void **state)
{
    yard *place = *state;
    for (int i = 0; i < 12; i++)
        yard_add(place, 0, 0, SMALL);
    formation_member members[12] = {0};
    march(place, 0, 12, yard_point(1500, 700), members);
    yard_run(place, MINUTE);
    for (uint32_t slot = 0; slot < 12; slot++)
        for (uint32_t other = 0; other < slot; other++)
            assert_true(body_gap(place->bodies, slot, other) > FIXED(40));
}

static void scatter_walls(yard *place, random_state *random, int count)
{
    for (int i = 0; i < count; i++)
        nav_stamp(place->nav,
                  (footprint){(int16_t)random_below(random, 256), (int16_t)random_below(random, 256),
                              (int16_t)random_between(random, 1, 14), (int16_t)random_between(random, 1, 14)});
}

static point anywhere(random_state *random, int32_t reach)
{
    fixed x = random_between(random, -FIXED(reach), FIXED(reach));
    return (point){x, random_between(random, -FIXED(reach), FIXED(reach))};
}

static void every_reachable_place_among_random_walls_is_reached(void **state)
{
    yard *place = *state;
    random_state random = {7};
    scatter_walls(place, &random, 500);
    point goals[400];
    bool reachable[COUNT_OF(goals)];
    for (uint32_t slot = 0; slot < COUNT_OF(goals); slot++) {
        point from = anywhere(&random, 4000);
        yard_add(place, fixed_floor(from.x), fixed_floor(from.y), SMALL);
        body_set_passing(place->bodies, slot, true);
        goals[slot] = anywhere(&random, 4000);
        reachable[slot] = nav_can_reach(place->nav, body_position(place->bodies, slot), goals[slot], 0);
        body_go_to_point(place->bodies, slot, goals[slot], 0);
    }
    assert_false(yard_run(place, 2 * MINUTE).left_the_ground);
    for (uint32_t slot = 0; slot < COUNT_OF(goals); slot++) {
        assert_int_equal(body_status_of(place->bodies, slot), reachable[slot] ? BODY_ARRIVED : BODY_BLOCKED);
        if (reachable[slot])
            assert_at(place, slot, goals[slot], 64);
    }
}

static void crowds_cross_a_maze_in_both_directions(void **state)
{
    yard *place = *state;
    footprint walls[256];
    for (size_t i = maze_walls(64, 5, 3, walls); i-- > 0;)
        nav_stamp(place->nav, walls[i]);
    yard_add_block(place, -3900, -3900, 8, 8, 60, SMALL);
    yard_add_block(place, 3200, 3200, 8, 8, 60, SMALL);
    for (uint32_t slot = 0; slot < 128; slot++)
        body_go_to_point(place->bodies, slot, body_position(place->bodies, (slot + 64) % 128), 0);
    yard_run(place, 5 * MINUTE);
    assert_int_equal(yard_count_status(place, BODY_ARRIVED), 128);
    assert_int_equal(yard_worst_overlap(place), 0);
}

static void nobody_walks_in_circles_through_a_maze_that_fills_up(void **state)
{
    (void)state;
    yard *place = yard_create(48);
    footprint walls[128];
    for (size_t i = maze_walls(48, 6, 1, walls); i-- > 0;)
        nav_stamp(place->nav, walls[i]);
    yard_add_block(place, -1000, -2600, 20, 20, 96, 24);
    for (uint32_t slot = 0; slot < place->count; slot++)
        body_go_to_point(place->bodies, slot, point_add(body_position(place->bodies, slot), yard_point(0, 3000)), 0);
    for (int tick = 0; tick < 4 * MINUTE && yard_count_status(place, BODY_MOVING) > 0; tick++)
        bodies_tick(place->bodies);
    assert_int_equal(yard_count_status(place, BODY_MOVING), 0);
    yard_destroy(place);
}

static void meddle(yard *place, random_state random)
{
    uint32_t slot = random_below(&random, place->count), other = random_below(&random, place->count);
    point at = anywhere(&random, 1200);
    body_shape shape = {
        (body_kind)(random_below(&random, 8) % 6 % BODY_KINDS), (uint8_t)(other % 3), FIXED(24), FIXED(300), 4, 4};
    switch (random_below(&random, 12)) {
    case 0:
        body_place(place->bodies, slot, shape, at, 0);
        break;
    case 1:
        body_remove(place->bodies, slot);
        break;
    case 2:
        body_stop(place->bodies, slot);
        break;
    case 3:
        body_set_passing(place->bodies, slot, other % 2);
        break;
    case 4:
    case 5:
        body_go_to_body(place->bodies, slot, other, FIXED(40));
        break;
    default:
        body_go_to_point(place->bodies, slot, at, 0);
    }
}

static void a_copy_made_at_any_tick_goes_on_identically(void **state)
{
    yard *place = *state;
    random_state random = {11};
    scatter_walls(place, &random, 250);
    yard_add_block(place, -500, -500, 12, 12, 80, 24);
    for (int round = 0; round < 12; round++) {
        yard *copy = yard_copy(place);
        for (int32_t tick = random_between(&random, 1, 150); tick > 0; tick--) {
            for (int i = 0; i < 2; i++) {
                random_state same = {random_next(&random)};
                meddle(place, same);
                meddle(copy, same);
            }
            bodies_tick(place->bodies);
            bodies_tick(copy->bodies);
        }
        assert_int_equal(yard_hash(copy), yard_hash(place));
        yard_destroy(copy);
    }
}

static fixed refuse_odd_slots(const void *context, uint32_t slot)
{
    (void)context;
    return slot % 2 ? NEARBY_REFUSED : (fixed)(slot % 7) * FIXED(20);
}

static void neighbour_queries_agree_with_a_scan(void **state)
{
    yard *place = *state;
    random_state random = {5};
    yard_add_block(place, -1500, -1500, 15, 15, 200, SMALL);
    for (int round = 0; round < 600; round++) {
        meddle(place, (random_state){random_next(&random)});
        bodies_tick(place->bodies);
        uint32_t marked = random_below(&random, place->count);
        nearby_query query = {anywhere(&random, 2500), FIXED(random_between(&random, 0, 1200)), EVERY_OWNER};
        size_t expected = 0, count;
        int64_t least = INT64_MAX;
        for (uint32_t slot = 0; slot < place->count; slot++) {
            fixed gap = body_gap_to_point(place->bodies, slot, query.centre);
            if (!body_is_placed(place->bodies, slot) || gap > query.range)
                continue;
            expected++;
            if (slot % 2 == 0 && gap + refuse_odd_slots(NULL, slot) < least)
                least = gap + refuse_odd_slots(NULL, slot);
        }
        nearby_find(place->bodies, query, &count);
        assert_int_equal(count, expected);
        uint32_t best = nearby_best(place->bodies, query, refuse_odd_slots, NULL);
        assert_int_equal(best == NO_BODY
                             ? INT64_MAX
                             : body_gap_to_point(place->bodies, best, query.centre) + refuse_odd_slots(NULL, best),
                         least);
        nearby_query stranger = {body_position(place->bodies, marked), 0, 1 << 9};
        body_set_owner(place->bodies, marked, 9);
        assert_int_equal(nearby_may_exist(place->bodies, stranger), body_is_placed(place->bodies, marked));
        body_set_owner(place->bodies, marked, 0);
        assert_false(nearby_may_exist(place->bodies, stranger));
    }
}

#define IN_YARD(test) cmocka_unit_test_setup_teardown(test, open_yard, close_yard)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_YARD(a_body_stands_exactly_where_it_is_put_or_else_beside),
        IN_YARD(a_walk_is_straight_at_full_speed_and_ends_exactly),
        IN_YARD(twenty_four_pass_a_two_tile_gap_without_touching),
        IN_YARD(large_groups_pass_each_other_in_a_gap),
        IN_YARD(a_crowd_sent_to_one_point_packs_round_it),
        IN_YARD(walkers_go_round_a_cup_of_standing_bodies_which_never_move),
        IN_YARD(friends_in_a_doorway_let_a_walker_by_and_strangers_do_not),
        IN_YARD(allies_in_a_doorway_let_a_walker_by),
        IN_YARD(a_crowd_that_enemies_hold_up_neither_piles_up_nor_leaks_through),
        IN_YARD(a_cliff_is_climbed_by_its_ramp_and_not_built_on),
        IN_YARD(melee_surrounds_its_target),
        IN_YARD(a_pursuer_catches_a_slower_target_and_stops_when_it_goes),
        IN_YARD(two_who_charge_each_other_stop_at_the_edge_of_their_range),
        IN_YARD(a_closed_off_goal_is_approached_and_a_flyer_reaches_it),
        IN_YARD(a_new_building_evicts_and_is_walked_round),
        IN_YARD(a_body_comes_out_on_a_side_that_leads_somewhere),
        IN_YARD(harvesters_pass_through_each_other_and_part_when_they_stop),
        IN_YARD(a_group_keeps_its_shape_at_the_pace_of_its_slowest),
        IN_YARD(a_scattered_group_forms_ranks_with_melee_in_front),
        IN_YARD(a_huddle_spreads_out_on_its_next_march),
        IN_YARD(every_reachable_place_among_random_walls_is_reached),
        IN_YARD(crowds_cross_a_maze_in_both_directions),
        cmocka_unit_test(nobody_walks_in_circles_through_a_maze_that_fills_up),
        IN_YARD(a_copy_made_at_any_tick_goes_on_identically),
        IN_YARD(neighbour_queries_agree_with_a_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
