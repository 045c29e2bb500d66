/*
 * Each owner's units form one treap: a search tree by birth that the scattered slot numbers keep balanced. A node knows
 * which lists have members below it, so joining or leaving a list changes a few bits and never the tree's shape.
 */
#include "authority/unit_lists.h"

/* No two slots have the same. */
static uint32_t height_of(uint32_t slot)
{
    slot *= 0x9e3779b1U;
    return (slot ^ slot >> 15) * 0x85ebca6bU;
}

static bool stands_above(uint32_t slot, uint32_t other)
{
    return height_of(slot) > height_of(other);
}

static list_set lists_from(const unit *top)
{
    return top->lists | top->lists_below[EARLIER] | top->lists_below[LATER];
}

static bool side_of(const unit_table *table, uint32_t slot)
{
    return table->units[table->units[slot].parent].children[LATER] == slot;
}

/* With no parent the child becomes the owner's root, and with no child that place becomes empty. */
static void attach(unit_table *table, uint32_t owner, uint32_t parent, bool side, uint32_t child)
{
    if (child)
        table->units[child].parent = parent;
    if (!parent) {
        table->roots[owner] = child;
        return;
    }
    table->units[parent].children[side] = child;
    table->units[parent].lists_below[side] = lists_from(&table->units[child]);
}

static void lift_above_parent(unit_table *table, uint32_t slot)
{
    const unit *lifted = &table->units[slot];
    uint32_t parent = lifted->parent;
    uint32_t grandparent = table->units[parent].parent;
    bool side = side_of(table, slot);
    bool parents_side = side_of(table, parent);
    attach(table, lifted->owner, parent, side, lifted->children[!side]);
    attach(table, lifted->owner, slot, !side, parent);
    attach(table, lifted->owner, grandparent, parents_side, slot);
}

/* A node that is in no list changes no other's bits by coming or going. */
static void plant(unit_table *table, const unit *member)
{
    uint32_t slot = slot_of(table, member);
    uint32_t parent = 0;
    bool side = EARLIER;
    for (uint32_t at = table->roots[member->owner]; at; at = table->units[at].children[side]) {
        parent = at;
        side = born_before(table->units[at].born, member->born);
    }
    attach(table, member->owner, parent, side, slot);
    while (member->parent && stands_above(slot, member->parent))
        lift_above_parent(table, slot);
}

static void uproot(unit_table *table, const unit *member)
{
    const uint32_t *children = member->children;
    while (children[EARLIER] || children[LATER]) {
        bool side = !children[EARLIER] || (children[LATER] && stands_above(children[LATER], children[EARLIER]));
        lift_above_parent(table, children[side]);
    }
    attach(table, member->owner, member->parent, side_of(table, slot_of(table, member)), 0);
}

void mst_set_lists(unit_table *table, unit *member, list_set lists)
{
    list_set old_lists = member->lists;
    assert(lists != old_lists);
    if (!old_lists)
        plant(table, member);
    for (uint64_t changed = lists ^ old_lists; changed;) {
        uint32_t list = take_bit(&changed);
        uint32_t *length = &table->lengths[member->owner][list];
        *length = lists >> list & 1 ? *length + 1 : *length - 1;
    }
    list_set before = lists_from(member);
    member->lists = lists;
    for (unit *child = member; child->parent && lists_from(child) != before;) {
        unit *parent = &table->units[child->parent];
        before = lists_from(parent);
        parent->lists_below[side_of(table, slot_of(table, child))] = lists_from(child);
        child = parent;
    }
    if (!lists)
        uproot(table, member);
}

static unit *descend(const unit_table *table, const unit *from, bool side, list_set wanted)
{
    return from->lists_below[side] & wanted ? &table->units[from->children[side]] : NULL;
}

/* The first member at or below that slot, where there is one. */
static unit *first_from(const unit_table *table, uint32_t slot, list_set wanted)
{
    unit *found = &table->units[slot];
    assert(lists_from(found) & wanted);
    while ((found->lists_below[EARLIER] & wanted) || !(found->lists & wanted))
        found = &table->units[found->children[found->lists_below[EARLIER] & wanted ? EARLIER : LATER]];
    return found;
}

static unit *first_below(const unit_table *table, const unit *top, list_set wanted)
{
    return first_from(table, top->children[LATER], wanted);
}

