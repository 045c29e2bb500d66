/*
 * The authority (the server's side of the controls), the seat (one player's side) and the bytes between them.
 *
 * Each tick the host reports changed units to the authority, calls muster_authority_update, polls its events and
 * sends each player's bytes. Each frame it gives the seat its input and the bytes that came, calls
 * muster_seat_update, polls its events and sends its requests. The channel must be reliable and ordered.
 *
 * The library has no global state, does no I/O, reads no clock and allocates only in the two create functions.
 * In every struct zero means the default, and `reserved` and flags with no name must be zero.
 * A call that fails changes nothing. Points must be finite. Clocks are in milliseconds and may wrap.
 * The library copies what it is given. A pointer that it returns lasts until the next call that takes the same object
 * without const, and ids or a command may be an argument of that call.
 */
#ifndef MUSTER_CONTROLS_H
#define MUSTER_CONTROLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define MUSTER_API __attribute__((visibility("default")))
#else
#define MUSTER_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum {
    MUSTER_MAX_PLAYERS = 64,
    MUSTER_MAX_SELECTION = 64, /* and the size of a group */
    MUSTER_GROUP_COUNT = 10,
    MUSTER_COMMAND_SIZE = 256, /* of a bind's or a `cmd`'s text, with its terminator */
    MUSTER_MAX_REQUEST = 1024, /* bytes in one message from a seat */
};

typedef enum {
    MUSTER_OK,
    MUSTER_BAD_ARGUMENT,
    MUSTER_BAD_MESSAGE,     /* malformed bytes */
    MUSTER_STALE,           /* a request from an earlier map; harmless */
    MUSTER_FULL,            /* a configured or stated limit was reached */
    MUSTER_NOT_CONNECTED,   /* the player has no seat */
    MUSTER_UNKNOWN_COMMAND, /* the command or setting is not the library's, so it may be the host's */
    MUSTER_BAD_COMMAND,     /* muster_seat_message says why */
    MUSTER_NEWER_VERSION,   /* the bytes come from a later library */
    /* Never given. It keeps later values within the type in C++ and under -fshort-enums, as do its like below. */
    MUSTER_RESULT_FORCE_32_BITS = INT32_MAX,
} muster_result;

/* A short phrase for an error message. */
MUSTER_API const char *muster_result_text(muster_result result);

typedef struct muster_authority muster_authority;
typedef struct muster_seat muster_seat;

/* The host's id for a unit: never 0, and never used again within a map. */
typedef uint64_t muster_id;

typedef struct {
    const muster_id *ids;
    size_t count;
} muster_ids;

typedef struct {
    const uint8_t *data;
    size_t size;
} muster_bytes;

/* Window pixels, from the top left. */
typedef struct {
    int32_t x, y, width, height;
} muster_rect;

/* A world point, and what stands there, if anything. */
typedef struct {
    muster_id unit;
    float x, y;
} muster_target;

/* A unit with none of these is an ordinary, living, selectable one. */
enum {
    MUSTER_UNIT_HERO = 1 << 0,
    MUSTER_UNIT_WORKER = 1 << 1,
    MUSTER_UNIT_BUILDING = 1 << 2,
    MUSTER_UNIT_FIGHTER = 1 << 3,  /* `army` selects it */
    MUSTER_UNIT_PRODUCER = 1 << 4, /* `idlebuilding` visits it unless it is busy */
    MUSTER_UNIT_BUSY = 1 << 5,     /* it has an order, a job or a queue, or holds position */
    MUSTER_UNIT_DEAD = 1 << 6,
    MUSTER_UNIT_REVIVABLE = 1 << 7, /* death is not the end for it; a Hero needs no such flag */
    MUSTER_UNIT_HIDDEN = 1 << 8,    /* by script */
    MUSTER_UNIT_CARGO = 1 << 9,
    MUSTER_UNIT_TRAINING = 1 << 10,
    MUSTER_UNIT_IN_MINE = 1 << 11, /* only those who control it can select it */
    MUSTER_UNIT_UNSELECTABLE = 1 << 12,
    MUSTER_UNIT_NO_HERO_BUTTON = 1 << 13,
    MUSTER_UNIT_FOGGED = 1 << 14,   /* sightings only: the player cannot see it now */
    MUSTER_UNIT_NO_MODEL = 1 << 15, /* sightings only: a double tap does not centre on it */
};

