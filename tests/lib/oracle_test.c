/*
 * Random world changes and commands, with the library compared to the oracle after every step.
 * MUSTER_SEEDS in the environment asks for a longer run.
 */
#include "tests/lib/monkey.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SEEDS = 12,
    STEPS = 500,
    CROWD_STEPS = 120,
    GROUPS_IN_PLAY = 3,
    SEATS = 2
};

/* What the contract says that one player has. */
typedef struct {
    oracle_player player;
    id_list selection;
    id_list groups[GROUPS_IN_PLAY];
    id_list gone;    /* members that the player has been told are gone for good */
    id_list corpses; /* anyone's, told or not */
    id_list replaced, heirs;
    uint64_t building_cursor;
} model;

static void expect_request(table *t, model *expected, muster_ids request)
{
    id_list kept = oracle_gate(&t->world, expected->player.index, request);
    if (kept.count || request.count == 0)
        expected->selection = kept;
}

static void expect_addition(table *t, model *expected, muster_ids added)
{
    id_list request = expected->selection;
    for (size_t i = 0; i < added.count; i++)
        list_append(&request, added.ids[i]);
    expect_request(t, expected, ids_of(&request));
}

/* A seat may still ask for a unit by the id that it had before it was replaced. */
static id_list with_heirs(table *t, const model *expected, id_list units)
{
    for (size_t i = 0; i < units.count; i++) {
        muster_id heir = units.ids[i];
        for (size_t at = 0; at < expected->replaced.count; at++)
            heir = expected->replaced.ids[at] == heir ? expected->heirs.ids[at] : heir;
        if (oracle_controls(&t->world, t->player, oracle_find(&t->world, heir)))
            units.ids[i] = heir;
    }
    return units;
}

static void expect_joining(const table *t, model *expected, id_list *group, muster_id unit)
{
    size_t capacity = t->world.limit > MUSTER_MAX_SELECTION ? t->world.limit : MUSTER_MAX_SELECTION;
    if (ids_contain(ids_of(group), unit))
        return;
    size_t gone = 0;
    for (size_t i = 0; group->count >= capacity && i < expected->gone.count; i++)
        gone += ids_contain(ids_of(group), expected->gone.ids[i]);
    if (group->count - gone >= capacity)
        return;
    for (size_t i = 0; group->count >= capacity; i++)
        list_drop(group, expected->gone.ids[i]);
    list_append(group, unit);
}

static void step_edit_group(table *t, model *expected, uint64_t *seed)
{
    static const struct {
        const char *verb;
        bool replaces, steals, removes;
    } edits[] = {
        {"assign", true},           {"add"}, {"add"}, {"add"}, {"steal", true, true}, {"addsteal", false, true},
        {"remove", .removes = true}};
    uint32_t edit = roll(seed, COUNT(edits)), digit = roll(seed, GROUPS_IN_PLAY);
    id_list *group = &expected->groups[digit];
    run(t, "group %s %u", edits[edit].verb, digit);
    if (edits[edit].replaces)
        group->count = 0;
    for (size_t i = 0; i < expected->selection.count; i++) {
        muster_id unit = expected->selection.ids[i];
        if (edits[edit].removes)
            list_drop(group, unit);
        else
            expect_joining(t, expected, group, unit);
        for (uint32_t other = 0; edits[edit].steals && other < GROUPS_IN_PLAY; other++)
            if (other != digit && ids_contain(ids_of(group), unit))
                list_drop(&expected->groups[other], unit);
    }
}

/* X24 */
static id_list with_carriers(table *t, id_list members)
{
    id_list carriers = {.count = 0};
    for (size_t i = 0; i < members.count; i++) {
        const muster_unit *member = oracle_find(&t->world, members.ids[i]);
        if (!oracle_controls(&t->world, t->player, member))
            continue;
        if (oracle_selectable(&t->world, t->player, member))
            return members;
        if (oracle_carrier(&t->world, member) != member)
            list_append(&carriers, oracle_carrier(&t->world, member)->id);
    }
    return carriers.count ? carriers : members;
}

