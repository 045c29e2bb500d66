/*
 * HUD layers: lists of frames at fixed offsets on a canvas of 0.8 x 0.6, origin top left, scaled to the window's
 * height and centred. The authority's layers reach the seat as differences, and the seat has local ones of its own.
 * The seat resolves both to pixels, takes the clicks on them and gives the host a list to draw.
 */
#ifndef MUSTER_HUD_H
#define MUSTER_HUD_H

#include <muster/binds.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MUSTER_CANVAS_WIDTH 0.8F
#define MUSTER_CANVAS_HEIGHT 0.6F

enum {
    MUSTER_LAYER_COUNT = 8, /* of the host's on the authority, and as many on the seat */
    MUSTER_LAYER_NAME_SIZE = 16,
    MUSTER_TEXT_SIZE = 512, /* of a frame's text and of its tooltip; longer ones are cut between characters */
    MUSTER_BUTTON_COMMAND_SIZE = 96,
    MUSTER_HOTKEY_CANCEL = 27, /* the `hotkey` of the button that `cancel` presses */
};

typedef enum {
    MUSTER_FRAME_ROOT,  /* invisible; others hang from it */
    MUSTER_FRAME_PANEL, /* panels and buttons keep the pointer from the world */
    MUSTER_FRAME_IMAGE,
    MUSTER_FRAME_TEXT,
    MUSTER_FRAME_BAR,
    MUSTER_FRAME_BUTTON,
    MUSTER_FRAME_FORCE_32_BITS = INT32_MAX,
} muster_frame_kind;

typedef uint32_t muster_frame_flags;
enum muster_frame_flag {
    /* In a wide window this frame spans the extra width too, so its children keep to the window's edges. */
    MUSTER_FRAME_WIDE = 1 << 0,
    MUSTER_FRAME_FROM_RIGHT = 1 << 1, /* x runs leftwards from the parent's right edge to this frame's */
    MUSTER_FRAME_MINIMAP = 1 << 2,    /* a click here looks at, or targets, the point that ground_at gives */
    /* What the seat may guess of a button's command, to show it before the answer. */
    MUSTER_FRAME_SELECTS = 1 << 3,   /* it selects `unit` alone */
    MUSTER_FRAME_AIMS = 1 << 4,      /* the host will call muster_authority_aim with it */
    MUSTER_FRAME_CLOSES = 1 << 5,    /* the host will empty this layer */
    MUSTER_FRAME_TARGETS = 1 << 6,   /* an aimed or right click on this frame targets `unit` */
    MUSTER_FRAME_ALTERNATE = 1 << 7, /* a right click sends the command with MUSTER_COMMAND_ALTERNATE */
    /* A local button does nothing. The authority's still sends its command, so that the host can say why not. */
    MUSTER_FRAME_DISABLED = 1 << 8,
    /* These are for the host to draw. */
    MUSTER_FRAME_ACTIVE = 1 << 9,
    MUSTER_FRAME_HEALTH = 1 << 10, /* it has a health bar */
    MUSTER_FRAME_MANA = 1 << 11,
    MUSTER_FRAME_LOW = 1 << 12, /* a Hero below a quarter of its health */
    MUSTER_FRAME_DEAD = 1 << 13,
    MUSTER_FRAME_SHARED = 1 << 14,   /* another player's unit */
    MUSTER_FRAME_OVERFULL = 1 << 15, /* a group with more than a recall can select */
    /* These say more of a command card's button. An invisible root frame with a hotkey and a command is a key alone. */
    MUSTER_FRAME_PLACES = 1 << 16,  /* it aims a building, which a click places even with cl_quick_cast */
    MUSTER_FRAME_LINE = 1 << 17,    /* while its command is aimed, a drag draws a line */
    MUSTER_FRAME_CANCELS = 1 << 18, /* during an aim its hotkey only ends the aim; else `cancel` presses it too */
    /* Only Ctrl with its hotkey presses it, and before any other button. */
    MUSTER_FRAME_CTRL = 1 << 19,
    MUSTER_FRAME_HOST = 1 << 24, /* this bit and the six above it are the host's own */
};

