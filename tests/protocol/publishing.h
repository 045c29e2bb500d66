/* A publisher and its clients on a small map, with no simulation: the test says who sees what. */
#ifndef TESTS_PROTOCOL_PUBLISHING_H
#define TESTS_PROTOCOL_PUBLISHING_H

#include "protocol/messages.h"
#include "protocol/publisher.h"

enum {
    PUBLISHING_TILES = 70,
    PUBLISHING_PLAYERS = 3,
    PUBLISHING_ROW_WORDS = 2,
    PUBLISHING_TREES = 3
};

typedef struct {
    game_map map;
    game_rules rules;
    publisher *publisher;
    unit_ledger *ledger;
    uint32_t tick;
    /* Each player sees everything west of their line. */
    fixed horizons[PUBLISHING_PLAYERS];
    uint64_t visible[PUBLISHING_ROW_WORDS * (PUBLISHING_TILES + 1)],
        explored[PUBLISHING_ROW_WORDS * (PUBLISHING_TILES + 1)];
    view_status status;
    server_feed feeds[PUBLISHING_PLAYERS];
    /* The latest snapshots. */
    byte_writer sent[PUBLISHING_PLAYERS];
} publishing;

/* Every player controls their own units, sees everything, and has had a first snapshot. */
publishing *publishing_create(void);
void publishing_free(publishing *show);
/* Gives the player a new client. */
void publishing_join(publishing *show, uint8_t player);
/* Writes the next tick's snapshots. */
void publishing_write(publishing *show);
/* The same, and the clients take them. */
void publishing_tick(publishing *show);

/* Reports the unit in the slot of its id. */
void publishing_report(publishing *show, view_unit unit);
view_unit sample_unit(uint32_t id, const char *type, uint8_t owner, int32_t x, int32_t y);

/* Of everything in the feed that a client may read. */
uint64_t feed_digest(const server_feed *feed);

#endif