/* X18 */
static void step_filter(table *t, model *expected, uint64_t *seed)
{
    static const char *const filters[] = {"hurt", "idle", "half"};
    uint32_t filter = roll(seed, COUNT(filters));
    id_list panel = oracle_panel(&t->world, &expected->player, ids_of(&expected->selection));
    id_list kept = expected->selection;
    run(t, "cmd filter %s", filters[filter]);
    for (size_t i = 0; i < panel.count; i++) {
        uint32_t flags = facts(t, panel.ids[i])->flags;
        if (filter == 0   ? !(flags & MUSTER_UNIT_HURT)
            : filter == 1 ? flags & (MUSTER_UNIT_BUSY | MUSTER_UNIT_IN_MINE)
                          : i % 2)
            list_drop(&kept, panel.ids[i]);
    }
    if (kept.count)
        expected->selection = kept;
}

static void step_all_of_type(table *t, model *expected, uint64_t *seed)
{
    (void)seed;
    id_list types = {.count = 0}, owners = {.count = 0}, units = {.count = 0};
    run(t, "cmd alltype");
    for (size_t i = 0; i < expected->selection.count; i++) {
        const muster_unit *member = facts(t, expected->selection.ids[i]);
        if (!ids_contain(ids_of(&types), member->type))
            list_append(&types, member->type);
        if (oracle_controls(&t->world, t->player, member) && !ids_contain(ids_of(&owners), member->owner))
            list_append(&owners, member->owner);
    }
    size_t most = t->shape.max_selection ? t->shape.max_selection : MUSTER_MAX_SELECTION;
    for (uint32_t owner = 0; owner < TABLE_PLAYERS; owner++)
        for (const muster_unit *unit = t->world.units; unit < t->world.units + t->world.count; unit++)
            if (unit->owner == owner && ids_contain(ids_of(&owners), owner) &&
                ids_contain(ids_of(&types), unit->type) && oracle_selectable(&t->world, t->player, unit) &&
                units.count < most)
                list_append(&units, unit->id);
    if (units.count)
        expect_addition(t, expected, ids_of(&units));
}

static void step_recall(table *t, model *expected, uint64_t *seed)
{
    uint32_t digit = roll(seed, GROUPS_IN_PLAY);
    bool merges = roll(seed, 3) == 0;
    id_list members = with_carriers(t, with_heirs(t, expected, expected->groups[digit]));
    run(t, merges ? "group merge %u" : "group %u", digit);
    if (members.count)
        (merges ? expect_addition : expect_request)(t, expected, ids_of(&members));
}

static void step_pick(table *t, model *expected, uint64_t *seed)
{
    id_list units = any_units(t, seed,
                              roll(seed, 2)            ? 3
                              : t->shape.max_selection ? t->shape.max_selection
                                                       : MUSTER_MAX_SELECTION);
    muster_select_mode mode = units.count ? roll(seed, 4) : MUSTER_SELECT_REPLACE;
    if (roll(seed, 3) == 0) {
        script_select(t, mode, ids_of(&units));
    } else {
        assert_ok(muster_seat_select(t->seat, mode, ids_of(&units), input_time(t)));
        exchange(t);
        units = with_heirs(t, expected, units);
    }
    if (mode == MUSTER_SELECT_TOGGLE)
        mode = ids_contain(ids_of(&expected->selection), units.ids[0]) ? MUSTER_SELECT_REMOVE : MUSTER_SELECT_ADD;
    if (mode != MUSTER_SELECT_REMOVE)
        (mode == MUSTER_SELECT_ADD ? expect_addition : expect_request)(t, expected, ids_of(&units));
    for (size_t i = 0; mode == MUSTER_SELECT_REMOVE && i < units.count; i++)
        list_drop(&expected->selection, units.ids[i]);
}

