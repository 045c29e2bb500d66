/*
 * Turns a world into snapshots, each a difference from what its player has. A unit's change is worked out once for all
 * players, and one that keeps its course costs no bytes: clients coast it, and are corrected when they have strayed.
 */
#ifndef PROTOCOL_PUBLISHER_H
#define PROTOCOL_PUBLISHER_H

#include "protocol/unit_ledger.h"
#include "protocol/world_view.h"

typedef struct publisher publisher;

/* The map must outlive it. */
publisher *publisher_create(const game_map *map, sight_source sight);
void publisher_free(publisher *publishing);
/* Where the host reports its units. */
unit_ledger *publisher_ledger(publisher *publishing);

/* From now on the player gets snapshots, and the next is for an empty view. */
void publisher_start(publisher *publishing, uint8_t player);

/* With no audience, the event is for those who see either of its places. */
void publisher_add_event(publisher *publishing, view_event event, player_mask audience);
/* Call it for each item on the ground, in order of id, before each publisher_prepare. */
void publisher_add_item(publisher *publishing, view_item item);
/* Each player learns of it when they see the place. */
void publisher_fell_tree(publisher *publishing, uint32_t tree);
/* A list of who has seen which felled tree, for a saved game. Before reading, give the publisher the trees again. */
void publisher_write_stumps(const publisher *publishing, byte_writer *writer);
bool publisher_read_stumps(publisher *publishing, byte_reader *reader);

/* Works out the tick's changes. Then call publisher_write once for each viewer. The tick may repeat but not skip. */
void publisher_prepare(publisher *publishing, uint32_t tick);

/* Bit rows from the south, with column c as bit c % 64 of word c / 64. */
typedef struct {
    const uint64_t *visible, *explored;
    size_t row_words;
} sight_bitmaps;

/* Replaces what the writer held with one message. Returns false if that holds no news, so that it need not be sent. */
bool publisher_write(publisher *publishing, uint8_t player, const view_status *status, sight_bitmaps sight,
                     byte_writer *message);

#endif