typedef enum {
    /*
     * Authority: `player` sent `text` for the host to carry out, on the selection as it is now.
     * Seat: a bind or a local button has a statement that is not the library's.
     */
    MUSTER_EVENT_COMMAND = 1,
    /*
     * Authority: lay out `player`'s card and panel now. The selection or its active subgroup may have changed, or the
     * player has connected, or a map has begun. Seat: muster_seat_selection changed.
     */
    MUSTER_EVENT_SELECTION,
    /*
     * The player used a control, as a tutorial or statistics may want to know. On the seat `text` is "group N",
     * "group VERB N" or "group focus N". On the authority it is "hero", "hero focus", "idleworker", "idlebuilding",
     * "army", "subgroup" or "lastalert". Later releases may add others.
     */
    MUSTER_EVENT_USED,
    /* The rest are the seat's alone. */
    MUSTER_EVENT_NEW_MAP, /* the authority answered from another map, and the groups are empty */
    MUSTER_EVENT_FOCUS,   /* centre the camera on `target`; without find_unit, look its unit up yourself */
    MUSTER_EVENT_REFUSED, /* nothing of a request could be selected; `target.unit` is the first unit asked for */
    MUSTER_EVENT_ORDER,   /* the player ordered `text` at `target`: show a marker */
    MUSTER_EVENT_BUTTON,  /* the player clicked the button whose command is `text` */
    MUSTER_EVENT_PRINT,   /* a bound command printed `text` */
    MUSTER_EVENT_ERROR,   /* a bound command failed, and `text` says why */
    MUSTER_EVENT_FORCE_32_BITS = INT32_MAX,
} muster_event_kind;

enum {
    MUSTER_COMMAND_TARGETED = 1 << 0,  /* `target` is set; its unit is the player's claim, for the host to check */
    MUSTER_COMMAND_SHIFTED = 1 << 1,   /* Shift was held: queue the order */
    MUSTER_COMMAND_ALTERNATE = 1 << 2, /* the button was right-clicked */
    MUSTER_COMMAND_GATED = 1 << 3,     /* a window, chat or cinematic had the interface: a shortcut must do nothing */
};

typedef struct {
    muster_event_kind kind;
    uint32_t player;
    const char *text; /* never NULL, and on the authority UTF-8 with no control characters */
    muster_target target;
    uint32_t flags; /* MUSTER_COMMAND_* */
    uint32_t reserved[7];
} muster_event;

/* ---- The authority ---- */

typedef struct {
    uint32_t players;     /* the number of owners, neutral ones too; 16 by default */
    uint32_t max_units;   /* 4,096 by default */
    uint32_t max_heroes;  /* among all players; 1,024 by default */
    uint32_t max_frames;  /* in each of the host's layers; 256 by default */
    uint32_t max_notices; /* units born, replaced or gone that one player has yet to be told of; 4,096 by default */
    /* Optional and pure. It is asked only about units that a player picks or inspects without controlling them. */
    bool (*can_see)(void *host, uint32_t player, muster_id unit);
    void *host;
    uint64_t reserved[8];
} muster_authority_config;

/* What the host knows about a unit. */
typedef struct {
    muster_id id;
    uint32_t owner;
    uint32_t flags; /* MUSTER_UNIT_* */
    /* Panel and Hero bar sort by priority, level and type, each descending, and then by `created`. */
    uint32_t type;
    int32_t priority, level;
    uint32_t icon;      /* becomes the `image` of its button */
    uint64_t created;   /* by default, the order of first report, or that of a replaced unit not yet removed */
    muster_id trainer;  /* the building that trained it */
    muster_id replaces; /* the unit whose place it takes in selections and groups; remove that in the same tick */
    /* The rest is read for Heroes alone. */
    const char *name; /* its button's tooltip; the first 47 bytes are kept */
    uint32_t skill_points;
    uint32_t hits; /* a count of the hits that did damage; a rise starts the alert */
    uint32_t health, max_health, mana, max_mana;
    uint32_t revival_start_ms, revival_end_ms; /* match time; 0 and 0 unless it is being revived */
    uint64_t reserved[4];
} muster_unit;

