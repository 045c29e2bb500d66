/* Tells each seat what it has yet to hear. */
#ifndef MUSTER_AUTHORITY_REPLIES_H
#define MUSTER_AUTHORITY_REPLIES_H

#include "authority/state.h"

/* What the outbox must have free for one more request, with lists of that capacity. */
uint64_t mst_longest_answer(uint32_t capacity);
/* What a message holds at most beside the outbox, the notices and the layers. */
uint64_t mst_longest_news(const muster_authority_config *config, uint32_t capacity);

/* Begins a visit: the seat is taken to know nothing, and to have sent nothing. */
void mst_greet(muster_authority *authority, player_state *player);
void mst_open_answer(muster_authority *authority, player_state *player);
void mst_write_answer(muster_authority *authority);
/* The selection as the seat had it when its latest request was answered. */
muster_ids mst_answered_selection(const seat_replies *out);

static inline void close_answer(muster_authority *authority)
{
    if (authority->answer.player)
        mst_write_answer(authority);
}

#endif
