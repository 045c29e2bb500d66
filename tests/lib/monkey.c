#include "tests/lib/monkey.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define ANY_OF(array, seed) (array)[roll(seed, COUNT(array))]

static const uint32_t states[] = {MUSTER_UNIT_BUSY,      MUSTER_UNIT_BUSY,         MUSTER_UNIT_DEAD,
                                  MUSTER_UNIT_DEAD,      MUSTER_UNIT_HIDDEN,       MUSTER_UNIT_CARGO,
                                  MUSTER_UNIT_TRAINING,  MUSTER_UNIT_IN_MINE,      MUSTER_UNIT_WORKER,
                                  MUSTER_UNIT_REVIVABLE, MUSTER_UNIT_UNSELECTABLE, MUSTER_UNIT_NO_HERO_BUTTON,
                                  MUSTER_UNIT_HURT,      MUSTER_UNIT_HURT,         MUSTER_UNIT_SOLITARY};
static const uint32_t owners[] = {ME, ME, ME, ME, ALLY, ALLY, ENEMY, NEUTRAL};
static const unit_kind kinds[] = {GUARD,  GUARD,  RANGER, LANCER,   WORKER, WORKER,
                                  WORKER, WARDEN, THANE,  MAGISTER, HALL,   BARRACKS};

muster_id any_unit(table *t, uint64_t *seed)
{
    if (t->world.count == 0 || roll(seed, 30) == 0)
        return (1 + roll(seed, (uint32_t)t->spawned)) * t->id_step + roll(seed, 2) * 100000;
    return t->world.units[roll(seed, (uint32_t)t->world.count)].id;
}

id_list any_units(table *t, uint64_t *seed, uint32_t most)
{
    id_list units = {.count = 0};
    for (uint32_t count = roll(seed, most + 1); count > 0; count--)
        list_append(&units, any_unit(t, seed));
    return units;
}

static void random_birth(table *t, uint64_t *seed)
{
    unit_kind kind = ANY_OF(kinds, seed);
    muster_unit unit = facts_of_kind(kind, ANY_OF(owners, seed));
    if (roll(seed, 4) == 0)
        unit.flags |= ANY_OF(states, seed);
    if (unit.flags & MUSTER_UNIT_CARGO)
        unit.carrier = any_unit(t, seed);
    if (t->world.count < TABLE_HEROES + t->shape.units - TABLE_UNITS)
        spawn_as(t, unit);
}

void random_world(table *t, uint64_t *seed, uint32_t units)
{
    t->mid_tick = true;
    for (uint32_t i = 0; i < units; i++)
        random_birth(t, seed);
    for (size_t i = 0; i < t->body_count; i++)
        t->bodies[i].fogged = roll(seed, 4) == 0;
    share(t, ALLY, ME, roll(seed, 3) != 0);
    reserve_heroes(t, roll(seed, 2) * 3);
    end_tick(t);
}

void random_crowd(table *t, uint64_t *seed)
{
    static const unit_kind ordinary[] = {GUARD, GUARD, RANGER, LANCER, WORKER};
    t->mid_tick = true;
    for (uint32_t i = 0; i < CROWD_UNITS; i++) {
        unit_kind kind = ANY_OF(ordinary, seed);
        muster_unit unit = facts_of_kind(kind, roll(seed, 8) ? ME : ALLY);
        unit.flags |= roll(seed, 3) ? 0 : MUSTER_UNIT_HURT;
        spawn_as(t, unit);
    }
    end_tick(t);
}

static void change_unit(table *t, uint64_t *seed, muster_unit *unit)
{
    uint32_t passing = MUSTER_UNIT_DEAD | MUSTER_UNIT_HIDDEN | MUSTER_UNIT_CARGO | MUSTER_UNIT_TRAINING |
                       MUSTER_UNIT_IN_MINE | MUSTER_UNIT_UNSELECTABLE | MUSTER_UNIT_BUSY;
    switch (roll(seed, 12)) {
    case 0:
        unit->owner = ANY_OF(owners, seed);
        break;
    case 1:
        body_of(t, unit->id)->fogged = roll(seed, 2);
        break;
    case 2:
        unit->skill_points = roll(seed, 3);
        unit->health = 1 + roll(seed, FULL_HEALTH);
        break;
    case 3: {
        muster_unit form = facts_of_kind(ANY_OF(kinds, seed), unit->owner);
        form.id = unit->id;
        form.created = unit->created;
        *unit = form;
        break;
    }
    case 4:
    case 5:
    case 6:
        unit->flags &= ~passing;
        break;
    case 7:
        unit->flags |= MUSTER_UNIT_CARGO;
        unit->carrier = any_unit(t, seed);
        break;
    case 8:
        unit->selection_class = roll(seed, 4);
        break;
    default:
        unit->flags ^= ANY_OF(states, seed);
    }
    report(t, unit->id);
}

void random_change(table *t, uint64_t *seed)
{
    static const uint32_t limits[] = {1, 3, 12, 24, 64, 64};
    uint32_t choice = roll(seed, 30);
    muster_unit *unit = oracle_find(&t->world, any_unit(t, seed));
    if (choice < 2) {
        uint32_t owner = roll(seed, TABLE_PLAYERS), receiver = roll(seed, 2);
        if (owner != receiver)
            share(t, owner, receiver, roll(seed, 2));
    } else if (choice == 2) {
        uint32_t limit = ANY_OF(limits, seed);
        set_limit(t,
                  t->shape.max_selection ? t->shape.max_selection - t->shape.max_selection / 100 * (limit - 1) : limit);
    } else if (choice == 3) {
        reserve_heroes(t, roll(seed, 5));
    } else if (choice < 8 || !unit || oracle_is_gone(unit)) {
        random_birth(t, seed);
    } else {
        change_unit(t, seed, unit);
    }
}

