/*
 * A small game to test the library in: units, fog, a command card, a link that can lag, and the shipped profiles.
 *
 * Time passes only in pass_time. Without lag every verb below is answered before it returns.
 * The view does not follow the camera: a unit at (x, y) is always at that pixel.
 */
#ifndef TESTS_LIB_TABLE_H
#define TESTS_LIB_TABLE_H

#include "tests/base/testing.h"
#include "tests/lib/oracle.h"
#include "tests/lib/wire.h"

#include <muster/muster.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define IDS(...) ((muster_ids){(const muster_id[]){__VA_ARGS__}, COUNT(((const muster_id[]){__VA_ARGS__}))})
#define NOBODY ((muster_ids){NULL, 0})
#define TABLE_TEST(name) cmocka_unit_test_setup_teardown(name, table_set_up, table_tear_down)

enum {
    ME,
    ALLY,
    ENEMY,
    NEUTRAL,
    TABLE_PLAYERS
};

/* Every map begins with four guards of mine. */
enum {
    A = 1,
    B,
    C,
    D
};

enum {
    TABLE_UNITS = 256,
    CROWD_UNITS = 3000,
    TABLE_HEROES = 96,
    TABLE_FRAMES = 72,
    TABLE_ITEMS = 512,
    TABLE_ORDERS = 256,
    LOG_SIZE = 4096,
    TICK_MS = 50,
    ROUND_TRIP_MS = 600, /* enough for an answer under add_lag */
    FULL_HEALTH = 480,
    AWAY = -5000, /* where the camera starts */
    EMPTY_X = 1100,
    EMPTY_Y = 120, /* bare ground */
};

/* The layers that the table's server lays out. */
enum {
    LAYER_CARD,
    LAYER_PANEL,
    LAYER_WINDOW,
    LAYER_SPARE
};

/* The Heroes are in the order of their rawcodes, descending. */
typedef enum {
    GUARD,
    RANGER,
    LANCER,
    WORKER,
    WARDEN,
    THANE,
    MAGISTER,
    HALL,
    BARRACKS,
    KIND_COUNT
} unit_kind;

/* What the table knows of a unit beyond its facts. */
typedef struct {
    muster_id id;
    float x, y;
    bool fogged; /* for all who do not control it */
    bool no_model;
    bool unsent; /* left out of snapshots */
    uint32_t last_hit_ms;
} body;

typedef struct {
    muster_id id;
    muster_sighting sighting;
} seen_unit;

/* A command that the server carried out, and on whom. */
typedef struct {
    char text[32];
    muster_target target;
    uint32_t flags;
    muster_id selection[MUSTER_MAX_SELECTION];
    size_t selected;
    uint64_t selection_hash; /* of all of it, where the array holds only the first */
    uint64_t at_ms;
    uint8_t payload[MUSTER_MAX_PAYLOAD];
    size_t payload_size;
    muster_id leader; /* of the active subgroup */
} order;

/* Zero means the table's usual size, or the library's default. */
typedef struct {
    uint32_t units, max_selection, groups, double_tap_ms;
    muster_options options; /* with MUSTER_PUSHED_FOG the table gives neither side a callback */
} table_shape;

/* Selections in the thousands, and no callbacks. */
#define CROWD_SHAPE ((table_shape){CROWD_UNITS + TABLE_UNITS, CROWD_UNITS, 12, 0, MUSTER_PUSHED_FOG})

/* One player's client, with the server's state for that player. */
typedef struct {
    muster_seat *seat;
    muster_seat *listener; /* it hears the same messages, as from a recording */
    bool linked;
    wire up, down;
    seen_unit *view;
    muster_id *pushed_ids; /* NULL where the seat has callbacks */
    muster_sighting *pushed_sightings;
    size_t view_count;
    uint64_t snapshot_version;
    muster_target camera;
    uint32_t events[MUSTER_EVENT_SENT + 1]; /* the seat's, counted by kind */
    muster_event last[MUSTER_EVENT_SENT + 1];
    char commands[LOG_SIZE], used[LOG_SIZE], printed[LOG_SIZE]; /* each text is followed by '|' */
    size_t requests, bytes_sent, bytes_received;
    uint32_t requests_to_lose, loss_percent; /* by the link */
    uint32_t gaps;                           /* that the authority reported */
    uint32_t refreshes;                      /* of card and panel */
    bool building_menu;
    uint32_t controls[MUSTER_CONTROL_ALL_OF_TYPE + 1]; /* how often each was used */
    order orders[TABLE_ORDERS];
    size_t order_count;
} chair;

