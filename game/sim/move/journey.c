#include "sim/move/journey.h"

#include "sim/move/settle.h"
#include "sim/move/state.h"

void journey_restart(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    *trip = (journey){
        .goal = trip->goal, .speed = trip->speed, .pace = trip->pace, .started = trip->started, .area = trip->area};
    body *self = &set->bodies[slot];
    self->squeeze = SQUEEZE_NONE;
    self->waiting = self->barred = self->settling = false;
}

void journey_check_view(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    if (trip->need != NEED_DESTINATION &&
        !nav_line_is_clear(body_chart(set, slot), set->bodies[slot].at, journey_corner(set, trip, 0)))
        trip->need = NEED_REPAIR;
}

void journey_end(body_set *set, uint32_t slot, body_status status)
{
    body *self = &set->bodies[slot];
    bool was_moving = self->status == BODY_MOVING;
    self->status = (uint8_t)status;
    if (!was_moving)
        return;
    set->journeys[slot].pace = 0;
    journey_restart(set, slot);
    settle_if_crowded(set, slot);
}
