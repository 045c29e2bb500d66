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
 * The library copies what it is given. Any pointer that it gives, in a struct or not, lasts until the next call that
 * takes the same object without const, and may be an argument of that call.
 */
#ifndef MUSTER_CONTROLS_H
#define MUSTER_CONTROLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef MUSTER_API
#if defined(__GNUC__) && !defined(_WIN32)
#define MUSTER_API __attribute__((visibility("default")))
#else
#define MUSTER_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The release of these headers, as major * 10000 + minor * 100 + patch. */
#define MUSTER_VERSION 10100

/* The same for the library that is running, which may be later. */
MUSTER_API uint32_t muster_version(void);

enum {
    MUSTER_MAX_PLAYERS = 64,
    MUSTER_MAX_SELECTION = 64, /* the default of `max_selection`, and the least that a group can hold */
    MUSTER_GROUP_COUNT = 10,   /* the default of `groups` */
    MUSTER_MAX_GROUPS = 64,
    MUSTER_COMMAND_SIZE = 256, /* of a bind's or a `cmd`'s text, with its terminator */
    MUSTER_MAX_PAYLOAD = 256,
    MUSTER_MAX_REQUEST = 1024, /* bytes in one message from a seat; a large pick takes several */
    /* In place of a player, for muster_authority_observe. */
    MUSTER_EVERYONE = MUSTER_MAX_PLAYERS,
    MUSTER_NOBODY,
};

