/* Lays out the portrait and the panel of a selection, for a match's own units and for a viewer's alike. */
#ifndef SERVER_HUD_UNIT_PANEL_H
#define SERVER_HUD_UNIT_PANEL_H

#include "content/unit_type.h"
#include "ui/frames.h"

/* A unit as the HUD shows it. With no type there is no such unit. */
typedef struct {
    const unit_type *type;
    uint32_t id, colour, queued;
    int32_t life, max_life, mana, max_mana; /* in whole points */
} shown_unit;

typedef struct {
    shown_unit (*find)(const void *units, muster_id id);
    const void *units;
    muster_ids ids;
    /* The first unit of the active subgroup. */
    shown_unit leader;
    /* The width at its right that an inventory takes. */
    float narrowed_by;
} unit_panel;

/* Gives a button the picture, name and bars of a unit. */
void unit_panel_show_on(muster_frame *button, shown_unit unit);
void unit_panel_lay_out_portrait(frame_list *list, shown_unit unit);
/* It adds nothing for fewer than two units. */
void unit_panel_lay_out(frame_list *list, const unit_panel *panel);

#endif