typedef struct {
    muster_frame_kind kind;
    uint32_t parent; /* 0 for the canvas, else 1 + the index of an earlier frame */
    muster_frame_flags flags;
    float x, y, width, height;    /* from the parent's top left; kept to 0.0001, within -3 to 3 */
    uint32_t style, image, color; /* the host's own; the library's frames have style 0 */
    /* NULL is the same as "", and the seat never gives NULL. */
    const char *text, *tooltip;
    /*
     * In the authority's layers `cmd` text, so a server can run nothing on a client. In local ones a command line.
     * One that is too long, or has a control character, is a bad argument.
     */
    const char *command;
    const char *alias; /* a second command that means the same, such as "herokey 0" */
    muster_id unit;
    uint32_t badge; /* a number at the bottom right, unless it is 0 */
    /*
     * An ASCII capital, digit or sign that presses it, or MUSTER_HOTKEY_CANCEL. For a grid, 1 to 26 are the keys where
     * the US layout has A to Z, if their label is not ASCII and the layout has that letter elsewhere.
     */
    uint32_t hotkey;
    uint32_t slot;            /* from 1: `cmd action N` presses it */
    float health, mana, fill; /* from 0 to 1, kept to 1/240; `fill` is a bar frame's */
    uint32_t alert_until_ms;  /* match time, like the next two */
    uint32_t progress_start_ms, progress_end_ms;
    uint32_t reserved[8];
} muster_frame;

typedef uint32_t muster_layer_flags;
enum muster_layer_flag {
    /* It gates groups and shortcuts, takes every click, and gets Escape and its buttons' letters before the binds. */
    MUSTER_LAYER_MODAL = 1 << 0,
    MUSTER_LAYER_CINEMATIC = 1 << 1, /* it stays while a cinematic hides the rest */
};

typedef struct {
    const char *name;
    muster_layer_flags flags;
    int32_t depth; /* higher is drawn later; the library's "shortcuts" and "groups" are at 0 */
    const muster_frame *frames;
    size_t count;
    uint64_t reserved[2];
} muster_layer;

/*
 * Replaces one of the player's layers, from index 0; NULL empties it. Idempotent: only differences are sent.
 * The `hotkey` command and `cmd action N` find their buttons here, so keep the command card up to date with
 * MUSTER_EVENT_SELECTION.
 */
MUSTER_API muster_result muster_authority_set_layer(muster_authority *authority, uint32_t player, uint32_t index,
                                                    const muster_layer *layer);
/* The same for the seat's local layers. */
MUSTER_API muster_result muster_seat_set_layer(muster_seat *seat, uint32_t index, const muster_layer *layer);

/* From 1 to 16,384 each way; it starts at 1280 x 720. A window narrower than 4:3 squeezes the canvas to fit. */
MUSTER_API muster_result muster_seat_set_window(muster_seat *seat, int32_t width, int32_t height);
/* Without ground_at: the world point under the pointer. Call it before muster_seat_set_pointer, and after scrolling. */
MUSTER_API void muster_seat_set_ground(muster_seat *seat, float x, float y);
/* Where the pointer is, in window pixels. Call it before the press or release of a mouse button. */
MUSTER_API void muster_seat_set_pointer(muster_seat *seat, int32_t x, int32_t y);
/* When the camera moves during a drag: the pixel at which the status's `box_ground` now lies, on screen or not. */
MUSTER_API void muster_seat_move_box(muster_seat *seat, int32_t x, int32_t y);
/* Whether the HUD keeps a click at that pixel from the world. */
MUSTER_API bool muster_seat_covers(const muster_seat *seat, int32_t x, int32_t y);

/* A frame, ready to draw. */
typedef struct {
    muster_frame frame;
    const char *layer; /* its name */
    muster_rect rect;
    bool hovered; /* the topmost button, panel or frame with a tooltip under the pointer */
    bool pressed;
    bool aiming; /* its command waits for a target */
    bool alert;
    float pulse;     /* during the alert, a triangle wave from 0 to 1 with a period of 500 ms */
    float refusal;   /* falls from 1 to 0 over 400 ms after its unit could not be selected */
    float progress;  /* from 0 to 1, or below 0 if the frame has none */
    muster_name key; /* the label of the key that presses it now, or "" */
    uint32_t reserved[8];
} muster_item;

/* Writes what is shown, back to front, and returns how many items there are, which may be more than it had room for. */
MUSTER_API size_t muster_seat_draw(const muster_seat *seat, muster_item *items, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
