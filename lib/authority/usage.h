/* Counts how each player uses the controls. Times are kept by stopwatches, so a quiet tick costs nothing. */
#ifndef MUSTER_AUTHORITY_USAGE_H
#define MUSTER_AUTHORITY_USAGE_H

#include "authority/state.h"

void mst_advance_clock(usage_clock *clock, uint32_t match_ms);
/* The unit is about to be in these lists. */
void mst_count_lists(muster_authority *authority, const unit *subject, list_set lists);
/* After a report on a Hero, or with `stays` false before it ceases to be one. */
void mst_count_skill_points(muster_authority *authority, const unit *hero, bool stays);
/* The Hero has been struck, and its deadline is about to be renewed. */
void mst_count_hit(muster_authority *authority, const unit *hero);
/* After the request has been applied. */
void mst_count_request(muster_authority *authority, player_state *player, const request *received);

void mst_put_usage(wire_writer *writer, const muster_usage *usage, uint32_t groups);
muster_usage mst_get_usage(wire_reader *reader);

#endif
