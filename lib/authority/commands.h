/* The `cmd` texts that the authority carries out itself. */
#ifndef MUSTER_AUTHORITY_COMMANDS_H
#define MUSTER_AUTHORITY_COMMANDS_H

#include "authority/state.h"
#include "common/buttons.h"

/* Carries out the text, or hands it to the host if it is not the library's. */
void mst_run_command(muster_authority *authority, player_state *player, const request *received);
/* Returns false if the card has no such button. */
bool mst_press_button(muster_authority *authority, player_state *player, button_query query, const request *received);
/* X18: writes the selected units that are, or that are not, of that type into the authority's `asked`. */
muster_ids mst_selected_of_type(muster_authority *authority, const player_state *player, uint32_t type, bool are);

#endif
