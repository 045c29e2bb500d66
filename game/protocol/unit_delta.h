/* One unit in a snapshot: a mask of the fields that changed, and the difference of each. */
#ifndef PROTOCOL_UNIT_DELTA_H
#define PROTOCOL_UNIT_DELTA_H

#include "base/bytes.h"
#include "protocol/view_unit.h"

enum {
    /* Places, velocities and facings travel in these steps. */
    PLACE_STEP = FIXED_ONE / 4,
    FACING_STEP = FULL_TURN / 64,
    /* A unit that moves further in one tick has jumped. */
    LONGEST_STRIDE = FIXED(192)
};

/* Both units must hold whole steps. A unit that the client lacks is all zeros. */
void unit_delta_write(byte_writer *writer, const view_unit *before, const view_unit *after);
/* A value out of bounds fails the reader, and a field that this release lacks is skipped. */
void unit_delta_read(byte_reader *reader, view_unit *unit);

/* One tick of dead reckoning, which server and client must do alike. */
static inline void unit_coast(view_unit *unit)
{
    const fixed reach = FIXED(1 << 18);
    unit->at.x = clamp_i32(unit->at.x + unit->velocity.x, -reach, reach);
    unit->at.y = clamp_i32(unit->at.y + unit->velocity.y, -reach, reach);
}

#endif
