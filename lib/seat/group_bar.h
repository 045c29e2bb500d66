/* A button for each group that is not empty, each in a place of its own, in the order of the digit row (X6). */
#ifndef MUSTER_SEAT_GROUP_BAR_H
#define MUSTER_SEAT_GROUP_BAR_H

#include "seat/state.h"

/* Writes the members that are not gone, dead or fogged. */
void mst_living_members(const muster_seat *seat, const group *members, id_list *living);
void mst_lay_out_group_bar(muster_seat *seat);

#endif
