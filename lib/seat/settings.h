/* The seat's settings, and the commands that change them. */
#ifndef MUSTER_SEAT_SETTINGS_H
#define MUSTER_SEAT_SETTINGS_H

#include "seat/state.h"

void mst_settings_reset(muster_seat *seat);
bool mst_is_setting(const char *name);
/* Both give MUSTER_UNKNOWN_COMMAND for a setting that may be the host's. */
muster_result mst_run_set(muster_seat *seat, const char *const *words, size_t count, input from);
muster_result mst_run_toggle(muster_seat *seat, const char *name, input from);
bool mst_setting_help(size_t index, muster_help *help);

#endif
