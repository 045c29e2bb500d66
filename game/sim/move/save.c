#include "sim/move/save.h"

#include "content/fields.h"
#include "sim/move/buckets.h"

enum {
    MOST_CELLS = MAP_MOST_TILES * CELLS_PER_TILE,
    MOST_STRUCTURE_RADIUS = UINT8_MAX * SPOT_SPAN,
    MOST_STEP = MOST_SPEED / TICKS_PER_SECOND + FIXED_ONE,
    MOST_HEADING = 2 * DIRECTION_ONE
};

static const field spot_field_list[] = {
    FIELD_NUMBER(1, spot, x, 0, MOST_CELLS),
    FIELD_NUMBER(2, spot, y, 0, MOST_CELLS),
};
static const field_table spot_fields = FIELD_TABLE(spot, spot_field_list);

static const field footprint_field_list[] = {
    FIELD_NUMBER(1, footprint, column, -MOST_CELLS, MOST_CELLS),
    FIELD_NUMBER(2, footprint, row, -MOST_CELLS, MOST_CELLS),
    FIELD_NUMBER(3, footprint, width, 0, MOST_CELLS),
    FIELD_NUMBER(4, footprint, height, 0, MOST_CELLS),
};
static const field_table footprint_fields = FIELD_TABLE(footprint, footprint_field_list);

typedef struct {
    body self;
    journey trip;
    bool has_plan;
} saved_body;

static void write_corners(byte_writer *block, const void *item)
{
    const journey *trip = item;
    fields_write_list(block, &spot_fields, trip->corners, trip->corner_count);
}

static void read_corners(byte_reader *block, void *item)
{
    journey *trip = item;
    trip->corner_count = (uint8_t)fields_read_into(block, &spot_fields, trip->corners, MOST_CORNERS);
}

static void write_detour(byte_writer *block, const void *item)
{
    const journey *trip = item;
    fields_write_list(block, &spot_fields, trip->detour, trip->detour_count);
}

static void read_detour(byte_reader *block, void *item)
{
    journey *trip = item;
    trip->detour_count = (uint8_t)fields_read_into(block, &spot_fields, trip->detour, MOST_DETOUR_CORNERS);
}

static const field plan_field_list[] = {
    FIELD_NUMBER(1, saved_body, self.step.x, -MOST_STEP, MOST_STEP),
    FIELD_NUMBER(2, saved_body, self.step.y, -MOST_STEP, MOST_STEP),
    FIELD_NUMBER(3, saved_body, self.heading.x, -MOST_HEADING, MOST_HEADING),
    FIELD_NUMBER(4, saved_body, self.heading.y, -MOST_HEADING, MOST_HEADING),
    FIELD_NUMBER(5, saved_body, self.squeeze, 0, SQUEEZE_FRIENDS),
    FIELD_BOOL(6, saved_body, self.settling),
    FIELD_BOOL(7, saved_body, self.waiting),
    FIELD_BOOL(8, saved_body, self.barred),
    FIELD_NUMBER(9, saved_body, trip.need, 0, NEED_DETOUR),
    FIELD_POINT(10, saved_body, trip.destination),
    FIELD_POINT(11, saved_body, trip.target_was),
    FIELD_BLOCK_OF(12, saved_body, trip, write_corners, read_corners),
    FIELD_BLOCK_OF(13, saved_body, trip, write_detour, read_detour),
    FIELD_BOOL(14, saved_body, trip.last_detour),
    FIELD_NUMBER(15, saved_body, trip.best, 0, INT32_MAX),
    FIELD_NUMBER(16, saved_body, trip.stall, 0, UINT8_MAX),
    FIELD_NUMBER(17, saved_body, trip.rest, 0, UINT8_MAX),
    FIELD_NUMBER(18, saved_body, trip.squeeze_ticks, 0, UINT8_MAX),
    FIELD_NUMBER(19, saved_body, trip.side, -1, 1),
    FIELD_NUMBER(20, saved_body, trip.setbacks, 0, UINT8_MAX),
    FIELD_POINT(21, saved_body, trip.setback_at),
    FIELD_NUMBER(22, saved_body, trip.left_lane, 0, WIDEST_LANE),
    FIELD_NUMBER(23, saved_body, trip.right_lane, 0, WIDEST_LANE),
    FIELD_BOOL(24, saved_body, self.insistent),
};
static const field_table plan_fields = FIELD_TABLE(saved_body, plan_field_list);

static void write_plan(byte_writer *block, const void *item)
{
    fields_write(block, &plan_fields, item);
}

/* A plan that is beyond this release's limits is dropped like one that is missing. */
static void read_plan(byte_reader *block, void *item)
{
    saved_body *saved = item, planned = *saved;
    byte_reader plan = read_rest(block);
    planned.has_plan = true;
    fields_read(&plan, &plan_fields, &planned);
    if (reader_finished(&plan))
        *saved = planned;
}

