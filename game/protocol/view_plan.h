/* The routes of a player's selection, the buildings that their workers are to begin, and what the card can reach. */
#ifndef PROTOCOL_VIEW_PLAN_H
#define PROTOCOL_VIEW_PLAN_H

#include "protocol/view_event.h"

enum {
    MOST_WAYPOINTS = 64,
    MOST_PLANNED_SITES = 64,
    MOST_REACHES = 12,
    AIM_COMMAND_SIZE = 16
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

/* What to draw while a command waits for its target. */
typedef struct {
    char command[AIM_COMMAND_SIZE];
    uint32_t caster;
    /* Around the caster's centre, and around the pointer. Each is 0 if there is none. */
    fixed range, area;
} aim_reach;

/* It has no padding and is zero past its counts, so two plans compare as bytes. */
typedef struct {
    uint32_t waypoint_count, site_count, reach_count;
    waypoint waypoints[MOST_WAYPOINTS];
    planned_site sites[MOST_PLANNED_SITES];
    aim_reach reaches[MOST_REACHES];
} view_plan;

#endif
