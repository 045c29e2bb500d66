/* The server's record of which units each client has, and in what state. */
#ifndef PROTOCOL_UNIT_LEDGER_H
#define PROTOCOL_UNIT_LEDGER_H

#include "content/map.h"
#include "protocol/view_unit.h"

typedef struct {
    /* Who sees any of the square that reaches `extent` from the place. */
    player_mask (*watchers)(const void *host, point at, fixed extent);
    const void *host;
} sight_source;

typedef struct unit_ledger unit_ledger;

unit_ledger *ledger_create(sight_source sight);
void ledger_free(unit_ledger *ledger);

/*
 * Reports a unit as it truly is, whenever it may have changed. `slot` is a small number that is its own until it is
 * removed. A building has an `extent`, and is remembered in the fog. The ledger works out the velocity.
 */
void ledger_report(unit_ledger *ledger, uint32_t slot, const view_unit *unit, fixed extent);
/* Slots and entries are in different orders, so a report waits for memory unless this was called a while before. */
void ledger_prefetch(const unit_ledger *ledger, uint32_t slot);
/* An empty slot is no error. */
void ledger_remove(unit_ledger *ledger, uint32_t slot);
/* Those who control a player's units know of them wherever they are, and know their rally points. */
void ledger_set_controllers(unit_ledger *ledger, uint8_t owner, player_mask controllers);

/* The parts of one player's snapshot. */
typedef struct {
    byte_writer arrived, changed, departed;
    /* The last id or place in each part, and the place in the client's list, from 1, that the ledger has come to. */
    uint32_t last_arrived, last_changed, last_departed, place;
} unit_news;

/* Replaces the news of each viewer. Those who are `fresh` have no units yet. With `coast`, a tick has passed. */
void ledger_publish(unit_ledger *ledger, player_mask viewers, player_mask fresh, bool coast,
                    unit_news news[PLAYER_SLOTS]);

/* As of the last publishing: who has the unit as it is now. */
player_mask ledger_knowers(const unit_ledger *ledger, uint32_t id);
/* The building as the player last saw it, if it is in their fog, and else NULL. It may be gone by now. */
const view_unit *ledger_memory(const unit_ledger *ledger, uint8_t player, uint32_t id);

/* A list of the buildings that players remember, for a saved game. Read it back before any unit is reported. */
void ledger_write_memories(const unit_ledger *ledger, byte_writer *writer);
bool ledger_read_memories(unit_ledger *ledger, byte_reader *reader);

#endif
