/* Which of our creeps is most like one of Warcraft III's. */
#ifndef CONTENT_WARCRAFT_UNITS_CREEPS_H
#define CONTENT_WARCRAFT_UNITS_CREEPS_H

#include "content/unit_type.h"

/* It is 0 for a code that is no known creep's. */
rawcode creep_like(rawcode theirs);
rawcode creep_for_level(uint8_t their_level);
/* One of our creeps, still at the level that we gave it. */
bool is_our_creep(const unit_type *type);

#endif
