/* MusterAuthority and MusterSeat: the library's two objects, and the callbacks through which they see a game. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "classes.h"

#include <muster/muster.h>

typedef struct {
    native_instance base;
    muster_authority *authority;
    variant can_see;
} authority_instance;

enum {
    SIGHTED_CHAINS = 1 << 14
};

/* What a seat knows of a unit's node. */
typedef struct sighted_unit {
    struct sighted_unit *next;
    const muster_unit *facts;
    uint32_t last_hit_ms;
    /* A node that has left the tree is hidden, whatever its facts say. */
    bool is_away;
    /* A Node2D or Node3D. */
    variant body;
} sighted_unit;

typedef struct {
    native_instance base;
    muster_seat *seat;
    variant units_in, ground_at;
    /* By the low bits of their ids, which Muster gives out in turn. */
    sighted_unit *units[SIGHTED_CHAINS];
} seat_instance;

extern const native_class authority_class, seat_class;

/* Each creates the library's object with the defaults, unless `configure` has been called. */
muster_authority *authority_of(native_instance *instance);
muster_seat *seat_of(native_instance *instance);
/* Gives the result, and shows it as an error unless it is harmless. */
void call_give_result(native_call *call, muster_result result);

/* The unit must stay where it is until it is forgotten. */
void seat_know(seat_instance *seat, sighted_unit *unit);
void seat_forget(seat_instance *seat, const sighted_unit *unit);

#endif
