/* The viewer's authority: it answers picks, groups and Hero keys, and lays out the HUD, as a server's does. */
#ifndef SESSION_VIEWER_VIEWER_HUD_H
#define SESSION_VIEWER_VIEWER_HUD_H

#include "session/viewer/overlay.h"
#include "session/viewer/viewer_facts.h"

typedef struct {
    muster_authority *authority;
    viewer_facts facts;
    press_list presses;
    /* The viewer has picked units of their own, so the followed player's selection and card are not shown. */
    bool has_own_pick;
    uint32_t last_hall;
    /* Room to work in. */
    frame_list frames;
    muster_item items[STREAM_MOST_ITEMS];
} viewer_hud;

/* What it is laid out for. */
typedef struct {
    const stream_state *streams;
    const world_view *view;
    viewpoint side;
    bool shows_overlay;
} viewer_scene;

viewer_hud *viewer_hud_create(void);
void viewer_hud_free(viewer_hud *hud);
/* Forgets the units, and tells the seat everything afresh. Their own pick stays as far as its units are there. */
void viewer_hud_restart(viewer_hud *hud, uint32_t epoch, const viewer_scene *scene);
void viewer_hud_update(viewer_hud *hud, const viewer_scene *scene);
/* Whose unit the panel shows, or PLAYER_SLOTS. */
uint8_t viewer_hud_picked_side(const viewer_hud *hud, const world_view *view);
/* Takes a message of the client's seat. Returns the player whom a button asks to follow, or PLAYER_SLOTS. */
uint8_t viewer_hud_receive(viewer_hud *hud, const viewer_scene *scene, byte_reader request);

#endif
