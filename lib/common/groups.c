#include "common/groups.h"

group_set mst_claim_groups(memory_claims *claims, uint32_t count, uint32_t capacity, bool members_only)
{
    group_set groups = {mst_claim(claims, count, sizeof(group)), count};
    for (uint32_t i = 0; !claims->failed && i < count; i++) {
        groups.at[i].members = mst_claim_list(claims, capacity);
        if (members_only)
            continue;
        groups.at[i].gone = mst_claim_list(claims, capacity);
        groups.at[i].types = mst_claim_list(claims, capacity);
        groups.at[i].trainers = mst_claim_list(claims, capacity);
    }
    return groups;
}

static void empty_group(group *emptied)
{
    emptied->members.count = emptied->gone.count = emptied->types.count = emptied->trainers.count = 0;
}

void mst_groups_empty(group_set *groups)
{
    for (uint32_t i = 0; i < groups->count; i++)
        empty_group(&groups->at[i]);
}

void mst_group_copy(group *to, const group *from)
{
    ids_copy(&to->members, &from->members);
    ids_copy(&to->gone, &from->gone);
    ids_copy(&to->types, &from->types);
    ids_copy(&to->trainers, &from->trainers);
}

void mst_group_remaining(const group *from, id_list *remaining, id_index *index)
{
    ids_copy(remaining, &from->members);
    mst_ids_remove_all(remaining, ids_of(&from->gone), index);
}

static void drop_members(group *from, muster_ids units, id_index *index)
{
    mst_ids_remove_all(&from->members, units, index);
    mst_ids_remove_all(&from->gone, units, index);
}

/* How many more a group can take, since the gone give way (G11). */
static uint32_t room_for_newcomers(const group *to, uint32_t capacity)
{
    assert(to->gone.count <= to->members.count && capacity <= to->members.capacity);
    return capacity - smaller(capacity, to->members.count - to->gone.count);
}

/* G3. Those who went first are the first to give way. */
static void add_members(group *to, muster_ids units, uint32_t capacity, id_scratch *scratch)
{
    id_list *newcomers = &scratch->spare;
    newcomers->count = 0;
    mst_ids_add_all(newcomers, units, &scratch->index);
    mst_ids_remove_all(newcomers, ids_of(&to->members), &scratch->index);
    newcomers->count = smaller(newcomers->count, room_for_newcomers(to, capacity));
    if (newcomers->count && to->members.count + newcomers->count > capacity) {
        uint32_t yielding = to->members.count + newcomers->count - capacity;
        mst_ids_remove_all(&to->members, (muster_ids){to->gone.ids, yielding}, &scratch->index);
        ids_set(&to->gone, (muster_ids){to->gone.ids + yielding, to->gone.count - yielding});
    }
    for (uint32_t i = 0; i < newcomers->count; i++)
        ids_push(&to->members, newcomers->ids[i]);
}

/* Writes those of the units that are members, in the units' order. */
static void find_members(const group *among, muster_ids units, id_scratch *scratch)
{
    scratch->spare.count = 0;
    mst_index_begin(&scratch->index, &among->members, among->members.count);
    for (size_t i = 0; i < units.count && !ids_full(&scratch->spare); i++)
        if (index_find(&scratch->index, units.ids[i]))
            ids_push(&scratch->spare, units.ids[i]);
}

void mst_groups_edit(group_set *groups, group_edit edit, muster_ids units, id_scratch *scratch)
{
    assert(edit.number < groups->count);
    group *edited = &groups->at[edit.number];
    if (edit.effects & EDIT_REPLACES)
        empty_group(edited);
    if (edit.effects & EDIT_REMOVES)
        drop_members(edited, units, &scratch->index);
    if (edit.effects & EDIT_ADDS)
        add_members(edited, units, edit.capacity, scratch);
    if (!(edit.effects & EDIT_STEALS))
        return;
    /* A unit that found no room stays where it was, or it would be in no group at all. */
    find_members(edited, units, scratch);
    for (uint32_t number = 0; number < groups->count; number++)
        if (number != edit.number)
            drop_members(&groups->at[number], ids_of(&scratch->spare), &scratch->index);
}

void mst_groups_born(group_set *groups, muster_id id, uint32_t type, muster_id trainer, uint32_t capacity)
{
    for (group *joined = groups->at; joined < groups->at + groups->count; joined++) {
        bool is_ruled = ids_contain(&joined->types, type) || (trainer && ids_contain(&joined->trainers, trainer));
        if (!is_ruled || !room_for_newcomers(joined, capacity) || ids_contain(&joined->members, id))
            continue;
        while (joined->members.count >= capacity) {
            mst_ids_remove(&joined->members, joined->gone.ids[0]);
            mst_ids_remove(&joined->gone, joined->gone.ids[0]);
        }
        ids_push(&joined->members, id);
    }
}

void mst_groups_replaced(group_set *groups, muster_id old_id, muster_id new_id)
{
    for (group *changed = groups->at; changed < groups->at + groups->count; changed++) {
        if (mst_ids_replace(&changed->members, old_id, new_id))
            mst_ids_remove(&changed->gone, old_id);
        mst_ids_replace(&changed->trainers, old_id, new_id);
    }
}

void mst_groups_gone(group_set *groups, muster_ids units, id_scratch *scratch)
{
    for (group *bereft = groups->at; bereft < groups->at + groups->count; bereft++) {
        find_members(bereft, units, scratch);
        if (scratch->spare.count)
            mst_ids_add_all(&bereft->gone, ids_of(&scratch->spare), &scratch->index);
    }
}

void mst_groups_returned(group_set *groups, muster_id id)
{
    for (uint32_t i = 0; i < groups->count; i++)
        mst_ids_remove(&groups->at[i].gone, id);
}

bool mst_groups_have_rules(const group_set *groups)
{
    for (uint32_t i = 0; i < groups->count; i++)
        if (groups->at[i].types.count || groups->at[i].trainers.count)
            return true;
    return false;
}

bool mst_group_is_sound(const group *checked, id_index *index)
{
    if (!mst_ids_are_units(&checked->members, index) || !mst_ids_are_units(&checked->gone, index) ||
        !mst_ids_are_units(&checked->trainers, index))
        return false;
    mst_index_begin(index, &checked->members, checked->members.count);
    for (uint32_t i = 0; i < checked->gone.count; i++)
        if (!index_find(index, checked->gone.ids[i]))
            return false;
    return true;
}
