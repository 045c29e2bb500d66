#include "common/selection_lists.h"

#include "common/messages.h"

selection_lists mst_claim_selection(memory_claims *claims, uint32_t capacity)
{
    selection_lists lists = {.selection = mst_claim_list(claims, capacity)};
    lists.panel = mst_claim_list(claims, capacity);
    lists.subgroup = mst_claim_list(claims, capacity);
    return lists;
}

told_selections mst_claim_told(memory_claims *claims, uint32_t capacity, uint32_t groups)
{
    told_selections told = {.now = mst_claim_selection(claims, capacity)};
    told.recall_count = capacity > MUSTER_MAX_SELECTION ? groups : 0;
    told.recalls = mst_claim(claims, told.recall_count, sizeof(selection_lists));
    for (uint32_t i = 0; !claims->failed && i < told.recall_count; i++) {
        told.recalls[i].selection = mst_claim_list(claims, capacity);
        told.recalls[i].panel = mst_claim_list(claims, capacity);
    }
    return told;
}

void mst_told_forget(told_selections *told)
{
    told->now.selection.count = told->now.panel.count = told->now.subgroup.count = 0;
    for (uint32_t i = 0; i < told->recall_count; i++)
        told->recalls[i].selection.count = told->recalls[i].panel.count = 0;
}

static bool same_units(const selection_lists *a, const selection_lists *b)
{
    return ids_equal(&a->selection, &b->selection) && ids_equal(&a->panel, &b->panel);
}

static void copy_units(selection_lists *to, const selection_lists *from)
{
    ids_copy(&to->selection, &from->selection);
    ids_copy(&to->panel, &from->panel);
}

static void set_all_forms(selection_lists *lists, const id_list *selection)
{
    ids_copy(&lists->selection, selection);
    ids_copy(&lists->panel, selection);
    ids_copy(&lists->subgroup, selection);
}

/* With one unit or none the three forms are the same. Every Hero key and idle key comes this way. */
static void set_lone_unit(selection_lists *lists, uint32_t count, muster_id id)
{
    lists->selection.count = lists->panel.count = lists->subgroup.count = count;
    lists->selection.ids[0] = lists->panel.ids[0] = lists->subgroup.ids[0] = id;
}

static void put_lone_unit(wire_writer *writer, told_selections *told, const id_list *selection)
{
    if (ids_equal(selection, &told->now.selection))
        return;
    put_number(writer, RECORD_SELECTION);
    put_number(writer, selection->count);
    muster_id id = selection->count ? selection->ids[0] : 0;
    if (id)
        put_number(writer, id);
    set_lone_unit(&told->now, selection->count, id);
}

static void put_selection_change(wire_writer *writer, uint32_t recall, bool begins_from_recall,
                                 const selection_lists *base, const selection_lists *lists)
{
    bool is_in_order = ids_equal(&lists->panel, &lists->selection);
    put_number(writer, RECORD_SELECTION_CHANGE);
    put_number(writer, recall);
    put_number(writer, begins_from_recall);
    put_number(writer, is_in_order);
    mst_put_whole_change(writer, ids_of(&base->selection), ids_of(&lists->selection));
    if (!is_in_order)
        mst_put_whole_change(writer, ids_of(&base->panel), ids_of(&lists->panel));
    mst_put_whole_change(writer, ids_of(&lists->panel), ids_of(&lists->subgroup));
}

void mst_put_all_told(wire_writer *writer, const told_selections *told)
{
    static const selection_lists nothing = {0};
    const selection_lists *latest = &nothing;
    for (uint32_t i = 0; i < told->recall_count; i++) {
        if (told->recalls[i].selection.count) {
            put_selection_change(writer, 1 + i, false, latest, &told->recalls[i]);
            latest = &told->recalls[i];
        }
    }
    put_selection_change(writer, NO_RECALL, false, latest, &told->now);
}

void mst_put_followed_group(wire_writer *writer, uint32_t number, const id_list *members)
{
    put_number(writer, RECORD_FOLLOWED_GROUP);
    put_number(writer, number);
    mst_put_whole_change(writer, (muster_ids){0}, ids_of(members));
}

void mst_put_selection(wire_writer *writer, told_selections *told, const selection_lists *lists, uint32_t recall)
{
    if (lists->selection.count < 2) {
        put_lone_unit(writer, told, &lists->selection);
        return;
    }
    recall = lists->selection.count > MUSTER_MAX_SELECTION ? recall : NO_RECALL;
    assert(recall <= told->recall_count);
    bool is_known = same_units(lists, &told->now);
    if (is_known && ids_equal(&lists->subgroup, &told->now.subgroup) &&
        (!recall || same_units(lists, &told->recalls[recall - 1])))
        return;
    bool begins_from_recall = recall && !is_known;
    put_selection_change(writer, recall, begins_from_recall,
                         begins_from_recall ? &told->recalls[recall - 1] : &told->now, lists);
    copy_units(&told->now, lists);
    ids_copy(&told->now.subgroup, &lists->subgroup);
    if (recall)
        copy_units(&told->recalls[recall - 1], lists);
}

void mst_get_selection(wire_reader *reader, told_selections *told, bool apply, id_scratch *scratch)
{
    if (has_more(reader) && reader->data[reader->at] == 1) {
        reader->at++;
        muster_id id = get_id(reader);
        if (apply)
            set_lone_unit(&told->now, 1, id);
        return;
    }
    mst_get_ids(reader, &scratch->spare);
    if (apply)
        set_all_forms(&told->now, &scratch->spare);
    else
        require(reader, mst_ids_are_units(&scratch->spare, &scratch->index));
}

void mst_get_selection_change(wire_reader *reader, told_selections *told, bool apply)
{
    selection_lists *now = &told->now;
    uint32_t recall = get_up_to(reader, told->recall_count);
    bool begins_from_recall = get_up_to(reader, recall != NO_RECALL);
    bool is_in_order = get_up_to(reader, 1);
    if (apply && begins_from_recall)
        copy_units(now, &told->recalls[recall - 1]);
    mst_get_list_change(reader, apply ? &now->selection : NULL);
    if (!is_in_order)
        mst_get_list_change(reader, apply ? &now->panel : NULL);
    else if (apply)
        ids_copy(&now->panel, &now->selection);
    if (apply)
        ids_copy(&now->subgroup, &now->panel);
    mst_get_list_change(reader, apply ? &now->subgroup : NULL);
    if (apply && recall)
        copy_units(&told->recalls[recall - 1], now);
}
