/* Chooses one of our unit types for a Warcraft III type that we lack. */
#ifndef CONTENT_WARCRAFT_UNITS_STAND_INS_H
#define CONTENT_WARCRAFT_UNITS_STAND_INS_H

#include "content/rules.h"
#include "content/warcraft/formats/notes.h"

/* Warcraft III uses none of these codes. */
#define PLAIN_BUILDING "xbld"
#define HARMLESS_ANIMAL "xstr"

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

typedef struct {
    rawcode ours, theirs;
} substitution;

/* Starts zeroed; the caller frees `items`. */
typedef struct {
    substitution *items;
    size_t count, capacity;
} stand_in_list;

/* Each adds its choice to the list. */
rawcode stand_in_for(stand_in_list *list, rawcode code, type_role role);
rawcode stand_in_for_level(stand_in_list *list, rawcode code, uint8_t level);
rawcode stand_in_for_item(stand_in_list *list, rawcode code);
/* One line for each of our types, which names once each type that it stands for. */
void stand_ins_report(stand_in_list *list, const game_rules *rules, reader_notes *notes);
/* Adds the stand-ins that only imported data needs: a plain building and a harmless animal. */
bool stand_ins_add_types(game_rules *rules, error_message *error);

#endif