typedef struct {
    table_shape shape;
    muster_authority *authority;
    oracle_world world;
    body *bodies;
    seen_unit *snapshot;
    muster_id *revealed;
    uint64_t revealed_version;
    size_t body_count;
    uint64_t spawned, id_step; /* ids are multiples of the step */
    uint64_t version;          /* rises with every change to the world */
    uint32_t epoch;
    uint64_t now_ms;
    uint32_t input_offset_ms; /* the input's clock is not the match's */
    bool reads_profile;
    bool tells;    /* it prints each input, to explain a failure */
    bool mid_tick; /* changes wait for end_tick */
    uint32_t fog_questions;
    bool is_forged;            /* the authority must be safe, but need not make sense */
    bool trusts_fog_questions; /* else one about a controlled unit fails the test */
    chair *chairs[TABLE_PLAYERS];
    /* Whom the verbs act for. */
    uint32_t player;
    chair *me;
    muster_seat *seat;
    muster_item items[TABLE_ITEMS];
} table;

/* ---- The match ---- */

/* Four guards, and me in my seat with the default profile. */
table *table_create(void);
table *table_create_as(table_shape shape);
/* Gives a test a table of another shape in place of its own. */
table *reshape(void **state, table_shape shape);
void table_destroy(table *t);
/* As a new table but for the binds, and far cheaper. */
void table_reset(table *t);
int table_set_up(void **state);
int table_tear_down(void **state);
/* The verbs act for this player from now on. The first call gives them a seat. */
void sit(table *t, uint32_t player);
/* A round trip of 300 ms, and up to 100 ms more each way. */
void add_lag(table *t, uint64_t seed);
/* Moves whatever is due, until nothing is. */
void exchange(table *t);
/* For a host that is no table: one trip each way, with the events of the authority dropped. */
void hand_across(muster_authority *authority, muster_seat *seat, uint32_t player);
void end_tick(table *t);
void pass_time(table *t, uint32_t ms);
uint32_t input_time(const table *t);
void new_map(table *t);
/* What was under way is lost. */
void cut_link(table *t);
void rejoin(table *t);

/* ---- The world. Each change is a tick of its own unless `mid_tick` is set. ---- */

muster_unit facts_of_kind(unit_kind kind, uint32_t owner);
muster_id spawn(table *t, unit_kind kind, uint32_t owner);
muster_id spawn_as(table *t, muster_unit unit);
id_list spawn_many(table *t, unit_kind kind, size_t count);
/* Edit either, and then call `report`. */
muster_unit *facts(table *t, muster_id unit);
body *body_of(table *t, muster_id unit);
void report(table *t, muster_id unit);
void set_flags(table *t, muster_id unit, uint32_t flags, bool on);
void give(table *t, muster_id unit, uint32_t owner);
void place(table *t, muster_id unit, float x, float y);
void set_fog(table *t, muster_id unit, bool fogged);
void hit(table *t, muster_id unit, uint32_t damage);
void remove_unit(table *t, muster_id unit);
muster_id replace_unit(table *t, muster_id unit, unit_kind kind);
muster_id train(table *t, muster_id building, unit_kind kind);
void share(table *t, uint32_t owner, uint32_t receiver, bool shared);
void set_limit(table *t, uint32_t limit);
void reserve_heroes(table *t, uint32_t count);
void set_cinematic(table *t, bool on);
void board(table *t, muster_id unit, muster_id transport);
void observe(table *t, uint32_t player, uint32_t whom);
void script_select(table *t, muster_select_mode mode, muster_ids units);

/* ---- Input ---- */

