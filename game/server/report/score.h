/* Works out the score screen's table. */
#ifndef SERVER_REPORT_SCORE_H
#define SERVER_REPORT_SCORE_H

#include "protocol/messages.h"
#include "protocol/unit_ledger.h"
#include "sim/state/world.h"

/* Unless it is `whole`, only the rows of the viewer's own side are filled. */
match_score score_shown_to(const game_world *world, uint8_t viewer, bool whole);

#endif
