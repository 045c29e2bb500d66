/* A strip at the top of the window that shows how far a pending operation is, and can cancel it. */
#ifndef CLIENT_MENU_PROGRESS_STRIP_H
#define CLIENT_MENU_PROGRESS_STRIP_H

#include <muster/hud.h>

/* A `title` of NULL takes it away. A `total` of 0 is work of unknown length. */
void progress_strip_lay_out(muster_seat *seat, bool watching, const char *title, uint64_t done, uint64_t total);

#endif
