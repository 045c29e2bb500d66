/* The table of players that a match is set up with, alone or in a lobby. */
#ifndef CLIENT_MENU_SLOT_ROWS_H
#define CLIENT_MENU_SLOT_ROWS_H

#include "protocol/messages.h"
#include "ui/form.h"

typedef struct {
    uint8_t own_slot;
    bool in_lobby;
    /* Without it, only the player's own team and colour can be changed. */
    bool may_arrange;
    /* Nobody changes the slots and teams, or says that they are ready. In a saved match the colours are fixed too. */
    bool fixed, resumed;
} slot_rights;

/* Gives true, and what is asked for, when one of its buttons was pressed. */
bool slot_rows_add(form *page, form_box area, const match_setup *setup, slot_rights rights, slot_choice *choice);
/* Carries a choice out where there is no lobby to do it. */
void slot_rows_apply(match_setup *setup, slot_choice choice);
/* What the table takes if it has all the room that it wants. */
int32_t slot_rows_height(const match_setup *setup);

#endif