static void step_hero(table *t, model *expected, uint64_t *seed)
{
    oracle_shortcuts shortcuts;
    oracle_scan(&t->world, &expected->player, &shortcuts);
    uint32_t key = roll(seed, 9);
    const muster_unit *hero = oracle_hero_key(&t->world, &expected->player, &shortcuts, key);
    bool adds = roll(seed, 3) == 0;
    if (hero && roll(seed, 2))
        click_item(t, hero_button(t, hero->id), adds ? "SHIFT+MOUSE1" : "MOUSE1");
    else
        run(t, adds ? "cmd herokey add %u" : "cmd herokey %u", key);
    if (hero)
        (adds ? expect_addition : expect_request)(t, expected, IDS(oracle_carrier(&t->world, hero)->id));
}

static void step_idle_worker(table *t, model *expected, uint64_t *seed)
{
    oracle_shortcuts shortcuts;
    oracle_scan(&t->world, &expected->player, &shortcuts);
    bool adds = roll(seed, 3) == 0;
    press(t, adds ? "SHIFT+F8" : "F8");
    if (!shortcuts.next_idle)
        return;
    expected->player.idle_cursor = shortcuts.next_idle->created;
    (adds ? expect_addition : expect_request)(t, expected, IDS(shortcuts.next_idle->id));
}

static bool is_fighter(const muster_unit *unit)
{
    return (unit->flags & (MUSTER_UNIT_FIGHTER | MUSTER_UNIT_BUILDING)) == MUSTER_UNIT_FIGHTER;
}

static void step_select_all(table *t, model *expected, uint64_t *seed)
{
    bool army = roll(seed, 2);
    id_list units = {.count = 0}, heroes_first = {.count = 0}, rest = {.count = 0};
    run(t, army ? "cmd army" : "cmd idleworker all");
    for (const muster_unit *unit = t->world.units; unit < t->world.units + t->world.count; unit++)
        if (unit->owner == expected->player.index && (army ? is_fighter(unit) : oracle_is_idle(unit)) &&
            oracle_selectable(&t->world, unit->owner, unit)) {
            list_append(&units, unit->id);
            list_append(unit->flags & MUSTER_UNIT_HERO ? &heroes_first : &rest, unit->id);
        }
    for (size_t i = 0; i < rest.count; i++)
        list_append(&heroes_first, rest.ids[i]);
    if (units.count >= t->world.limit)
        units = heroes_first;
    if (units.count)
        expect_request(t, expected, ids_of(&units));
}

static void step_idle_building(table *t, model *expected, uint64_t *seed)
{
    (void)seed;
    const muster_unit *first = NULL, *next = NULL;
    run(t, "cmd idlebuilding");
    for (const muster_unit *unit = t->world.units; unit < t->world.units + t->world.count; unit++) {
        if ((unit->flags & (MUSTER_UNIT_PRODUCER | MUSTER_UNIT_BUSY)) != MUSTER_UNIT_PRODUCER ||
            (unit->flags & MUSTER_UNIT_IN_MINE) || (expected->player.own_workers_only && unit->owner != t->player) ||
            !oracle_controls(&t->world, t->player, unit) || !oracle_selectable(&t->world, t->player, unit))
            continue;
        first = first ? first : unit;
        if (!next && unit->created > expected->building_cursor)
            next = unit;
    }
    next = next ? next : first;
    if (next) {
        expected->building_cursor = next->created;
        expect_request(t, expected, IDS(next->id));
    }
}

static void step_setting(table *t, model *expected, uint64_t *seed)
{

    expected->player.heroes_by_creation = roll(seed, 2);
    expected->player.own_workers_only = roll(seed, 2);
    run(t, "set cl_hero_order %s; set cl_idle_shared %d", expected->player.heroes_by_creation ? "created" : "priority",
        !expected->player.own_workers_only);
}

static void step_subgroup(table *t, model *expected, uint64_t *seed)
{
    id_list panel = oracle_panel(&t->world, &expected->player, ids_of(&expected->selection));
    id_list before = list_of(muster_authority_subgroup(t->authority, t->player));
    bool forwards = roll(seed, 2);
    press(t, forwards ? "TAB" : "SHIFT+TAB");
    for (size_t i = 0; i < panel.count; i++) {
        if (panel.ids[i] != before.ids[0])
            continue;
        muster_id reached = panel.ids[(i + (forwards ? before.count : panel.count - 1)) % panel.count];
        assert_true(ids_contain(muster_authority_subgroup(t->authority, t->player), reached));
    }
}

