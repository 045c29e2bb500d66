#include "controls.h"

#include "api.h"

#include <stdlib.h>
#include <string.h>

void call_give_result(native_call *call, muster_result result)
{
    call_give(call, &result);
    if (result == MUSTER_OK || result == MUSTER_STALE || result == MUSTER_GAP || result == MUSTER_UNKNOWN_COMMAND)
        return;
    if (result == MUSTER_BAD_COMMAND) {
        conversion_fail(&call->work, "%s", muster_seat_message(seat_of(call->self)));
        return;
    }
    variant given = variant_make(VARIANT(DICTIONARY), NULL, 0);
    for (size_t i = 0; call->method->parameters[i].name; i++)
        engine.variant_set(&given, engine_key(call->method->parameters[i].name), call->arguments[i],
                           &(GDExtensionBool){0});
    char *text = variant_text(&given);
    conversion_fail(&call->work, "%s, given %.300s", muster_result_text(result), text);
    free(text);
    variant_drop(&given);
}

/* A callback that fails, or gives another type, shows an error and leaves the answer zero. */
static void ask(native_instance *asker, variant *callback, const char *name, const variant *const arguments[2],
                int64_t count, const value_type *type, void *answer, conversion *work)
{
    bool was_busy = asker->busy;
    asker->busy = true;
    variant given = variant_call(callback, "call", arguments, count);
    asker->busy = was_busy;
    *work = (conversion){.class_name = asker->class->name, .method_name = name};
    value_take(work, "the callback's result", type, &given, answer);
    variant_drop(&given);
}

static bool can_see(void *host, uint32_t player, muster_id unit)
{
    authority_instance *self = host;
    variant who = variant_of_integer(player), what = variant_of_integer((int64_t)unit);
    conversion work;
    bool seen = false;
    ask(host, &self->can_see, "can_see", (const variant *[]){&who, &what}, 2, &type_bool, &seen, &work);
    conversion_end(&work);
    return seen;
}

static size_t units_in(void *host, muster_rect area, muster_id *ids, size_t capacity)
{
    seat_instance *self = host;
    variant rect = value_give(&type_muster_rect, &area);
    conversion work;
    muster_ids found = {0};
    ask(host, &self->units_in, "units_in", (const variant *[]){&rect, NULL}, 1, &type_muster_ids, &found, &work);
    size_t count = work.failed ? 0 : found.count < capacity ? found.count : capacity;
    if (count)
        memcpy(ids, found.ids, count * sizeof *ids);
    conversion_end(&work);
    return count;
}

static void ground_at(void *host, int32_t pixel_x, int32_t pixel_y, float *x, float *y)
{
    seat_instance *self = host;
    variant pixel = value_give(&type_muster_point, &(muster_point){(float)pixel_x, (float)pixel_y});
    conversion work;
    muster_point ground = {0};
    ask(host, &self->ground_at, "ground_at", (const variant *[]){&pixel, NULL}, 1, &type_muster_point, &ground, &work);
    conversion_end(&work);
    *x = ground.x;
    *y = ground.y;
}

/* In three dimensions the ground is the plane of x and z. */
static void find_place(const variant *body, muster_sighting *sighting)
{
    variant place = variant_member(body, "global_position");
    variant x = variant_member(&place, "x");
    variant y = variant_member(&place, engine.variant_get_type(&place) == VARIANT(VECTOR3) ? "z" : "y");
    sighting->x = (float)variant_real(&x);
    sighting->y = (float)variant_real(&y);
    variant_drop(&place);
}

/* Only the camera needs a unit's place, which is slow to ask for. */
static bool may_move_camera(const native_method *method)
{
    return !method->is_const && strcmp(method->name, "update") != 0;
}

static bool find_unit(void *host, muster_id id, muster_sighting *sighting)
{
    const seat_instance *self = host;
    const sighted_unit *unit = self->units[id % SIGHTED_CHAINS];
    while (unit && unit->facts->id != id)
        unit = unit->next;
    if (!unit)
        return false;
    const muster_unit *facts = unit->facts;
    *sighting = (muster_sighting){.owner = facts->owner,
                                  .flags = facts->flags | (unit->is_away ? MUSTER_UNIT_HIDDEN : 0U),
                                  .type = facts->type,
                                  .priority = facts->priority,
                                  .level = facts->level,
                                  .icon = facts->icon,
                                  .last_hit_ms = unit->last_hit_ms,
                                  .selection_class = facts->selection_class,
                                  .carrier = facts->carrier};
    /* It may have left the tree, and then has no place. */
    if (sighting->flags & MUSTER_UNIT_HIDDEN)
        sighting->flags |= MUSTER_UNIT_NO_MODEL;
    else if (may_move_camera(self->base.running))
        find_place(&unit->body, sighting);
    return true;
}