unit *mst_list_first(const unit_table *table, list_kind list, uint32_t owner)
{
    return table->lengths[owner][list] ? first_from(table, table->roots[owner], (list_set)(1U << list)) : NULL;
}

static unit *first_after(const unit_table *table, uint32_t root, list_set wanted, birth place)
{
    unit *found = NULL; /* the earliest node after the place that is a member, or has one on its later side */
    for (unit *at = root ? &table->units[root] : NULL; at;) {
        bool after = born_before(place, at->born);
        if (after && ((at->lists | at->lists_below[LATER]) & wanted))
            found = at;
        at = descend(table, at, after ? EARLIER : LATER, wanted);
    }
    return !found || (found->lists & wanted) ? found : first_below(table, found, wanted);
}

unit *mst_list_next(const unit_table *table, list_kind list, const unit *from)
{
    list_set wanted = (list_set)(1U << list);
    if (from->lists_below[LATER] & wanted)
        return first_below(table, from, wanted);
    for (; from->parent; from = &table->units[from->parent]) {
        unit *parent = &table->units[from->parent];
        if (side_of(table, slot_of(table, from)) == EARLIER && ((parent->lists | parent->lists_below[LATER]) & wanted))
            return parent->lists & wanted ? parent : first_below(table, parent, wanted);
    }
    return NULL;
}

unit *mst_list_after(const unit_table *table, list_kind list, player_set owners, birth place)
{
    unit *first = NULL;
    while (owners) {
        unit *next = first_after(table, table->roots[take_player(&owners)], (list_set)(1U << list), place);
        if (next && (!first || born_before(next->born, first->born)))
            first = next;
    }
    return first;
}

uint32_t mst_list_length(const unit_table *table, list_kind list, player_set owners)
{
    uint32_t length = 0;
    while (owners)
        length += table->lengths[take_player(&owners)][list];
    return length;
}

/* Heights fall from parent to child, so there is no ring. */
static bool hangs_right(const unit_table *table, uint32_t slot)
{
    const unit *child = &table->units[slot];
    if (child->parent - 1 >= table->slots_used)
        return child->parent == 0 && table->roots[child->owner] == slot;
    const unit *parent = &table->units[child->parent];
    bool side = parent->children[LATER] == slot;
    return parent->children[side] == slot && parent->lists_below[side] == lists_from(child) &&
           parent->owner == child->owner && parent->lists && stands_above(child->parent, slot);
}

static bool has_link(const unit *from, bool side)
{
    return from->children[side] | from->lists_below[side];
}

bool mst_measure_lists(const unit_table *table, uint32_t owners, uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT])
{
    uint32_t counts[MUSTER_MAX_PLAYERS][1 << LIST_COUNT];
    uint32_t links = 0;                      /* As many as there are units, if none leads anywhere else. */
    uint64_t fitting_flags[1 << LIST_COUNT]; /* The latest that were found to mean each set of lists. */
    memset(fitting_flags, UINT8_MAX, sizeof fitting_flags);
    memset(counts, 0, owners * sizeof counts[0]);
    for (uint32_t owner = 0; owner < owners; owner++)
        links += table->roots[owner] != 0;
    for (uint32_t slot = 1; slot <= table->slots_used; slot++) {
        const unit *member = &table->units[slot];
        if (!member->born.id)
            continue;
        list_set lists = member->lists;
        if (lists >= COUNT_OF(fitting_flags))
            return false;
        if (member->flags != fitting_flags[lists] &&
            (member->flags > ALL_UNIT_FLAGS || lists != lists_for(member->flags)))
            return false;
        fitting_flags[lists] = member->flags;
        if (member->owner >= owners || !hangs_right(table, slot) || (member->hero != 0) != (lists >> LIST_HEROES & 1))
            return false;
        links += (uint32_t)has_link(member, EARLIER) + has_link(member, LATER);
        counts[member->owner][lists]++;
    }
    memset(lengths, 0, MUSTER_MAX_PLAYERS * sizeof lengths[0]);
    for (uint32_t owner = 0; owner < owners; owner++)
        for (uint32_t lists = 1; lists < COUNT_OF(counts[0]); lists++)
            for (uint64_t bits = counts[owner][lists] ? lists : 0; bits;)
                lengths[owner][take_bit(&bits)] += counts[owner][lists];
    return links == table->count;
}