static void step_rejoin(table *t, model *expected, uint64_t *seed)
{
    (void)expected;
    if (roll(seed, 4) == 0) {
        cut_link(t);
        rejoin(t);
    }
}

static void swap_id(id_list *list, muster_id old, muster_id heir)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->ids[i] == old)
            list->ids[i] = heir;
}

static void remove_or_replace(table *t, model models[SEATS], uint64_t *seed)
{
    const muster_unit *found = oracle_find(&t->world, any_unit(t, seed));
    if (!found)
        return;
    muster_unit old = *found;
    muster_id heir = roll(seed, 2) && !oracle_is_gone(&old) ? replace_unit(t, old.id, roll(seed, KIND_COUNT)) : 0;
    if (!heir)
        remove_unit(t, old.id);
    for (model *expected = models; expected < models + SEATS; expected++) {
        bool told = oracle_controls(&t->world, expected->player.index, &old);
        if (told && !heir && !oracle_is_gone(&old))
            list_append(&expected->gone, old.id);
        for (size_t digit = 0; told && heir && digit < GROUPS_IN_PLAY; digit++)
            swap_id(&expected->groups[digit], old.id, heir);
        if (!heir)
            continue;
        swap_id(&expected->selection, old.id, heir);
        list_append(&expected->replaced, old.id);
        list_append(&expected->heirs, heir);
    }
}

static void note_corpses(table *t, model *expected)
{
    for (const muster_unit *unit = t->world.units; unit < t->world.units + t->world.count; unit++) {
        if (!oracle_is_gone(unit) || ids_contain(ids_of(&expected->corpses), unit->id))
            continue;
        list_append(&expected->corpses, unit->id);
        if (oracle_controls(&t->world, expected->player.index, unit))
            list_append(&expected->gone, unit->id);
    }
}

static void step_world(table *t, model models[SEATS], uint64_t *seed)
{
    t->mid_tick = true;
    if (roll(seed, 6) == 0) {
        remove_or_replace(t, models, seed);
    } else {
        /* A lowered limit cuts at once, so it may not share a tick with other changes here. */
        uint32_t limit = t->world.limit;
        for (uint32_t changes = 1 + roll(seed, 3); changes > 0 && t->world.limit == limit; changes--) {
            random_change(t, seed);
            note_corpses(t, &models[ME]);
            note_corpses(t, &models[ALLY]);
        }
    }
    end_tick(t);
    for (model *expected = models; expected < models + SEATS; expected++)
        expected->selection = oracle_gate(&t->world, expected->player.index, ids_of(&expected->selection));
}

static void compare_shortcuts(table *t, const model *expected)
{
    oracle_shortcuts shortcuts;
    oracle_scan(&t->world, &expected->player, &shortcuts);
    muster_ids roster = muster_authority_heroes(t->authority, t->player);
    muster_id next_idle = shortcuts.next_idle ? shortcuts.next_idle->id : 0;
    assert_int_equal(roster.count, shortcuts.hero_count);
    assert_int_equal(buttons(t, "shortcuts"), shortcuts.hero_count + (next_idle != 0));
    for (size_t i = 0; i < roster.count; i++) {
        const muster_unit *hero = shortcuts.heroes[i];
        const muster_frame *frame = &t->items[i].frame;
        bool dead = hero->flags & MUSTER_UNIT_DEAD;
        assert_ids(IDS(roster.ids[i], frame->unit, frame->image, frame->badge, !!(frame->flags & MUSTER_FRAME_DEAD)),
                   IDS(hero->id, hero->id, hero->icon, hero->skill_points, dead));
        assert_near(frame->health, dead ? 0 : (double)hero->health / FULL_HEALTH, 0.02);
    }
    assert_int_equal(muster_authority_idle_count(t->authority, t->player), shortcuts.idle_count);
    assert_int_equal(status(t).idle_count, shortcuts.idle_count);
    assert_ids(muster_seat_heroes(t->seat), roster);
    assert_int_equal(muster_authority_next_idle(t->authority, t->player), next_idle);
    const muster_frame *frame = &t->items[roster.count].frame;
    if (next_idle)
        assert_ids(IDS(frame->unit, frame->badge, frame->image),
                   IDS(next_idle, shortcuts.idle_count, shortcuts.next_idle->icon));
}

