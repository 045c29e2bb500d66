/* A publisher and its clients on a small map, with no simulation: the test says who sees what. */
#ifndef TESTS_PROTOCOL_BROADCAST_H
#define TESTS_PROTOCOL_BROADCAST_H

#include "protocol/messages.h"
#include "protocol/publisher.h"

enum {
    BROADCAST_TILES = 70,
    BROADCAST_PLAYERS = 3,
    BROADCAST_ROW_WORDS = 2,
    BROADCAST_TREES = 3
};

typedef struct {
    game_map map;
    game_rules rules;
    publisher *publisher;
    unit_ledger *ledger;
    uint32_t tick;
    /* Each player sees everything west of their line. */
    fixed horizons[BROADCAST_PLAYERS];
    uint64_t visible[BROADCAST_ROW_WORDS * (BROADCAST_TILES + 1)],
        explored[BROADCAST_ROW_WORDS * (BROADCAST_TILES + 1)];
    view_status status;
    server_feed feeds[BROADCAST_PLAYERS];
    /* The latest snapshots. */
    byte_writer sent[BROADCAST_PLAYERS];
} broadcast;

/* Every player controls their own units, sees everything, and has had a first snapshot. */
broadcast *broadcast_create(void);
void broadcast_free(broadcast *show);
/* Gives the player a new client. */
void broadcast_join(broadcast *show, uint8_t player);
/* Writes the next tick's snapshots. */
void broadcast_write(broadcast *show);
/* The same, and the clients take them. */
void broadcast_tick(broadcast *show);

/* Reports the unit in the slot of its id. */
void broadcast_report(broadcast *show, view_unit unit);
view_unit sample_unit(uint32_t id, const char *type, uint8_t owner, int32_t x, int32_t y);

/* Of everything in the feed that a client may read. */
uint64_t feed_digest(const server_feed *feed);

#endif
