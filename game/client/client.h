/*
 * The player's side of the game: input and messages go in, and requests and a draw list come out. It outlasts matches,
 * and shows the main menu while it has no link. Times are milliseconds on one steady clock of the caller's.
 */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/input/input_event.h"
#include "client/layout/layers.h"
#include "client/services/operation.h"
#include "client/services/services.h"
#include "draw/draw.h"
#include "draw/sound.h"
#include "protocol/messages.h"

#include <muster/muster.h>

struct net_link;
struct world_view;
typedef struct game_client game_client;

typedef struct {
    /* Where config.cfg is. It need not exist yet. NULL is no folder: nothing is read or written. */
    const char *config_folder;
    /* NULL for the one that config.cfg names, or else the default. */
    const char *profile;
    /* A CustomKeys.txt, or NULL for the one in the config folder, if there is one. */
    const char *custom_keys;
    pixel size;
    /* No edge scrolling, and config.cfg is written only by `writeconfig`. */
    bool headless;
    client_services services;
} client_options;

/*
 * Runs the profile and then config.cfg, whose faults are printed and counted. NULL if there is no such profile, or
 * the `custom_keys` file cannot be read.
 * Run the command line's commands next, with client_run_unsaved.
 */
game_client *client_create(const client_options *options, error_message *error);
/* Saves changed binds and settings, unless it is headless. It reports a failure itself. */
void client_save_config(game_client *client);
/* Does that first. */
void client_destroy(game_client *client);

/* As config_check. */
bool client_check_config(const game_client *client, const char *path, error_message *error);
/* As card_keys_replace. The keys hold at once, in a match too. */
bool client_take_custom_keys(game_client *client, const char *path, error_message *error);

/* ---- The link ---- */

/* Takes the link, in place of any other, and says hello once it is open. It updates and frees the link itself. */
void client_attach(game_client *client, struct net_link *link);
/* Back to the main menu, which shows the reason unless it is NULL. */
void client_detach(game_client *client, const char *reason);
/* NULL while there is none. A link that the other end closes is detached. */
struct net_link *client_link(const game_client *client);
/* The match's world and the authority's first answer have both come. */
bool client_match_ready(const game_client *client);

/* For a replay or an observer, until the next attach or detach: no order or chat, and the pause key runs `pause`. */
void client_set_watching(game_client *client, bool watching);

/* Takes what has arrived, scrolls, and sends what is waiting. Call it at least once a frame or tick. */
void client_update(game_client *client, uint64_t now_ms);

/* ---- Input ---- */

/* Pass every event of the platform. What it causes is sent at once. */
void client_input(game_client *client, const input_event *event);
/* Call it for INPUT_LAYOUT_CHANGED. Until then the layout is the US one. */
void client_set_layout(game_client *client, const keyboard_layout *layout);
/* Whether the event should become client_paste, in place of client_input. */
bool client_wants_paste(const game_client *client, const input_event *event);
/* Inserts text of any length into the field that has the keyboard. */
void client_paste(game_client *client, const char *text);

/* Opens the Join window with that address in its field. It may come from a stranger, so it is only ever text there. */
void client_offer_server(game_client *client, const char *address);

/* ---- The console ---- */

/* Runs a line as if it were typed, at the time of the latest update. It stops, with false, at a failure. */
bool client_run(game_client *client, const char *line);
/* The same for the command line, whose binds and settings last for this run alone. */
bool client_run_unsaved(game_client *client, const char *line);
/* Whether the line does nothing but change binds and settings. */
bool client_only_configures(const game_client *client, const char *line);
/* For a command that has begun an operation: the lines and files that are running wait until client_finish. */
void client_await(game_client *client, operation_id operation);
bool client_is_awaiting(const game_client *client);
/*
 * Reports a failure, in a window if a menu began the operation, and goes on with what waited for it. If it was
 * cancelled, that is dropped. Never call it from within a command.
 */
void client_finish(game_client *client, operation_id operation, const operation_result *result);
/* Each line of the text goes to the console and to the services' `print`. */
void client_print(game_client *client, const char *text);
/* Prints one line that begins with "error: ", and counts it. */
void client_print_error(game_client *client, const char *text);
/* Shows a line among the messages of the match. No log or replay has it. */
void client_tell(game_client *client, notice_kind kind, const char *text);
uint32_t client_error_count(const game_client *client);
/* The value of any setting that is a number, such as s_volume or cl_group_save; else 0. */
int32_t client_setting(const game_client *client, const char *name);

/* ---- Output ---- */

/* Replaces the list's contents with the whole frame, and sets its cursor. `meter` is for draw_begin. */
void client_draw(game_client *client, draw_list *list, const text_meter *meter);
/* Shows a pending operation above all else, with a button that runs `abort`. See progress_strip_lay_out. */
void client_show_progress(game_client *client, const char *title, uint64_t done, uint64_t total);
/* For platform_play. */
sound_queue *client_sounds(game_client *client);
/* For platform_set_typing. */
typing_wish client_typing(const game_client *client);
/* A window of the client's own covers the match, so a match with one person should stand still. */
bool client_holds_match(const game_client *client);
/* `quit` was run, or chosen in a menu. */
bool client_wants_quit(const game_client *client);

/* Appends the line that `state` prints, without terminator. `server_selection` is NULL for a server elsewhere. */
void client_write_state(game_client *client, const muster_ids *server_selection, byte_writer *json);
/* For a saved game's camera, groups and bookmarks. */
point client_camera(const game_client *client);
void client_look_at(game_client *client, point centre);
muster_seat *client_seat(game_client *client);
/* Its `active` is false outside a match. */
const struct world_view *client_view(const game_client *client);

#endif
