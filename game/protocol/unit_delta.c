#include "protocol/unit_delta.h"

#include "content/fields.h"
#include "content/map.h"

#include <string.h>

typedef struct {
    field described;
    int32_t step;
} unit_field;

#define UNIT_FIELD(member, low, high, step)                                                                            \
    {                                                                                                                  \
        FIELD_NUMBER(0, view_unit, member, low, high), step                                                            \
    }
#define PLACE_FIELD(member, reach) UNIT_FIELD(member, -(reach), reach, PLACE_STEP)

/* A field's index is its bit in the mask, so the busiest seven come first. Replays store it: add only at the end. */
static const unit_field unit_fields[] = {
    PLACE_FIELD(at.x, FIELD_COORDINATE_LIMIT),
    PLACE_FIELD(at.y, FIELD_COORDINATE_LIMIT),
    PLACE_FIELD(velocity.x, LONGEST_STRIDE),
    PLACE_FIELD(velocity.y, LONGEST_STRIDE),
    UNIT_FIELD(facing, 0, UINT16_MAX, FACING_STEP),
    UNIT_FIELD(activity, 0, ACTIVITY_COUNT - 1, 1),
    UNIT_FIELD(life, 0, INT32_MAX / FIXED_ONE + 1, 1),
    UNIT_FIELD(swings, 0, UINT8_MAX, 1),
    UNIT_FIELD(mana, 0, INT32_MAX / FIXED_ONE + 1, 1),
    UNIT_FIELD(flags, 0, VIEW_ALL_FLAGS, 1),
    UNIT_FIELD(buffs, 0, UINT32_MAX, 1),
    UNIT_FIELD(carrying, 0, RESOURCE_COUNT - 1, 1),
    UNIT_FIELD(progress, 0, PROGRESS_FULL, 1),
    UNIT_FIELD(level, 0, UINT8_MAX, 1),
    UNIT_FIELD(type, 0, UINT32_MAX, 1),
    UNIT_FIELD(owner, 0, PLAYER_COUNT - 1, 1),
    UNIT_FIELD(colour, 0, PLAYER_COUNT - 1, 1),
    UNIT_FIELD(max_life, 0, INT32_MAX / FIXED_ONE + 1, 1),
    UNIT_FIELD(max_mana, 0, INT32_MAX / FIXED_ONE + 1, 1),
    PLACE_FIELD(rally.x, FIELD_COORDINATE_LIMIT),
    PLACE_FIELD(rally.y, FIELD_COORDINATE_LIMIT),
    UNIT_FIELD(carrier, 0, UINT32_MAX, 1),
    UNIT_FIELD(details.items[0], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.items[1], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.items[2], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.items[3], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.items[4], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.items[5], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.gold, 0, INT32_MAX, 1),
    UNIT_FIELD(details.gains.damage, -MOST_DAMAGE_GAIN, MOST_DAMAGE_GAIN, 1),
    UNIT_FIELD(details.gains.armour, INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.gains.speed, INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.gains.cooldown_ticks, INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.gains.attributes[0], INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.gains.attributes[1], INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.gains.attributes[2], INT16_MIN, INT16_MAX, 1),
    UNIT_FIELD(details.charges[0], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.charges[1], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.charges[2], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.charges[3], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.charges[4], 0, UINT8_MAX, 1),
    UNIT_FIELD(details.charges[5], 0, UINT8_MAX, 1),
};

enum {
    /* The fields from here on are the carrier and the details, which seldom change. */
    BUSY_FIELDS = 21
};

void unit_delta_write(byte_writer *writer, const view_unit *before, const view_unit *after)
{
    int64_t differences[COUNT_OF(unit_fields)];
    size_t count = 0;
    uint64_t mask = 0;
    for (size_t i = 0; i < COUNT_OF(unit_fields); i++) {
        if (i == BUSY_FIELDS && before->carrier == after->carrier &&
            memcmp(&before->details, &after->details, sizeof before->details) == 0)
            break;
        const field *described = &unit_fields[i].described;
        int64_t difference = field_get(described, after, 0) - field_get(described, before, 0);
        if (difference != 0) {
            mask |= UINT64_C(1) << i;
            differences[count++] = difference / unit_fields[i].step;
        }
    }
    write_varint(writer, mask);
    for (size_t i = 0; i < count; i++)
        write_signed(writer, differences[i]);
}

void unit_delta_read(byte_reader *reader, view_unit *unit)
{
    for (uint64_t mask = read_varint(reader); mask != 0; mask &= mask - 1) {
        size_t i = (size_t)__builtin_ctzll(mask);
        int64_t steps = read_signed(reader);
        if (i >= COUNT_OF(unit_fields))
            continue;
        const field *described = &unit_fields[i].described;
        if (!reader_require(reader, steps >= -(int64_t)UINT32_MAX && steps <= UINT32_MAX))
            return;
        int64_t value = field_get(described, unit, 0) + steps * unit_fields[i].step;
        if (reader_require(reader, value >= described->low && value <= described->high))
            field_put(described, unit, 0, value);
    }
}
