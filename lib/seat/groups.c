#include "seat/groups.h"

static void drop(group *from, muster_id id)
{
    ids_remove(&from->members, id);
    ids_remove(&from->gone, id);
}

void mst_group_add(group *to, muster_id id, uint32_t capacity)
{
    if (ids_contain(&to->members, id))
        return;
    if (to->members.count == capacity && to->gone.count)
        drop(to, to->gone.ids[0]);
    if (to->members.count < capacity)
        ids_add(&to->members, id);
}

void mst_groups_edit(group_set *groups, group_edit edit, const id_list *selection)
{
    group *edited = &groups->of_digit[edit.digit];
    if (edit.effects & EDIT_REPLACES)
        edited->members.count = edited->gone.count = edited->types.count = edited->trainers.count = 0;
    for (uint32_t i = 0; i < selection->count; i++) {
        muster_id id = selection->ids[i];
        if (edit.effects & EDIT_REMOVES)
            drop(edited, id);
        if (edit.effects & EDIT_ADDS)
            mst_group_add(edited, id, edit.capacity);
        /* A unit that found no room stays where it was, or it would be in no group at all. */
        if (!(edit.effects & EDIT_STEALS) || !ids_contain(&edited->members, id))
            continue;
        for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
            if (digit != edit.digit)
                drop(&groups->of_digit[digit], id);
    }
}

void mst_groups_copy(group_set *to, const group_set *from)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        ids_copy(&to->of_digit[digit].members, &from->of_digit[digit].members);
        ids_copy(&to->of_digit[digit].gone, &from->of_digit[digit].gone);
        ids_copy(&to->of_digit[digit].types, &from->of_digit[digit].types);
        ids_copy(&to->of_digit[digit].trainers, &from->of_digit[digit].trainers);
    }
}

void mst_groups_born(group_set *groups, muster_id id, uint32_t type, muster_id trainer, uint32_t capacity)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        group *joined = &groups->of_digit[digit];
        if (ids_contain(&joined->types, type) || (trainer && ids_contain(&joined->trainers, trainer)))
            mst_group_add(joined, id, capacity);
    }
}

void mst_groups_replaced(group_set *groups, muster_id old_id, muster_id new_id)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        group *changed = &groups->of_digit[digit];
        if (ids_replace(&changed->members, old_id, new_id))
            ids_remove(&changed->gone, old_id);
        ids_replace(&changed->trainers, old_id, new_id);
    }
}

void mst_groups_gone(group_set *groups, muster_id id)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        if (ids_contain(&groups->of_digit[digit].members, id))
            ids_add(&groups->of_digit[digit].gone, id);
}

bool mst_groups_have_rules(const group_set *groups)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        if (groups->of_digit[digit].types.count || groups->of_digit[digit].trainers.count)
            return true;
    return false;
}

void mst_groups_write(wire_writer *writer, const group_set *groups)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        mst_put_ids(writer, &groups->of_digit[digit].members);
        mst_put_ids(writer, &groups->of_digit[digit].gone);
        mst_put_ids(writer, &groups->of_digit[digit].types);
        mst_put_ids(writer, &groups->of_digit[digit].trainers);
    }
}

void mst_groups_read(wire_reader *reader, group_set *groups)
{
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        group *read = &groups->of_digit[digit];
        mst_get_unit_ids(reader, &read->members);
        mst_get_unit_ids(reader, &read->gone);
        mst_get_ids(reader, &read->types);
        mst_get_unit_ids(reader, &read->trainers);
        for (uint32_t i = 0; i < read->gone.count; i++)
            require(reader, ids_contain(&read->members, read->gone.ids[i]));
    }
}
