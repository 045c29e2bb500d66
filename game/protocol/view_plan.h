/* What a player's units have yet to do: the routes of the selection, and the buildings that workers are to begin. */
#ifndef PROTOCOL_VIEW_PLAN_H
#define PROTOCOL_VIEW_PLAN_H

#include "protocol/view_event.h"

enum {
    MOST_WAYPOINTS = 64,
    MOST_PLANNED_SITES = 64
};

typedef struct {
    /* The unit from which a route starts, or 0 to go on from the waypoint before. */
    uint32_t from;
    uint32_t mark; /* order_mark */
    point at;
} waypoint;

typedef struct {
    rawcode type;
    point at;
    uint32_t builder;
} planned_site;

/* It has no padding and is zero past its counts, so two plans compare as bytes. */
typedef struct {
    uint32_t waypoint_count, site_count;
    waypoint waypoints[MOST_WAYPOINTS];
    planned_site sites[MOST_PLANNED_SITES];
} view_plan;

#endif
