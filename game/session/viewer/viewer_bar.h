/* The viewer's own buttons: what to show, and for a replay its pace and timeline. They run console commands. */
#ifndef SESSION_VIEWER_VIEWER_BAR_H
#define SESSION_VIEWER_VIEWER_BAR_H

#include "session/viewer/viewer.h"

#define OVERLAY_SETTING "cl_watch_overlay"
#define FOLLOW_CAMERA_SETTING "cl_watch_camera"

/* Sets that local layer of the seat and the next, or empties them if `viewer` is NULL. */
void viewer_bar_show(muster_seat *seat, uint32_t first_layer, const match_viewer *viewer, viewer_wishes wishes);

#endif
