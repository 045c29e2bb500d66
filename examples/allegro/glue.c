#include "glue.h"

#include <math.h>
#include <stdio.h>

static uint32_t flags_of(const creature *crab)
{
    static const uint32_t roles[SPECIES_COUNT] = {
        [HERMIT] = MUSTER_UNIT_WORKER, [LOBSTER] = MUSTER_UNIT_HERO, [KING_CRAB] = MUSTER_UNIT_HERO};
    return roles[crab->kind] | (crab->walking ? MUSTER_UNIT_BUSY : 0U) | (crab->health > 0 ? 0U : MUSTER_UNIT_DEAD);
}

static bool find_unit(void *world, muster_id id, muster_sighting *seen)
{
    const creature *crab = pool_find(world, id);
    if (crab)
        *seen = (muster_sighting){.owner = crab->kind == URCHIN,
                                  .flags = flags_of(crab),
                                  .type = crab->kind,
                                  .icon = crab->kind,
                                  .x = crab->x,
                                  .y = crab->y};
    return crab != NULL;
}

static size_t units_in(void *host, muster_rect area, muster_id *ids, size_t capacity)
{
    const pool *world = host;
    size_t count = 0;
    for (const creature *crab = world->creatures; crab < world->creatures + CREATURE_COUNT; crab++) {
        float x = view_x(world, crab->x) - (float)area.x;
        float y = view_y(world, crab->y) - (float)area.y;
        float gap = hypotf(fmaxf(0, fmaxf(-x, x - (float)area.width)), fmaxf(0, fmaxf(-y, y - (float)area.height)));
        if (gap <= traits[crab->kind].radius && count < capacity)
            ids[count++] = crab->tag;
    }
    return count;
}

static void ground_at(void *world, int32_t pixel_x, int32_t pixel_y, float *x, float *y)
{
    *x = (float)pixel_x - view_x(world, 0);
    *y = (float)pixel_y - view_y(world, 0);
}

bool controls_start(controls *self, pool *world)
{
    muster_seat_config seat = {
        .find_unit = find_unit, .units_in = units_in, .ground_at = ground_at, .host = world, .group_bar_y = 0.55F};
    *self = (controls){world, muster_authority_create(NULL), muster_seat_create(&seat), 0};
    if (!self->authority || !self->seat)
        return false;
    muster_seat_set_window(self->seat, VIEW_WIDTH, VIEW_HEIGHT);
    muster_seat_command(self->seat, "bind MOUSE1 +select; bind MOUSE2 order walk; bind F8 cmd idleworker", 0);
    muster_seat_command(self->seat, "bind F1 cmd herokey 0; bind F2 cmd herokey 1", 0);
    for (int n = 0; n < MUSTER_GROUP_COUNT; n++) {
        char line[MUSTER_COMMAND_SIZE];
        snprintf(line, sizeof line, "bind %d group %d; bind CTRL+%d group assign %d; bind SHIFT+%d group add %d", n, n,
                 n, n, n, n);
        muster_seat_command(self->seat, line, 0);
    }
    return muster_authority_connect(self->authority, 0) == MUSTER_OK;
}

void controls_stop(controls *self)
{
    muster_seat_destroy(self->seat);
    muster_authority_destroy(self->authority);
}

static muster_key key_of(int code)
{
    if (code >= ALLEGRO_KEY_0 && code <= ALLEGRO_KEY_9)
        return (muster_key)(MUSTER_KEY_1 + (code - ALLEGRO_KEY_0 + 9) % 10);
    return (muster_key)(code >= ALLEGRO_KEY_F1 && code <= ALLEGRO_KEY_F12 ? MUSTER_KEY_F1 + code - ALLEGRO_KEY_F1 : 0);
}

void controls_input(controls *self, const ALLEGRO_EVENT *event)
{
    bool down = event->type == ALLEGRO_EVENT_KEY_DOWN || event->type == ALLEGRO_EVENT_MOUSE_BUTTON_DOWN;
    muster_stroke stroke = {0};
    if (event->any.source == al_get_mouse_event_source()) {
        muster_seat_set_pointer(self->seat, event->mouse.x, event->mouse.y);
        if (down || event->type == ALLEGRO_EVENT_MOUSE_BUTTON_UP)
            stroke.key = (muster_key)(MUSTER_KEY_MOUSE1 + event->mouse.button - 1);
    } else if (down || event->type == ALLEGRO_EVENT_KEY_UP) {
        int code = event->keyboard.keycode;
        int modifier = code == ALLEGRO_KEY_LCTRL || code == ALLEGRO_KEY_RCTRL     ? MUSTER_CTRL
                       : code == ALLEGRO_KEY_LSHIFT || code == ALLEGRO_KEY_RSHIFT ? MUSTER_SHIFT
                                                                                  : 0;
        self->modifiers = (uint16_t)(down ? self->modifiers | modifier : self->modifiers & ~modifier);
        stroke.key = key_of(code);
    }
    stroke.modifiers = self->modifiers;
    muster_seat_key(self->seat, stroke, down ? MUSTER_KEY_DOWN : MUSTER_KEY_UP,
                    (uint32_t)(event->any.timestamp * 1000));
}

static void carry_out_orders(controls *self)
{
    for (muster_event event; muster_authority_poll(self->authority, &event);) {
        muster_ids chosen = muster_authority_selection(self->authority, 0);
        for (uint32_t i = 0; event.kind == MUSTER_EVENT_COMMAND && i < chosen.count; i++)
            if (muster_authority_controls(self->authority, 0, chosen.ids[i]))
                creature_walk(pool_find(self->world, chosen.ids[i]), event.target.x, event.target.y, i);
    }
}

void controls_tick(controls *self, uint32_t now_ms)
{
    for (muster_bytes request; (request = muster_seat_send(self->seat)).size; carry_out_orders(self))
        muster_authority_receive(self->authority, 0, request.data, request.size);
    for (const creature *crab = self->world->creatures; crab < self->world->creatures + CREATURE_COUNT; crab++) {
        muster_unit facts = {.id = crab->tag,
                             .owner = crab->kind == URCHIN,
                             .flags = flags_of(crab),
                             .type = crab->kind,
                             .icon = crab->kind,
                             .hits = crab->stings,
                             .health = (uint32_t)ceilf(crab->health),
                             .max_health = (uint32_t)traits[crab->kind].max_health};
        muster_authority_report(self->authority, &facts);
    }
    muster_authority_update(self->authority, now_ms);
    muster_bytes reply = muster_authority_send(self->authority, 0);
    muster_seat_receive(self->seat, reply.data, reply.size);
    muster_seat_update(self->seat, now_ms);
    for (muster_event event; muster_seat_poll(self->seat, &event);) {
        if (event.kind == MUSTER_EVENT_FOCUS) {
            self->world->camera_x = event.target.x;
            self->world->camera_y = event.target.y;
        }
    }
}