static void compare(table *t, const model *expected)
{
    sit(t, expected->player.index);
    assert_selection(t, ids_of(&expected->selection));
    id_list panel = oracle_panel(&t->world, &expected->player, ids_of(&expected->selection));
    assert_panel(t, ids_of(&panel));
    assert_ids(muster_seat_panel(t->seat), ids_of(&panel));
    assert_ids(muster_seat_subgroup(t->seat), muster_authority_subgroup(t->authority, t->player));
    panel.count = panel.count < MUSTER_MAX_SELECTION ? panel.count : MUSTER_MAX_SELECTION;
    assert_int_equal(buttons(t, "panel"), panel.count);
    for (size_t i = 0; i < panel.count; i++)
        assert_int_equal(t->items[i].frame.unit, panel.ids[i]);
    for (uint32_t digit = 0; digit < GROUPS_IN_PLAY; digit++)
        assert_group(t, digit, ids_of(&expected->groups[digit]));
    compare_shortcuts(t, expected);
}

/* Returns the size of the largest selection. */
static size_t play(table *t, uint64_t seed)
{
    static void (*const commands[])(table *, model *, uint64_t *) = {
        step_edit_group, step_edit_group, step_edit_group,  step_recall,     step_pick,
        step_pick,       step_hero,       step_idle_worker, step_select_all, step_idle_building,
        step_setting,    step_subgroup,   step_rejoin,      step_filter,     step_all_of_type};
    bool is_crowd = t->shape.max_selection;
    size_t largest = 0;
    model models[SEATS] = {{.player.index = ME}, {.player.index = ALLY}};
    t->id_step = seed % 2 ? 1 : is_crowd ? 0x779B97F4A7C15U : 0x9E3779B97F4A7C15U;
    new_map(t);
    random_world(t, &seed, seed % 4 < 2 ? 12 : 85);
    if (is_crowd)
        random_crowd(t, &seed);
    for (model *expected = models; expected < models + SEATS; expected++) {
        sit(t, expected->player.index);
        run(t, "set cl_selection_limit %u", is_crowd ? t->shape.max_selection : MUSTER_MAX_SELECTION);
        step_setting(t, expected, &seed);
        note_corpses(t, expected);
    }
    for (uint32_t step = 0; step < (is_crowd ? CROWD_STEPS : STEPS); step++) {
        sit(t, roll(&seed, 4) ? ME : ALLY);
        if (roll(&seed, 2))
            step_world(t, models, &seed);
        else
            commands[roll(&seed, COUNT(commands))](t, &models[t->player], &seed);
        compare(t, &models[ME]);
        compare(t, &models[ALLY]);
        largest = models[ME].selection.count > largest ? models[ME].selection.count : largest;
    }
    return largest;
}

static void the_library_agrees_with_the_oracle_after_every_step(void **state)
{
    table *t = *state;
    const char *wanted = getenv("MUSTER_SEEDS");
    for (uint64_t seed = 1, last = wanted ? strtoull(wanted, NULL, 10) : SEEDS; seed <= last; seed++)
        play(t, seed);
}

static void s5_g1_it_agrees_with_thousands_selected_and_no_callbacks(void **state)
{
    table *t = reshape(state, CROWD_SHAPE);
    const char *wanted = getenv("MUSTER_SEEDS");
    size_t largest = 0;
    for (uint64_t seed = 1, last = wanted ? strtoull(wanted, NULL, 10) : 2; seed <= last; seed++) {
        size_t reached = play(t, seed);
        largest = reached > largest ? reached : largest;
    }
    assert_true(largest > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_library_agrees_with_the_oracle_after_every_step),
        TABLE_TEST(s5_g1_it_agrees_with_thousands_selected_and_no_callbacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
