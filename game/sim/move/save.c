/* Writes and reads a body set. The spatial grid is not written, as it follows from the bodies. */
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

static const field body_field_list[] = {
    FIELD_POINT(1, body, at),
    FIELD_NUMBER(2, body, step.x, -MOST_STEP, MOST_STEP),
    FIELD_NUMBER(3, body, step.y, -MOST_STEP, MOST_STEP),
    FIELD_NUMBER(4, body, heading.x, -MOST_HEADING, MOST_HEADING),
    FIELD_NUMBER(5, body, heading.y, -MOST_HEADING, MOST_HEADING),
    FIELD_NUMBER(6, body, radius, 0, MOST_STRUCTURE_RADIUS),
    FIELD_NUMBER(7, body, facing, 0, UINT16_MAX),
    FIELD_NUMBER(8, body, kind, 0, BODY_KINDS - 1),
    FIELD_NUMBER(9, body, owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(10, body, status, 0, BODY_STATUSES - 1),
    FIELD_NUMBER(11, body, squeeze, 0, SQUEEZE_FRIENDS),
    FIELD_BOOL(12, body, placed),
    FIELD_BOOL(13, body, passing),
    FIELD_BOOL(14, body, settling),
    FIELD_BOOL(15, body, waiting),
    FIELD_NUMBER(16, body, generation, 0, UINT16_MAX),
    FIELD_BOOL(17, body, barred),
};
static const field_table body_fields = FIELD_TABLE(body, body_field_list);

static const field journey_field_list[] = {
    FIELD_NUMBER(1, journey, goal.kind, 0, GOAL_FOOTPRINT),
    FIELD_NUMBER(2, journey, goal.target_generation, 0, UINT16_MAX),
    FIELD_NUMBER(3, journey, goal.target, 0, BODY_SLOT_LIMIT - 1),
    FIELD_NUMBER(4, journey, goal.range, 0, MOST_RANGE),
    FIELD_POINT(5, journey, goal.at),
    FIELD_RECORD(6, journey, goal.area, footprint_fields),
    FIELD_NUMBER(7, journey, speed, 0, MOST_SPEED),
    FIELD_NUMBER(8, journey, pace, 0, MOST_SPEED),
    FIELD_POINT(9, journey, destination),
    FIELD_POINT(10, journey, target_was),
    FIELD_NUMBER(11, journey, best, 0, INT32_MAX),
    FIELD_NUMBER(12, journey, need, 0, NEED_DETOUR),
    FIELD_NUMBER(13, journey, stall, 0, UINT8_MAX),
    FIELD_NUMBER(14, journey, rest, 0, UINT8_MAX),
    FIELD_NUMBER(15, journey, squeeze_ticks, 0, UINT8_MAX),
    FIELD_NUMBER(16, journey, side, -1, 1),
    FIELD_BOOL(17, journey, last_detour),
    FIELD_NUMBER(18, journey, corner_count, 0, MOST_CORNERS),
    FIELD_NUMBER(19, journey, detour_count, 0, MOST_DETOUR_CORNERS),
    FIELD_NUMBER(20, journey, setbacks, 0, UINT8_MAX),
    FIELD_POINT(21, journey, setback_at),
    FIELD_RECORD(22, journey, area, footprint_fields),
    FIELD_U32(23, journey, started),
    FIELD_NUMBER(24, journey, left_lane, 0, WIDEST_LANE),
    FIELD_NUMBER(25, journey, right_lane, 0, WIDEST_LANE),
};
static const field_table journey_fields = FIELD_TABLE(journey, journey_field_list);

static const field set_field_list[] = {
    FIELD_U32(1, body_set, tick),
    FIELD_NUMBER(2, body_set, widest, 0, MOST_STRUCTURE_RADIUS),
    FIELD_NUMBER(3, body_set, widest_mobile, 0, MOST_RADIUS),
    FIELD_NUMBER(4, body_set, route_turn, 0, BODY_SLOT_LIMIT),
    FIELD_NUMBER(5, body_set, detour_turn, 0, BODY_SLOT_LIMIT),
    FIELD_NUMBERS(6, body_set, friends, 0, UINT16_MAX),
};
static const field_table set_fields = FIELD_TABLE(body_set, set_field_list);

void bodies_write(const body_set *bodies, byte_writer *writer)
{
    fields_write(writer, &set_fields, bodies);
    write_varint(writer, bodies->count);
    for (uint32_t slot = 0; slot < bodies->count; slot++) {
        const journey *trip = &bodies->journeys[slot];
        fields_write(writer, &body_fields, &bodies->bodies[slot]);
        fields_write(writer, &journey_fields, trip);
        for (size_t i = 0; i < trip->corner_count; i++)
            fields_write(writer, &spot_fields, &trip->corners[i]);
        for (size_t i = 0; i < trip->detour_count; i++)
            fields_write(writer, &spot_fields, &trip->detour[i]);
    }
}

static bool is_sound(const body_set *set, const body *self, const journey *trip, uint32_t count)
{
    if (trip->goal.target >= count)
        return false;
    if (!self->placed)
        return self->status == BODY_STANDING && !self->settling;
    if (!point_equal(self->at, box_clamp(nav_bounds(set->nav), self->at)) || self->radius < LEAST_RADIUS)
        return false;
    return self->kind == BODY_STRUCTURE ? body_is_still(self) : self->radius <= set->widest_mobile;
}

static void read_body(body_set *set, uint32_t slot, uint32_t count, byte_reader *reader)
{
    bodies_reach(set, slot);
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    fields_read(reader, &body_fields, self);
    fields_read(reader, &journey_fields, trip);
    for (size_t i = 0; !reader->failed && i < trip->corner_count; i++)
        fields_read(reader, &spot_fields, &trip->corners[i]);
    for (size_t i = 0; !reader->failed && i < trip->detour_count; i++)
        fields_read(reader, &spot_fields, &trip->detour[i]);
    if (reader_require(reader, is_sound(set, self, trip, count)) && self->placed)
        buckets_insert(set, slot);
}

bool bodies_read(body_set *bodies, byte_reader *reader)
{
    fields_read(reader, &set_fields, bodies);
    uint32_t count = read_count(reader, BODY_SLOT_LIMIT);
    for (uint32_t slot = 0; slot < count && !reader->failed; slot++)
        read_body(bodies, slot, count, reader);
    return !reader->failed;
}
