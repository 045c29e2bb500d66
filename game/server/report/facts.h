/* Tells the authority about the units that the simulation has touched. Nothing here scans the world. */
#ifndef SERVER_REPORT_FACTS_H
#define SERVER_REPORT_FACTS_H

#include "protocol/unit_ledger.h"
#include "sim/state/world.h"

#include <muster/muster.h>

/* What has been reported. Starts zeroed. */
typedef struct {
    /* For each owner. */
    player_mask controllers[PLAYER_COUNT];
    /* Dead Heroes, for the altars' cards. */
    unit_id *fallen;
    size_t fallen_count, fallen_capacity;
    /* For each slot of the world. */
    bool *hurt;
    size_t hurt_capacity;
    /* The players whose selection has neither changed nor seen the world change since facts_report_selection. */
    player_mask fresh_selections;
} reported_facts;

muster_authority *facts_create_authority(game_world *world, uint32_t epoch);
/* A seat with no client, for what such an authority tells a player whose selection limit is at most that. */
muster_seat *facts_create_listening_seat(uint32_t max_selection);
/* Reports the touched units and the grants of control, and ends with the authority's update. */
void facts_report(reported_facts *reported, const game_world *world, muster_authority *authority, unit_ledger *ledger);
/*
 * An ordinary unit is not touched when its wounds heal, so this reports who in the player's selection is hurt now.
 * Call it before a request, which may be `filter hurt` (X18).
 */
void facts_report_selection(reported_facts *reported, const game_world *world, muster_authority *authority,
                            uint8_t player);
void facts_free(reported_facts *reported);
/* Compares what was reported with a scan of the world. Returns NULL, or names what is wrong. */
const char *facts_check(const reported_facts *reported, const game_world *world, const muster_authority *authority);

#endif