typedef enum {
    MUSTER_OK,
    MUSTER_BAD_ARGUMENT,
    MUSTER_BAD_MESSAGE,     /* malformed bytes */
    MUSTER_STALE,           /* a request from an earlier map or connection, or one that came twice; harmless */
    MUSTER_FULL,            /* a configured or stated limit was reached */
    MUSTER_NOT_CONNECTED,   /* the player has no seat */
    MUSTER_UNKNOWN_COMMAND, /* the command or setting is not the library's, so it may be the host's */
    MUSTER_BAD_COMMAND,     /* muster_seat_message says why */
    MUSTER_NEWER_VERSION,   /* the bytes come from a later library */
    MUSTER_GAP,             /* a request before this one was lost; the seat has been asked to send both again */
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

typedef struct {
    float x, y;
} muster_point;

/* A unit with none of these is an ordinary, living, selectable one. */
typedef uint32_t muster_unit_flags;
enum muster_unit_flag {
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
    MUSTER_UNIT_SOLITARY = 1 << 16, /* it is never selected together with another unit */
    MUSTER_UNIT_HURT = 1 << 17,     /* it has less than half its health, for `filter hurt` */
};

/*
 * Only units of one class are selected together, and a request that mixes classes keeps the lowest. A host may use
 * any class up to 255: giving buildings MUSTER_CLASS_MOBILE, for instance, lets a box take them along with the troops.
 */
enum muster_selection_class {
    MUSTER_CLASS_MOBILE = 1,  /* the default */
    MUSTER_CLASS_BUILDING = 2 /* the default with MUSTER_UNIT_BUILDING */
};

typedef uint32_t muster_options;
enum muster_option {
    MUSTER_NO_HUD = 1 << 0,       /* no layers are kept, sent or drawn, which saves most of the memory */
    MUSTER_NO_SHORTCUTS = 1 << 1, /* authority: the host's layers work, but there is no shortcut layer */
    MUSTER_PUSHED_FOG = 1 << 2,   /* authority: players see what muster_authority_reveal says; can_see is not asked */
    MUSTER_TELL_SENT = 1 << 3,    /* seat: give MUSTER_EVENT_SENT */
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
    /* The player used the `control`, as a tutorial or statistics may want to know. `text` names it for a log. */
    MUSTER_EVENT_USED,
    /* The rest are the seat's alone. */
    MUSTER_EVENT_NEW_MAP, /* the authority answered from another map, and the groups are empty */
    /*
     * Centre the camera on `target`. A seat with no sightings cannot know the point, so look the target's unit up
     * yourself. After a double tap `number` is the group, and that unit is its first living member.
     */
    MUSTER_EVENT_FOCUS,
    MUSTER_EVENT_REFUSED, /* nothing of a request could be selected; `target.unit` is the first unit asked for */
    MUSTER_EVENT_ORDER,   /* the player ordered `text` at `target`: show a marker */
    MUSTER_EVENT_BUTTON,  /* the player clicked the button whose command is `text` */
    MUSTER_EVENT_PRINT,   /* a bound command printed `text` */
    MUSTER_EVENT_ERROR,   /* a bound command failed, and `text` says why */
    MUSTER_EVENT_RESENT,  /* the transport lost a request, and the seat is sending `number` messages again */
    MUSTER_EVENT_SENT,    /* with MUSTER_TELL_SENT: `cmd` or one of the authority's buttons has sent `text` */
    MUSTER_EVENT_FORCE_32_BITS = INT32_MAX,
} muster_event_kind;

typedef enum {
    MUSTER_CONTROL_NONE,
    /* The seat tells of these, with the group or the bookmark as the event's `number`. */
    MUSTER_CONTROL_GROUP_RECALL,
    MUSTER_CONTROL_GROUP_FOCUS,
    MUSTER_CONTROL_GROUP_ASSIGN,
    MUSTER_CONTROL_GROUP_ADD,
    MUSTER_CONTROL_GROUP_STEAL,
    MUSTER_CONTROL_GROUP_ADD_STEAL,
    MUSTER_CONTROL_GROUP_REMOVE,
    MUSTER_CONTROL_GROUP_MERGE,
    MUSTER_CONTROL_GROUP_AUTO,
    MUSTER_CONTROL_GROUP_RALLY,
    MUSTER_CONTROL_VIEW,
    MUSTER_CONTROL_VIEW_SAVE,
    /* The authority tells of these. */
    MUSTER_CONTROL_HERO,
    MUSTER_CONTROL_HERO_FOCUS,
    MUSTER_CONTROL_IDLE_WORKER,
    MUSTER_CONTROL_IDLE_BUILDING,
    MUSTER_CONTROL_ARMY,
    MUSTER_CONTROL_SUBGROUP,
    MUSTER_CONTROL_LAST_ALERT,
    MUSTER_CONTROL_FILTER,
    MUSTER_CONTROL_ALL_OF_TYPE,
    MUSTER_CONTROL_FORCE_32_BITS = INT32_MAX,
} muster_control;

typedef uint32_t muster_event_flags;
enum muster_event_flag {
    MUSTER_COMMAND_TARGETED = 1 << 0,  /* `target` is set; its unit is the player's claim, for the host to check */
    MUSTER_COMMAND_SHIFTED = 1 << 1,   /* Shift was held: queue the order */
    MUSTER_COMMAND_ALTERNATE = 1 << 2, /* the button was right-clicked */
    MUSTER_COMMAND_GATED = 1 << 3,     /* a window, chat or cinematic had the interface: a shortcut must do nothing */
    MUSTER_COMMAND_CTRL = 1 << 4,      /* Ctrl was held: a right click is for the subgroup alone */
    MUSTER_COMMAND_ALT = 1 << 5,       /* Alt was held: a spell is cast on its caster, where that is allowed */
    MUSTER_COMMAND_LINE = 1 << 6,      /* the player drew a line from `target`; the payload is its muster_points */
    MUSTER_COMMAND_OBSERVER = 1 << 7,  /* the player is an observer, whose text must order no unit */
    /* Of the authority's MUSTER_EVENT_SELECTION: the player chose nothing new, so keep the card's page open. */
    MUSTER_SELECTION_SAME_SUBGROUP = 1 << 8,
};

typedef struct {
    muster_event_kind kind;
    uint32_t player;
    const char *text; /* never NULL, and on the authority UTF-8 with no control characters */
    muster_target target;
    muster_event_flags flags;
    muster_control control;
    const void *payload; /* of a targeted command: the seat's, as muster_seat_set_payload gave it, or a line */
    uint32_t payload_size;
    uint32_t number;
    uint32_t reserved[4 - sizeof(void *) / 4];
} muster_event;

/* ---- The authority ---- */

/*
 * By default the players share the room for frames, Hero buttons and notices, which is ample for any usual HUD. Giving
 * max_frames, max_heroes or max_notices claims room for every player to reach that limit at once.
 */
typedef struct {
    uint32_t players;    /* the number of owners, neutral ones too; 16 by default */
    uint32_t max_units;  /* 4,096 by default */
    uint32_t max_heroes; /* among all players; 1,024 by default */
    uint32_t max_frames; /* in each of the host's layers; 256 by default */
    /* Units born, replaced or gone that a player has yet to be told of; 4,096, and twice a larger max_selection more.
     */
    uint32_t max_notices;
    /* Optional and pure. It is asked only about units that a player picks or inspects without controlling them. */
    bool (*can_see)(void *host, uint32_t player, muster_id unit);
    void *host;
    uint64_t reserved[4];
    uint32_t max_selection; /* the most that the selection limit can be, and its first value; 64 and 24 by default */
    uint32_t groups;        /* for each player; 10 by default */
    muster_options options;
    /* Where the shortcut layer's buttons stand, from the window's left edge and in the canvas's units. */
    float hero_bar_x, hero_bar_y;       /* by default 0.006, 0.035 */
    float idle_button_x, idle_button_y; /* by default 0.008, 0.4145 */
    uint32_t heroes_in_a_column;        /* 8 by default; 1 makes a row */
} muster_authority_config;

/* What the host knows about a unit. */
typedef struct {
    muster_id id;
    uint32_t owner;
    muster_unit_flags flags;
    /* Panel and Hero bar sort by priority, level and type, each descending, and then by `created`. */
    uint32_t type;
    int32_t priority, level;
    uint32_t icon;      /* becomes the `image` of its button */
    uint64_t created;   /* by default, the order of first report, or that of a replaced unit not yet removed */
    muster_id trainer;  /* the building that trained it */
    muster_id replaces; /* the unit whose place it takes in selections and groups; remove that in the same tick */
    /* From here to `revival_end_ms` is read for Heroes alone. */
    const char *name; /* its button's tooltip; the first 47 bytes are kept */
    uint32_t skill_points;
    uint32_t hits; /* a count of the hits that did damage; a rise starts the alert */
    uint32_t health, max_health, mana, max_mana;
    uint32_t revival_start_ms, revival_end_ms; /* match time; 0 and 0 unless it is being revived */
    muster_id carrier; /* with MUSTER_UNIT_CARGO: the transport, which a passenger's shortcut selects */
    uint32_t selection_class;
    uint32_t reserved[5];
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
 * Forgets all but the connections, the observers and the selection limit. A seat empties its groups when it meets an
 * epoch other than its last, so give every match and every load an epoch of its own, and never 0. With the same one,
 * old groups apply to the new map's ids.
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
/*
 * With MUSTER_PUSHED_FOG: replaces, adds to or removes from the units that the player can see. Those that the player
 * controls need not be among them, and ids that have not been reported are passed over.
 */
MUSTER_API muster_result muster_authority_reveal(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                                 muster_ids units);
/*
 * An observer selects, groups and centres on anyone's units, and controls none. `whom` is MUSTER_EVERYONE for that
 * alone, a player whose selection, groups, Heroes and idle count the observer then follows, or MUSTER_NOBODY to play.
 */
MUSTER_API muster_result muster_authority_observe(muster_authority *authority, uint32_t player, uint32_t whom);
/* The cap on every selection, from 1 to `max_selection`. */
MUSTER_API muster_result muster_authority_set_limit(muster_authority *authority, uint32_t limit);
/* With a count above 0 a player's own Heroes come first, and shared ones follow from that button. At most 64. */
MUSTER_API muster_result muster_authority_reserve_player_heroes(muster_authority *authority, uint32_t player,
                                                                uint32_t count);
/* The same for every player. */
MUSTER_API muster_result muster_authority_reserve_heroes(muster_authority *authority, uint32_t count);
/* A cinematic hides the player's interface and gates their groups and shortcuts. */
MUSTER_API muster_result muster_authority_set_cinematic(muster_authority *authority, uint32_t player, bool on);
/* Ends a tick's reports. It gives MUSTER_FULL, having done all else, if the room for notices or buttons ran out. */
MUSTER_API muster_result muster_authority_update(muster_authority *authority, uint32_t match_ms);

/*
 * Takes one message from that player's seat. Poll until no event is left before the next one: whatever the host
 * selects, aims or focuses for the player meanwhile is part of the answer to this request.
 * The seat sends again whatever was lost or refused, so to ignore a player, ignore their events and not their messages.
 * MUSTER_FULL means that a poll or a send is overdue, and the message can be given again after it.
 */
MUSTER_API muster_result muster_authority_receive(muster_authority *authority, uint32_t player, const void *data,
                                                  size_t size);
/* Gives the next event, or false. */
MUSTER_API bool muster_authority_poll(muster_authority *authority, muster_event *event);
/* One message with all that the player's seat has yet to hear, or no bytes. Send it after the tick's world state. */
MUSTER_API muster_bytes muster_authority_send(muster_authority *authority, uint32_t player);

/* Selects for a script or for a command of the host's, through the same gate as a click. */
MUSTER_API muster_result muster_authority_select(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                                 muster_ids units);
/*
 * Centres the player's camera on the target's unit if it has one, and else on its point. A unit that is missing from
 * the seat's sightings, or is fogged there, moves nothing.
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
/* In request order, as of the last update or request, so it may hold a unit that was removed since. */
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

/* How a player has used the controls on this map. Times are match time, summed over the player's own units. */
typedef struct {
    uint64_t idle_worker_ms, idle_building_ms;
    uint64_t unspent_skill_ms; /* for which a living Hero had skill points */
    uint64_t answer_ms;        /* from the start of each alert that was answered to its answer */
    /* Picks, orders, card keys, commands, and group and view keys. One that sends nothing counts at the next request.
     */
    uint32_t actions;
    /* An alert (H7) is answered by selecting its Hero or giving it an order, at most 7 seconds after it has ended. */
    uint32_t alerts, alerts_answered;
    uint32_t recalls[MUSTER_MAX_GROUPS];
    uint32_t reserved[13];
} muster_usage;

MUSTER_API muster_usage muster_authority_usage(const muster_authority *authority, uint32_t player);
/* The player's command was an order to these units, which only the host can know. It answers their alerts. */
MUSTER_API muster_result muster_authority_ordered(muster_authority *authority, uint32_t player, muster_ids units);

/*
 * For a saved game: bytes that every later release reads, with the units, grants, selections, cursors, cinematics,
 * usage, selection limit and reserved buttons. Returns their size, and writes them only if they fit.
 */
MUSTER_API size_t muster_authority_export(const muster_authority *authority, void *data, size_t capacity);
/* As muster_authority_new_map, with the exported state in place of an empty one. */
MUSTER_API muster_result muster_authority_import(muster_authority *authority, uint32_t epoch, const void *data,
                                                 size_t size);

/*
 * For rollback and for joining late: the whole state, with connections, layers, aims and all that is yet to be sent.
 * Authorities that took the same calls give the same bytes. Returns their size, and writes them only if they fit.
 * Poll until no event is left first; between a request and the end of its events the size is 0.
 */
MUSTER_API size_t muster_authority_snapshot(const muster_authority *authority, void *data, size_t capacity);
/*
 * Goes on exactly as the authority that gave the snapshot, which had the same release and the same limits and options.
 * No seat notices. Damaged bytes change nothing; bytes forged to pass the checksum are refused too, but leave an empty
 * map with nobody connected.
 */
MUSTER_API muster_result muster_authority_restore(muster_authority *authority, const void *data, size_t size);

/* For tests: checks every cache the slow way. Returns NULL, or names the first that is wrong, which is our bug. */
MUSTER_API const char *muster_authority_check(const muster_authority *authority);

/* ---- The seat ---- */

/* A unit as the player's client knows it. */
typedef struct {
    uint32_t owner;
    muster_unit_flags flags;
    uint32_t type;
    int32_t priority, level; /* the group bar shows the icon of the member that sorts first */
    uint32_t icon;
    float x, y;
    uint32_t last_hit_ms; /* match time, or 0; the group bar pulses from it */
    uint32_t selection_class;
    muster_id carrier;
    /* Without units_in: the window's pixels at which it can be clicked, up to but not including right and bottom. */
    int16_t left, top, right, bottom;
    uint32_t reserved[2];
} muster_sighting;

/*
 * The seat learns of the host's world through the three pure callbacks, or from what the host pushes with
 * muster_seat_sight and muster_seat_set_ground. With neither it still works, but it guesses less well.
 */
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
    uint64_t reserved[5];
    uint32_t max_selection; /* as the authority's; it is also the first value of cl_selection_limit */
    uint32_t groups;        /* as the authority's */
    muster_options options;
    uint32_t max_sightings; /* give it to push sightings; find_unit is then not asked */
    uint32_t double_tap_ms; /* for groups, Heroes and clicks; 500 by default */
    uint32_t drag_pixels;   /* a press that moves further is a drag; by default 1/120 of the window's height, or 4 */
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
    const char *aim;          /* the command that waits for a target, or "" */
    const char *modal;        /* the name of the topmost modal layer, or "" */
    muster_rect box;          /* while dragging */
    const muster_point *line; /* on the ground, while the player draws one */
    uint32_t line_count;
    muster_point box_ground; /* while dragging: the ground at which the box began */
    uint32_t observes;       /* as muster_authority_observe was told */
    uint32_t idle_count;
    uint32_t reserved[3 - sizeof(void *) / 4];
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
/* The next message for the authority, or no bytes. Call it until there are none. */
MUSTER_API muster_bytes muster_seat_send(muster_seat *seat);
/*
 * Replaces, adds to or removes from the units that the player's client knows, with one sighting for each id. Removal
 * needs no sightings. From the first push on, a unit that is not there counts as fogged, so include the player's dead
 * and boarded Heroes.
 */
MUSTER_API muster_result muster_seat_sight(muster_seat *seat, muster_select_mode mode, muster_ids units,
                                           const muster_sighting *sightings);
/* Call it each frame. The match time drives the HUD's animation, and tells when an answer is overdue. */
MUSTER_API void muster_seat_update(muster_seat *seat, uint32_t match_ms);
/* Gives the next event, or false. Poll after every input. */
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
/* The host's own bytes, such as a height or a facing, which go with every target until they are replaced. */
MUSTER_API muster_result muster_seat_set_payload(muster_seat *seat, const void *data, size_t size);
/* Replaces, adds to or removes from a group, in turn with the player's input. It sends nothing, and nothing gates it.
 */
MUSTER_API muster_result muster_seat_set_group(muster_seat *seat, uint32_t group, muster_select_mode mode,
                                               muster_ids units);
/* The player moved the camera, so no answer to an earlier request may. Do not call it for MUSTER_EVENT_FOCUS. */
MUSTER_API void muster_seat_camera_moved(muster_seat *seat, float x, float y);
/* A console, chat line or other window of the host's own has the keyboard, which gates groups and shortcuts. */
MUSTER_API void muster_seat_set_typing(muster_seat *seat, bool typing);

/* What the player should see now, with unanswered input guessed. */
MUSTER_API muster_ids muster_seat_selection(const muster_seat *seat);
MUSTER_API muster_ids muster_seat_panel(const muster_seat *seat);
MUSTER_API muster_ids muster_seat_subgroup(const muster_seat *seat);
MUSTER_API muster_ids muster_seat_heroes(const muster_seat *seat);
MUSTER_API muster_ids muster_seat_group(const muster_seat *seat, uint32_t group);
/* The members that are not gone, dead or fogged, which are those that the group bar counts. */
MUSTER_API muster_ids muster_seat_living(const muster_seat *seat, uint32_t group);
MUSTER_API muster_seat_status muster_seat_get_status(const muster_seat *seat);

/* Versioned bytes with the groups and bookmarks. Returns their size, and writes them only if they fit. */
MUSTER_API size_t muster_seat_export(const muster_seat *seat, void *data, size_t capacity);
/* Call it after MUSTER_EVENT_NEW_MAP, which empties the groups. */
MUSTER_API muster_result muster_seat_import(muster_seat *seat, const void *data, size_t size);

/*
 * For seeking in a recording of the authority's messages, or joining one late: one message that stands for all that
 * this seat has received since it was connected. Returns its size, or 0, and writes it only if it fits.
 */
MUSTER_API size_t muster_seat_recap(const muster_seat *seat, void *data, size_t capacity);

/* As muster_authority_check. */
MUSTER_API const char *muster_seat_check(const muster_seat *seat);

#ifdef __cplusplus
}
#endif

#endif
