/* Tells the viewer's own authority about the units that are shown, as a server tells its authority about the world. */
#ifndef SESSION_VIEWER_VIEWER_FACTS_H
#define SESSION_VIEWER_VIEWER_FACTS_H

#include "session/viewer/viewpoint.h"

enum {
    /*
     * The viewer's index on the authority. The followed player's units are reported under it, so that their Heroes and
     * idle workers are the viewer's, and the index stays the same, and the groups with it, whoever is followed.
     */
    VIEWER = 0,
    MOST_KNOWN_BUTTONS = 64
};

/* What only a player's shortcut buttons tell of their units. */
typedef struct {
    uint32_t seat_version;
    uint32_t idle_count;
    muster_id next_idle;
    size_t hero_count;
    muster_frame heroes[MOST_KNOWN_BUTTONS];
} known_shortcuts;

/* Starts zeroed. */
typedef struct {
    known_shortcuts shortcuts[PLAYER_SLOTS];
    /* The ids that were reported last, in order. */
    uint32_t *reported;
    size_t reported_count, reported_capacity;
} viewer_facts;

/* Leaves it zeroed. */
void viewer_facts_free(viewer_facts *facts);
/* `items` is room to work in, for STREAM_MOST_ITEMS. */
void viewer_facts_report(viewer_facts *facts, muster_authority *authority, const world_view *view,
                         const stream_state *streams, viewpoint side, muster_item *items);

#endif