typedef enum {
    MUSTER_SELECT_REPLACE, /* with no ids, this clears the selection */
    MUSTER_SELECT_ADD,
    MUSTER_SELECT_REMOVE,
    MUSTER_SELECT_TOGGLE, /* remove if the first id is selected, else add */
} muster_select_mode;

/* `config` may be NULL. Returns NULL if a value is out of range or memory runs out. The first map's epoch is 1. */
MUSTER_API muster_authority *muster_authority_create(const muster_authority_config *config);
MUSTER_API void muster_authority_destroy(muster_authority *authority);
/*
 * Forgets all but the connections and the selection limit. A seat empties its groups when it meets an epoch other
 * than its last, so give every match and every load an epoch of its own, and never 0. With the same one, old groups
 * and requests that are under way apply to the new map's ids.
 */
MUSTER_API muster_result muster_authority_new_map(muster_authority *authority, uint32_t epoch);
/* The player's next bytes carry their whole state. Call it again for a player who rejoins. */
MUSTER_API muster_result muster_authority_connect(muster_authority *authority, uint32_t player);
/* The player's selection and layers are kept for their return. */
MUSTER_API muster_result muster_authority_disconnect(muster_authority *authority, uint32_t player);

/* Idempotent: report a unit whenever it may have changed. */
MUSTER_API muster_result muster_authority_report(muster_authority *authority, const muster_unit *unit);
/*
 * The same as reporting each in turn, but several times faster in a world too large for the processor's cache.
 * A report that fails does not stop the rest, and the first failure is returned.
 */
MUSTER_API muster_result muster_authority_report_many(muster_authority *authority, const muster_unit *units,
                                                      size_t count);
/* The unit is gone for good. An unknown id is no error. */
MUSTER_API void muster_authority_remove(muster_authority *authority, muster_id unit);
/* Lets `receiver` control `owner`'s units, or ends that. Idempotent. */
MUSTER_API muster_result muster_authority_share(muster_authority *authority, uint32_t owner, uint32_t receiver,
                                                bool shared);
/* The cap on every selection, from 1 to 64. It starts at 24. */
MUSTER_API muster_result muster_authority_set_limit(muster_authority *authority, uint32_t limit);
/* With a count above 0 a player's own Heroes come first, and shared ones follow from that button. At most 64. */
MUSTER_API muster_result muster_authority_reserve_heroes(muster_authority *authority, uint32_t count);
/* A cinematic hides the player's interface and gates their groups and shortcuts. */
MUSTER_API muster_result muster_authority_set_cinematic(muster_authority *authority, uint32_t player, bool on);
/* Ends a tick's reports. It gives MUSTER_FULL, having done all else, if a player's notices overflowed. */
MUSTER_API muster_result muster_authority_update(muster_authority *authority, uint32_t match_ms);

/*
 * Takes one message from that player's seat. Poll until no event is left before the next one: whatever the host
 * selects, aims or focuses for the player meanwhile is part of the answer to this request.
 * The seat waits for every answer, so never drop a message: to ignore a player, ignore their events. MUSTER_FULL means
 * that a poll or a send is overdue, and the message can be given again after it. To start afresh, connect again.
 */
MUSTER_API muster_result muster_authority_receive(muster_authority *authority, uint32_t player, const void *data,
                                                  size_t size);
/* Gives the next event, or false. Its text lasts until the next muster_authority_receive. */
MUSTER_API bool muster_authority_poll(muster_authority *authority, muster_event *event);
/* One message with all that the player's seat has yet to hear, or no bytes. Send it after the tick's world state. */
MUSTER_API muster_bytes muster_authority_send(muster_authority *authority, uint32_t player);

/* Selects for a script or for a command of the host's, through the same gate as a click. */
MUSTER_API muster_result muster_authority_select(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                                 muster_ids units);
/*
 * Centres the player's camera on the target's unit if it has one, and else on its point. A unit that the seat's
 * find_unit does not know, or calls fogged, moves nothing.
 */
