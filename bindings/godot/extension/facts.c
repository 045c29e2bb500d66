#include "facts.h"

#include "api.h"
#include "controls.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    native_instance base;
    /* Either may be missing. They stand first, so that a report touches few cache lines. */
    authority_instance *authority;
    seat_instance *seat;
    muster_unit unit;
    muster_name name;
    sighted_unit sighted;
    /* They keep those two instances alive. */
    variant authority_reference, seat_reference;
} facts_instance;

static facts_instance *facts_of(const native_call *call)
{
    return (facts_instance *)call->self;
}

static bool report(conversion *work, facts_instance *self)
{
    if (self->authority && self->authority->base.busy) {
        conversion_fail(work, "a callback must change no unit");
        return false;
    }
    self->unit.name = self->name.text;
    muster_unit_flags own_flags = self->unit.flags;
    self->unit.flags |= self->sighted.is_away ? MUSTER_UNIT_HIDDEN : 0U;
    muster_result result =
        self->authority ? muster_authority_report(authority_of(&self->authority->base), &self->unit) : MUSTER_OK;
    self->unit.flags = own_flags;
    if (result == MUSTER_FULL)
        conversion_fail(work, "there are more units than max_units, or more Heroes than max_heroes");
    else if (result != MUSTER_OK)
        conversion_fail(work,
                        "player %u must be below Muster.players, selection_class %u below 256, and each flag known",
                        self->unit.owner, self->unit.selection_class);
    return result == MUSTER_OK;
}

/* What a seat's sightings hold, but for being busy, which changes all the time and which no guess depends on. */
static bool looks_the_same(const muster_unit *a, const muster_unit *b)
{
    return a->owner == b->owner && !((a->flags ^ b->flags) & ~(muster_unit_flags)MUSTER_UNIT_BUSY) &&
           a->type == b->type && a->priority == b->priority && a->level == b->level && a->icon == b->icon &&
           a->hits == b->hits && a->selection_class == b->selection_class && a->carrier == b->carrier;
}

static void change(native_call *call, const muster_unit *changed)
{
    facts_instance *self = facts_of(call);
    muster_unit before = self->unit;
    self->unit = *changed;
    if (call->work.failed || !report(&call->work, self)) {
        self->unit = before;
    } else if (!looks_the_same(&before, changed)) {
        variant object = variant_of(VARIANT(OBJECT), &self->base.object);
        variant_call(&object, "emit_signal", (const variant *[]){engine_key(facts_class.signal)}, 1);
    }
}

static void set_flag(native_call *call)
{
    muster_unit changed = facts_of(call)->unit;
    uint32_t mask = 0;
    bool on = false;
    call_take(call, 0, &mask);
    call_take(call, 1, &on);
    changed.flags = on ? changed.flags | mask : changed.flags & ~mask;
    /* Games set `busy` and its like in every frame. */
    if (changed.flags != facts_of(call)->unit.flags)
        change(call, &changed);
}

static void get_flag(native_call *call)
{
    uint32_t mask = 0;
    call_take(call, 0, &mask);
    call_give(call, &(bool){facts_of(call)->unit.flags & mask});
}

/* NULL unless the first argument is the place of a number among the fields, other than the id. */
static const value_field *take_number_field(native_call *call)
{
    uint32_t index = 0;
    call_take(call, 0, &index);
    const value_field *field = type_muster_unit.fields;
    while (field->name && index--)
        field++;
    if (field->name && field->offset != offsetof(muster_unit, id) && field->type->shown_as == VARIANT(INT))
        return field;
    conversion_fail(&call->work, "there is no such number");
    return NULL;
}

static void set_number(native_call *call)
{
    muster_unit changed = facts_of(call)->unit;
    const value_field *field = take_number_field(call);
    if (!field)
        return;
    call->work.method_name = field->offset == offsetof(muster_unit, owner) ? "player" : field->name;
    value_take(&call->work, "the value", field->type, call->arguments[1], (char *)&changed + field->offset);
    change(call, &changed);
}

static void get_number(native_call *call)
{
    const value_field *field = take_number_field(call);
    if (field)
        call->result = value_give(field->type, (const char *)&facts_of(call)->unit + field->offset);
}