static void random_key(table *t, uint64_t *seed)
{
    static const char *const strokes[] = {
        "1",     "1",         "1",  "2",  "2",  "3",  "CTRL+1", "CTRL+2",   "CTRL+3",  "SHIFT+1", "SHIFT+2",
        "F1",    "F1",        "F2", "F3", "F4", "F8", "F8",     "SHIFT+F8", "CTRL+F8", "TAB",     "SHIFT+TAB",
        "SPACE", "BACKSPACE", "A",  "A",  "M",  "S",  "T",      "B",        "SHIFT+A", "SHIFT+S", "ESCAPE"};
    const char *stroke = ANY_OF(strokes, seed);
    press(t, stroke);
    if (roll(seed, 4) == 0) {
        pass_time(t, roll(seed, 2) ? 100 : 499 + roll(seed, 3));
        press(t, stroke);
    }
}

static void random_command(table *t, uint64_t *seed)
{
    static const char *const numbered[] = {"group steal", "group addsteal", "group remove", "group merge", "group auto",
                                           "group rally", "view",           "view save",    "cmd action"};
    static const char *const plain[] = {"cmd army",
                                        "cmd idlebuilding",
                                        "set cl_hero_order created",
                                        "set cl_idle_shared 0",
                                        "set cl_idle_shared 1",
                                        "set cl_group_focus 2",
                                        "set cl_selection_limit 5",
                                        "set cl_selection_limit 24",
                                        "cmd army",
                                        "cmd filter hurt",
                                        "cmd filter idle",
                                        "cmd filter half",
                                        "cmd alltype",
                                        "cmd herokey add 1",
                                        "toggle cl_quick_cast"};
    uint32_t choice = roll(seed, 8), number = 1 + roll(seed, 3);
    muster_id unit = any_unit(t, seed);
    if (choice < 4)
        run(t, "%s %u", ANY_OF(numbered, seed), number);
    else if (choice < 6)
        run(t, "%s", ANY_OF(plain, seed));
    else
        run(t, "cmd %s %" PRIu64, choice == 6 ? "panel" : "herobutton", unit);
}

static void random_click(table *t, uint64_t *seed)
{
    static const char *const strokes[] = {"MOUSE1",      "MOUSE1", "MOUSE1",       "SHIFT+MOUSE1", "SHIFT+MOUSE1",
                                          "CTRL+MOUSE1", "MOUSE2", "SHIFT+MOUSE2", "ALT+MOUSE1",   "CTRL+SHIFT+MOUSE1",
                                          "CTRL+MOUSE2"};
    const char *stroke = ANY_OF(strokes, seed);
    muster_id unit = any_unit(t, seed);
    for (uint32_t clicks = roll(seed, 4) ? 1 : 2; clicks > 0; clicks--) {
        if (oracle_find(&t->world, unit))
            click(t, unit, stroke);
        else
            click_at(t, EMPTY_X, EMPTY_Y, stroke);
    }
}

static void random_drag(table *t, uint64_t *seed)
{
    muster_rect box = {.y = 100, .height = 70};
    box.x = 230 + (int32_t)roll(seed, 600);
    box.width = (int32_t)roll(seed, 400);
    box.height += t->shape.max_selection ? (int32_t)roll(seed, 4000) : 0;
    drag(t, box, roll(seed, 3) ? "MOUSE1" : "SHIFT+MOUSE1");
}

/* A quick hand is at the next input, or off Shift, before the button is up. */
static void random_overlap(table *t, uint64_t *seed)
{
    static const char *const strokes[] = {"1", "2", "CTRL+1", "F1",     "F8",    "TAB",
                                          "S", "A", "ESCAPE", "MOUSE2", "LSHIFT"};
    const body *under = &t->bodies[roll(seed, (uint32_t)t->body_count)];
    bool shifted = roll(seed, 2);
    if (roll(seed, 2))
        press(t, "A");
    if (shifted && roll(seed, 2))
        click_at(t, EMPTY_X, EMPTY_Y, "SHIFT+MOUSE1");
    move_pointer(t, (int32_t)under->x, (int32_t)under->y);
    key_event(t, shifted ? "SHIFT+MOUSE1" : "MOUSE1", MUSTER_KEY_DOWN);
    if (roll(seed, 3) == 0)
        move_pointer(t, (int32_t)under->x + 200, (int32_t)under->y + 30);
    pass_time(t, roll(seed, 60));
    const char *stroke = ANY_OF(strokes, seed);
    if (strcmp(stroke, "LSHIFT") == 0)
        key_event(t, stroke, MUSTER_KEY_UP);
    else
        press(t, stroke);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
}

void random_input(table *t, uint64_t *seed)
{
    uint32_t choice = roll(seed, 28);
    if (choice >= 25) {
        random_overlap(t, seed);
    } else if (choice < 12) {
        random_key(t, seed);
    } else if (choice < 17) {
        random_click(t, seed);
    } else if (choice < 20) {
        random_command(t, seed);
    } else if (choice < 21) {
        random_drag(t, seed);
    } else if (choice < 23) {
        id_list units = any_units(t, seed, t->shape.max_selection ? t->shape.max_selection : 8);
        pick(t, ids_of(&units));
    } else if (choice < 24) {
        id_list units = any_units(t, seed, t->shape.max_selection ? t->shape.max_selection : 70);
        uint32_t number = 1 + roll(seed, 3);
        assert_ok(muster_seat_set_group(t->seat, number, roll(seed, 3), ids_of(&units)));
    } else {
        look_at(t, (float)roll(seed, 1000), AWAY);
    }
}
