/* The tooltips of the command card: a title, the price, what it does, and why it cannot be done now. */
#ifndef SERVER_HUD_TOOLTIPS_H
#define SERVER_HUD_TOOLTIPS_H

#include "server/hud/layout.h"
#include "sim/items/shop.h"

const char *tooltip_for_command(const hud_layout *layout, const button_face *face);
/* A unit, a building or an upgrade. */
const char *tooltip_for_product(const hud_layout *layout, rawcode code, refusal reason);
const char *tooltip_for_revival(const hud_layout *layout, const sim_unit *hero, refusal reason);
const char *tooltip_for_ware(const hud_layout *layout, const shop_ware *ware, refusal reason);
const char *tooltip_for_item(const hud_layout *layout, const sim_item *item, bool controlled);
const char *tooltip_for_ability(const hud_layout *layout, const ability_type *ability, int32_t level);
/* For raising the skill from that level. */
const char *tooltip_for_skill(const hud_layout *layout, const ability_type *ability, int32_t level, refusal reason);

#endif
