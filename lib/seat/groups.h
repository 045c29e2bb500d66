/* Ten control groups, and the rules by which new units join them. */
#ifndef MUSTER_SEAT_GROUPS_H
#define MUSTER_SEAT_GROUPS_H

#include "common/wire.h"

typedef struct {
    id_list members;
    id_list gone;     /* the members that the authority has said are gone for good (G11) */
    id_list types;    /* X4 */
    id_list trainers; /* X5 */
} group;

typedef struct {
    group of_digit[MUSTER_GROUP_COUNT];
} group_set;

enum {
    EDIT_REPLACES = 1 << 0,
    EDIT_ADDS = 1 << 1,
    EDIT_REMOVES = 1 << 2,
    EDIT_STEALS = 1 << 3
};

typedef struct {
    uint32_t digit;
    uint32_t effects;  /* EDIT_* */
    uint32_t capacity; /* 1 for a single target (G9) */
} group_edit;

static inline bool edit_touches(group_edit edit, uint32_t digit)
{
    return edit.effects && (edit.digit == digit || (edit.effects & EDIT_STEALS));
}

void mst_group_add(group *to, muster_id id, uint32_t capacity);
void mst_groups_edit(group_set *groups, group_edit edit, const id_list *selection);
void mst_groups_copy(group_set *to, const group_set *from);
void mst_groups_born(group_set *groups, muster_id id, uint32_t type, muster_id trainer, uint32_t capacity);
void mst_groups_replaced(group_set *groups, muster_id old_id, muster_id new_id);
void mst_groups_gone(group_set *groups, muster_id id);
bool mst_groups_have_rules(const group_set *groups);

void mst_groups_write(wire_writer *writer, const group_set *groups);
void mst_groups_read(wire_reader *reader, group_set *groups);

#endif
