/* Triggers: each calls a handler at a time, on an event, or when a unit enters an area. */
#ifndef SCRIPT_STATE_TRIGGERS_H
#define SCRIPT_STATE_TRIGGERS_H

#include "content/fields.h"
#include "script/state/unit_search.h"

enum {
    MOST_TRIGGERS = 1024,
    HANDLER_NAME_SIZE = 64,
    MOST_PLAYER_ACTS = 64,
    PLAYER_ACT_SIZE = 96
};

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    CAUSE_TIMER,
    CAUSE_ENTRY,
    CAUSE_PLAYER_DID,
    CAUSE_CINEMATIC_SKIPPED,
    CAUSE_MATCH_END,
    CAUSE_DEATH,
    CAUSE_DAMAGE,
    CAUSE_TRAINED,
    CAUSE_CONSTRUCTION_BEGUN,
    CAUSE_BUILT,
    CAUSE_RESEARCHED,
    CAUSE_REVIVED,
    CAUSE_LEVEL_UP,
    CAUSE_SKILL_LEARNED,
    CAUSE_CAST,
    CAUSE_REPLACED,
    CAUSE_ITEM_TAKEN,
    CAUSE_ITEM_USED,
    CAUSE_ITEM_DROPPED,
    CAUSE_ITEM_SOLD,
    CAUSE_BOUGHT,
    CAUSE_COUNT
} trigger_cause;

typedef struct {
    uint32_t id;
    trigger_cause cause;
    /* The name of a global function, or empty if the script gave the function itself. */
    char handler[HANDLER_NAME_SIZE];
    /* With no period, a timer runs once. */
    uint32_t due_tick, period_ticks;
    point centre;
    fixed radius;
    unit_set inside;
    /* What its handler has used to answer events that it led to with further ones, since all were last handled. */
    int64_t chain_instructions;
} trigger;

typedef struct {
    trigger_cause cause;
    uint8_t player;
    char text[PLAYER_ACT_SIZE];
    /* The triggers up to this id have heard of it. */
    uint32_t heard_by;
} player_act;

typedef struct {
    /* In order of id. */
    trigger *items;
    size_t count, capacity;
    uint32_t last_id;
    /* What players did that handlers have yet to hear of. */
    player_act acts[MOST_PLAYER_ACTS];
    size_t act_count;
} trigger_list;

void triggers_free(trigger_list *list);
/* Gives it an id, and is NULL when the list is full. The pointer lasts until the list changes. */
trigger *triggers_add(trigger_list *list, trigger_cause cause, const char *handler);
/* The first whose id is at least that one, or NULL. */
trigger *triggers_from(const trigger_list *list, uint32_t id);
trigger *triggers_find(const trigger_list *list, uint32_t id);
void triggers_remove(trigger_list *list, uint32_t id);
/* An act beyond the limit of one tick is dropped. */
void triggers_note_act(trigger_list *list, trigger_cause cause, int32_t player, const char *text);

/* Whether the ids ascend. */
bool triggers_valid(const trigger_list *list);

/* For a saved game. Read into an empty list. */
extern const field_table trigger_list_fields;

#endif
