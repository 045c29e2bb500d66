/* Describes the unit that the viewer has picked, from what a snapshot tells of it. */
#ifndef SESSION_VIEWER_INSPECTOR_H
#define SESSION_VIEWER_INSPECTOR_H

#include "protocol/world_view.h"
#include "server/hud/unit_panel.h"

/* For a unit_panel whose units are a world_view. */
shown_unit inspector_find(const void *view, muster_id id);
/* Makes the frame of an empty slot show the item in it, if there is one. */
void inspector_show_item(frame_list *list, muster_frame *frame, const game_rules *rules, const view_unit *holder,
                         size_t slot);
/* For these `unit` may be NULL. */
void inspector_lay_out(frame_list *list, const world_view *view, const view_unit *unit);
void inspector_lay_out_inventory(frame_list *list, const world_view *view, const view_unit *unit);

#endif
