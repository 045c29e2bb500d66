/* What the last statement printed, or why it failed. */
#ifndef MUSTER_SEAT_PRINTOUT_H
#define MUSTER_SEAT_PRINTOUT_H

#include "base/text.h"

#include <muster/controls.h>

/* Begins a new line. */
text_builder *mst_print(text_builder *printout);
/* The same for a failure, with the user's word in quotes unless it is NULL. Gives MUSTER_BAD_COMMAND. */
muster_result mst_complain(text_builder *printout, const char *before, const char *quoted, const char *after);

#endif
