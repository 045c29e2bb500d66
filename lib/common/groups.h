/*
 * Control groups, and the rules by which new units join them. The seat owns them. The authority keeps a copy of just
 * the members that are not gone, and the same edits give the same living members in both.
 */
#ifndef MUSTER_COMMON_GROUPS_H
#define MUSTER_COMMON_GROUPS_H

#include "base/id_list.h"

typedef struct {
    id_list members;
    id_list gone;     /* the members that the authority has said are gone for good (G11) */
    id_list types;    /* X4 */
    id_list trainers; /* X5 */
} group;

typedef struct {
    group *at;
    uint32_t count;
} group_set;

/* One bit for each group. */
typedef uint64_t group_mask;

enum {
    EDIT_REPLACES = 1 << 0,
    EDIT_ADDS = 1 << 1,
    EDIT_REMOVES = 1 << 2,
    EDIT_STEALS = 1 << 3,
    ALL_EDIT_EFFECTS = (1 << 4) - 1
};

typedef struct {
    uint32_t capacity; /* G1, or 1 for a single target (G9) */
    uint8_t number;
    uint8_t effects; /* EDIT_* */
} group_edit;

static inline group_mask group_bit(uint32_t number)
{
    return (group_mask)1 << number;
}

static inline group_mask all_groups(const group_set *groups)
{
    return ~(group_mask)0 >> (MUSTER_MAX_GROUPS - groups->count);
}

static inline group_mask groups_touched(const group_set *groups, group_edit edit)
{
    return edit.effects & EDIT_STEALS ? all_groups(groups) : edit.effects ? group_bit(edit.number) : 0;
}

group_set mst_claim_groups(memory_claims *claims, uint32_t count, uint32_t capacity, bool members_only);
void mst_groups_empty(group_set *groups);
void mst_group_copy(group *to, const group *from);
/* Writes the members that are not gone. */
void mst_group_remaining(const group *from, id_list *remaining, id_index *index);
void mst_groups_edit(group_set *groups, group_edit edit, muster_ids units, id_scratch *scratch);

void mst_groups_born(group_set *groups, muster_id id, uint32_t type, muster_id trainer, uint32_t capacity);
void mst_groups_replaced(group_set *groups, muster_id old_id, muster_id new_id);
/* The units must not be the scratch's. */
void mst_groups_gone(group_set *groups, muster_ids units, id_scratch *scratch);
/* A unit that was said to be gone for good lives after all. */
void mst_groups_returned(group_set *groups, muster_id id);
bool mst_groups_have_rules(const group_set *groups);
bool mst_group_is_sound(const group *checked, id_index *index);

#endif