static const field goal_field_list[] = {
    FIELD_NUMBER(1, body_goal, kind, 0, GOAL_FOOTPRINT),
    FIELD_NUMBER(2, body_goal, range, 0, MOST_RANGE),
    FIELD_POINT(3, body_goal, at),
    FIELD_NUMBER(4, body_goal, target, 0, BODY_SLOT_LIMIT - 1),
    FIELD_NUMBER(5, body_goal, target_generation, 0, UINT16_MAX),
    FIELD_RECORD(6, body_goal, area, footprint_fields),
};
static const field_table goal_fields = FIELD_TABLE(body_goal, goal_field_list);

static const field body_field_list[] = {
    FIELD_POINT(1, saved_body, self.at),
    FIELD_NUMBER(2, saved_body, self.facing, 0, UINT16_MAX),
    FIELD_NUMBER(3, saved_body, self.kind, 0, BODY_KINDS - 1),
    FIELD_NUMBER(4, saved_body, self.owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(5, saved_body, self.radius, 0, MOST_STRUCTURE_RADIUS),
    FIELD_RECORD(6, saved_body, trip.area, footprint_fields),
    FIELD_BOOL(7, saved_body, self.placed),
    FIELD_BOOL(8, saved_body, self.passing),
    FIELD_NUMBER(9, saved_body, self.generation, 0, UINT16_MAX),
    FIELD_NUMBER(10, saved_body, trip.speed, 0, MOST_SPEED),
    FIELD_NUMBER(11, saved_body, trip.pace, 0, MOST_SPEED),
    FIELD_NUMBER(12, saved_body, self.status, 0, BODY_STATUSES - 1),
    FIELD_RECORD(13, saved_body, trip.goal, goal_fields),
    FIELD_U32(14, saved_body, trip.started),
    FIELD_BLOCK(15, write_plan, read_plan),
};
static const field_table body_fields = FIELD_TABLE(saved_body, body_field_list);

static void write_bodies(byte_writer *block, const void *item)
{
    const body_set *set = item;
    for (uint32_t slot = 0; slot < set->count; slot++)
        fields_write(block, &body_fields, &(saved_body){set->bodies[slot], set->journeys[slot], true});
}

static void read_bodies(byte_reader *block, void *item)
{
    body_set *set = item;
    for (uint32_t slot = 0; reader_left(block) && reader_require(block, slot < BODY_SLOT_LIMIT); slot++) {
        saved_body saved = {0};
        fields_read(block, &body_fields, &saved);
        if (saved.self.status == BODY_MOVING && !saved.has_plan)
            saved.trip.need = NEED_DESTINATION;
        bodies_reach(set, slot);
        set->bodies[slot] = saved.self;
        set->journeys[slot] = saved.trip;
    }
}

static const field set_field_list[] = {
    FIELD_U32(1, body_set, tick),
    FIELD_BLOCK(2, write_bodies, read_bodies),
    FIELD_NUMBER(3, body_set, widest, 0, MOST_STRUCTURE_RADIUS),
    FIELD_NUMBER(4, body_set, widest_mobile, 0, MOST_RADIUS),
    FIELD_NUMBER(5, body_set, route_turn, 0, BODY_SLOT_LIMIT),
    FIELD_NUMBER(6, body_set, detour_turn, 0, BODY_SLOT_LIMIT),
};
static const field_table set_fields = FIELD_TABLE(body_set, set_field_list);

void bodies_write(const body_set *bodies, byte_writer *writer)
{
    fields_write(writer, &set_fields, bodies);
}

static bool is_sound(const body_set *set, const body *self, const journey *trip)
{
    if (trip->goal.target >= set->count)
        return false;
    if (!self->placed)
        return self->status == BODY_STANDING && !self->settling;
    if (!point_equal(self->at, box_clamp(nav_bounds(set->nav), self->at)) || self->radius < LEAST_RADIUS)
        return false;
    if (self->kind != BODY_STRUCTURE)
        return self->radius <= MOST_RADIUS;
    return body_is_still(self) && trip->area.width <= UINT8_MAX && trip->area.height <= UINT8_MAX;
}

static void put_back(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    if (self->kind == BODY_STRUCTURE)
        nav_stamp(set->nav, set->journeys[slot].area);
    else
        set->widest_mobile = max_i32(set->widest_mobile, self->radius);
    set->widest = max_i32(set->widest, self->radius);
    buckets_insert(set, slot);
}

bool bodies_read(body_set *bodies, byte_reader *reader)
{
    fields_read(reader, &set_fields, bodies);
    for (uint32_t slot = 0; slot < bodies->count && !reader->failed; slot++) {
        const body *self = &bodies->bodies[slot];
        if (reader_require(reader, is_sound(bodies, self, &bodies->journeys[slot])) && self->placed)
            put_back(bodies, slot);
    }
    return !reader->failed;
}
