/* The client's own part of the match's HUD: the two bands, the minimap, the resources and the formation button. */
#ifndef CLIENT_HUD_BACKDROP_H
#define CLIENT_HUD_BACKDROP_H

#include <muster/hud.h>

typedef struct {
    bool in_match, watching, formation;
} backdrop_state;

/* Gives it to the seat, or takes it away when there is no match. */
void backdrop_lay_out(muster_seat *seat, backdrop_state state);

#endif