/* Runs a config's text as the game would, with `exec` and `wc3_selection_limit`, up to the first failure. */
muster_result attempt(table *t, const char *text);
void run(table *t, const char *format, ...) __attribute__((format(printf, 2, 3)));
muster_stroke stroke_of(const char *name);
void key_event(table *t, const char *stroke, muster_key_action action);
void press(table *t, const char *stroke);
void press_twice(table *t, const char *stroke, uint32_t gap_ms);
void pick(table *t, muster_ids units);
/* Picks the units and assigns them to the group. */
void make_group(table *t, uint32_t digit, muster_ids units);
void move_pointer(table *t, int32_t x, int32_t y);
void click_at(table *t, int32_t x, int32_t y, const char *stroke);
void click(table *t, muster_id unit, const char *stroke);
void click_item(table *t, const muster_item *item, const char *stroke);
void drag(table *t, muster_rect box, const char *stroke);
/* A box from one unit to another. */
void drag_over(table *t, muster_id first, muster_id last, const char *stroke);
void look_at(table *t, float x, float y);

/* ---- What the player sees. Items last until the next look. ---- */

/* The layer's buttons, in order, at the front of t->items. */
size_t buttons(table *t, const char *layer);
/* The first button whose command begins so, or NULL. */
const muster_item *find_button(table *t, const char *layer, const char *command);
/* The same, but it must be there. */
const muster_item *button(table *t, const char *layer, const char *command);
const muster_item *hero_button(table *t, muster_id hero);
id_list hero_bar(table *t);
uint32_t idle_badge(table *t);
muster_seat_status status(const table *t);
const order *last_order(const table *t);
/* Hashes of all that can be observed, to show that something changed nothing. */
uint64_t authority_digest(const table *t);
uint64_t seat_digest(table *t);

void check_ids(muster_ids actual, muster_ids expected, const char *file, int line);
void check_near(double actual, double expected, double tolerance, const char *file, int line);

#define assert_ids(actual, expected) check_ids(actual, expected, __FILE__, __LINE__)
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_shown(t, expected) assert_ids(muster_seat_selection((t)->seat), expected)
#define assert_confirmed(t, expected) assert_ids(muster_authority_selection((t)->authority, (t)->player), expected)
#define assert_selection(t, expected) (assert_confirmed(t, expected), assert_shown(t, expected))
#define assert_group(t, digit, expected) assert_ids(muster_seat_group((t)->seat, digit), expected)
#define assert_panel(t, expected) assert_ids(muster_authority_panel((t)->authority, (t)->player), expected)
#define assert_subgroup(t, expected) assert_ids(muster_authority_subgroup((t)->authority, (t)->player), expected)
#define assert_camera(t, at_x, at_y)                                                                                   \
    (assert_near((t)->me->camera.x, at_x, .01), assert_near((t)->me->camera.y, at_y, .01))
#define assert_camera_on(t, unit) assert_camera(t, body_of(t, unit)->x, body_of(t, unit)->y)
#define assert_camera_away(t) assert_camera(t, AWAY, AWAY)
#define assert_sound(fault) assert_string_equal((fault) ? (fault) : "sound", "sound")
#define assert_ok(call) assert_int_equal(call, MUSTER_OK)
#define assert_refused(call) assert_int_equal(call, MUSTER_BAD_ARGUMENT)
#define assert_heroes(t, expected)                                                                                     \
    do {                                                                                                               \
        id_list bar = hero_bar(t);                                                                                     \
        assert_ids(muster_authority_heroes((t)->authority, (t)->player), expected);                                    \
        assert_ids(ids_of(&bar), expected);                                                                            \
    } while (0)
#define assert_idle(t, count)                                                                                          \
    do {                                                                                                               \
        assert_int_equal(muster_authority_idle_count((t)->authority, (t)->player), count);                             \
        assert_int_equal(idle_badge(t), count);                                                                        \
    } while (0)

/* ---- Between the table's own files ---- */

bool table_can_see(void *host, uint32_t player, muster_id unit);
void populate(table *t);
size_t take_snapshot(table *t, uint32_t player, seen_unit *units);
/* Carries out the authority's events, as a server does. */
void serve(table *t);
muster_seat_config client_config(chair *client, table_shape shape);
void client_sees(chair *client, muster_bytes snapshot);
/* Tells the authority what each player sees, if the fog is pushed. */
void push_fog(table *t);
/* Carries out the seat's events, as a client does. */
void attend(chair *client);
/* A full log starts again. */
void log_text(char log[LOG_SIZE], const char *text);

#endif