MUSTER_API muster_result muster_authority_focus(muster_authority *authority, uint32_t player, muster_target target);
/*
 * Waits for a target: the player's next click comes back as `command` with MUSTER_COMMAND_TARGETED. NULL ends the
 * wait. With `repeats` it goes on for as long as the player holds Shift, as when placing a row of buildings.
 * The command is at most 95 bytes, like a button's.
 */
MUSTER_API muster_result muster_authority_aim(muster_authority *authority, uint32_t player, const char *command,
                                              bool repeats);
/* Remembers a place for `lastalert`, which walks back through the latest eight. */
MUSTER_API muster_result muster_authority_alert(muster_authority *authority, uint32_t player, float x, float y);

MUSTER_API bool muster_authority_controls(const muster_authority *authority, uint32_t player, muster_id unit);
/*
 * In request order, as of the last update or request, so it may hold a unit that was removed since. This list and the
 * next two outlast set_layer, aim, focus, alert, remove, and a report that replaces no unit, so a loop may call those.
 */
MUSTER_API muster_ids muster_authority_selection(const muster_authority *authority, uint32_t player);
/* The same units in the order of the multi-select panel, whose buttons have the command "panel ID". */
MUSTER_API muster_ids muster_authority_panel(const muster_authority *authority, uint32_t player);
/* The part of the panel that the command card is for. */
MUSTER_API muster_ids muster_authority_subgroup(const muster_authority *authority, uint32_t player);
/* The Heroes in the order of their buttons. */
MUSTER_API muster_ids muster_authority_heroes(muster_authority *authority, uint32_t player);
MUSTER_API uint32_t muster_authority_idle_count(const muster_authority *authority, uint32_t player);
/* The worker that `idleworker` would select, or 0. */
MUSTER_API muster_id muster_authority_next_idle(const muster_authority *authority, uint32_t player);

/*
 * Versioned bytes with the units, grants, selections, cursors, cinematics, selection limit and reserved buttons, but no
 * connections, layers, aims or damage alerts.
 * Returns their size, and writes them only if they fit.
 */
MUSTER_API size_t muster_authority_export(const muster_authority *authority, void *data, size_t capacity);
/* As muster_authority_new_map, with the exported state in place of an empty one. */
MUSTER_API muster_result muster_authority_import(muster_authority *authority, uint32_t epoch, const void *data,
                                                 size_t size);

/* ---- The seat ---- */

/* A unit as the player's client knows it. */
typedef struct {
    uint32_t owner;
    uint32_t flags; /* MUSTER_UNIT_* */
    uint32_t type;
    int32_t priority, level; /* the group bar shows the icon of the member that sorts first */
    uint32_t icon;
    float x, y;
    uint32_t last_hit_ms; /* match time, or 0; the group bar pulses from it */
    uint32_t reserved[7];
} muster_sighting;

/* The callbacks are optional and pure. */
typedef struct {
    /*
     * Fills a zeroed sighting, or gives false for a unit that it knows nothing of. The seat guesses that such a unit
     * can be selected. A client that is sent every unit its player can see should answer MUSTER_UNIT_FOGGED instead.
     * The camera centres from these positions, so include the player's dead and boarded Heroes.
     */
    bool (*find_unit)(void *host, muster_id unit, muster_sighting *sighting);
    /*
     * Writes the ids of what can be clicked in that part of the window, and returns how many it wrote. For a click
     * the area is one pixel, and the front one comes first. Things that are only ever targets, such as trees, may be
     * among them with ids of their own; find_unit calls those unselectable.
     */
    size_t (*units_in)(void *host, muster_rect area, muster_id *ids, size_t capacity);
    /* The world point under a pixel, be it in the view or on the minimap. */
    void (*ground_at)(void *host, int32_t pixel_x, int32_t pixel_y, float *x, float *y);
    void *host;
    uint32_t max_heroes, max_frames; /* at least the authority's, with the same defaults */
    uint32_t max_on_screen;          /* the capacity that units_in is given; 4,096 by default */
    float group_bar_x, group_bar_y;  /* its top left on the canvas; by default 0.215, 0.432 */
    float cluster_range;             /* members this close are one cluster for cl_group_focus 2; 1,000 by default */
    uint64_t reserved[8];
} muster_seat_config;