void seat_know(seat_instance *seat, sighted_unit *unit)
{
    sighted_unit **first = &seat->units[unit->facts->id % SIGHTED_CHAINS];
    unit->next = *first;
    *first = unit;
}

void seat_forget(seat_instance *seat, const sighted_unit *unit)
{
    sighted_unit **link = &seat->units[unit->facts->id % SIGHTED_CHAINS];
    while (*link != unit)
        link = &(*link)->next;
    *link = unit->next;
}

muster_authority *authority_of(native_instance *instance)
{
    authority_instance *self = (authority_instance *)instance;
    if (!self->authority && !(self->authority = muster_authority_create(NULL)))
        abort();
    return self->authority;
}

muster_seat *seat_of(native_instance *instance)
{
    seat_instance *self = (seat_instance *)instance;
    if (!self->seat && !(self->seat = muster_seat_create(&(muster_seat_config){.find_unit = find_unit, .host = self})))
        abort();
    return self->seat;
}

static bool has_callback(native_call *call, const char *name)
{
    variant callback = variant_member(call->arguments[0], name);
    bool given = engine.variant_get_type(&callback) == VARIANT(CALLABLE);
    variant_drop(&callback);
    return given;
}

static void keep_callback(native_call *call, const char *name, variant *callback)
{
    variant_drop(callback);
    *callback = variant_member(call->arguments[0], name);
}

static void configure_authority(native_call *call)
{
    authority_instance *self = (authority_instance *)call->self;
    muster_authority_config config = {.host = self};
    call_take(call, 0, &config);
    config.can_see = has_callback(call, "can_see") ? can_see : NULL;
    muster_authority *made = call->work.failed ? NULL : muster_authority_create(&config);
    if (made) {
        muster_authority_destroy(self->authority);
        self->authority = made;
        keep_callback(call, "can_see", &self->can_see);
    }
    call_give_result(call, made ? MUSTER_OK : MUSTER_BAD_ARGUMENT);
}

static void configure_seat(native_call *call)
{
    seat_instance *self = (seat_instance *)call->self;
    muster_seat_config config = {.find_unit = find_unit, .host = self};
    call_take(call, 0, &config);
    config.units_in = has_callback(call, "units_in") ? units_in : NULL;
    config.ground_at = has_callback(call, "ground_at") ? ground_at : NULL;
    muster_seat *made = call->work.failed ? NULL : muster_seat_create(&config);
    if (made) {
        muster_seat_destroy(self->seat);
        self->seat = made;
        keep_callback(call, "units_in", &self->units_in);
        keep_callback(call, "ground_at", &self->ground_at);
    }
    call_give_result(call, made ? MUSTER_OK : MUSTER_BAD_ARGUMENT);
}

static void release_authority(native_instance *instance)
{
    authority_instance *self = (authority_instance *)instance;
    muster_authority_destroy(self->authority);
    variant_drop(&self->can_see);
}

static void release_seat(native_instance *instance)
{
    seat_instance *self = (seat_instance *)instance;
    muster_seat_destroy(self->seat);
    variant_drop(&self->units_in);
    variant_drop(&self->ground_at);
}

static const native_method authority_setup[] = {
    {"configure", configure_authority, &type_muster_result, {{"config", &type_muster_authority_config}}, false}, {0}};
static const native_method seat_setup[] = {
    {"configure", configure_seat, &type_muster_result, {{"config", &type_muster_seat_config}}, false}, {0}};

const native_class authority_class = {.name = "MusterAuthority",
                                      .parent = "RefCounted",
                                      .size = sizeof(authority_instance),
                                      .release = release_authority,
                                      .methods = authority_setup,
                                      .generated_methods = authority_methods,
                                      .constants = library_constants};
const native_class seat_class = {.name = "MusterSeat",
                                 .parent = "RefCounted",
                                 .size = sizeof(seat_instance),
                                 .release = release_seat,
                                 .methods = seat_setup,
                                 .generated_methods = seat_methods,
                                 .constants = library_constants};
