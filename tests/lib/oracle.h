/*
 * The contract's rules written the naive way: any change sets a dirty flag, and then every unit is scanned.
 * Tests compare the library with it, and the benchmark uses it as its baseline. It calls nothing of the library's.
 */
#ifndef TESTS_LIB_ORACLE_H
#define TESTS_LIB_ORACLE_H

#include <muster/controls.h>

enum {
    ORACLE_MAX_IDS = 6400, /* a selection of thousands, and as many more to add to it */
    ORACLE_MAX_HEROES = 512
};

typedef struct {
    muster_id ids[ORACLE_MAX_IDS];
    size_t count;
} id_list;

/* Fill it with oracle_report, or point `units` at an array of your own whose `created` fields are set. */
typedef struct {
    muster_unit *units;
    size_t count, capacity;
    uint64_t last_created;
    bool shared[MUSTER_MAX_PLAYERS][MUSTER_MAX_PLAYERS];          /* by owner, then receiver */
    bool observes[MUSTER_MAX_PLAYERS];                            /* X25 */
    uint32_t limit;                                               /* of a selection */
    uint32_t reserved_heroes;                                     /* H10 */
    bool (*can_see)(void *host, uint32_t player, muster_id unit); /* NULL for no fog */
    void *host;
    bool dirty;
} oracle_world;

/* Whose view is asked for. A zeroed one with `index` set has the shipped settings. */
typedef struct {
    uint32_t index;
    uint64_t idle_cursor; /* the `created` of the worker last visited */
    bool heroes_by_creation;
    bool own_workers_only;
} oracle_player;

typedef struct {
    const muster_unit *heroes[ORACLE_MAX_HEROES];
    size_t hero_count;
    uint32_t idle_count;
    const muster_unit *next_idle;
} oracle_shortcuts;

/* Room for `capacity` units, with a limit of 24. */
void oracle_create(oracle_world *world, size_t capacity);
void oracle_free(oracle_world *world);
/* Adds the unit or replaces its facts. */
void oracle_report(oracle_world *world, const muster_unit *unit);
void oracle_remove(oracle_world *world, muster_id unit);
muster_unit *oracle_find(const oracle_world *world, muster_id unit);

/* For an observer, whether it may select as if it did. */
bool oracle_controls(const oracle_world *world, uint32_t player, const muster_unit *unit);
bool oracle_selectable(const oracle_world *world, uint32_t player, const muster_unit *unit);
bool oracle_is_idle(const muster_unit *unit);
/* Dead, with no way back. */
bool oracle_is_gone(const muster_unit *unit);
/* What of the request survives S3. */
id_list oracle_gate(const oracle_world *world, uint32_t player, muster_ids request);
/* X24: the transport that the unit is aboard, or else the unit. */
const muster_unit *oracle_carrier(const oracle_world *world, const muster_unit *unit);
/* The selection in the order of the panel. */
id_list oracle_panel(const oracle_world *world, const oracle_player *player, muster_ids selection);
/* One pass over the world for the Hero bar and the idle button. */
void oracle_scan(const oracle_world *world, const oracle_player *player, oracle_shortcuts *shortcuts);
/* The Hero that `herokey` reaches, or NULL. */
const muster_unit *oracle_hero_key(const oracle_world *world, const oracle_player *player,
                                   const oracle_shortcuts *shortcuts, size_t key);

muster_ids ids_of(const id_list *list);
id_list list_of(muster_ids ids);
bool ids_contain(muster_ids ids, muster_id unit);
bool ids_equal(muster_ids a, muster_ids b);
void list_append(id_list *list, muster_id unit);
void list_drop(id_list *list, muster_id unit);

#endif
