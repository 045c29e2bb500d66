/*
 * Keys, strokes, binds, settings and the seat's text commands. A host may ignore all but muster_seat_command.
 *
 * The seat's commands:
 *   bind STROKE [TEXT], unbind STROKE, unbindall, bindlist, set [NAME [VALUE]], toggle NAME, NAME [VALUE]
 *   group N, group assign|add|steal|addsteal|remove|merge|auto|rally N, view N, view save N
 *   select [ID...], +select (click, drag and HUD buttons), order TEXT (send TEXT with the target under the pointer),
 *   +order TEXT (the same, and a drag draws a line), hotkey [LETTER] (the command card, by the letter on the key that
 *   was pressed), cancel, cmd TEXT
 * The authority's, sent with `cmd`:
 *   herokey [add] K, herobutton ID, idleworker [add|all], idlebuilding, army, subgroup next|previous, panel ID,
 *   action N (the button whose `slot` is N, with 0 for 10), lastalert, filter hurt|idle|half, alltype
 * The seat's settings:
 *   cl_selection_limit, cl_group_focus, cl_group_bar, cl_group_save, cl_hero_order, cl_idle_shared, cl_quick_cast
 * All other names are the host's. Any that the library adds will begin with `muster_`, with a first word from above, or
 * with `cl_selection_`, `cl_group_`, `cl_hero_` or `cl_idle_`.
 */
#ifndef MUSTER_BINDS_H
#define MUSTER_BINDS_H

#include <muster/controls.h>
#include <muster/keys.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint16_t muster_modifiers;
enum muster_modifier {
    MUSTER_CTRL = 1 << 0,
    MUSTER_ALT = 1 << 1,
    MUSTER_SHIFT = 1 << 2,
    MUSTER_ANY = 1 << 3, /* in a bind, and by itself: it applies to each stroke of the key that has no bind */
};

typedef struct {
    muster_key key;
    muster_modifiers modifiers;
} muster_stroke;

/* Terminated text, returned by value. */
typedef struct {
    char text[48];
} muster_name;

typedef enum {
    MUSTER_KEY_DOWN,
    MUSTER_KEY_UP,
    MUSTER_KEY_REPEAT
} muster_key_action;

/*
 * Reads any letter case and modifier order. On failure, `suggestion` gets the nearest good name or "", unless it is
 * NULL.
 */
MUSTER_API bool muster_stroke_parse(const char *text, muster_stroke *stroke, muster_name *suggestion);
/* As a config file writes it, such as "CTRL+SHIFT+1", or "" for a key with no name. */
MUSTER_API muster_name muster_stroke_name(muster_stroke stroke);
/* The edits that turn what was typed into a name, in any letter case, or UINT32_MAX if it is too far to suggest. */
MUSTER_API uint32_t muster_typo_distance(const char *typed, const char *name);

/*
 * Runs what is bound to the stroke. Pass every release, even of a key whose press a text field took.
 * A modal layer gets Escape and its buttons' letters before the binds do.
 */
MUSTER_API void muster_seat_key(muster_seat *seat, muster_stroke stroke, muster_key_action action, uint32_t input_ms);
/* The window lost the focus: held commands end, and a drag is dropped. */
MUSTER_API void muster_seat_release_keys(muster_seat *seat, uint32_t input_ms);
/* What the player's layout prints on that key, in UTF-8 of at most 15 bytes. NULL restores the US label. */
MUSTER_API muster_result muster_seat_set_key_label(muster_seat *seat, muster_key key, const char *label);
/* The stroke as the player's keyboard shows it, such as "Ctrl+Q". */
MUSTER_API muster_name muster_seat_stroke_label(const muster_seat *seat, muster_stroke stroke);

/* The text bound to exactly this stroke, or NULL. */
MUSTER_API const char *muster_seat_bound(const muster_seat *seat, muster_stroke stroke);
/* NULL or "" unbinds. The seat holds up to 512 binds. */
MUSTER_API muster_result muster_seat_bind(muster_seat *seat, muster_stroke stroke, const char *text);
/* The binds, from index 0, in the order of their keys. Past the last it gives NULL. */
MUSTER_API const char *muster_seat_bind_at(const muster_seat *seat, size_t index, muster_stroke *stroke);
/* The simplest stroke that is bound to this text. Its key is 0 if there is none. */
MUSTER_API muster_stroke muster_seat_stroke_for(const muster_seat *seat, const char *text);

enum {
    MUSTER_STATEMENT_SIZE = 4096,
    MUSTER_MAX_WORDS = 512
};

/*
 * Reads a config file or a line of commands. Statements end at a line end or a `;`, and `//`, or `#` at the start of
 * a statement, begins a comment. Double quotes keep a word whole, and within them \" and \\ stand for " and \.
 * A byte-order mark, any line ends and a missing last one are accepted. Set `text` and `size`, and zero the rest.
 */
typedef struct {
    const char *text;
    size_t size;
    size_t at;
    uint32_t lines_read;
    uint32_t reserved[3];
} muster_script;

typedef struct {
    const char *error; /* NULL, or why the statement cannot be run */
    uint32_t line;     /* from 1 */
    size_t start, end; /* where it stands in the script's text, for a host whose command takes a line as typed */
    size_t count;
    const char *words[MUSTER_MAX_WORDS]; /* they point into `storage`, so do not copy the struct */
    char storage[MUSTER_STATEMENT_SIZE];
} muster_statement;

/* Gives the next statement, or false at the end of the text. */
MUSTER_API bool muster_script_next(muster_script *script, muster_statement *statement);
/*
 * Runs one statement, or gives MUSTER_UNKNOWN_COMMAND for the host to try. Names may be in any letter case. While the
 * pad's RB alone is held, this and muster_seat_command count as shifted, so that a menu for the pad can queue orders.
 */
MUSTER_API muster_result muster_seat_run(muster_seat *seat, const muster_statement *statement, uint32_t input_ms);
/*
 * Runs a line of at most 255 bytes as a bind would, and stops at a statement that fails. One that is not the library's
 * becomes a MUSTER_EVENT_COMMAND, and the rest of the line runs once that has been polled.
 */
MUSTER_API muster_result muster_seat_command(muster_seat *seat, const char *line, uint32_t input_ms);
/* What the last statement printed, or why it failed, or "". Lines are parted by '\n'. */
MUSTER_API const char *muster_seat_message(const muster_seat *seat);

/* A command or a setting, for help, completion and key editors. */
typedef struct {
    const char *name;      /* "group assign", "cmd herokey", "cl_group_focus" */
    const char *arguments; /* "N"; for a setting, its values */
    const char *summary;
    const char *standard; /* a setting's value as shipped, and NULL for a command */
    uint64_t reserved[2];
} muster_help;

/* The library's commands and then its settings, from index 0. Past the last it gives false. */
MUSTER_API bool muster_help_at(size_t index, muster_help *help);
/* A setting's value as `set` takes it, or "" for a name that is not the library's. */
MUSTER_API muster_name muster_seat_setting(const muster_seat *seat, const char *name);

#ifdef __cplusplus
}
#endif

#endif
