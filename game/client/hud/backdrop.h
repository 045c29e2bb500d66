/* The client's own part of the match's HUD: the two bands, the minimap and the resources. */
#ifndef CLIENT_HUD_BACKDROP_H
#define CLIENT_HUD_BACKDROP_H

#include <muster/hud.h>

/* Gives it to the seat, or takes it away when there is no match. */
void backdrop_lay_out(muster_seat *seat, bool in_match, bool watching);

#endif
