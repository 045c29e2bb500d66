/* Lays out the numbers of a single unit, for a match's own units and for a viewer's alike. */
#ifndef SERVER_HUD_UNIT_SHEET_H
#define SERVER_HUD_UNIT_SHEET_H

#include "content/rules.h"
#include "sim/state/stats.h"
#include "ui/frames.h"

/* Within HUD_INFO. */
#define INFO_MARGIN 0.01f
#define INFO_SUBTITLE_Y 0.029f
#define INFO_BODY_Y 0.051f

typedef struct {
    const game_rules *rules;
    const unit_type *type;
    unit_stats stats;
    uint32_t buffs; /* a bit for each of the rules' */
    uint32_t damage_upgrades, armour_upgrades;
    bool invulnerable;
    /* An inventory takes some of the room. */
    bool narrow;
} unit_sheet;

void unit_sheet_lay_out(frame_list *list, const unit_sheet *sheet);
void unit_sheet_lay_out_mine(frame_list *list, int32_t gold);
/* It stands where a Hero has its attributes. */
void unit_sheet_add_amount(frame_list *list, const char *icon, const char *heading, int32_t amount);

#endif
