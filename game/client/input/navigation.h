/* Works any modal window, the server's or the client's, by arrows and Enter or by the pad. */
#ifndef CLIENT_INPUT_NAVIGATION_H
#define CLIENT_INPUT_NAVIGATION_H

#include "client/input/devices.h"
#include "client/layout/layers.h"

typedef struct {
    hud_items items;
    /* The name of its layer. */
    const char *name;
    /* The player opened it, so what lies under a resting pointer was chosen. */
    bool expected;
} modal_window;

/* Whether the window took the key. A step moves the pointer to the next button that way. */
bool navigation_key(input_devices *devices, modal_window modal, muster_stroke stroke);
/* Puts the pointer on the window's first button, unless it is on one already. */
void navigation_enter(input_devices *devices, modal_window modal);

#endif
