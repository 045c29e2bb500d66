/* Chooses one of our unit types for a Warcraft III type that we lack. */
#ifndef CONTENT_WARCRAFT_STAND_INS_H
#define CONTENT_WARCRAFT_STAND_INS_H

#include "content/rules.h"

/* What is known of the type beside its code. */
typedef enum {
    ROLE_UNKNOWN,
    ROLE_BUILDING,
    ROLE_HERO,
    ROLE_WORKER,
    /* Owned by the neutral players. */
    ROLE_CREEP,
    ROLE_BYSTANDER
} type_role;

rawcode stand_in_for(rawcode code, type_role role);
/* Adds the stand-ins that only imported data needs: a plain building and a harmless animal. */
bool stand_ins_add_types(game_rules *rules, error_message *error);

#endif
