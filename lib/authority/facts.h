/* What the host's reports set in motion. */
#ifndef MUSTER_AUTHORITY_FACTS_H
#define MUSTER_AUTHORITY_FACTS_H

#include "authority/state.h"

/* H7: gives each Hero that was struck since the last update its deadline. */
void mst_stamp_alerts(muster_authority *authority, uint32_t match_ms);

#endif