static void set_text(native_call *call)
{
    facts_instance *self = facts_of(call);
    const char *text = "";
    call_take(call, 1, &text);
    size_t size = strlen(text) < sizeof self->name.text ? strlen(text) : sizeof self->name.text - 1;
    while ((text[size] & 0xc0) == 0x80)
        size--;
    snprintf(self->name.text, sizeof self->name.text, "%.*s", (int)size, text);
    report(&call->work, self);
}

static void get_text(native_call *call)
{
    call_give(call, &(const char *){facts_of(call)->name.text});
}

static void get_id(native_call *call)
{
    call_give(call, &facts_of(call)->unit.id);
}

static void note_hit(native_call *call)
{
    call_take(call, 0, &facts_of(call)->sighted.last_hit_ms);
}

static void set_away(native_call *call)
{
    call_take(call, 0, &facts_of(call)->sighted.is_away);
    report(&call->work, facts_of(call));
}

static void release(native_instance *instance)
{
    facts_instance *self = (facts_instance *)instance;
    if (self->authority && !self->authority->base.busy)
        muster_authority_remove(authority_of(&self->authority->base), self->unit.id);
    else if (self->authority)
        conversion_fail(&(conversion){.class_name = facts_class.name, .method_name = "free"},
                        "a callback must free no unit");
    if (self->seat)
        seat_forget(self->seat, &self->sighted);
    variant_drop(&self->authority_reference);
    variant_drop(&self->seat_reference);
    variant_drop(&self->sighted.body);
    self->authority = NULL;
    self->seat = NULL;
    self->unit.id = 0;
}

static void attach(native_call *call)
{
    facts_instance *self = facts_of(call);
    muster_id id = 0;
    call_take(call, 0, &id);
    authority_instance *authority = class_instance_of(&authority_class, call->arguments[1]);
    seat_instance *seat = class_instance_of(&seat_class, call->arguments[2]);
    if ((!authority && engine.variant_booleanize(call->arguments[1])) ||
        (!seat && engine.variant_booleanize(call->arguments[2])))
        conversion_fail(&call->work, "it takes a MusterAuthority and a MusterSeat, of which either may be null");
    if (call->work.failed)
        return;
    release(call->self);
    if (!id)
        return;
    self->unit.id = id;
    self->authority = authority;
    self->seat = seat;
    self->sighted.facts = &self->unit;
    engine.variant_new_copy(&self->authority_reference, call->arguments[1]);
    engine.variant_new_copy(&self->seat_reference, call->arguments[2]);
    engine.variant_new_copy(&self->sighted.body, call->arguments[3]);
    if (seat)
        seat_know(seat, &self->sighted);
    report(&call->work, self);
}

static const native_method methods[] = {
    {"set_flag", set_flag, NULL, {{"flag", &type_uint32_t}, {"on", &type_bool}}, false},
    {"get_flag", get_flag, &type_bool, {{"flag", &type_uint32_t}}, true},
    {"_set_number", set_number, NULL, {{"field", &type_uint32_t}, {"value", &type_int64_t}}, false},
    {"_get_number", get_number, &type_int64_t, {{"field", &type_uint32_t}}, true},
    {"_set_text", set_text, NULL, {{"field", &type_uint32_t}, {"value", &type_text}}, false},
    {"_get_text", get_text, &type_text, {{"field", &type_uint32_t}}, true},
    {"_note_hit", note_hit, NULL, {{"match_ms", &type_uint32_t}}, false},
    {"_set_away", set_away, NULL, {{"away", &type_bool}}, false},
    {"get_id", get_id, &type_muster_id, {{0}}, true},
    {"attach",
     attach,
     NULL,
     {{"id", &type_muster_id}, {"authority", &type_any}, {"seat", &type_any}, {"body", &type_any}},
     false},
    {0},
};

const native_class facts_class = {.name = "MusterFacts",
                                  .parent = "Node",
                                  .signal = "changed",
                                  .size = sizeof(facts_instance),
                                  .is_node = true,
                                  .release = release,
                                  .methods = methods,
                                  .properties = facts_properties};