typedef struct {
    bool connected;
    bool cinematic;
    bool gated; /* group and shortcut commands do nothing now */
    bool dragging;
    uint32_t player;
    uint32_t selection_limit;  /* the authority's */
    uint32_t pending;          /* inputs that await an answer */
    uint32_t shortcut_updates; /* received on this map, and their total size */
    uint32_t shortcut_bytes;
    const char *aim;   /* the command that waits for a target, or "" */
    const char *modal; /* the name of the topmost modal layer, or "" */
    muster_rect box;   /* while dragging */
    uint32_t reserved[8];
} muster_seat_status;

/* `config` may be NULL. The seat starts with no binds, and outlasts matches. */
MUSTER_API muster_seat *muster_seat_create(const muster_seat_config *config);
MUSTER_API void muster_seat_destroy(muster_seat *seat);
/* The link is gone. Groups stay, in case the seat rejoins the same map. */
MUSTER_API void muster_seat_disconnect(muster_seat *seat);
/* For leaving a match: disconnects, and empties groups and bookmarks. Binds, settings and local layers stay. */
MUSTER_API void muster_seat_clear(muster_seat *seat);

/* Takes one message from the authority. Update the client's view of the world first. */
MUSTER_API muster_result muster_seat_receive(muster_seat *seat, const void *data, size_t size);
/* The next request as one message, or no bytes. Call it until there are none. */
MUSTER_API muster_bytes muster_seat_send(muster_seat *seat);
/* Call it each frame. The match time drives the HUD's animation. */
MUSTER_API void muster_seat_update(muster_seat *seat, uint32_t match_ms);
/*
 * Gives the next event, or false. Poll after every input. Its text lasts until the next poll, except that a long
 * MUSTER_EVENT_PRINT is muster_seat_message itself, which the next command replaces.
 */
MUSTER_API bool muster_seat_poll(muster_seat *seat, muster_event *event);

/*
 * Picks these units, as the `select` command does. Here and below, `input_ms` is the input's own timestamp, and input
 * to a seat that is not connected is dropped with MUSTER_OK. A modal or a cinematic stops none of these three.
 */
MUSTER_API muster_result muster_seat_select(muster_seat *seat, muster_select_mode mode, muster_ids units,
                                            uint32_t input_ms);
/*
 * A left click or a drag, for hosts that handle the pointer themselves. If a command waits for a target it gets
 * `target`, and else `units` are picked; with none, the selection stays. The authority decides which, so do not ask
 * the status first. A host that passes no keys calls muster_seat_release_keys when Shift comes up.
 */
MUSTER_API muster_result muster_seat_click(muster_seat *seat, muster_select_mode mode, muster_ids units,
                                           muster_target target, bool shifted, uint32_t input_ms);
/* A right click, likewise: sends `text` with the target, unless a command waits for one, which it cancels instead. */
MUSTER_API muster_result muster_seat_order(muster_seat *seat, const char *text, muster_target target, bool shifted,
                                           uint32_t input_ms);
/* The player moved the camera, so no answer to an earlier request may. Do not call it for MUSTER_EVENT_FOCUS. */
MUSTER_API void muster_seat_camera_moved(muster_seat *seat, float x, float y);
/* A console, chat line or other window of the host's own has the keyboard, which gates groups and shortcuts. */
MUSTER_API void muster_seat_set_typing(muster_seat *seat, bool typing);

/* What the player should see now, with unanswered input guessed. */
MUSTER_API muster_ids muster_seat_selection(const muster_seat *seat);
MUSTER_API muster_ids muster_seat_group(const muster_seat *seat, uint32_t digit);
MUSTER_API muster_seat_status muster_seat_get_status(const muster_seat *seat);

/* Versioned bytes with the groups and bookmarks. Returns their size, and writes them only if they fit. */
MUSTER_API size_t muster_seat_export(const muster_seat *seat, void *data, size_t capacity);
/* Call it after MUSTER_EVENT_NEW_MAP, which empties the groups. */
MUSTER_API muster_result muster_seat_import(muster_seat *seat, const void *data, size_t size);

#ifdef __cplusplus
}
#endif

#endif
